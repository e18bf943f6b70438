import { expect, it } from 'vitest';
import { eventually, linkTo } from './visit.js';

const few = 'trials: 2000\n';

export function deciding(visit) {
  // The figures are worked by hand in analyst/lessons.test.ts. At random, a score is worth half itself plus a twelfth
  // of all the higher ones' worths: 3, 2.75, 2.48, 2.19, 1.87, 1.52 and so 1.15.
  it('teaches a decision, tells what each option costs, and holds it', async () => {
    const { page, press, field, download, expectAccessible } = await visit(linkTo('2d6', few), {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.locator('.chart svg').waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(/What to do|Winner|Paint/);
    await press('Help');
    await press(/^Try it: A decision/);
    await field('Limit, as a number').fill('6');
    const advice = () => page.locator('.advice tbody :is(th, td:last-child)').allTextContents();
    await eventually(advice).toEqual(['0 to 2', 'roll', '1.00 to 4.08', '3 to 6', 'stay', '0.50 to 6.00']);
    await expectAccessible();

    await press('Export');
    const saved = async () => String((await download('This table')).buffer);
    expect(await saved()).toMatch(/3 to 6,stay,.*0\.50 to 6\.00/);
    await press('Markdown');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Stop in time · Limit: 6 · Aim.*1\.00 to 4\.08/s,
    );
    await press('The chart’s squares');
    expect(await saved()).not.toContain('to 6.00');
    await press('Close');

    await press('Pin');
    await field('Move').selectOption('At random');
    await eventually(() => page.locator('.pin-bar').innerText()).toMatch(
      /^The chart is as things are now.*Move best → random\sSwap$/s,
    );
    await press('Pin');
    await eventually(() => page.locator('.summary').innerText()).toContain('1.15');
    await press('Go back to best play');
    await eventually(() => page.locator('.summary').innerText()).toContain('4.08');
    expect(await field('Move').inputValue()).toBe('best');
  });

  it('holds a decision among numbers, sweeps it, and names the winner', async () => {
    const rule =
      'param odds = 2\noutput gain = 0\naim highest gain\nchoose bet in 1..3\ngain = if d4 <= odds then bet else -bet\n';
    const { page, button, press, field, marks } = await visit(linkTo(rule, `${few}sweep: { odds: [1, 3] }\n`));
    await field('Bet').selectOption('Always a number');
    await field('Bet, as a number').fill('2');
    await press('Table');
    const table = () => page.locator('.tool tbody td').allTextContents();
    // A bet gains half its size at odds of 3, and loses half at 1.
    await eventually(table).toEqual(['−1', '1']);
    expect(await button('Winner').count()).toBe(0);

    await field('Role of Bet').selectOption('Series');
    await field('Values of Bet').fill('1..3');
    await press('Winner');
    await page.getByLabel('Among').selectOption('Bet');
    await eventually(table).toEqual(['1 (−0.50)', '3 (1.50)']);
    await page.getByLabel('The winner is').selectOption('the lowest');
    await eventually(table).toEqual(['3 (−1.50)', '1 (0.50)']);
    expect(await marks()).toHaveLength(2);
  });

  it('starts the winner at the end that suits the measure', async () => {
    const rule = 'param a = 1\nparam b = 1\noutput rounds = d1 * a + b\noutput gold = a';
    const { page, press, field } = await visit(linkTo(rule, `${few}sweep: { a: [1, 2], b: 1..3 }\n`));
    await field('Show').selectOption('Average rounds');
    await press('Winner');
    await eventually(() => page.getByLabel('The winner is').inputValue()).toBe('lowest');
    await field('Show').selectOption('Average gold');
    await eventually(() => page.getByLabel('The winner is').inputValue()).toBe('highest');
  });
}
