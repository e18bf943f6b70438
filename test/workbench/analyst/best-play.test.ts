import { expect, it } from 'vitest';
import { showingMeasure, withChart } from '../../../src/workbench/project/chart-edits.js';
import { games } from '../../report/advice/games.js';
import { analystOf, figuresOf, outlineOf, sceneOf, silently, typed } from '../in-place.js';

const prize = (charts) => typed(games['prize.rule'], `trials: 2000\nsweep: { edge: [0, 1] }\ncharts: [${charts}]`);

// The player takes 2 gold, or a d4 plus `edge`, after seeing the d4.
it('plays at best, and draws a strategy chart that is added later', async () => {
  const analyst = analystOf();
  const shown = (charts) => analyst.answer(silently, sceneOf(prize(charts)), 'checked');
  const bars = await shown('{ type: bar, value: gold }');
  expect([bars.status, bars.table.rows.map((row) => row[1])]).toEqual(['checked', ['2.75', '3.50']]);
  expect((await shown('{ type: strategy }')).table.rows[1]).toEqual([
    '1',
    'left = right',
    'window',
    'window',
    'window',
  ]);
});

it('goes from a strategy chart to a measure', async () => {
  const project = prize('{ type: strategy, decision: door, x: luck, when: { luck: 1..3 } }');
  const layout = await outlineOf(project);
  const edited = withChart(project, layout, showingMeasure(layout, 'gold'));
  expect((await outlineOf(edited)).leftOut).toEqual([]);
  expect((await figuresOf(edited)).chart).toMatchObject({ type: 'bar', values: ['gold'] });
});

it.each([
  ['a parameter that is no longer swept', 'x: edge, y: luck'],
  ['such a parameter as its panels', 'x: luck, facet: edge'],
  ['what the rule no longer has', 'x: luck, y: fortune, y_title: Fortune, name: chart'],
])('draws a strategy whose chart names %s, and saves what it drew', async (_, sides) => {
  const scene = sceneOf(
    typed(games['prize.rule'], `trials: 2000\nset: { edge: 1 }\ncharts: [{ type: strategy, ${sides} }]`),
  );
  const analyst = analystOf();
  const { table, undrawn } = await analyst.answer(silently, scene, 'exact');
  expect([undrawn, table.rows[0].slice(1)]).toEqual([null, ['left = right', 'window', 'window', 'window']]);
  const [saved] = await analyst.saved(silently, scene);
  expect(saved.text).toMatch(/type: strategy, [xy]: luck(, name: chart)? }/);
});

it('names a slip in the side of a chart that the designer wrote', async () => {
  const { undrawn } = await figuresOf(prize('{ type: strategy, x: luk }'));
  expect(JSON.stringify(undrawn)).toContain('Did you mean `luck`');
});
