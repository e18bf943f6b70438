import { expect, it } from 'vitest';
import { tellApart } from '../../../src/workbench/project/differences.js';
import { readLink, writeLink } from '../../../src/workbench/project/link.js';
import { openFiles } from '../../../src/workbench/project/open-files.js';
import { bytesOf } from '../../../src/workbench/project/file-bytes.js';
import { isOtherWork, projectOfText, withText } from '../../../src/workbench/project/retyping.js';
import { analystOf, opening, outlineOf, sceneOf, shipped, silently, typed } from '../in-place.js';

const rule = 'param dc = 15 in 1..30 label "DC"\nparam bonus = 0\noutput hit = d20 + bonus >= dc';

it('lets a default that was just edited win over a value that was set', () => {
  const edit = (text: string) =>
    withText(typed(rule, 'set: { dc: 9, bonus: 2 }'), { name: 'odds.rule', text }, rule).analysis;
  expect(edit(rule.replace('15', '12'))).toContain('set: { bonus: 2 }');
  expect(edit(rule.replace('"DC"', '"Difficulty" # = 3'))).toContain('set: { dc: 9, bonus: 2 }');
  expect(opening().analysis).not.toContain('set:');
});

it.each([
  [rule, '2d6', true],
  [rule, 'param dc = 3\noutput x = d6', true],
  ['2d6', rule, true],
  [rule, rule.replace('d20', '2d10'), false],
  [rule, ' ', false],
  ['2d6', 'd12', false],
])('takes %j, replaced by %j, for other work: %s', (before, after, isOther) => {
  expect(isOtherWork(before, after)).toBe(isOther);
});

it('gives a new rule the parts that it uses, and no setting', async () => {
  const project = projectOfText('use "./_running.rule"\noutput x = d2 + bonus', opening().files);
  expect(await outlineOf(project)).toMatchObject({ axes: [], leftOut: [] });
  expect(project.files.map(({ name }) => name)).not.toContain('run.rule');
  expect(project.files[0].text).toContain('d2 + bonus');
});

it('tells drafts of one name apart', () => {
  const [plain, set, edited] = [typed(rule), typed(rule, 'set: { dc: 9 }'), typed(rule.replace('= 0', '= 1'))];
  expect([tellApart(set, [plain]), tellApart(edited, [plain, set])]).toEqual([['dc 9'], ['param bonus = 1']]);
});

const work = {
  project: { ...typed('d4', 'set: { gone: 1 }\ncharts: [{ type: bar }, { type: distribution }]'), chart: 1 },
  pinned: typed('d6'),
  difference: false,
};

it('keeps in a link that the difference is not shown, and writes format 1 where it can', () => {
  expect(readLink(writeLink(work)!)).toEqual(work);
  expect(
    [writeLink(work), writeLink({ project: work.project, pinned: null })].map((link) => link!.slice(0, 3)),
  ).toEqual(['v2.', 'v1.']);
});

it('reopens saved files on their own chart and pin, unless they were edited', async () => {
  const files = await analystOf().saved(silently, sceneOf(work.project, work));
  const reopened = (all) =>
    openFiles(
      all.map((file) => ({ name: file.name, bytes: bytesOf(file) })),
      opening(),
      shipped,
    );
  expect(reopened(files)).toEqual(work);
  const edited = reopened(files.with(0, { ...files[0], text: files[0].text.replace('d4', 'd8') }));
  expect([edited.project.files[0].text, edited.pinned]).toEqual(['d8\n', null]);
});
