import { inEnglish } from '../../../messages/index.js';

const { counted, numeral } = inEnglish;

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items.at(-1)}` : items.join();
}

export const english = {
  bestPlay: 'Best play',
  aim: (aims: readonly string[]): string => `Aim: ${aims.join(', then ')}.`,
  ends: {
    chance: {
      highest: (what: string): string => `the highest chance of “${what}”`,
      lowest: (what: string): string => `the lowest chance of “${what}”`,
    },
    number: {
      highest: (what: string): string => `the highest average of “${what}”`,
      lowest: (what: string): string => `the lowest average of “${what}”`,
    },
  },

  facts: {
    place: 'Place in the rule',
    turn: (line: number): string => `Turn (line ${line})`,
    unnamed: (line: number): string => `Value at line ${line}`,
    sum: (pool: string): string => `${pool}: total`,
    size: (pool: string): string => `${pool}: how many`,
    left: (deck: string, cards: string): string => `Copies of ${cards} left in ${deck}`,
  },
  line: (line: number, use: number | null): string => `line ${line}${use === null ? '' : `, use ${use}`}`,
  any: 'any',
  otherwise: 'otherwise',
  orMore: (value: string): string => `${value} or more`,
  orLess: (value: string): string => `${value} or less`,
  through: (from: string, to: string): string => `${from} to ${to}`,
  either: (first: string, second: string): string => `${first} or ${second}`,
  andMore: (shown: string, count: number): string => `${shown} and ${count} more`,
  noDice: 'none',
  keep: (dice: string): string => `keep ${dice}`,
  alike: (dice: number, several: boolean): string =>
    dice === 1 ? 'the highest die' : `${dice} alike${several ? ', the highest first' : ''}`,
  total: (dice: number, least: number): string => `the highest ${dice} dice, if they total ${least} or more`,
  between: '; ',

  howOften: 'How often',
  never: 'never',
  costOf: (option: string): string => `Cost of ${option}`,
  otherCosts: 'Other option costs',
  othersCost: 'Other options cost',
  nextBestCosts: 'Next best costs',
  best: 'best',
  tied: 'tied',
  mayNotEnd: 'may never end',
  theRest: 'the rest',
  upTo: (cost: string): string => `up to ${cost}`,
  points: 'percentage points',
  endlessly: 'endlessly',

  costNote: (unit: string): string => `A cost is what one such choice loses, with best play after it, in ${unit}.`,
  pointsOf: (what: string): string => `percentage points of “${what}”`,
  averageOf: (what: string): string => `“${what}”, on average`,
  inOrder: (pool: string): string => `Go down the list, and take the first that you can from “${pool}”.`,
  neverMet: 'Situations that best play never meets are left out.',
  otherwiseMet: 'Situations that best play never meets are left out, and “otherwise” may not hold in them.',
  leftOut: (rows: number, share: string): string =>
    `Left out: ${counted(rows, 'rarer row')}, for ${share} of decisions.`,
  closeTies: 'Options that are too close to tell apart without fractions count as tied.',
  held: 'This is only for where the held option is not allowed.',
  notMet: (decision: string): string => `Play never comes to “${decision}”.`,
  quoted: (option: string): string => `“${option}”`,
  neverBest: (options: string): string => `Never best: ${options}.`,
  partsNeverBest: (count: number, all: number): string =>
    `Of the ${numeral(all)} ways to pick, ${numeral(count)} are never best.`,
  neverBetter: (option: string, than: readonly string[]): string => `${option} is never better than ${listed(than)}.`,
  equal: (first: string, second: string): string => `${first} and ${second} are always as good as each other.`,
  stalls: (options: string): string => `Keeping to ${options} may never end, though one such choice costs nothing.`,
  everyOption: 'Each option is best somewhere.',

  bestOption: (decision: string): string => `${decision}: the best option`,
  firstOption: (decision: string): string => `${decision}: the best option at the start`,
  depends: 'it depends',
  dependsNote: 'Where it depends, no one option is best in all the situations of the square.',
};
