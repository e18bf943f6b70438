// Small random rules, through brute force, the exact solver, the simulation and the trace. For the long version:
//
//   TUMBLE_PROGRAMS=100000 TUMBLE_SEED=2 npx vitest run test/random-programs
import fc from 'fast-check';
import { expect } from 'vitest';
import { solve } from '../../src/exact/index.js';
import type { Program } from '../../src/language/index.js';
import { simulate } from '../../src/simulation/index.js';
import { checkAgreement, type Engines, type Verdict } from './agreement.js';
import { constructsOf } from './constructs.js';
import { Disagreement } from './disagreement.js';
import type { trees } from './trees.js';

export const programs = Number(process.env.TUMBLE_PROGRAMS ?? 600);
export const seed = Number(process.env.TUMBLE_SEED ?? 1);

/** Checks half of the programs. Gives each verdict's share, and in how many checked by brute force each construct stood. */
export async function checkHalf(rules: typeof trees, annotate: (message: string) => Promise<unknown>) {
  const numRuns = Math.ceil(programs / 2);
  const verdicts = new Map<Verdict, number>();
  const seen = new Map<string, number>();
  const property = fc.asyncProperty(rules, async (tree) => {
    // The test runner takes a worker that never yields for a dead one.
    await new Promise(setImmediate);
    const verdict = checkAgreement(tree, seed);
    verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
    if (verdict !== 'exact' && verdict !== 'bounded') return;
    for (const construct of constructsOf(tree)) seen.set(construct, (seen.get(construct) ?? 0) + 1);
  });
  await fc.assert(property, { numRuns, seed });
  await annotate([...verdicts].map(([verdict, count]) => `${verdict}: ${count}`).join(', '));
  return {
    share: (verdict: Verdict) => (verdicts.get(verdict) ?? 0) / numRuns,
    times: (construct: string) => seen.get(construct) ?? 0,
  };
}

export const timeout = 120_000 + programs * 200;

const samples = new Map();

function sampleOf(rules: typeof trees) {
  if (!samples.has(rules)) samples.set(rules, fc.sample(rules, { numRuns: 1000, seed: 1 }));
  return samples.get(rules);
}

/** Each engine in turn is handed slightly wrong programs, of rules that use the construct. */
export function expectCaught(rules: typeof trees, construct: string, mislead: (program: Program) => Program) {
  const relevant = sampleOf(rules).filter((tree) => constructsOf(tree).has(construct));
  const tryAll = (engines: Engines) => () => {
    for (const tree of relevant) checkAgreement(tree, 1, engines);
  };
  const caught = (engine: string) =>
    expect.objectContaining({ constructor: Disagreement, message: expect.stringMatching(`^[^:]*${engine}`) });
  expect(tryAll({ solve: (program, ...rest) => solve(mislead(program), ...rest), simulate })).toThrow(caught('exact'));
  expect(tryAll({ solve, simulate: (task) => simulate({ ...task, program: mislead(task.program) }) })).toThrow(
    caught('simulation'),
  );
}

export const rewritten = (right: string, wrong: string) => (program: Program) =>
  JSON.parse(JSON.stringify(program).replaceAll(right, wrong));
