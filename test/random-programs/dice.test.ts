import { expect, test } from 'vitest';
import { classicConstructs } from './constructs.js';
import { checkHalf, expectCaught, programs, rewritten, seed, timeout } from './many-rules.js';
import { trees } from './trees.js';

// Agreement would mean little if the rules were narrow, or seldom checked sharply.
test(`random rules of dice and numbers agree everywhere (seed ${seed})`, { timeout }, async ({ annotate }) => {
  const { share, times } = await checkHalf(trees, annotate);
  if (programs < 600) return;
  expect(classicConstructs.filter((construct) => times(construct) === 0)).toEqual([]);
  expect(share('exact')).toBeGreaterThan(0.5);
  expect(Math.min(share('bounded'), share('fault'), share('endless'))).toBeGreaterThan(0.005);
  expect(share('skipped')).toBeLessThan(0.15);
});

test.each([
  ['a comparison off by one', '>=', '"comparison":">="', '"comparison":">"'],
  ['dice kept from the wrong end', 'kh', '"end":"highest"', '"end":"lowest"'],
  ['a reroll that is made only once', 'rr', '"once":false', '"once":true'],
  ['`and` for `or`', 'or', '"kind":"or"', '"kind":"and"'],
])('%s is caught in either engine', (_, construct, right, wrong) => {
  expectCaught(trees, construct, rewritten(right, wrong));
});
