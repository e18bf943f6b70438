import { isDeepStrictEqual } from 'node:util';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'vitest';
import { make, makeInHaste, type Gesture } from '../gesture.js';
import { chartSteps } from './chart-steps.js';
import { expectTruthful } from './checks.js';
import { controlSteps } from './control-steps.js';
import { exportSteps } from './export-steps.js';
import { readScreen, type Screen, type Settings } from './screen.js';
import type { Pick, Step, Taken } from './step.js';
import { opening, workSteps } from './work-steps.js';

export const steps: Record<string, Step> = {
  ...controlSteps,
  ...chartSteps,
  ...workSteps,
  ...exportSteps,
  'open a check': opening('check'),
  'open a decision': opening('reroll'),
  'open a decision with no sweep': opening('unswept'),
  'open a map': opening('crossing'),
};

/** Takes steps through a page. After each it checks all that is shown, and that Undo and Redo restore the work. */
export class Walk {
  screen!: Screen;
  readonly taken: string[] = [];
  /** The latest steps that changed the work, each with the screen before it. */
  private changes: { before: Screen; gesture?: Gesture }[] = [];
  private readonly settingsOf = new Map<string, Settings>();

  /** A screen is judged false once it has been still for `patience` milliseconds. */
  constructor(
    private readonly visitor,
    private readonly pick: Pick,
    private readonly patience = 30_000,
  ) {}

  /** False if the step had nothing to act on. */
  async take(name: string) {
    try {
      const isTaken = await (name === 'undo' ? this.undo() : name === 'hurry' ? this.hurry() : this.step(name));
      if (isTaken) this.taken.push(name);
      return isTaken;
    } catch (error) {
      const when = `Step ${this.taken.length + 1}, "${name}", after: ${this.taken.slice(-5).join('; ')}`;
      throw new Error(`${when}\n${told(this.screen)}`, { cause: error });
    }
  }

  async settle(promise: Taken['promise'] = () => undefined) {
    for (let since = Date.now(); ; await pause(25)) {
      const [last, screen] = [this.screen, await readScreen(this.visitor.page)];
      this.screen = { ...screen, pinned: this.settingsOf.get(JSON.stringify(screen.work.pinned)) };
      if (screen.status === 'working' || !isDeepStrictEqual(last, this.screen)) since = Date.now();
      if (screen.status === 'working') continue;
      try {
        promise(this.screen);
        expectTruthful(this.screen);
        return void this.settingsOf.set(JSON.stringify(screen.work.project), screen);
      } catch (error) {
        if (Date.now() - since > this.patience) throw error;
      }
    }
  }

  private async step(name: string) {
    const before = this.screen;
    const taken = await steps[name](before, this.pick, this.visitor);
    if (!taken) return false;
    const { gesture, promise, detours } = taken;
    if (gesture) await make(this.visitor.page, gesture);
    await this.settle(promise);
    const after = this.screen;
    if (detours || isDeepStrictEqual(after.work, before.work)) {
      if (name !== 'reload') this.changes = [];
      return true;
    }
    await this.returnTo('Undo', before);
    await this.returnTo('Redo', after);
    this.changes.push({ before, gesture });
    return true;
  }

  private async undo() {
    const last = this.changes.pop();
    if (last) await this.returnTo('Undo', last.before);
    return last !== undefined;
  }

  /** Takes the last two gestures back, and makes them again with no wait between. The work must come out the same. */
  private async hurry() {
    const [{ page }, after] = [this.visitor, this.screen];
    const gestures = this.changes.slice(-2).flatMap(({ gesture }) => (gesture ? [gesture] : []));
    if (gestures.length < 2) return false;
    await this.undo();
    await this.undo();
    for (const late of await makeInHaste(page, ...gestures)) {
      await this.settle();
      await make(page, late);
    }
    await this.settle(({ work }) => expect(work, `the work after ${gestures.join(' and ')}`).toEqual(after.work));
    // This ends the typing, which more in the same field would join as one step.
    await page.locator('.undo [aria-label=Undo]').click();
    await this.returnTo('Redo', after);
    this.changes = [];
    return true;
  }

  private async returnTo(button: string, { work }: Screen) {
    await this.visitor.page.locator(`.undo [aria-label=${button}]`).click();
    await this.settle((screen) => expect(screen.work, `the work after ${button}`).toEqual(work));
  }
}

function told({ text, status, shown, way, controls, complaints, picture, work }: Screen) {
  const settings = controls.map(({ name, role, values, error }) => `${name} (${role}) ${values.join('|')} ${error}`);
  const seen = [text.split('\n')[0], status, shown, way, ...settings, ...complaints, picture.caption, picture.marks[0]];
  return [JSON.stringify(seen), work.project.analysis, work.pinned && `Pinned:\n${work.pinned.analysis}`].join('\n');
}

/** Park and Miller's generator. */
export function pickerFrom(seed: number): Pick {
  let state = seed * 7919;
  return (items) => items[((state = (state * 48271) % 2147483647) >> 8) % items.length];
}
