import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { wordsIn } from '../../../src/workbench/words/index.js';
import { describeInBrowser, launchFirefox } from '../../support/browser.js';
import { eventually, linkTo } from './visit.js';

const { lessons } = wordsIn.en;
const textOf = (page: Page, selector: string) =>
  page.$$eval(selector, (parts) => parts.map((part) => part.getAttribute('aria-label') ?? part.textContent).join());
const marksOf = (page: Page) => textOf(page, '.chart path[aria-label]');

const press = (page: Page, name: string) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}" or starts-with(@aria-label, "${name}")])`).click();

function mainFlows() {
  let browser: Browser;
  let downloads: string;
  vi.setConfig({ testTimeout: 400_000 });
  beforeAll(async () => {
    downloads = mkdtempSync(join(tmpdir(), 'tumble-'));
    browser = await launchFirefox(downloads);
  });
  afterAll(async () => {
    rmSync(downloads, { recursive: true });
    await browser.close();
  });

  async function open(address: string) {
    const problems: unknown[] = [];
    const page = await (await browser.createBrowserContext()).newPage();
    onTestFinished(async () => {
      await page.browserContext().close();
      expect(problems).toEqual([]);
    });
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => problems.push(error));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(address);
    return page;
  }

  // A d20 reaches 15 with a chance of 30%, and 5 points more for each point of bonus.
  it('types, sweeps, pins, reloads, exports and follows a link', async () => {
    const page = await open(linkTo('d20', 'trials: 1000'));
    const checked = () => page.waitForSelector('[data-status=checked]');
    async function append(text: string) {
      await page.click('.cm-content');
      await page.keyboard.press('End');
      await page.keyboard.type(text);
    }
    async function download(button: string, ending: string) {
      const saved = () =>
        readdirSync(downloads)
          .flatMap((name) => (name.endsWith(ending) ? readFileSync(join(downloads, name), 'latin1') : []))
          .join();
      await press(page, button);
      await eventually(saved).not.toBe('');
      return saved();
    }

    await checked();
    await append(' + bonus >= 15');
    await eventually(() => marksOf(page)).toContain('30.0%');
    await page.select('[aria-label="Role of Bonus"]', 'x');
    await eventually(() => marksOf(page)).toMatch(/30\.0%.*35\.0%.*40\.0%/s);

    await press(page, 'Pin');
    await append(' + 1');
    await eventually(() => textOf(page, '.changes td')).toContain('30.0%,25.0%,−5.0 pts');
    await page.reload();
    await checked();
    const difference = await marksOf(page);
    expect([await textOf(page, '.cm-line'), difference]).toEqual([
      'd20 + bonus >= 15 + 1',
      expect.stringContaining('−5.0'),
    ]);

    await press(page, 'Export');
    expect(await download('This table', '.csv')).toContain('-5.0');
    expect((await download('PNG', '.png')).slice(1, 4)).toBe('PNG');
    await page.keyboard.press('Escape');

    await press(page, 'Share');
    const link = await page
      .locator('dialog input')
      .map((input) => input.value)
      .wait();
    const other = await open(link);
    await eventually(() => marksOf(other)).toBe(difference);
  });

  // The map and its figures are those of painting.ts.
  it('paints a map by mouse and keyboard, and undoes a stroke', async () => {
    const page = await open(linkTo(lessons.map.rule, 'trials: 2000'));
    const turns = () => textOf(page, '.summary tbody tr:first-child td:first-of-type');
    const square = async (name: string) => (await page.waitForSelector(`[data-square][aria-label^="${name},"]`))!;
    await press(page, 'Paint: Map');
    await page.waitForSelector('.route');
    await eventually(turns).toBe('9');

    await (await square('C1')).hover();
    await page.mouse.down();
    await (await square('F1')).hover();
    await page.mouse.up();
    await eventually(turns).toBe('11');
    await press(page, 'Undo');
    await eventually(turns).toBe('9');

    await (await square('B1')).focus();
    await page.keyboard.press('g');
    await eventually(turns).toBe('1');
  });

  // The figures are those of deciding.ts.
  it('tells what each option of a decision costs, and plays it at random', async () => {
    const page = await open(linkTo(lessons.decision.rule, 'trials: 2000\nset: { limit: 6 }'));
    await press(page, 'What to do');
    await eventually(() => textOf(page, '.advice tbody :is(th, td:last-child)')).toBe(
      '0 to 2,roll,1.00 to 4.08,3 to 6,stay,0.50 to 6.00',
    );
    await page.select('select:has([value=best])', 'random');
    await eventually(() => textOf(page, '.summary')).toContain('1.15');
  });
}

describeInBrowser('the workbench in Firefox', mainFlows, 'Firefox');
