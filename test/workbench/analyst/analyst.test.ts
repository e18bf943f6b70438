import { describe, expect, it } from 'vitest';
import { performJobs, type Job } from '../../../src/analysis/index.js';
import { withSetting } from '../../../src/workbench/project/edits.js';
import { analystOf, figuresOf, opening, sceneOf, silently, typed } from '../in-place.js';

// Low-ceiling figures are by hand: at +0, DCs 5 to 8 give .8 × .75 × .7 × .65 = 27.3%.

const few = (project = opening()) => withSetting(project, ['trials'], '20000');
const rowOf = (table, heading: string) => table.rows.find(([first]) => first === heading);

describe('the two stages', () => {
  it('gives exact figures before any die is rolled, and solves nothing twice', async () => {
    const done: Job[] = [];
    const analyst = analystOf((jobs) => (done.push(...jobs), performJobs(jobs)));
    const count = (kind: string) => done.filter((job) => job.kind === kind).length;
    const exact = await analyst.answer(silently, sceneOf(few()), 'exact');
    expect([exact.status, rowOf(exact.table, '+0')[4], count('solve'), count('simulate')]).toEqual([
      'exact',
      '27.3%',
      48,
      0,
    ]);

    const checked = await analyst.answer(silently, sceneOf(few()), 'checked');
    expect([checked.status, checked.table, count('solve')]).toEqual(['checked', exact.table, 48]);

    const before = done.length;
    const redrawn = await analyst.answer(silently, sceneOf(withSetting(few(), ['charts', 0, 'type'], 'line')), 'exact');
    expect([redrawn.status, redrawn.chart.type, done.length]).toEqual(['checked', 'line', before]);
  });

  it('draws a chart of the cross-check at both stages', async () => {
    const scene = sceneOf(few(typed('d6 > a', 'sweep: { a: 1..3 }\ncharts: [{ type: crosscheck }]')));
    const analyst = analystOf();
    const [exact, checked] = [
      await analyst.answer(silently, scene, 'exact'),
      await analyst.answer(silently, scene, 'checked'),
    ];
    expect([exact.table.rows[2][2], checked.table.rows[2][2]]).toEqual(['–', expect.stringMatching(/^(49|50)\./)]);
  });

  it('follows a setting, and a change to a file that the rule uses', async () => {
    const analyst = analystOf();
    async function mean(bonus: number, die: string) {
      const files = [
        { name: 'odds.rule', text: 'use "./part.rule"\nparam bonus = 0\noutput total = rolled() + bonus\n' },
        { name: 'part.rule', text: `function rolled() { return ${die} }\n` },
      ];
      const project = { analysis: `rule: ./odds.rule\nset: { bonus: ${bonus} }\n`, files, chart: 0 };
      return (await analyst.answer(silently, sceneOf(project), 'exact')).summary.rows[0][1];
    }
    expect([await mean(0, 'd6'), await mean(1, 'd6'), await mean(1, 'd8'), await mean(2, 'd6')]).toEqual([
      '3.50',
      '4.50',
      '5.50',
      '5.50',
    ]);
  });

  it('keeps the solutions of compared rules apart', async () => {
    const answer = await analystOf().answer(silently, sceneOf(few(typed('d4\nd6\nd8'))), 'checked');
    expect([answer.status, answer.summary.rows.map((row) => row[1])]).toEqual(['checked', ['2.50', '3.50', '4.50']]);
  });

  it('withdraws the figures when the engines disagree, and exports none', async () => {
    const offByOne = (job: Job): Job => {
      if (job.kind !== 'simulate') return job;
      const { setting } = job.task;
      return {
        ...job,
        task: { ...job.task, setting: { ...setting, params: setting.params.map((value) => value + 1) } },
      };
    };
    const analyst = analystOf((jobs) => performJobs(jobs.map(offByOne)));
    const scene = sceneOf(typed('d20 + bonus >= 15'));
    expect((await analyst.answer(silently, scene, 'exact')).status).toBe('exact');
    for (const stage of ['checked', 'exact'] as const) {
      expect(await analyst.answer(silently, scene, stage)).toEqual({ status: 'failed', failures: expect.any(Array) });
    }
    await expect(analyst.exported(silently, scene, 'csv')).rejects.toThrow();
  });

  it('simulates past the solver’s budget, says so, and saves an analysis that allows it', async () => {
    const overBudget = { kind: 'over-budget', limit: 'work', amount: 1 } as const;
    const analyst = analystOf((jobs) => jobs.map((job) => (job.kind === 'solve' ? overBudget : performJobs([job])[0])));
    const scene = sceneOf(few(typed('2d6')));
    const answer = await analyst.answer(silently, scene, 'exact');
    expect([answer.status, answer.table.rows[0][1]]).toEqual(['partly', expect.stringMatching(/\*$/)]);
    expect((await analyst.saved(silently, scene))[0].text).toContain('allow_unchecked: true');
  });

  it('draws no chart that would stall the page', async () => {
    const { svg, table } = await figuresOf(
      typed('d2 + a + b', 'sweep: { a: 1..80, b: 1..80 }\nmeasures: { m: mean(value) }'),
    );
    expect([svg, table]).toEqual([null, null]);
  });
});

describe('a pinned result', () => {
  const harder = withSetting(opening(), ['set', 'base_dc'], '7');

  it('is subtracted, in points, with the targets that were lost', async () => {
    const { table, changes, svg } = await figuresOf(harder, { pinned: opening() });
    // One square: 80% becomes 70%. Four: 27.3% becomes .7 × .65 × .6 × .55 = 15.015%.
    expect(rowOf(table, '+0').slice(1, 5)).toEqual(['−10.0', '−14.5', '−14.7', '−12.3']);
    expect(changes).toMatchObject({ drawn: true, targets: [{ change: 'lost' }] });
    expect(svg).toContain('change since the pin, in points');
    expect(rowOf((await figuresOf(harder, { pinned: opening(), difference: false })).table, '+0')[1]).toBe('70.0%');
  });

  it('is overlaid on a distribution', async () => {
    const { table, changes } = await figuresOf(typed('d2 + 1'), { pinned: typed('d2') });
    expect(table!.header.slice(1)).toEqual(['Pinned', 'Now']);
    expect(table!.rows).toEqual([
      ['1', '50.0%', '0%'],
      ['2', '50.0%', '50.0%'],
      ['3', '0%', '50.0%'],
    ]);
    expect(changes!.largest.rows[0].slice(1)).toEqual(['1.50', '2.50', '+1.00']);
  });

  it('is overlaid even if it lacks a parameter that the chart picks by', async () => {
    const now = typed('d2 + b', 'sweep: { b: [1, 2] }\ncharts: [{ type: distribution, where: { b: 1 } }]');
    const { table } = await figuresOf(now, { pinned: typed('d2') });
    expect(table.rows.map((row) => row.join(' '))).toEqual(['1 50.0% 0%', '2 50.0% 50.0%', '3 0% 50.0%']);
  });

  it('shows no difference while there is none, or nothing in common', async () => {
    expect((await figuresOf(opening(), { pinned: opening() })).changes).toBeNull();
    expect((await figuresOf(opening(), { pinned: typed('d6') })).changes).toMatchObject({ drawn: false });
  });
});

describe('tools', () => {
  const held = new Map(Object.entries({ bonus: '4', squares: '5' }));

  it('finds a DC, with its neighbours', async () => {
    const question = { param: 'base_dc', from: '1', to: '30', goal: 'crossed = 70%', held };
    const { rows } = await analystOf().tune(silently, sceneOf(few()), question);
    // At +4, DCs 4 to 8 give 1 × 1 × .95 × .9 × .85.
    expect(rows[0].tried).toContainEqual({ value: '4', figure: '72.7%', rank: 'nearest' });
    expect(rows[0].tried).toContainEqual({ value: '5', figure: '58.1%', rank: 'neighbour' });
  });

  it('says beside a DC that a column of the roster was left out', async () => {
    const project = {
      ...opening(),
      files: [{ name: 'party.csv', text: 'name,Acrobatics,size\nAda,-5,medium' }],
      analysis: 'rule: low-ceiling/run\nroster: ./party.csv\ntrials: 2000',
    };
    const question = { param: 'base_dc', from: '1', to: '9', goal: 'P(crossed) = 70%', held: new Map() };
    const notesOf = async (asked) => (await analystOf().tune(silently, sceneOf(project), asked)).notes;
    expect(await notesOf(question)).toEqual(['The roster’s column “Acrobatics” was left out: everyone got bonus = 0.']);
  });

  it('varies a parameter that is on an axis', async () => {
    const question = {
      param: 'bonus',
      from: '-5',
      to: '20',
      goal: 'crossed >= 100%',
      held: new Map([['squares', '2']]),
    };
    const { rows } = await analystOf().tune(silently, sceneOf(few()), question);
    expect(rows[0].tried.find(({ rank }) => rank === 'nearest').value).toBe('5');
  });

  it('tunes one of several rules, without the values that are meant for the others', async () => {
    const files = [
      { name: 'a.rule', text: 'param dc = 3\noutput hit = false\nhit = d4 >= dc' },
      { name: 'b.rule', text: 'param edge = 0\noutput hit = false\nhit = d4 + edge >= 3' },
    ];
    const project = {
      ...opening(),
      files,
      analysis: 'rule: { A: ./a.rule, B: ./b.rule }\nset: { edge: 1 }\ntrials: 2000',
    };
    const question = { param: 'dc', from: '1', to: '4', goal: 'P(hit) = 75%', held: new Map([['rule', 'A']]) };
    const { rows } = await analystOf().tune(silently, sceneOf(project), question);
    expect(rows[0].tried).toContainEqual({ value: '2', figure: '75.0%', rank: 'nearest' });
  });

  it('plays a trial of the kind asked for, with each line’s place', async () => {
    const trace = await analystOf().trace(silently, sceneOf(opening()), { held, until: 'not crossed', turn: 0 });
    expect(trace.outputs[0]).toMatchObject({ label: 'Gets through', text: 'no' });
    expect(trace.lines.find(({ kind }) => kind === 'roll')!.place!.file).toBe('run.rule');
  });
});
