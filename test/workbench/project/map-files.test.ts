import { expect, it } from 'vitest';
import { openFiles } from '../../../src/workbench/project/open-files.js';
import { readWork } from '../../../src/workbench/project/project.js';
import { fit } from '../../../src/workbench/analyst/fit.js';
import { memoryFiles } from '../../../src/workbench/analyst/memory-files.js';
import { listCells } from '../../../src/analysis/index.js';
import { iceRule } from '../../analysis/maps/ice.js';
import { analystOf, sceneOf, shipped, silently, typed } from '../in-place.js';

function open(files: Record<string, string>, current = typed('d6')) {
  const picked = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const opened = openFiles(picked, current, shipped);
  return opened.project ?? opened.completed;
}

async function mapsOf(project) {
  const { analysis } = await fit(project, 'en', memoryFiles(project.files, shipped));
  return listCells(analysis).map(({ rule, given }) => rule.rule.bind(given).params.get('ground'));
}

it('plays a map that is opened with its rule, and sweeps several', async () => {
  const project = open({ 'ice.rule': iceRule, 'pond.map': 'S~G\r\n...\r\n' });
  expect(await mapsOf(project)).toEqual(['S~G/...']);
  expect(await mapsOf(open({ 'a.map': 'SG', 'b.map': 'S.G' }, project))).toEqual(['SG', 'S.G']);
});

it('keeps a map in the saved files, and in a link or a draft', async () => {
  const project = open({ 'ice.rule': iceRule, 'pond.map': 'S~G' });
  expect(await analystOf().saved(silently, sceneOf(project))).toContainEqual({ name: 'pond.map', text: 'S~G' });
  expect(readWork({ project, pinned: null })).toEqual({ project, pinned: null });
});

it('takes the maps that an analysis lacks, whatever their folders', async () => {
  const project = open({ 'a.yaml': 'rule: ice.rule\nsweep:\n  ground: maps/a.map, maps/b.csv', 'ice.rule': iceRule });
  expect(await mapsOf(open({ 'b.csv': 'S,,G' }, open({ 'a.map': 'SG' }, project)))).toEqual(['SG', 'S.G']);
});

it.each(['>', '|', ''])('keeps the rows of a block that opens with %j', async (mark) => {
  const yaml = `rule: ice.rule\nset:\n  ground: ${mark}\n    S~G\n    .#.\n`;
  expect(await mapsOf(open({ 'a.yaml': yaml, 'ice.rule': iceRule }))).toEqual(['S~G/.#.']);
});

it('refuses a map for a rule that has none', () => {
  expect(() => open({ 'a.map': 'SG' })).toThrow('mapWithoutRule: a.map');
});
