import { expect, it } from 'vitest';
import type { Expansion } from '../../../src/analysis/measures/expansion.js';
import { ReadingCounter } from '../../../src/analysis/measures/reading-counter.js';

const of = (...operands: object[]) => ({ kind: 'operation', operands }) as Expansion;
const figures = Array.from({ length: 500 }, (_, cell) => ({ kind: 'figure', cell }));

it('counts a figure once, inside an `over` or beside it', () => {
  const [low, middle] = [of(...figures.slice(0, 20)), of(...figures.slice(10, 30))];
  const counter = new ReadingCounter(() => true);
  const formulas = [
    of(figures[0], figures[0]),
    of(figures[0], low),
    of(figures[99], low),
    of(of(low, figures[25]), middle),
  ];
  expect(formulas.map((formula) => counter.in(formula))).toEqual([1, 20, 21, 30]);
});

it('looks at each figure twice in all for `x - max(x over a)`, and not once for each cell', () => {
  const highest = of(...figures);
  let looks = 0;
  const counter = new ReadingCounter(() => ++looks > 0);
  expect(new Set(figures.map((figure) => counter.in(of(figure, highest))))).toEqual(new Set([500]));
  expect(looks).toBe(1000);
});
