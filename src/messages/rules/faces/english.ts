import type { Catalogue } from '../../catalogue.js';
import { didYouMean, numeral } from '../../english-style.js';
import { shown } from '../syntax/english.js';
import type { FoundToken, WithName } from '../variants.js';

type MetInRow = { found: FoundToken };
type NamedTable = WithName & { keyword: 'die' | 'deck' };

const faceHint =
  'A face is a number or a range, then symbols: `1 of 3`, `2 of hit`, `1 of 2..14, heart` or `1 of hit: 2, crit`.';

/** For the dice and decks that a rule declares. */
export const english = {
  'expected-faces': ({ keyword, name, found }: MetInRow & NamedTable) => [
    `Expected \`=\` or \`{\` here, but found ${shown(found)}.`,
    `Write \`${keyword} ${name} = ${keyword === 'die' ? '4d6kh3' : '[1, 1, 2]'}\`, or rows such as \`2 of hit\` between braces.`,
  ],
  'expected-copies': ({ found }: MetInRow) => [
    `Expected a number of copies and \`of\` here, but found ${shown(found)}.`,
    'A row reads `2 of hit`. Copies that are worked out go in brackets: `(60 - lands) of spell`.',
  ],
  'expected-face': ({ found }: MetInRow) => [`Expected a face here, but found ${shown(found)}.`, faceHint],
  'expected-face-end': ({ found }: MetInRow) => [
    `Expected a comma or the end of the row here, but found ${shown(found)}.`,
    'Each row stands on a line of its own. A symbol that counts twice is `hit: 2`, and a sum goes in brackets: `(bonus + 1)`.',
  ],
  'expected-symbol': ({ inRow, found }: MetInRow & { inRow: boolean }) => [
    `Expected the name of a symbol here, but found ${shown(found)}.`,
    inRow
      ? 'A face has one number or range, which comes first: `1 of 2..14, heart`. Each row stands on a line of its own.'
      : 'A dot gives the total of one symbol: `hand.heart`.',
  ],
  'no-faces-listed': ({ keyword, name }: NamedTable) => [
    keyword === 'die' ? `The die \`${name}\` has no faces.` : `The deck \`${name}\` has no cards.`,
    'List them between the braces, one row on a line: `2 of hit`, or `4 of 1..13`.',
  ],
  'bare-name-in-face': ({ name, isSymbol }: WithName & { isSymbol: boolean }) => [
    isSymbol
      ? `\`${name}\` is a parameter, so it cannot also be a symbol.`
      : 'In a face, a number that comes from a name goes in brackets.',
    isSymbol ? `For its value, write \`(${name})\`. For a symbol, choose another name.` : `Write \`(${name})\`.`,
  ],
  'negative-copies': ({ name, copies }: WithName & { copies: number }) => [
    `This gives \`${name}\` ${copies} copies of a face.`,
    'Copies must be 0 or more. Bound the parameter with `in`, or write `(max(0, …))`.',
  ],
  'too-many-copies': ({ keyword, name, total, limit }: NamedTable & { total: number; limit: number }) => [
    keyword === 'deck'
      ? `The deck \`${name}\` has ${numeral(total)} cards, and the limit is ${numeral(limit)}.`
      : `The die \`${name}\` has ${numeral(total)} sides, and the limit is ${numeral(limit)}.`,
    keyword === 'deck'
      ? 'A draw hardly changes a deck this large: declare it with `die`, and `roll` it.'
      : 'Only the proportions matter: divide all the copies by the same number.',
  ],
  'too-many-faces': ({ limit }: { limit: number }) => [
    `The dice and decks of this rule list too many faces: the limit is ${numeral(limit)}.`,
    'A range lists a face for each number. For a plain die that large, write `d100000`.',
  ],
  'too-many-symbols': ({ limit }: { limit: number }) => [
    `This rule has too many symbols: the limit is ${limit}.`,
    'Give cards that the rule treats alike the same symbol, or tell them apart by number.',
  ],
  'unknown-symbol': ({ name, known, nearest }: WithName & { known: readonly string[]; nearest?: string }) => [
    `No die or deck has the symbol \`${name}\`.`,
    didYouMean(nearest) ??
      (known.length > 0
        ? `The symbols are ${known.join(', ')}.`
        : `Symbols come from the rows of a \`die\` or a \`deck\`, such as \`2 of ${name}\`.`),
  ],
  'symbol-as-value': ({ name }: WithName) => [
    `\`${name}\` is a symbol, and has no value of its own.`,
    `For its total over a pool \`p\`, write \`p.${name}\`. For the dice or cards that bear it, write \`keep(p, ${name})\`.`,
  ],
  'symbol-tested-on-each': ({ name }: WithName) => [
    `Only \`keep(p, ${name})\` tests each die or card for a symbol.`,
    `Count those that bear it with \`len(keep(p, ${name}))\`. \`p.${name}\` is one number: its total over the pool.`,
  ],
  'symbol-of-number': ({ name }: WithName) => [
    `\`.${name}\` needs dice or cards, and this is a single value, which bears no symbols.`,
    `\`for\`, \`highest\` and a list's items give only numbers. To keep the symbols, write \`keep(p, ${name})\`, or \`pool(p)kh1\` for the highest die or card.`,
  ],
  'symbols-lost': ({ name }: WithName) => [
    `These dice bear no symbols, so this never finds \`${name}\`.`,
    'A list, a sum, a die parameter and a die made with `=` keep only numbers. Put dice together with `pool(…)`, and name a roll of several with a function.',
  ],
  'faces-lack-numbers': () => [
    'These faces have no numbers, so this takes them all to be alike: it does not look at symbols.',
    'Give each kind a number of its own, as in `4 of 1, skull` and `6 of 2, gold`.',
  ],
  'name-read-as-symbol': ({ name, isDie }: WithName & { isDie: boolean }) => [
    `Here \`${name}\` is a symbol, which has nothing to do with the ${isDie ? 'die' : 'number'} of that name.`,
    isDie
      ? 'A face cannot roll a die. Test for the symbol in the rule, and roll there. Another name for it ends this warning.'
      : `For the number, write \`(${name})\`. For a symbol, choose another name.`,
  ],
  'range-outside-row': ({ keyword, name }: NamedTable) => [
    'A range of faces goes in a row, between braces.',
    `Write \`${keyword} ${name} { 1 of 1..10 }\`.`,
  ],
  'die-or-deck-comes-first': ({ keyword, call }: { keyword: 'die' | 'deck'; call: string }) => [
    keyword === 'die' ? 'The die comes first.' : 'The deck comes first.',
    `Write \`${call}\`.`,
  ],
  'die-not-rolled': ({ name }: WithName) => [
    `\`${name}\` is a die, and has no value until it is rolled.`,
    `Write \`roll(${name})\`, or \`roll(${name}, 3)\` for three of them.`,
  ],
  'deck-not-drawn': ({ name }: WithName) => [
    `\`${name}\` is a deck, and its order is never known.`,
    `Take cards with \`draw(${name})\` or \`draw(${name}, 5)\`. \`len(${name})\` counts those that are left.`,
  ],
  'die-needed': ({ text, given }: { text: string; given: 'deck' | 'param' | 'name' | 'expression' }) => [
    `\`roll\` needs the name of a die, and \`${text}\` is not one.`,
    {
      deck: `It is a deck: write \`draw(${text})\`.`,
      param: `A parameter is a die only if its default rolls dice: \`param ${text} = 2d6\`.`,
      name: `\`let\` holds what was rolled. To name a roll that happens anew each time, write \`die ${text} = 2d6\`.`,
      expression: `Dice roll where they are written, without \`roll\`. To roll them as one die, name them first: \`die mine = ${text}\`.`,
    }[given],
  ],
  'deck-needed': ({ builtin, text, isDie }: { builtin: string; text: string; isDie: boolean }) => [
    `\`${builtin}\` needs the name of a deck first, and \`${text}\` is not one.`,
    isDie
      ? `It is a die: write \`roll(${text})\`, or declare it with \`deck\`.`
      : 'Declare one above this line: `deck bag = [1, 1, 2]`.',
  ],
  'die-from-list': ({ name }: WithName) => [
    `The die \`${name}\` shows one number, and this is a list.`,
    'For a die with these faces, write `d[1, 1, 2]`. For their total, write `sum(…)`.',
  ],
  'modifier-after-name': ({ name, modifier }: WithName & { modifier: string }) => [
    'A modifier cannot follow a name.',
    `Write \`pool(${name})${modifier}\`, with no space.`,
  ],
  'modifier-needs-plain-dice': ({ modifier }: { modifier: 'explode' | 'reroll' }) => [
    modifier === 'explode'
      ? 'Only dice written with a `d` can explode.'
      : 'Only dice written with a `d` can be rerolled like this.',
    `Write it on the dice themselves, as in \`pool(${modifier === 'explode' ? 'd6!, d8!' : 'd6ro1, d8ro1'})\`. After a bracket, the modifiers are \`kh\`, \`kl\`, \`dh\`, \`dl\`, \`min\`, \`max\` and \`cs\`.`,
  ],
} satisfies Catalogue;
