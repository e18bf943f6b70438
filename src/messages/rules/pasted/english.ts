import type { Catalogue } from '../../catalogue.js';
import { asCode, tidied } from '../dialects/variants.js';

const anyDiceCall = 'Tumble does not call functions in square brackets, as AnyDice does.';
const spacedDice = 'A dice term holds no spaces.';

/** For notation that comes from AnyDice, a chat roller or a programming language. */
export const english = {
  'anydice-notation': ({ instead, explodes }: { instead: string; explodes: boolean }) => [
    "This is AnyDice's notation.",
    tidied(`Write ${asCode(instead)}. ${explodes ? 'Here, dice explode with no depth limit.' : ''}`),
  ],
  'anydice-call': () => [
    anyDiceCall,
    'Its own take round brackets: `highest`, `lowest`, `nth`, `count`, `min`, `max` and `abs`. Dice explode with `!`.',
  ],
  'anydice-explode-pool': () => [
    anyDiceCall,
    'AnyDice explodes these dice on their highest total: for that, use a `while` loop. A `!` would explode each die.',
  ],
  'anydice-output': ({ value }: { value: string | null }) => [
    'An output needs a name.',
    value === null
      ? 'Start the line with `output total =`. Outside a rule file, the expression alone will do.'
      : `In a rule file, write \`output total = ${value}\`. Elsewhere, \`${value}\` alone will do.`,
  ],
  'anydice-loop': ({ name }: { name: string }) => [
    'Tumble has no `loop … over`.',
    `To compare values, write \`param ${name} = 1\` and sweep it: \`${name}=1..10\`. Within a trial, use \`for ${name} in 1..10 { … }\`.`,
  ],
  'anydice-function': () => [
    'A function has a one-word name, and its arguments in brackets.',
    'Write `function attack(bonus) { return d20 + bonus }`.',
  ],
  'anydice-result': () => ['Tumble has no `result:`.', 'A function gives its value with `return`.'],
  'anydice-set': () => [
    'Tumble has no `set`.',
    'Explosions and loops have no depth limit, so there is nothing to set.',
  ],
  'anydice-assignment': ({ name, value }: { name: string; value: string | null }) => [
    'A colon does not give a name a value.',
    `${value === null ? `Start the line with \`let ${name} =\`.` : `Write \`let ${name} = ${value}\`.`} The dice are rolled there, once, and the name holds the result.`,
  ],
  'anydice-position': () => [
    'Tumble has no `@`.',
    'Of dice, `nth(4d6, 2)` is the second highest. Of a list, `xs[2]` is the second item.',
  ],
  'faces-in-braces': () => ["A die's own faces go in square brackets.", 'Write `d[0, 0, 1, 2]`.'],
  'list-in-braces': () => ['A list goes in square brackets.', 'Write `[1, 2, 3]`.'],
  'decimal-in-rule': () => [
    'Rules use whole numbers only.',
    'For x × 1.5, write `x * 3 / 2`, which rounds down. A measure takes decimals: `mean(x) * 1.5`.',
  ],
  'comparison-reversed': () => ['This comparison is the wrong way round.', 'Write `>=` or `<=`.'],
  'foreign-comparison': () => [
    'This is not a comparison that Tumble knows.',
    'Use `==`, `!=`, `<`, `<=`, `>` or `>=`.',
  ],
  'foreign-short-assignment': () => ['Only `+=` and `-=` have a short form.', 'Write it out: `x = x * 2`.'],
  'single-equals-compares': () => [
    'A single `=` gives a name a value; it does not compare.',
    'To compare, write `==`.',
  ],
  'space-in-dice': () => [spacedDice, 'Write it as one word: `3d6`.'],
  'space-before-modifier': () => [spacedDice, 'A modifier stands right after the dice that it applies to.'],
  'named-count-unbracketed': ({ count, die }: { count: string; die: string }) => [
    'A number of dice that is not written in digits goes in brackets.',
    `Write \`(${count})${die}\`, with no space.`,
  ],
  'computed-count-unbracketed': () => [
    'A number of dice that is worked out goes in its own brackets.',
    'Write `(max(n, 1))d6`.',
  ],
  'foreign-increment': ({ name, sign }: { name: string; sign: string }) => [
    'Tumble has no `++` or `--`.',
    `Write \`${name} ${sign}= 1\`.`,
  ],
  'foreign-sign': ({ sign, instead }: { sign: string; instead: string }) => [
    `Tumble has no \`${sign}\`.`,
    `Write \`${instead}\`.`,
  ],
  'foreign-negation': () => [
    'A `!` stands only right after dice, to explode them.',
    'Write `d6!` with no space; for the opposite of a condition, write `not`.',
  ],
  'foreign-percent': () => ['Tumble has no `%`.', 'For a remainder, write `a mod b`; for a 30% chance, `d100 <= 30`.'],
  'foreign-power': () => ['Tumble has no powers.', 'Multiply: `x * x`.'],
  'foreign-membership': () => [
    '`in` does not test whether a number is among others.',
    'For a list or a pool, write `count(xs == n) > 0`. For a range, write `n >= 2 and n <= 4`.',
  ],
  'foreign-semicolon': () => ['Statements stand one a line, with no `;`.', 'Start a new line instead.'],
  'foreign-comment': () => [
    'This is not how a comment starts.',
    'A comment starts with `#`. A single `/` divides, and rounds down.',
  ],
  'foreign-else-if': () => ['This is two words in Tumble.', 'Write `else if`.'],
  'keyword-in-french': ({ word, keyword }: { word: string; keyword: string }) => [
    `Keywords are in English, so \`${word}\` is not one.`,
    `Write \`${keyword}\`.`,
  ],
  'text-in-single-quotes': () => ['Text goes in double quotes.', 'Write `"like this"`.'],
  'range-with-three-dots': () => ['A range has two dots.', 'Write `1..6`.'],
  'product-without-sign': () => ['A product needs its sign.', 'Multiply with `*`.'],
} satisfies Catalogue;
