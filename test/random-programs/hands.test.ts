import { expect, test } from 'vitest';
import { tableConstructs } from './constructs.js';
import { checkHalf, expectCaught, programs, rewritten, seed, timeout } from './many-rules.js';
import { tables } from './trees.js';

// Agreement would mean little if the rules were narrow, or seldom checked sharply.
test(`random rules of hands, cards and parties agree everywhere (seed ${seed})`, { timeout }, async ({ annotate }) => {
  const { share, times } = await checkHalf(tables, annotate);
  if (programs < 600) return;
  expect(tableConstructs.filter((construct) => times(construct) < 2)).toEqual([]);
  expect(share('exact')).toBeGreaterThan(0.5);
  expect(share('fault')).toBeGreaterThan(0.02);
  expect(share('skipped')).toBeLessThan(0.15);
});

test.each([
  ['a face that has lost a copy', 'weighted', '"copies":5', '"copies":4'],
  ['`unique` for `matching`', 'matching()', '"kind":"matching"', '"kind":"unique"'],
])('%s is caught in either engine', (_, construct, right, wrong) => {
  expectCaught(tables, construct, rewritten(right, wrong));
});

test.each([
  ['shuffle', 'shuffle()'],
  ['put-back', 'put_back()'],
  ['store', 'rolled-index'],
])('a %s that does nothing is caught in either engine', (kind, construct) => {
  const without = (_: string, value) => (Array.isArray(value) ? value.filter((each) => each.kind !== kind) : value);
  expectCaught(tables, construct, (program) => JSON.parse(JSON.stringify(program), without));
});

test('the wrong rank among equal numbers is caught in either engine', () => {
  expectCaught(tables, 'symbol', (program) => {
    const last = program.faces.length - 1;
    const reversed = (key: string, value) => (key === 'face' ? last - value : value);
    return { ...JSON.parse(JSON.stringify(program), reversed), faces: program.faces.toReversed() };
  });
});
