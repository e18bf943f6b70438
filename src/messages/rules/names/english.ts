import type { Catalogue } from '../../catalogue.js';
import { counted, didYouMean } from '../../english-style.js';
import { typed } from '../quoting.js';
import type { NameGuess } from '../variants.js';

type Named = { name: string };

function adviceOn(name: string, guess: NameGuess): string | undefined {
  switch (guess.kind) {
    case 'dice-count':
      return `For that many dice, write \`(${guess.count})${guess.die}\`.`;
    case 'die-sides':
      return `For a die with that many sides, write \`d(${guess.sides})\`.`;
    case 'declared-later':
      return 'It is declared further down. Move that above this line.';
    case 'mistyped':
      return didYouMean(guess.nearest);
    case 'dice-modifier':
      return 'If this is a roll, its modifiers are `kh`, `kl`, `dh`, `dl`, `!`, `ro`, `rr`, `min`, `max` and `cs`.';
    case 'function':
      return `The built-in functions are ${guess.builtins.join(', ')}.`;
    case 'undeclared':
      return `Declare it first, with \`param\` or \`let\` (which lasts to the end of its block). A choice goes in quotes: "${name}".`;
    case 'in-die':
      return 'A die parameter takes a roll such as `2d6+4`, which may use only the parameters declared above it.';
    case 'no-value':
      return `A name needs a value, such as \`${name}=3\` after an expression. A choice goes in quotes: "${name}".`;
  }
}

const foreignFunctions = {
  floor: '`/` already rounds down.',
  ceil: 'To round up, write `(a + b - 1) / b`.',
  round: '`/` rounds down. To round to the nearest, write `(2 * a + b) / (2 * b)`.',
  P: '`P`, `mean` and the like belong in a measure.',
  mean: '`P`, `mean` and the like belong in a measure.',
};

const misuses = {
  'max-of-pool': 'For one die of a pool, write `highest(pool)`.',
  'min-of-pool': 'For one die of a pool, write `lowest(pool)`.',
  'no-comparison': 'It takes one comparison, with a space before its sign. For two, write `count(keep(p >= 2) <= 4)`.',
  'pool-on-right': 'The pool stands on the left.',
  'several-pools': 'Put different dice together first: `pool(d6, d8, d10)`.',
  'keep-by-rank': 'For the two highest dice, write `pool(p)kh2`.',
};

const usages = {
  columns: ['columns(ground)'],
  rows: ['rows(ground)'],
  squares_of: ['squares_of(ground, "goal")'],
  number_at: ['number_at(ground, here)'],
  square: ['square(4, 7)'],
  column: ['column(here)'],
  row: ['row(here)'],
  toward: ['toward(here, "north")'],
  distance: ['distance(here, there)'],
  min: ['min(a, b)'],
  max: ['max(a, b)'],
  abs: ['abs(x)'],
  len: ['len(list)', 'len(pool)', 'len(deck)'],
  sum: ['sum(pool)', 'sum(list)'],
  count: ['count(pool >= 4)'],
  highest: ['highest(pool)', 'highest(pool, 2)'],
  lowest: ['lowest(pool)', 'lowest(pool, 2)'],
  nth: ['nth(pool, 2)'],
  count_pairs: ['count_pairs(attack > defence)'],
  largest_set: ['largest_set(pool)'],
  longest_straight: ['longest_straight(pool)'],
  pool: ['pool(2d6, d8)'],
  keep: ['keep(pool >= 4)', 'keep(pool, symbol)'],
  without: ['without(pool, others)'],
  matching: ['matching(pool, 2)'],
  unique: ['unique(pool)'],
  list: ['list(6, 3d6)'],
  roll: ['roll(die)', 'roll(die, 3)'],
  draw: ['draw(deck)', 'draw(deck, 5)'],
  shuffle: ['shuffle(deck)'],
  put_back: ['put_back(deck, cards)'],
};

/** For names and functions, and for the statements that leave a block. */
export const english = {
  'unknown-name': ({ name, guess }: Named & { guess: NameGuess }) => [
    `There is no \`${name}\` here.`,
    adviceOn(name, guess),
  ],
  'foreign-function': ({ name }: { name: keyof typeof foreignFunctions }) => [
    `There is no function \`${name}\`.`,
    foreignFunctions[name],
  ],
  'measure-in-aim': ({ name }: Named) => [
    `An \`aim\` is already a chance or an average, so it takes no \`${name}\`.`,
    'Write only what is between the brackets, as in `aim highest score` or `aim highest score >= 10`.',
  ],
  'name-declared-twice': ({ name, first }: Named & { first: string }) => [
    `\`${name}\` is declared twice: it already stands at ${first}.`,
    `Choose another name. To change a \`let\` or an output, write \`${name} = …\` alone.`,
  ],
  'used-name-clashes': ({ name, first, second }: Named & { first: string; second: string }) => [
    `\`${name}\` is declared twice: at ${first} and at ${second}.`,
    'Rename one of them.',
  ],
  'name-not-brought-by-use': ({ name }: Named) => [
    `\`${name}\` does not exist here: \`use\` brings no outputs and no \`let\` names.`,
    'Make it a parameter, or pass it to the function.',
  ],
  'name-cannot-change': ({ name, holds }: Named & { holds: 'param' | 'function' | 'die' | 'deck' }) => [
    {
      param: `\`${name}\` is a parameter, so play cannot change it.`,
      function: `\`${name}\` is a function, so play cannot change it.`,
      die: `\`${name}\` is a die, so play cannot change it.`,
      deck: `\`${name}\` is a deck, so it cannot be assigned.`,
    }[holds],
    {
      param: `Change a copy: \`let current = ${name}\`.`,
      function: 'Choose another name.',
      die: `Keep what it rolls in a name of its own: \`let result = roll(${name})\`.`,
      deck: 'Only `draw`, `put_back` and `shuffle` change a deck.',
    }[holds],
  ],
  'function-not-called': ({ name }: Named) => [`\`${name}\` is a function.`, `Call it with brackets: \`${name}(…)\`.`],
  'value-called': ({ name }: Named) => [
    `\`${name}\` is a value, not a function.`,
    `To roll or work something out anew each time, declare \`function ${name}() { … }\`.`,
  ],
  'builtin-gives-nothing': ({ builtin }: { builtin: string }) => [
    `\`${builtin}\` gives no value, and one is needed here.`,
    'Write it on a line of its own.',
  ],
  'argument-never-read': ({ name, callee }: Named & { callee: string }) => [
    `This changes only the copy of \`${name}\` that \`${callee}\` was given, and nothing comes of it.`,
    `End the function with \`return ${name}\`, and assign that where you call it: \`x = ${callee}(…)\`. Or drop the argument, and change the name itself.`,
  ],
  'item-never-read': ({ name }: Named) => [
    `\`${name}\` is only a copy of the list's item, so this changes nothing.`,
    'To change the list, go through it by index: `for i in 1..len(hp) { hp[i] -= d6 }`.',
  ],
  'builtin-misused': ({ name, slip }: { name: keyof typeof usages; slip?: keyof typeof misuses }) => [
    `\`${name}\` is not used like this.`,
    [`Write ${usages[name].map(typed).join(' or ')}.`, ...(slip ? [misuses[slip]] : [])].join(' '),
  ],
  'wrong-argument-count': ({ name, wanted, given }: Named & { wanted: readonly string[]; given: number }) => [
    `\`${name}\` takes ${counted(wanted.length, 'argument')}, not ${given}.`,
    `Write \`${name}(${wanted.join(', ')})\`.`,
  ],
  'function-calls-itself': () => ['A function cannot call itself.', 'Use a `while` loop: it has no depth limit.'],
  'function-may-give-nothing': ({ name, place }: Named & { place: string }) => [
    `\`${name}\` can end without giving a value, and one is needed here.`,
    `End every path through it (${place}) with \`return\` and a value.`,
  ],
  'return-without-value': () => [
    'This `return` gives no value, and the call needs one.',
    'Write the value after `return`.',
  ],
  'return-outside-function': () => ['This `return` is not inside a function.', '`stop` ends the trial.'],
  'break-outside-loop': () => [
    'This `break` is not inside a loop.',
    '`stop` ends the trial, and `return` leaves a function.',
  ],
  'output-after-stop': ({ name, stop }: Named & { stop: string }) => [
    `\`${name}\` has no value if the trial ends at the \`stop\` at ${stop}.`,
    `Declare it at the top, as \`output ${name} = …\`, and assign it here.`,
  ],
} satisfies Catalogue;
