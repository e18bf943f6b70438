import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { writeLink } from '../../../src/workbench/project/link.js';
import { launchBrowser, watchedPage } from '../../support/browser.js';
import { distFolder } from '../../support/tumble.js';

export const fromDisk = pathToFileURL(join(distFolder, 'workbench.html')).href;

const patience = 90_000;
const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The address of a link to one text, as typed into the editor, with these lines of analysis. */
export function linkTo(text: string, analysis = '', page = fromDisk) {
  const project = { analysis: `rule: ./odds.rule\n${analysis}`, files: [{ name: 'odds.rule', text }], chart: 0 };
  return `${page}#${writeLink({ project, pinned: null })}`;
}

export const eventually = <T>(read: () => Promise<T> | T) => expect.poll(read, { timeout: patience });

/** Gives `visit`, which opens the page in one shared browser. A test fails on a console error, or on any other request. */
export function useBrowser() {
  let browser: Browser;
  vi.setConfig({ testTimeout: 400_000 });
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  return async (address = fromDisk, options: BrowserContextOptions = {}, prepare?: string | (() => void)) => {
    const { page, problems, requests } = await watchedPage(browser, {
      viewport: { width: 1280, height: 800 },
      locale: 'en',
      ...options,
    });
    const withoutFragment = (url: string) => url.replace(/#.*/, '');
    onTestFinished(async () => {
      await page.context().close();
      expect(problems).toEqual([]);
      expect([...new Set(requests.map(withoutFragment))]).toEqual([withoutFragment(address)]);
    });
    page.setDefaultTimeout(patience);
    await page.addInitScript(reportViolations);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(address);
    return { page, problems, ...gestures(page) };
  };
}

/** Chromium tells no one when the policy stops something in a worker, so the workers are made to. */
function reportViolations() {
  const listen = "addEventListener('securitypolicyviolation', (event) => console.error('Refused', event.blockedURI));";
  window.Blob = new Proxy(Blob, {
    construct: (Plain, [parts, options]) =>
      new Plain(options?.type === 'text/javascript' ? [listen, ...parts] : parts, options),
  });
}

export function gestures(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  return {
    button,
    press: (name: string | RegExp) => button(name).first().click(),
    field: (label: string) => page.getByLabel(label, { exact: true }),
    status: (status: string) => page.waitForSelector(`[data-status=${status}]`),
    editorText: async () => (await page.locator('.cm-line').allTextContents()).join('\n'),
    /** The tooltip of each mark of the chart, on one line. */
    marks: () =>
      page
        .locator('.chart path[aria-label]')
        .evaluateAll((paths) => paths.map((path) => path.getAttribute('aria-label')!.replace(/\s+/g, ' '))),
    async typeOver(text: string) {
      await page.locator('.cm-content').focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
    },
    async expectAccessible() {
      if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axeSource);
      // Axe would take seconds over a chart's figures, whose contrast is the report's to test.
      const { violations } = await page.evaluate(() =>
        window.axe.run({ exclude: ['.chart svg g'] }, { resultTypes: ['violations'] }),
      );
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      ).toEqual([]);
    },
  };
}
