import { expect, it } from 'vitest';
import { eventually, linkTo } from './visit.js';

const rule = 'rule "A check"\nparam dc = 15\nparam xs = [1]\noutput hit = d20 + sum(xs) >= dc\n';

export function explaining(visit) {
  it('says what was pinned: a setting, and then a line of the rule', async () => {
    const { page, press, field, status } = await visit(linkTo(rule, 'trials: 1000'));
    const summary = () => page.locator('.pin-summary').innerText();
    await status('checked');
    await press('Pin');
    await eventually(summary).toBe('Pinned: A check');
    await field('DC, as a number').fill('12');
    await eventually(summary).toBe('Pinned: DC 15 → 12');
    await press('Swap');
    await eventually(summary).toBe('Pinned: DC 12 → 15');
    await page.locator('.cm-line').nth(3).click();
    await page.keyboard.press('End');
    await page.keyboard.type(' + 1');
    await eventually(summary).toBe('Pinned: A check · DC 12 → 15 · output hit = d20 + sum(xs) >= dc');
  });

  it('says that it hid a title, and shows it again on request', async () => {
    const { page, press, field } = await visit(linkTo(rule, 'trials: 1000\ntitle: Fifteen heroes at level 15'));
    const chart = () => page.locator('.chart').textContent();
    await field('DC, as a number').fill('12');
    await page.getByText('1 text is hidden').click();
    await eventually(chart).not.toContain('level 15');
    await press('It is still true: show it');
    await eventually(chart).toMatch(/DC: 12/);
    await eventually(chart).toContain('level 15');

    await field('Role of Xs').selectOption('Series');
    await page.getByText('Type several to compare them').waitFor();
    await field('Values of Xs').fill('3, 4');
    // With 7 added, 16 faces reach 12.
    await eventually(chart).toContain('80.0%');
    expect(await page.locator('.field-error').count()).toBe(0);
    await press('Options');
    expect(await field('Title').inputValue()).toBe('Fifteen heroes at level 15');
  });
}
