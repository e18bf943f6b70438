import { expect } from 'vitest';
import { linkTo } from '../visit.js';
import { useTool } from './chart-steps.js';
import { isWrong } from './checks.js';
import { controlIn, hasCharacters, type Screen } from './screen.js';
import type { Step, Taken } from './step.js';
import { characters, check, crossing, defaultIn, isCheck, isRule, links, reroll, rolls } from './texts.js';

export const keepsWork = (screen: Screen): Taken => ({ promise: (after) => expect(after.work).toEqual(screen.work) });

async function replaceText({ page }, text: string) {
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export const opening =
  (name: keyof typeof links): Step =>
  async (_, __, { page }) => {
    const [text, analysis] = links[name];
    await page.goto(linkTo(text, analysis));
    return {
      promise: (after) =>
        expect([after.text, after.work.pinned, after.work.project.analysis]).toEqual([
          text,
          null,
          expect.stringContaining(analysis),
        ]),
    };
  };

export const workSteps: Record<string, Step> = {
  async 'edit the rule'(screen, pick, visitor) {
    if (!isCheck(screen.text)) return false;
    const [bonus, dc] = ['bonus', 'dc'].map((name) => Number(defaultIn(screen.text, name) ?? NaN));
    const change = pick([{ sides: pick([4, 6, 8]) }, { dc: pick([3, 5, 6]) }, { bonus: pick([null, 0, 2]) }]);
    const text = check({ bonus: Number.isNaN(bonus) ? null : bonus, dc, ...change });
    await replaceText(visitor, text);
    return {
      promise(after) {
        expect(after.text).toBe(text);
        const { role, values } = controlIn(after, 'dc');
        if ('dc' in change && change.dc !== dc && role === 'fixed') expect(values).toEqual([`${change.dc}`]);
      },
    };
  },

  async 'paste over the text'(screen, pick, visitor) {
    const text = pick(pick([rolls, [check(), check({ sides: 4 }), reroll, crossing]]));
    await replaceText(visitor, text);
    return {
      promise(after) {
        expect(after.text).toBe(text);
        if (isRule(text) !== isRule(screen.text)) expect(after.work.project.analysis).not.toMatch(/set|sweep|roster/);
      },
    };
  },

  async 'make or mend a slip'(screen, _, visitor) {
    const text = screen.text.includes('@') ? screen.text.replace(' + @', '') : `${screen.text} + @`;
    await replaceText(visitor, text);
    return { promise: (after) => expect(after.text).toBe(text) };
  },

  async 'paste or remove characters'(screen, _, visitor) {
    const had = hasCharacters(screen);
    const axes = screen.controls.filter(({ name, role }) => name !== 'bonus' && role !== 'fixed');
    if (!had && (isWrong(screen) || !screen.text.includes('+ bonus') || axes.length > 2)) return false;
    const tool = await useTool(visitor, 'Characters');
    const rows = ['Name\tBonus', ...Object.entries(characters).map((each) => each.join('\t'))];
    if (!had) await tool.locator('textarea').fill(rows.join('\n'));
    await visitor.press(had ? 'Remove the characters' : 'Use these characters');
    return { promise: (after) => expect(hasCharacters(after)).toBe(!had) };
  },

  async reload(screen, _, { page }) {
    await page.reload();
    return keepsWork(screen);
  },

  async 'visit a link and go back'(screen, _, { page, editorText }) {
    await page.goto(linkTo('d12', 'trials: 100'));
    await expect.poll(editorText, { timeout: 60_000 }).toBe('d12');
    await page.goBack();
    return keepsWork(screen);
  },
};
