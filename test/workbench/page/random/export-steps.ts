import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { cellsOf, plain } from './cells.js';
import { expectCaption, expectPicture, isWrong } from './checks.js';
import { expectCosts } from './costs.js';
import { claimsOfTable, expectClaims, kindOf } from './figures.js';
import { chance, measured, outcomes, type Cell } from './odds.js';
import { controlIn, readScreen, type Screen } from './screen.js';
import type { Step } from './step.js';
import { isRule } from './texts.js';
import { keepsWork } from './work-steps.js';

const rowsOf = (text: string, delimiter = ',') => Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true }).data;
const textOf = async ({ download }, name: string) => (await download(name)).buffer.toString();

const exporting =
  (use: (screen: Screen, visitor) => Promise<void>): Step =>
  async (screen, _, visitor) => {
    if (isWrong(screen) || screen.noAdvice) return false;
    await visitor.status('checked');
    await visitor.press('Export');
    await use(screen, visitor);
    await visitor.page.keyboard.press('Escape');
    return keepsWork(screen);
  };

function expectTable(screen: Screen, rows: string[][]) {
  if (kindOf(screen) !== 'map') return expectClaims(screen, claimsOfTable(screen, rows));
  const signs = rows.slice(1, 3).flatMap((row) => row.slice(-3));
  expect([signs.join('')]).toEqual(controlIn(screen, 'ground').values);
}

/** As it is copied, and as it is saved. */
async function expectExportedTable(screen: Screen, visitor, expectRows: typeof expectTable) {
  const { page, press } = visitor;
  await press('Word or Sheets');
  await page.getByText('Copied.').waitFor();
  const [[caption], ...rows] = rowsOf(await page.evaluate(() => navigator.clipboard.readText()), '\t');
  expectCaption(screen, caption);
  const view = { 'At least': 'or more', 'At most': 'or less' }[screen.way];
  const told = [/or (more|less)/.exec(caption)?.[0], caption.includes('change since the pin')];
  expect(told, caption).toEqual([view, kindOf(screen) === 'difference']);
  expectRows(screen, rows);
  expectRows(screen, rowsOf(await textOf(visitor, 'This table')));
}

/** A CSV file has each cell that the controls make, and no other. */
function expectEveryCell(screen: Screen, csv: string, expectRow: (row: Cell, cell: Cell) => void) {
  const [header, ...rows] = rowsOf(csv);
  const cells = rows.flatMap((fields) => {
    const row = Object.fromEntries(header.map((name, at) => [name, plain(fields[at])]));
    return cellsOf(screen, row).map((cell) => (expectRow(row, cell), JSON.stringify(cell)));
  });
  expect(new Set(cells)).toEqual(new Set(cellsOf(screen).map((cell) => JSON.stringify(cell))));
}

async function saveAndOpen({ page, press, download }, repack = (zip: Buffer) => zip) {
  await press('Export');
  const { name, buffer } = await download('Save the rule and analysis');
  await page.keyboard.press('Escape');
  await press('New');
  await page.locator('[type=file]').setInputFiles({ name, buffer: repack(buffer), mimeType: 'application/zip' });
}

export const exportSteps: Record<string, Step> = {
  'export the chart': exporting(async (screen, visitor) => {
    const { picture } = await readScreen(visitor.page, await textOf(visitor, 'SVG'));
    expectPicture(screen, picture);
    expect(picture.caption.replace(/[\s·]/g, '')).toBe(screen.picture.caption.replace(/[\s·]/g, ''));
  }),

  'export the table': exporting(async (screen, visitor) => {
    if (kindOf(screen) === 'strategy') {
      await expectExportedTable(screen, visitor, expectCosts);
      await visitor.press('The chart’s squares');
    }
    await expectExportedTable(screen, visitor, expectTable);
  }),

  'export every figure': exporting(async (screen, visitor) => {
    expectEveryCell(screen, await textOf(visitor, 'Every outcome'), (row, cell) => {
      const outcome = { true: 1, false: 0 }[row.value] ?? Number(row.value);
      const odds = chance(outcomes(screen.text, cell, row.output), outcome);
      expect(Number(row.probability), JSON.stringify(row)).toBeCloseTo(odds, 9);
    });
    const measures = Object.keys(screen.showable).flatMap((entry) => /^measure (.*)/.exec(entry)?.[1] ?? []);
    expectEveryCell(screen, await textOf(visitor, 'Every measure'), (row, cell) => {
      for (const name of measures)
        expect(Number(row[name]), `${name} in ${JSON.stringify(row)}`).toBeCloseTo(
          measured(screen.text, cell, name),
          9,
        );
    });
  }),

  async 'share a link, and open it'(screen, _, { page, press, field }) {
    await press('Share');
    const link = await field('Link').inputValue();
    await page.keyboard.press('Escape');
    await press('New');
    await page.goto(link);
    return keepsWork(screen);
  },

  async 'save a zip, and open it'(screen, _, visitor) {
    await saveAndOpen(visitor);
    return keepsWork(screen);
  },

  async 'open only the files that the command reads'(screen, _, visitor) {
    if (isWrong(screen) || !isRule(screen.text)) return false;
    await saveAndOpen(visitor, (zip) =>
      Buffer.from(zipSync(unzipSync(zip, { filter: ({ name }) => name !== 'workbench.json' }))),
    );
    const settings = ({ text, controls }: Screen) => [text, controls.map(({ name, values }) => [name, values])];
    return { detours: true, promise: (after) => expect(settings(after)).toEqual(settings(screen)) };
  },
};
