import { warning, type Diagnostic } from '../diagnostic.js';
import { holds } from '../fixed.js';
import type { Item, Term, TermOf } from '../parse/syntax.js';
import type { Comparison } from '../statements.js';
import { textOf } from '../source.js';
import { readEachLine } from './named-rolls.js';

// In Roll20 and AnyDice, comparing dice with a number counts those that meet it. Here it compares their sum.

/** The built-in functions whose argument tests each die. */
const testsEachDie = ['count', 'keep', 'count_pairs'];
/** A sum that reaches its number more often than this is not what the rule asks about. */
const nearlySure = 0.99;

/** Warns where a rule file compares a sum of dice with a number that can only be meant for one of them. */
export function sumTestsIn(items: readonly Item[]): Diagnostic[] {
  const tests: { dice: Term; sure: boolean; warning: Diagnostic }[] = [];
  readEachLine(items, (parts, meaningOf) => {
    const ofDice = new Set(
      parts.flatMap((term) => (term.kind === 'call' && testsEachDie.includes(term.name.text) ? term.args : [])),
    );
    for (const term of parts) {
      if (term.kind !== 'compare' || ofDice.has(term) || term.right.kind !== 'number') continue;
      const dice = meaningOf(term.left);
      const { comparison, left, right, at } = term;
      if (dice?.kind !== 'dice' || !isFace(dice, right.value)) continue;
      const cause = { code: 'sum-compared-with-face', dice: textOf(left.at), comparison, value: right.value } as const;
      tests.push({ dice, sure: isForOneDie(dice, term, right.value), warning: warning(cause, at) });
    }
  });
  // Where one test of a roll is surely meant for its dice, so are its other tests of a face.
  const misread = new Set(tests.flatMap(({ dice, sure }) => (sure ? [dice] : [])));
  return tests.filter(({ dice }) => misread.has(dice)).map((test) => test.warning);
}

function isFace({ faces, successes }: TermOf<'dice'>, value: number): boolean {
  return !successes && faces.kind === 'number' && value >= 1 && value <= faces.value;
}

/** As a test of the sum it is settled, or all but. `2d6 <= 6` and `3d6 <= 4` are real tests. */
function isForOneDie(dice: TermOf<'dice'>, { comparison, left, at }: TermOf<'compare'>, value: number): boolean {
  const { count, faces, modifiers } = dice;
  if (faces.kind !== 'number' || modifiers.some(({ kind }) => kind !== 'explode' && kind !== 'reroll')) return false;
  // With an unknown number of dice, only Roll20's way of writing it, with no space, tells.
  if (count.kind !== 'number') return left === dice && /^[<>]/.test(textOf({ ...at, start: left.at.end }));
  if (count.value < 2) return false;
  if (isSettled(comparison, count.value, value)) return true;
  const missing = comparison === '>' ? value : value - 1;
  return comparison.startsWith('>') && chanceAbove(count.value, faces.value, missing) > nearlySure;
}

/** Whether every sum, from the least up, gives the same answer. */
function isSettled(comparison: Comparison, least: number, value: number): boolean {
  return value <= least && holds(comparison, least, value) === holds(comparison, least + 1, value);
}

/** For a total no greater than the sides, C(total, dice) of the sides^dice rolls sum to it or less. */
function chanceAbove(dice: number, sides: number, total: number): number {
  let atMost = 1;
  for (let die = 0; die < dice && atMost > 0; die++) atMost *= (total - die) / (die + 1) / sides;
  return 1 - atMost;
}
