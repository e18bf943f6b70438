// For other steps, or more of them:
//   TUMBLE_STEPS=1000 TUMBLE_SEED=2 npx vitest run --mode slow random.test
import { expect, it } from 'vitest';
import { isWrong } from './random/checks.js';
import { kindOf } from './random/figures.js';
import type { Screen } from './random/screen.js';
import { pickerFrom, steps, Walk } from './random/walk.js';
import { linkTo } from './visit.js';

const count = Number(process.env.TUMBLE_STEPS ?? (process.env.TUMBLE_LONG ? 400 : 200));
const firstSeed = Number(process.env.TUMBLE_SEED ?? 1);
const seeds = Array.from({ length: process.env.TUMBLE_LONG ? 3 : 1 }, (_, index) => firstSeed + index);

const kinds = [...Object.keys(steps), 'undo', 'hurry'];
/** Each rule is opened in turn, and worked on for this many steps. */
const stay = 22;
const openings = ['open a decision', 'open a check', 'open a map', 'open a decision'];
const rare = /^(open a|reload|visit|paste over|make or mend|share|save|open only)/;
const common = kinds.filter((name) => !rare.test(name));
/** These lead to the most states that other steps can act on. */
const favourites = kinds.filter((name) =>
  /^(give a role|set a|hurry|open the painter|paint|name the winner)/.test(name),
);
const usual = [
  ...kinds.filter((name) => !name.startsWith('open a ')),
  ...common,
  ...favourites,
  ...favourites,
  ...favourites,
];
/** So that most steps start from work that has figures. */
const mending = [
  'undo',
  'undo',
  'undo',
  'undo',
  'reload',
  'share a link, and open it',
  'save a zip, and open it',
].concat(kinds.filter((name) => /^(set|give a role$|reset|change a range|edit|make or mend|paste)/.test(name)));

/** Chance alone seldom reaches a strategy's exports, or a held decision's difference from the pin. */
const seldomMet = [
  ...['open a decision', 'show what to do', 'turn the strategy', 'export the table'],
  ...['open a decision with no sweep', 'show a measure', 'pin or unpin', 'hold a decision'],
];

/** The charts and the settings whose figures a run must have checked. */
const sights = [
  ...['measure', 'output', 'difference', 'overlay', 'winner', 'strategy', 'map', 'a mistake'],
  ...['play best', 'play random', 'play keep', 'die d6', 'extras 2, 2'],
];
const sightsOn = (screen: Screen) =>
  isWrong(screen)
    ? ['a mistake']
    : [kindOf(screen), ...screen.controls.flatMap(({ name, values }) => values.map((value) => `${name} ${value}`))];

export function randomSteps(visit) {
  it.each(seeds)(
    `shows the truth, and undoes each change, over ${count} random steps from seed %i`,
    { timeout: 400_000 + count * 20_000 },
    async (seed) => {
      const pick = pickerFrom(seed);
      const walk = new Walk(await visit(linkTo('d4'), { permissions: ['clipboard-read', 'clipboard-write'] }), pick);
      await walk.settle();
      const missing = new Set([...kinds, ...sights]);
      const { taken } = walk;
      const take = async (name: string) => {
        if (await walk.take(name)) for (const met of [name, ...sightsOn(walk.screen)]) missing.delete(met);
      };
      const wander = async (goesOn: () => boolean) => {
        while (goesOn()) {
          const wanted = usual.filter((name) => missing.has(name));
          if (taken.length % stay === 0) await take(openings[(taken.length / stay) % openings.length]);
          else await take(pick(isWrong(walk.screen) ? mending : [...usual, ...wanted, ...wanted]));
        }
      };
      await wander(() => taken.length < count);
      for (const name of seldomMet) await take(name);
      // A run goes on until it has met everything, so a change to the page's menus needs no other seed.
      await wander(() => missing.size > 0 && taken.length < 2 * count);
      expect([...missing], 'what the run never met').toEqual([]);
    },
  );
}
