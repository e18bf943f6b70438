// Loops over faces with enough states to be played in groups. Expected values come from listing every sorted roll.
import { expect, test, vi } from 'vitest';
import { PackedDice } from '../../../src/exact/play/packed-dice.js';
import { attempt, firstOutput, fractions, over } from '../solving.js';

const factorial = (n: number): bigint => (n === 0 ? 1n : BigInt(n) * factorial(n - 1));

/** The chance of each score, where a face has the chance of its weight and `score` takes how many dice show each. */
function byEveryRoll(dice: number, weights: number[], score: (counts: number[]) => number) {
  const ways = new Map<number, bigint>();
  const place = (counts: number[], left: number) => {
    if (counts.length < weights.length - 1) {
      for (let count = 0; count <= left; count++) place([...counts, count], left - count);
      return;
    }
    const all = [...counts, left];
    const weight = all.reduce((w, n, i) => (w / factorial(n)) * BigInt(weights[i]) ** BigInt(n), factorial(dice));
    if (weight > 0n) ways.set(score(all), (ways.get(score(all)) ?? 0n) + weight);
  };
  place([], dice);
  const total = BigInt(weights.reduce((a, b) => a + b)) ** BigInt(dice);
  return new Map([...ways].map(([value, weight]) => [value, over(weight, total)]));
}

const turns: [string, (score: number, count: number, face: number) => [score: number, stops?: boolean]][] = [
  ['s = max(s, n * f)', (s, n, f) => [Math.max(s, n * f)]],
  ['s = (s * 5 + n) mod 23', (s, n) => [(s * 5 + n) % 23]],
  ['s = (s * 3 + n) mod 17; if n == f + 1 { stop }', (s, n, f) => [(s * 3 + n) % 17, n === f + 1]],
  ['s = (s * 3 + n) mod 17; if n == 4 { break }', (s, n) => [(s * 3 + n) % 17, n === 4]],
];

test.each([
  ['11d6', [1, 1, 1, 1, 1, 1]],
  ['11d6ro1', [1, 7, 7, 7, 7, 7]],
  ['11d6min3', [0, 0, 3, 1, 1, 1]],
  ['11d[1,1,2,3,3,3,3,5,5,6]', [2, 1, 4, 0, 2, 1]],
  ['11d[1,1,2,2,3,4,4,4,5,5]', [2, 2, 1, 3, 2, 0]],
])('the faces of %s are counted as they fall', (roll, weights) => {
  const grouped = vi.spyOn(PackedDice.prototype, 'withCount');
  for (const [turn, play] of turns) {
    const expected = byEveryRoll(11, weights, (counts) => {
      let [score, stops]: [number, boolean?] = [0];
      for (let face = 1; face <= 6 && !stops; face++) [score, stops] = play(score, counts[face - 1], face);
      return score;
    });
    const rule = `output s = 0; let p = ${roll}; for f in 1..6 {; let n = count(p == f); ${turn}; }`;
    expect(fractions(firstOutput(rule)), turn).toEqual(expected);
  }
  expect(grouped).toHaveBeenCalled();
  grouped.mockRestore();
});

test('a count that cannot come up is not played, and one that can is', () => {
  const rule = (dice: number) =>
    `output s = 0; let seen = 0; let p = 11d6; for f in 1..6 {; let n = count(p == f); seen += n; s = max(s, n * f)
    if f == 6 { s += 1 / (seen - ${dice}) }; }`;
  expect(attempt(rule(10)).kind).toBe('solved');
  expect(() => attempt(rule(11))).toThrow(expect.objectContaining({ diagnostic: expect.anything() }));
});
