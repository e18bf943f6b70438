import { expect } from 'vitest';
import { isWrong } from './checks.js';
import type { Screen } from './screen.js';
import type { Step } from './step.js';
import { isRule } from './texts.js';

const showing =
  (entries: RegExp): Step =>
  (screen, pick) => {
    const shown = pick(Object.keys(screen.showable).filter((entry) => entries.test(entry) && entry !== screen.shown));
    if (!shown || isWrong(screen)) return false;
    return { gesture: ['select.shown', shown], promise: (after) => expect(after.shown).toBe(shown) };
  };

const drawing =
  (isWanted: (way: string) => boolean): Step =>
  (screen, pick) => {
    const way = pick(screen.ways.filter((each) => isWanted(each) && each !== screen.way));
    if (!way || isWrong(screen)) return false;
    return { gesture: ['.chart-bar .segments button', way], promise: (after) => expect(after.way).toBe(way) };
  };

const choosing =
  (labelsIn: (screen: Screen) => string[]): Step =>
  (screen, pick) => {
    const label = pick(labelsIn(screen).filter((each) => each in screen.menus));
    if (!label || isWrong(screen)) return false;
    const { options, value: before } = screen.menus[label];
    const value = pick(options.filter((each) => each !== before));
    if (value === undefined) return false;
    return {
      gesture: ['.held select', value, label],
      promise: (after) => expect(after.menus[label]?.value ?? '').toBe(value),
    };
  };

export const chartSteps: Record<string, Step> = {
  'show a measure': showing(/^measure/),
  'show every outcome': showing(/^output/),
  'show what to do': showing(/^strategy play/),
  'show the route': showing(/^map/),
  'draw it otherwise': drawing((way) => way !== 'Winner'),
  'name the winner': drawing((way) => way === 'Winner'),
  'hold an axis': choosing(({ controls }) => ['Character', ...controls.map(({ label }) => label)]),
  'change the contest': choosing(() => ['Among', 'The winner is']),
  'turn the strategy': choosing(() => ['Across', 'Down']),

  'go to another chart'(screen, pick) {
    const tab = pick(screen.tabs.filter((each) => each !== screen.tab));
    if (!tab || isWrong(screen)) return false;
    return {
      gesture: ['.tabs.charts button', tab],
      promise: (after) => expect([after.tab, after.tabs]).toEqual([tab, screen.tabs]),
    };
  },

  'pin or unpin'(screen) {
    const { project, pinned } = screen.work;
    if (isWrong(screen) && !pinned) return false;
    return {
      gesture: ['.chart-bar button', 'Pin'],
      promise: ({ work }) => expect(work).toEqual({ project, pinned: pinned ? null : project }),
    };
  },

  'show or hide the difference'(screen) {
    if (!screen.comparison || isWrong(screen)) return false;
    const other = screen.comparison === 'Now' ? 'Difference' : 'Now';
    return { gesture: ['.pin-bar button', other], promise: (after) => expect(after.comparison).toBe(other) };
  },

  'swap with the pin'(screen) {
    if (!screen.pinSays.includes('Swap') || isWrong(screen)) return false;
    const { project, pinned } = screen.work;
    return {
      gesture: ['.pin-bar button', 'Swap'],
      promise: ({ work }) => expect(work).toMatchObject({ project: pinned, pinned: project }),
    };
  },

  async 'add a measure'(screen, pick, visitor) {
    if (isWrong(screen) || (!isRule(screen.text) && screen.text.includes('>='))) return false;
    const formula = `P(${isRule(screen.text) ? 'total' : 'value'} >= ${pick([3, 5])})`;
    const field = (await useTool(visitor, 'Measures')).getByLabel('Formula', { exact: true });
    await field.fill(formula);
    await field.press('Enter');
    return { promise: (after) => expect(after.shown).toBe(`measure ${formula}`) };
  },
};

export async function useTool({ page, button }, name: string) {
  if ((await button(name).getAttribute('aria-expanded')) === 'false') await button(name).click();
  return page.locator('.tool');
}
