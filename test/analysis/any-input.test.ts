import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseGoal, parsePercentage, parseSeed, parseTrials, runAnalysis } from '../../src/analysis/index.js';
import { mutationsOf, survives } from '../fuzz/mutations.js';
import { ask, span } from './asking.js';

const { formula } = fc.letrec((again) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      '0',
      '-1',
      '0.5',
      '1e300',
      '30%',
      'n',
      'P(value > 9)',
      'sd(value)',
      'median(value given value > 3)',
    ),
    fc.tuple(again('formula'), fc.constantFrom(...'+-*/^'), again('formula')).map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(fc.constantFrom('sqrt', 'abs', 'round', '-'), again('formula'))
      .map(([name, inner]) => `${name}(${inner})`),
  ),
}));

it('gives any arithmetic a value inside its own bounds, or none', async () => {
  const workOut = async (text) => {
    const { cells } = await runAnalysis(ask('d4! + n', ['n=1'], [`m=${text}`], { trials: 20 }));
    const { value, bounds, doubt, simulated, interval } = cells[0].measures.get('m');
    // Where its bounds settle no digit, a figure has no value, and says why.
    if (bounds && value === null) expect(doubt).toBeTruthy();
    else if (bounds) expect(bounds.low <= value && value <= bounds.high).toBe(true);
    if (interval) expect(interval.low <= simulated && simulated <= interval.high).toBe(true);
  };
  expect(await survives(formula, workOut, 300)).toBe(1);
});

it.each([
  [parseTrials, ['1 000 000', '2,5M', '1e6']],
  [parseSeed, ['12345', '1_000']],
  [parsePercentage, ['0,25 %', '0.001']],
  [parseGoal, ['60% <= P(crossed) <= 9/10', 'mean(rounds) = -2']],
])('%o reads any text, or says why not', async (parse, samples) => {
  const texts = mutationsOf(samples, [...'.,_ %e+-<=>()/']);
  expect(await survives(texts, (text) => parse(span(text)), 300)).toBeGreaterThan(0.05);
});
