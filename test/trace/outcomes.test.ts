import { expect, test } from 'vitest';
import { compareWorths } from '../../src/trace/route/outcomes.js';

test.each([
  [[1, Infinity], [1, 5], 1],
  [[1, -Infinity, 9], [1, 5, 0], -1],
  [[Infinity], [-Infinity], 1],
  [[Infinity, 2], [Infinity, 3], -1],
  [[0.1 + 0.2], [0.3], 0],
])('the worth %j against %j is %i, and the opposite the other way', (first, second, sign) => {
  expect(Math.sign(compareWorths(first, second))).toBe(sign);
  expect(Math.sign(compareWorths(second, first)) + sign).toBe(0);
});
