import { expect, it } from 'vitest';
import { make, makeInHaste, type Gesture } from './gesture.js';
import { readScreen } from './random/screen.js';
import { eventually, linkTo } from './visit.js';

const rule = 'param a = 1 in 1..2\nparam b = 0 in 0..1\noutput x = d2 + a + 10 * b\noutput y = d2';
const role = (label: string, given: string) => [`[aria-label="Role of ${label}"]`, given] as const;
const button = (name: string) => ['button', name] as const;

export function hurrying(visit) {
  it('keeps the first of two quick changes to the chart, and undoes them one by one', async () => {
    const charts = 'charts: [{ type: bar, value: x, title: First }, { type: distribution, value: y, title: Second }]';
    const { page, press, field, marks } = await visit(linkTo(rule, `trials: 100\nsweep: { a: 1..2 }\n${charts}`));
    const roles = () => Promise.all(['A', 'B'].map((label) => field(`Role of ${label}`).inputValue()));
    const inHaste = async (...gestures: Gesture[]) => expect(await makeInHaste(page, ...gestures)).toEqual([]);
    await eventually(marks).toHaveLength(2);

    await inHaste(role('A', 'fixed'), role('A', 'x'));
    await eventually(roles).toEqual(['x', 'fixed']);
    await inHaste(role('B', 'facet'), role('A', 'series'), role('B', 'x'));
    await eventually(roles).toEqual(['facet', 'x']);
    // 1.5 + 2 + 10.
    await eventually(marks).toContain('A: 2 B: 1 Average X: 13.50');

    await inHaste(button('Second'), ['select.shown', 'output x'], ['select.shown', 'output y']);
    await eventually(() => page.locator('.held select').count()).toBe(2);
    await inHaste(button('At least'), ['.held select', '2', 'A'], ['.held select', '1', 'B']);
    await eventually(marks).toEqual(['Y: 1 Chance (at least): 100%', 'Y: 2 Chance (at least): 50.0%']);
    await press('Undo');
    await eventually(marks).toHaveLength(4);

    // An Undo takes back a change that still waits, and nothing more.
    await inHaste(button('At most'), button('Exactly'), button('Undo'));
    await eventually(async () => (await marks())[1]).toMatch(/\(at most\): 100%/);
    expect(await page.locator('.held select').first().inputValue()).toBe('2');

    await inHaste(button('Exactly'), button('At least'), button('At most'), button('Undo'));
    await eventually(async () => (await marks())[1]).toMatch(/\(at least\): 50.0%/);
  });

  it('keeps each of several quick choices about a spreadsheet', async () => {
    const party = 'param hp = [1] label "Hit points"\noutput total = sum(hp) + d1';
    const { page, field, marks, status } = await visit(linkTo(party, 'trials: 100'));
    await status('checked');
    const buffer = Buffer.from('Héros;PV\r\nAda;6\r\nBo;4\r\n');
    await page.locator('[type=file]').setInputFiles({ name: 'héros.csv', buffer, mimeType: 'text/csv' });
    await field('What “PV” holds').waitFor();
    const column = (heading: string, meaning: string) => [`[aria-label="What “${heading}” holds"]`, meaning] as const;
    expect(await makeInHaste(page, column('Héros', 'name'), button('As a party'), column('PV', 'hp'))).toEqual([]);
    await eventually(marks).toEqual(['Total: 11 Chance: 100%']);
    expect((await readScreen(page)).work.project.analysis).toContain('Héros: name');
  });

  it('pins a change to the chart that still waits', async () => {
    const { page, status } = await visit(linkTo(rule, 'trials: 100'));
    await status('checked');
    expect(await makeInHaste(page, role('A', 'x'), role('B', 'series'), button('Pin'))).toEqual([]);
    await eventually(async () => (await readScreen(page)).work.pinned).not.toBeNull();
    await status('checked');
    const { project, pinned } = (await readScreen(page)).work;
    expect(pinned.analysis).toContain('series: b');
    expect(pinned).toEqual(project);
  });

  it('says that it is working while a change waits behind a mistake', async () => {
    const { page, status } = await visit(linkTo(rule, 'trials: 100\nsweep: { a: 1..2 }'));
    await status('checked');
    await make(page, ['.parameter:has(label[title=b]) [type=number]', '7']);
    await status('old');
    const shown = await page.locator(role('A', 'fixed')[0]).evaluate(async (menu) => {
      Object.assign(menu, { value: 'fixed' }).dispatchEvent(new Event('change'));
      for (let turn = 0; turn < 20; turn++) await null;
      return document.querySelector('[data-status]').dataset.status;
    });
    expect(shown).toBe('working');
    await status('old');
    expect((await readScreen(page)).work.project.analysis).not.toContain('sweep');
  });
}
