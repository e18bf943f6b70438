import { expect, it } from 'vitest';
import { hasResults, performJobs, planRun, resultsIn, resultsOf } from '../../../src/analysis/index.js';
import { runAnalysis, simulateRun, solveRun } from '../../../src/analysis/index.js';
import { fraction, read } from '../asking.js';

const text = 'rule: d4 >= dc\nsweep: { dc: [2, 4] }\ntrials: 2000\n';

it('goes on from a solution without solving again, to the results of a run made at once', async () => {
  const kinds = [];
  const workers = { threads: 1, run: async (jobs) => (kinds.push(...jobs.map(({ kind }) => kind)), performJobs(jobs)) };
  const analysis = await read(text);
  const solved = await solveRun(await planRun(analysis), { workers });
  const checked = resultsOf(await simulateRun(solved, { workers }));
  expect(kinds).toEqual(['solve', 'solve', 'simulate', 'simulate']);
  expect(checked).toEqual(await runAnalysis(analysis));

  const early = resultsOf(solved);
  expect([early.method, early.crosscheck.status, checked.method]).toEqual(['exact', 'skipped', 'both']);
  expect(early.cells.map(({ measures }) => fraction(measures.get('value')))).toEqual(['3/4', '1/4']);
});

it('has no results until every cell is solved or simulated', async () => {
  const planned = await planRun(
    await read('rule: (n)d20kh30\nsweep: { n: [1, 60] }\ntrials: 200\nallow_unchecked: true'),
  );
  const partly = await solveRun(planned, { budget: 1e-4 });
  expect([planned, partly, await simulateRun(partly)].map(hasResults)).toEqual([false, false, true]);
  expect(() => resultsOf(partly)).toThrow('neither solved nor simulated');
});

it('words targets in both languages, and relabels results as a run in the other language would', async () => {
  const analysis = await read(`${text}title: Locks
measures: { open: P(value) }
targets:
  - { expect: open >= 62.5%, where: { dc: 4 } }
  - { expect: open never rises as dc rises, label: Harder is harder }
translate: { fr: { Locks: Serrures, Harder is harder: Plus dur } }`);
  const results = await runAnalysis(analysis);
  expect(results.targets.map(({ text }) => text)).toEqual(['open ≥ 62.5%, where dc=4', 'Harder is harder']);
  expect(results.targets.map(({ worded }) => worded.fr)).toEqual([
    {
      text: 'open ≥ 62,5\u00a0%, pour dc=4',
      detail: '25\u00a0% pour dc=4\u00a0: 37,5 points en dessous de 62,5\u00a0%',
    },
    { text: 'Plus dur', detail: 'de 25\u00a0% à 75\u00a0%', trend: 'open ne monte jamais quand dc monte' },
  ]);
  const french = await resultsIn(results, 'fr');
  expect(french.title).toBe('Serrures');
  expect(french).toEqual(await runAnalysis({ ...analysis, lang: 'fr' }));
  expect(await resultsIn(french, 'en')).toEqual(results);
});

it('sends cells of different shapes in one batch', async () => {
  const sizes = [];
  const workers = { threads: 1, run: async (jobs) => (sizes.push(jobs.length), performJobs(structuredClone(jobs))) };
  const rule = 'param bonus = 0\nparam zones = [1]\noutput total = 0\ntotal = d2 + bonus + len(zones)';
  const analysis = await read('rule: ./a.rule\nsweep: { bonus: 0..19, zones: [[1], [1, 1]] }', { 'a.rule': rule });
  const { cells } = await runAnalysis(analysis, { method: 'exact', workers });
  expect(cells.slice(-2).map(({ measures }) => fraction(measures.get('total')))).toEqual(['43/2', '45/2']);
  expect(Math.max(...sizes)).toBeGreaterThan(1);
});
