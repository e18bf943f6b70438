import { expect } from 'vitest';
import { isWrong } from './checks.js';
import { bestWay, squares } from './odds.js';
import { controlIn, isSwept, type Screen } from './screen.js';
import type { Step } from './step.js';
import { defaultIn, isRule, tried } from './texts.js';

const within = (name: string, selector: string) => `.parameter:has(label[title=${name}]) ${selector}`;
const fieldOf = (name: string) => within(name, '.parameter-value :is([type=number], [type=text], select)');
const usable = (screen: Screen, names = Object.keys(tried)) =>
  screen.text.includes('@') ? [] : screen.controls.filter(({ name, role }) => role !== null && names.includes(name));

const setting =
  (...names: string[]): Step =>
  (screen, pick) => {
    const control = pick(usable(screen, names).filter(({ role }) => role === 'fixed'));
    if (!control) return false;
    const value = pick(tried[control.name].filter((each) => each !== control.values[0]));
    return {
      gesture: [fieldOf(control.name), value],
      promise: (after) => expect(controlIn(after, control.name).values).toEqual([value]),
    };
  };

const givingRole =
  (...names: string[]): Step =>
  (screen, pick) => {
    const control = pick(usable(screen, names));
    if (!control) return false;
    const { name } = control;
    // A chart has three roles to give.
    const isFull = screen.controls.filter((other) => other !== control && other.role !== 'fixed').length > 2;
    const role = isWrong(screen) || isFull ? 'fixed' : pick(['fixed', 'x', 'series', 'facet']);
    if (role === control.role) return false;
    return {
      gesture: [within(name, 'select.role'), role],
      promise(after) {
        // With nothing across, a series goes there.
        const isAlone = after.controls.every((other) => other.name === name || other.role !== 'x');
        expect([role, role === 'series' && isAlone && 'x'], `the role of ${name}`).toContain(
          controlIn(after, name).role,
        );
      },
    };
  };

export const controlSteps: Record<string, Step> = {
  'set a number or a choice': setting('bonus', 'dc', 'grip'),
  'type a die': setting('die'),
  'type a list': setting('extras'),
  'hold a decision': setting('play'),
  'give a role': givingRole('bonus', 'dc', 'grip'),
  'give a role to a die, a list or a decision': givingRole('die', 'extras', 'play'),

  'reset a value'(screen, pick) {
    const control = pick(usable(screen, ['bonus', 'dc', 'grip', 'die']).filter(({ resets }) => resets));
    if (!control || !isRule(screen.text)) return false;
    const { name, label } = control;
    return {
      gesture: [within(name, 'button'), `Reset ${label}`],
      promise: (after) => expect(controlIn(after, name).values).toEqual([defaultIn(screen.text, name)]),
    };
  },

  'change a range'(screen, pick) {
    const control = pick(usable(screen).filter(({ fields }) => fields.length === 2));
    if (!control) return false;
    const { name, label, fields } = control;
    const [end, value] = [pick([0, 1]), pick(tried[name])];
    return {
      gesture: [`[aria-label="${label}, ${['from', 'to'][end]}"]`, value],
      promise: (after) => expect(controlIn(after, name).fields).toEqual(fields.with(end, value)),
    };
  },

  'sweep dice or lists'(screen, pick) {
    const { name } = pick(usable(screen, ['die', 'extras']).filter(isSwept)) ?? {};
    if (!name) return false;
    const values = tried[name].toSpliced(pick([0, 1, 2]), 1);
    return {
      gesture: [fieldOf(name), values.map((value) => (name === 'die' ? value : `[${value}]`)).join(', ')],
      promise: (after) => expect(controlIn(after, name).values).toEqual(values),
    };
  },

  'sweep other options'(screen, pick) {
    const control = pick(usable(screen).filter(({ chips }) => chips.length > 0));
    if (!control) return false;
    const { name, chips, values } = control;
    const chip = pick(chips.filter((each) => each !== String(values)));
    return {
      gesture: [within(name, '.chips button'), chip],
      promise: (after) =>
        expect(controlIn(after, name).values).toEqual(
          chips.filter((each) => values.includes(each) !== (each === chip)),
        ),
    };
  },

  // No gesture to make again: Undo leaves the painter open, and a second press would close it.
  async 'open the painter'(screen, _, { press }) {
    if (!controlIn(screen, 'ground') || screen.isPainting || isWrong(screen)) return false;
    await press('Paint: Ground');
    return { promise: ({ isPainting, shown }) => expect([isPainting, shown]).toEqual([true, 'map ']) };
  },

  async 'paint a square'(screen, pick, { page }) {
    if (!screen.isPainting) return false;
    const [before] = controlIn(screen, 'ground').values;
    const [square, terrain] = [pick(['B1', 'B1', 'A2', 'B2', 'C2']), pick(['.', '~', '~', '#'])];
    const ground = [...before].with(squares.indexOf(square), terrain).join('');
    if (ground === before || !bestWay(ground)) return false;
    await page.locator(`.palette [aria-keyshortcuts="${terrain}"]`).click();
    await page.locator(`.painter [aria-label^="${square},"]`).click();
    return { promise: (after) => expect(controlIn(after, 'ground').values).toEqual([ground]) };
  },
};
