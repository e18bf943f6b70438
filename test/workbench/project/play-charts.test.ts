import { expect, it } from 'vitest';
import { showingMeasure, withChart, withRole } from '../../../src/workbench/project/chart-edits.js';
import { winningEnd } from '../../../src/workbench/project/winning-end.js';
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

it('keeps what the player sees as a side of a strategy, when a parameter takes the other', async () => {
  const project = typed(decision.rule, 'charts: [{ type: strategy, x: score }]');
  expect(await chartAfter(project, 'limit', 'series')).toMatchObject({ x: 'score', y: 'limit' });
  expect(await chartAfter(project, 'limit', 'x')).toMatchObject({ x: 'limit', y: 'score' });
});

it.each([
  ['', 'S.G'],
  [', where: { ground: b }', 'S~~G'],
])('fixes swept maps at a whole map%s', async (where, rows) => {
  const swept = typed(map.rule, `sweep: { ground: "a.map, b.map" }\ncharts: [{ type: map${where} }]`);
  const project = {
    ...swept,
    files: [...swept.files, { name: 'a.map', text: 'S.G' }, { name: 'b.map', text: 'S~~G' }],
  };
  const groundIn = ({ controls }) => controls.find(({ name }) => name === 'ground');
  const outline = await outlineOf(project);
  const fixed = await outlineOf(withRole(project, outline, groundIn(outline), null));
  expect(groundIn(fixed).map.rows).toEqual([[...rows]]);
});

it.each([
  ['aim lowest time + 2 * harm', 'mean(harm)', 'lowest'],
  ['aim highest 10 * gold - harm', 'mean(harm)', 'lowest'],
  ['aim lowest harm - gold', 'mean(gold)', 'highest'],
  ['aim highest gold, then lowest harm', 'mean(harm)', 'lowest'],
  ['aim highest time', 'mean(time)', 'highest'],
  ['aim lowest harm', 'mean(time)', 'lowest'],
  ['aim lowest harm', 'P(harm < 2)', 'highest'],
])('with `%s`, starts the winner of %s at the %s', async (aim, formula, end) => {
  const rule = `output time = d4\noutput harm = d4\noutput gold = d4\n${aim}\nchoose more\nif more { gold += 1 }`;
  const { outputs } = await outlineOf(typed(rule));
  expect(winningEnd({ name: 'm', formula }, outputs, undefined)).toBe(end);
  expect(winningEnd({ name: 'm', formula }, outputs, [new Map([['lowest', 'm']])])).toBe('lowest');
});
