import { expect, it } from 'vitest';
import { eventually, fromDisk, linkTo } from './visit.js';

export function reaching(visit) {
  it('follows a French phone in the dark, fits it, and switches', async () => {
    const phone = {
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      locale: 'fr-CA',
      colorScheme: 'dark',
    };
    const { page, marks, status, press, expectAccessible } = await visit(fromDisk, phone);
    const looks = () =>
      page.evaluate(() => [document.documentElement.lang, document.querySelector('.chart rect')?.getAttribute('fill')]);
    await eventually(marks).toContain("Bonus d'Acrobaties : +0 Largeur de la zone (cases) : 4 Traverse : 27,3 %");
    expect(await looks()).toEqual(['fr', '#161b22']);
    await status('checked');
    for (const tool of ['Mesures', /^Objectifs/, 'Personnages', 'Trouver un DD', 'Un essai', 'Options', 'Tableau']) {
      await press(tool);
      await page.locator('.tool').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expectAccessible();
    for (const dialog of ['Exemples', 'Aide', 'Partager']) {
      await press(dialog);
      await page.locator('dialog').waitFor();
      await expectAccessible();
      await press('Fermer');
    }

    await press('EN (English)');
    await press('Dark theme');
    await eventually(looks).toEqual(['en', '#ffffff']);
  });

  it('is used by keyboard alone, with no trap in the editor', async () => {
    const { page, marks, status, editorText, expectAccessible } = await visit(linkTo('d2 + a'));
    const focused = () =>
      page.evaluate(() => {
        const element = document.activeElement as HTMLInputElement;
        return element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
      });
    async function tabTo(name: string) {
      for (let presses = 0; presses < 40 && (await focused()) !== name; presses++) await page.keyboard.press('Tab');
      expect(await focused()).toBe(name);
    }
    await status('checked');
    await expectAccessible();
    await tabTo('Share');
    await page.keyboard.press('Enter');
    await eventually(focused).toBe('Copy');
    await page.keyboard.press('Escape');
    await eventually(focused).toBe('Share');
    await tabTo('Text of odds.rule');
    await tabTo('At least');
    await page.keyboard.press('Space');
    await tabTo('A');
    await page.keyboard.press('ArrowRight');
    await eventually(marks).toContain('Value: 3 Chance (at least): 50.0%');
    expect([await focused(), await editorText()]).toEqual(['A', 'd2 + a']);
  });

  it('goes by Tab from the header to the rule, the chart, the tools and the parameters, or skips to one', async () => {
    const { page, button, status } = await visit(linkTo('d2 + a', 'trials: 1000'));
    await status('checked');
    const part = () =>
      page.evaluate(
        () =>
          document.activeElement!.closest('nav, header, main > *')?.classList[0] ??
          document.activeElement!.closest('header')?.localName,
      );
    const order = [];
    while (order.at(-1) !== 'parameters' && order.length < 60) {
      await page.keyboard.press('Tab');
      order.push(await part());
    }
    expect(order.filter((each, at) => each !== order[at - 1])).toEqual([
      'shortcuts',
      'header',
      'rule-pane',
      'figure',
      'tools',
      'parameters',
    ]);

    for (const [name, reached] of [
      ['rule', 'rule-pane'],
      ['parameters', 'parameters'],
      ['tools', 'tools'],
    ]) {
      const skip = button(`Go to the ${name}`);
      expect((await skip.boundingBox()).y).toBeLessThan(0);
      await skip.focus();
      expect((await skip.boundingBox()).y).toBeGreaterThan(0);
      await page.keyboard.press('Enter');
      expect(await part()).toBe(reached);
    }
  });
}
