import { expect, it } from 'vitest';
import { showingMeasure, withChart, withRole } from '../../../src/workbench/project/chart-edits.js';
import { wordsIn } from '../../../src/workbench/words/index.js';
import { outlineOf, typed } from '../in-place.js';

const { decision, map } = wordsIn.en.lessons;

async function chartAfter(project, name, role) {
  const outline = await outlineOf(project);
  const control = outline.controls.find((each) => each.name === name);
  const { chart, leftOut } = await outlineOf(withRole(project, outline, control, role));
  expect(leftOut).toEqual([]);
  return chart;
}

it('keeps a strategy over a parameter, and compares the options once the decision is swept', async () => {
  const project = typed(decision.rule, 'charts: [{ type: strategy }]');
  expect(await chartAfter(project, 'limit', 'x')).toMatchObject({ type: 'strategy', x: 'limit' });
  expect(await chartAfter(project, 'move', 'series')).toMatchObject({ type: 'bar', x: 'move' });
});

it('keeps a winner when another parameter is swept', async () => {
  const keys = 'sweep: { a: 1..2, b: 1..3 }\ncharts: [{ type: winner, among: a, highest: v, x: b }]';
  const project = typed('param a = 1\nparam b = 1\nparam c = 1\noutput v = d6 + a + b + c\n', keys);
  expect(await chartAfter(project, 'c', 'series')).toMatchObject({ type: 'winner', among: 'a', x: 'b', y: 'c' });
});

it('leaves a map for a measure with none of its keys', async () => {
  const project = typed(map.rule, 'charts: [{ type: map, squares: ends }]');
  expect(await chartAfter(project, 'agility', 'x')).toMatchObject({ type: 'line', x: 'agility' });
  const layout = await outlineOf(project);
  expect((await outlineOf(withChart(project, layout, showingMeasure(layout, 'turns')))).chart.type).toBe('bar');
});

it('gives no side of a strategy to a sweep of its own decision', async () => {
  const project = typed(decision.rule, 'sweep: { move: [best, random] }\ncharts: [{ type: strategy, decision: move }]');
  const { type, x, y, facet } = await chartAfter(project, 'limit', 'x');
  expect([type, x, y, facet]).toEqual(['strategy', 'limit', undefined, undefined]);
});
