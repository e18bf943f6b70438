import type { Catalogue } from '../../catalogue.js';

/** `dice` is the roll as written, up to the test. `sides` is null for a die with faces of its own. */
type UnmetTest = { sides: number | null; dice: string; comparison: string; value: number };

export const english = {
  'too-many-modifiers': ({ limit }: { limit: number }) => `A roll takes at most ${limit} modifiers.`,
  'roll-without-die': ({ dice, name }: { dice: string; name: string | null }) => [
    'This roll does not say what die it uses.',
    name
      ? `Sides that come from a name go in brackets: \`${dice}(${name})\`.`
      : `Write \`${dice}6\` with no space, or \`${dice}[0, 1, 2]\` for faces of your own.`,
  ],
  'ambiguous-explosion': ({ dice }: { dice: string }) => [
    '`!!=` can be read in two ways.',
    `Write \`${dice}! != 6\` to compare the total, or \`${dice}!!6\` to explode on a 6.`,
  ],
  'ambiguous-reroll': ({ foundry, roll20 }: { foundry: string; roll20: string }) => [
    'A bare `r` rerolls once in Foundry and without end in Roll20, so Tumble does not guess.',
    `In its place, write \`${foundry}\` to reroll as Foundry does, or \`${roll20}\` as Roll20 does.`,
  ],
  'die-test-without-number': ({ sign }: { sign: string }) => [
    "A die's test needs a number right after it, with no space.",
    `To test each die, write \`${sign}5\` or \`${sign}(target)\`. To compare the total, put a space before \`${sign}\`.`,
  ],
  'modifier-without-number': ({ example }: { example: string }) => [
    'This modifier needs a number right after it.',
    `For example: \`${example}\`.`,
  ],
  'dice-after-dice': ({ dice, rest }: { dice: string; rest: string }) => [
    `\`${rest}\` cannot follow these dice.`,
    `To drop the lowest dice, write \`${dice}dl${rest.slice(1)}\`. To roll that many dice, write \`(${dice})${rest}\`.`,
  ],
  'unknown-modifier': ({ rest }: { rest: string }) => [
    `\`${rest}\` cannot follow these dice.`,
    'Modifiers are `kh`, `kl`, `dh`, `dl`, `!`, `!!`, `ro`, `rr`, `min`, `max` and, last of all, `cs`.',
  ],
  'die-never-explodes': ({ sides, dice, comparison, value }: UnmetTest) => [
    sides === null
      ? 'No face of this die meets this test, so it would never explode.'
      : `No face of a d${sides} meets this test, so it would never explode.`,
    `To compare the total, leave spaces: \`${dice} ${comparison} ${value}\`.`,
  ],
  'die-never-rerolled': ({ sides, dice, comparison, value }: UnmetTest) => [
    sides === null
      ? 'No face of this die meets this test, so it would never reroll.'
      : `No face of a d${sides} meets this test, so it would never reroll.`,
    `To compare the total, give the reroll a test of its own, and leave spaces: \`${dice}1 ${comparison} ${value}\`.`,
  ],
  'sum-compared-with-face': ({ dice, comparison, value }: Omit<UnmetTest, 'sides'>) => [
    `This compares the sum of the dice with ${value}.`,
    comparison === '<' || comparison === '>'
      ? `To count the dice that meet the test, write \`count(${dice} ${comparison} ${value})\`. In Roll20, \`${comparison}\` includes the number: for that, write \`count(${dice} ${comparison}= ${value})\`.`
      : `To count the dice that meet the test, write \`count(${dice} ${comparison} ${value})\`.`,
  ],
  'each-die-against-sum': ({ dice }: { dice: string }) => [
    `This compares each die with the sum of \`${dice}\`, and not with its dice.`,
    `To take those one at a time, write \`for die in ${dice} { … }\`. \`without\` cancels equal dice, and \`count_pairs\` pairs them. If you mean the sum, write \`sum(${dice})\`.`,
  ],
  'roll-used-as-count': ({ builtin }: { builtin: string }) => [
    `This roll says how many dice \`${builtin}\` adds up; it is not one of them.`,
    'For the better or the worse of two rolls, write `max(d6, d8)` or `min(d6, d8)`.',
  ],
  'stored-roll-reused': ({ name, inLoop }: { name: string; inLoop: boolean }) => [
    inLoop
      ? `\`${name}\` holds what was rolled, so it is the same number on every turn of this loop.`
      : `\`${name}\` holds what was rolled, so it is the same number each time that it is used.`,
    `To roll again, write the dice here, or make it a function: \`function ${name}() { return d20 }\`.`,
  ],
} satisfies Catalogue;
