import { expect, it } from 'vitest';
import { check } from './random/texts.js';
import { Walk } from './random/walk.js';
import { eventually, linkTo } from './visit.js';

// Each of these runs in the page, and makes it lie in one way. It gives back the way to stop that.

/** The analyst is asked this question of the rule's own values, whatever is set. */
function ignoreSettings(question: string) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...more) {
    const copy = message?.name === question ? structuredClone(message) : message;
    if (copy !== message) copy.args[0].project.analysis = copy.args[0].project.analysis.replace(/^set:[^]*/m, '');
    post.call(this, copy, ...more);
  };
  return () => void (Worker.prototype.postMessage = post);
}

function keepCaption() {
  const parse = DOMParser.prototype.parseFromString;
  DOMParser.prototype.parseFromString = function (svg: string, type) {
    return parse.call(this, svg.replace(/Bonus: [−-]1/g, 'Bonus: +2'), type);
  };
  return () => void (DOMParser.prototype.parseFromString = parse);
}

function deaden(selector: string) {
  const stop = new AbortController();
  const swallow = (event: Event) => (event.target as Element).closest(selector) && event.stopPropagation();
  addEventListener('click', swallow, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

const set = 'set a number or a choice';
const faults = [
  ['a stale figure', ignoreSettings, 'answer', [set], /5\.50? is not 2\.5/],
  ['a stale caption', keepCaption, '', [set], /the caption .*Bonus: \+2/],
  ['a chart exported with other settings', ignoreSettings, 'exported', [set, 'export the chart'], /% is not 0/],
  ['a table copied with other settings', ignoreSettings, 'exported', [set, 'export the table'], /% is not 0/],
  ['a CSV file of other settings', ignoreSettings, 'exported', [set, 'export every figure'], /to be close to \+0/],
  ['a zip of other settings', ignoreSettings, 'saved', [set, 'save a zip, and open it'], /to deeply equal/],
  ['an Undo that leaves the pin', deaden, '.undo', ['pin or unpin'], /the work after Undo/],
  ['a dead control', deaden, '.segments', ['draw it otherwise'], /'Exactly' to be 'At least'/],
] as const;

export function plantedFaults(visit) {
  it('finds each fault that is planted in the page', async () => {
    const link = linkTo(check(), 'trials: 100\n');
    const visitor = await visit(link, { permissions: ['clipboard-read', 'clipboard-write'] });
    const { page } = visitor;
    for (const [fault, plant, where, names, complaint] of faults) {
      const walk = new Walk(visitor, ([first]) => first, 500);
      await walk.settle();
      const planted = await page.evaluateHandle(plant, where);
      for (const name of names.slice(0, -1)) await walk.take(name);
      const found = await walk.take(names.at(-1)!).catch((error) => error.cause.message);
      expect(String(found), fault).toMatch(complaint);
      await planted.evaluate((remove) => remove());
      await page.keyboard.press('Escape');
      await page.goto(link);
      await eventually(() => page.locator('[aria-label^=Reset], .pin-bar').count()).toBe(0);
    }
  });
}
