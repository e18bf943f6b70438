// Counts that a decision sees up to a cap. The figures are by hand.
import { expect, test } from 'vitest';
import { solve } from '../../../src/exact/index.js';
import { optimise } from '../../../src/strategy/index.js';
import { cellOf } from '../../support/cell.js';
import { fraction } from '../solving.js';

function atBest(text: string) {
  const { program, setting } = cellOf(text.replaceAll(';', '\n'));
  const strategy = optimise(program, setting);
  if (strategy.kind !== 'strategy') throw new Error('No strategy.');
  const solution = solve(strategy.played.program, strategy.played.setting, { budget: 0.02 });
  if (solution.kind !== 'solved') throw new Error('Over budget.');
  return solution.outputs;
}

test('a count that only rises keeps an exact mean, and multiplies no other', () => {
  // Play has 3 turns on average, and goes on in 2 of them: a third of those add to `turns`, the others 3/2 to `gold`.
  const outputs = atBest(`output gold = 0; output turns = 0; aim highest gold >= 2
    while true {; choose goes in 0..1; if goes == 0 { while true { } }; turns += 1; if d3 == 1 { stop }
      if d3 == 1 { turns += 1 } else { gold += d2 }; }`);
  expect(outputs.map(({ mean }) => fraction(mean?.exact))).toEqual(['2/1', '11/3']);
});

test('the picks follow the count below its cap', () => {
  // A step gains a square for sure, and a leap both squares half the time. Two steps always end by round 2.
  const [rounds] = atBest(`output rounds = 0; let left = 2; aim highest rounds <= 2
    while left > 0 {; rounds += 1; choose move in ["leap", "step"]
      if move == "step" { left -= 1 } else if d2 == 1 { left = 0 }; }`);
  expect(rounds.outcomes.map(({ value, exact }) => [value, fraction(exact)])).toEqual([[2, '1/1']]);
});

test('a count that can fall again is seen as it is', () => {
  // The table is by hand: stop at 1. The count goes 4, 3, 2, 1, where a copy that stopped at 2 would go 2, 1.
  const { program, setting } = cellOf(
    'output n = 4\nwhile true {\nlet pick = min(n, 2)\nif pick == 1 { stop }\nn += 0 - 1\n}',
  );
  const choosing = JSON.parse(JSON.stringify(program), (_, part) =>
    part?.value?.operator === 'min'
      ? { kind: 'choose', point: 0, slot: part.slot, sees: [part.value], at: part.at }
      : part,
  );
  const table = { situations: Int32Array.of(1, 2), picks: Int32Array.of(1, 0) };
  expect(solve(choosing, { ...setting, tables: [table] })).toMatchObject({ outputs: [{ outcomes: [{ value: 1 }] }] });
});
