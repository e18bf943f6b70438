import { expect, it } from 'vitest';
import { eventually, linkTo } from './visit.js';

// Low-ceiling figures are by hand: at +0, DCs 5 to 8 give .8 × .75 × .7 × .65 = 27.3%.
const corner = (figure: string) => `Acrobatics bonus: +0 Zone width (squares): 4 Gets through: ${figure}`;

/** A script for the page that runs `code` first in each engine. The analyst's source is the first to become a blob. */
const inEngines = (code) => `{
  let scripts = 0;
  window.Blob = new Proxy(Blob, {
    construct: (Plain, [parts, options]) =>
      new Plain(options?.type === 'text/javascript' && scripts++ > 0 ? [${JSON.stringify(`{${code}}`)}, ...parts] : parts, options),
  });
}`;

export function editing(visit) {
  it('opens on the low-ceiling chart, and follows a slider, a pin and the tools', async () => {
    const { page, marks, editorText, status, press, field, expectAccessible } = await visit();
    await eventually(marks).toContain(corner('27.3%'));
    expect(await editorText()).toContain('rule "Running under a low ceiling"');
    await status('checked');
    await press('Targets 1 of 1 met');
    await expectAccessible();

    await press('Pin');
    // Faster than answers can come: the last move is the one that counts.
    await field('First running DC').evaluate(async (slider: HTMLInputElement) => {
      for (const value of [9, 12, 2, 7]) {
        slider.value = String(value);
        slider.dispatchEvent(new Event('input'));
        await new Promise((resume) => setTimeout(resume));
      }
    });
    await eventually(() => page.locator('.changes').textContent()).toMatch(/Target lost.*72.7%43.6%−29.1 pts/);
    expect(await page.locator('.entries').textContent()).toContain('Missed');
    await press('Now');
    await eventually(marks).toContain(corner('15.0%'));
    await press('Pin');

    await press('Find a DC');
    await field('Acrobatics bonus').and(page.locator('select')).selectOption('4');
    await field('Zone width (squares)').and(page.locator('select')).selectOption('5');
    await press('Find');
    await eventually(() => page.locator('.found tbody').textContent()).toContain('4 72.7%');
    await press('Use 4');
    await eventually(marks).toContain('Acrobatics bonus: +4 Zone width (squares): 5 Gets through: 72.7%');

    await field('Role of Zone width (squares)').selectOption('Fixed');
    await field('Role of Size').selectOption('Series');
    await eventually(marks).toContain('Size: small Acrobatics bonus: −2 Gets through: 100%');

    await press('One trial');
    await field('Find a trial where').fill('not crossed');
    await field('Acrobatics bonus').and(page.locator('select')).selectOption('0');
    await press('Play a trial');
    await eventually(() => page.locator('.story').textContent()).toMatch(/Gets throughno.*d20/);
    await status('checked');
    await expectAccessible();
  });

  it('overlays rolls, keeps the last good result through a mistake, and completes names', async () => {
    const { page, marks, typeOver, editorText, status, press } = await visit();
    await eventually(marks).toContain(corner('27.3%'));
    await typeOver('d20\n2d10\n2d20kh1');
    // 1/20, 1/100 and 39/400.
    const twenties = ['d20 Value: 20 Chance: 5.0%', '2d10 Value: 20 Chance: 1.0%', '2d20kh1 Value: 20 Chance: 9.8%'];
    await eventually(marks).toEqual(expect.arrayContaining(twenties));
    expect(await page.locator('.cm-line .is-dice').allTextContents()).toEqual(['d20', '2d10', '2d20kh1']);
    expect(await page.locator('.left-out').count()).toBe(0);

    await press('Table');
    const eleven = () => page.locator('.tool tbody tr').nth(10).locator('td').allTextContents();
    await press('At least');
    await eventually(eleven).toEqual(['50.0%', '55.0%', '75.0%']);
    await press('At most');
    await eventually(eleven).toEqual(['55.0%', '55.0%', '30.3%']);

    await page.locator('.cm-content').press('ControlOrMeta+End');
    await page.keyboard.insertText('\nd20 = 20');
    await status('old');
    expect(await page.locator('.old-mark').textContent()).toBe('Old result');
    expect((await marks()).length).toBeGreaterThanOrEqual(60);
    expect(await page.locator('.cm-lintRange-error').textContent()).toBe('=');
    await page.locator('.cm-lintRange-error').hover();
    expect(await page.locator('.cm-tooltip-lint .hint').textContent()).toContain('==');

    await typeOver('param strength = 2\noutput x = d2 + stre');
    await page.getByRole('option', { name: 'strength' }).click();
    expect(await editorText()).toContain('d2 + strength');
    await page.getByRole('slider', { name: 'Strength' }).waitFor();
  });

  it('rewords a mistake, its underline and a tool’s error when the language is switched', async () => {
    const { page, press, status, typeOver } = await visit(linkTo('d6', 'trials: 1000'), { locale: 'fr' });
    await status('checked');
    await press('Personnages');
    await page.locator('.tool textarea').fill('nom;classe\nAda;voleuse');
    await page.locator('.tool button.primary').click();
    const inTool = () => page.locator('.tool .problem').textContent();
    await eventually(inTool).toContain('Aucune colonne de cette liste');
    await typeOver('d6 # A\nd8 # A');
    const listed = () => page.locator('.pane-foot .problem').textContent();
    await eventually(listed).toContain('Deux jets s’appellent A.');

    await page.getByRole('button', { name: 'English' }).click();
    await eventually(listed).toContain('Two rolls are called A.');
    expect(await inTool()).toContain('No column of this roster');
    await page.locator('.cm-lintRange-error').first().hover();
    expect(await page.locator('.cm-tooltip-lint .hint').textContent()).toBe('Change the comment after one of them.');
  });

  it('shows the progress of long work, stays usable, and cancels it', async () => {
    const { page, marks, status, press, button, field } = await visit(linkTo('d20', 'trials: 1e12'));
    await status('exact');
    await page.locator('progress[value]').waitFor();
    await press('Export');
    expect([(await marks()).length, await button('PNG').isDisabled()]).toEqual([20, true]);
    await page.keyboard.press('Escape');
    await press('Cancel');
    await eventually(() => page.workers().length).toBe(0);
    expect(await page.locator('.mark').textContent()).toBe('Exact, not yet cross-checked');

    await press('Resume');
    await status('exact');
    await page.locator('progress[value]').waitFor();
    const simulating = page.workers();
    await press('Options');
    await field('Trials for each cell').fill('1000');
    await status('checked');
    // The engine whose work is no longer wanted has ended.
    await eventually(() => simulating.some((worker) => !page.workers().includes(worker))).toBe(true);
  });

  it('says why an engine died', async () => {
    const dying = "MessagePort.prototype.postMessage = () => { throw new RangeError('No room'); };";
    const { page } = await visit(linkTo('d6'), {}, inEngines(dying));
    await eventually(() => page.locator('main').innerText()).toContain('RangeError: No room');
  });

  it('withdraws the figures when the simulation disagrees', async () => {
    const loadTheDice = `const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (results) {
        for (const { tallies } of results) tallies?.[0].set(1, tallies[0].get(1) + tallies[0].get(2)).delete(2);
        post.call(this, results);
      };`;
    const { page, status, press, button } = await visit(linkTo('d6'), {}, inEngines(loadTheDice));
    await status('failed');
    expect(await page.locator('.stage').textContent()).toContain('the figures are withdrawn');
    await press('Table');
    await press('Export');
    expect([await page.locator('.chart, table').count(), await button('SVG').isDisabled()]).toEqual([0, true]);
  });
}
