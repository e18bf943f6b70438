import { expect, it } from 'vitest';
import { strategyJson } from '../../../src/report/index.js';
import { run } from '../../analysis/asking.js';
import { brawl, mapped } from './asking.js';

const told = async (text: string) => (await mapped(text, 'squares: none')).told;

it('goes around the ice or over it, whichever is quicker', async () => {
  // By hand: around is 8 turns. Over is 1 + 3 × 3 = 10 with no agility, and 1 + 3 × 1.5 = 5.5 with 2.
  expect(await told('rule: ./ice.rule\nsweep: { agility: [0, 2] }')).toEqual([
    ['From A1: skate to E1 (via A3, E3).'],
    ['From A1: skate to E1.', 'Checks at B1–D1.', 'If a check at B1–D1 fails: keep to the route.'],
  ]);
});

it('marks no check that cannot fail', async () => {
  expect(await told('rule: ./ice.rule\nset: { agility: 4 }')).toEqual([['From A1: skate to E1.']]);
});

it('tells a jump, and where the attempt ends if it fails, in both languages', async () => {
  // The only way is over the gap. Walking is enough, and comes first among equals.
  const text = brawl('S.^.G');
  expect(await told(text)).toEqual([
    [
      'From A1: walk to B1, jump to D1, walk to E1.',
      'A check at B1.',
      'If the check at B1 fails: the attempt ends there.',
    ],
  ]);
  expect((await told(`${text}lang: fr`))[0].join(' ').replace(/\s/g, ' ')).toBe(
    'Depuis A1 : marche jusqu’en B1, saut jusqu’en D1, marche jusqu’en E1. Un jet en B1. ' +
      'Si le jet en B1 est raté : la tentative s’arrête là.',
  );
});

it('names the results of a check that has several, and gives the route as JSON', async () => {
  // The gap is 4 steps away and the goal 1 beyond it: with speed 3, the running test must give 2. The jump is the second action.
  const results = await run(`${brawl('S....^.G')}strategies: [{}]`);
  const [route] = strategyJson(results, { where: new Map() }).routes;
  expect(route.steps.map(({ to, as }) => `${as} ${to}`).join()).toBe('run B1,run C1,run D1,run E1,jump G1,run H1');
  expect(route.forks).toEqual([
    { at: 'A1', after: 0, result: 'badly', when: { first_test: [0, 1] }, steps: [] },
    { at: 'E1', after: 4, result: 'fails', when: null, steps: [] },
  ]);
});

it('gives a careful pace a verb', async () => {
  // Two low squares at 2 points and an open one take 5 of the round's 6 points, with no check.
  const text = 'rule: low-ceiling/route\nset: { ground: "S~~G" }\n';
  expect(await told(text)).toEqual([['From A1: go carefully to D1.']]);
  expect(await told(`${text}lang: fr`)).toEqual([[expect.stringMatching(/à mi-vitesse jusqu’en D1\.$/)]]);
});

it('says so where no way leads to the goal', async () => {
  expect(await told('rule: ./ice.rule\nset: { ground: "S.#G" }')).toEqual([
    ['From A1, no way of playing comes to an end.'],
  ]);
  expect(await told(brawl('S.#G'))).toEqual([['From A1: stay there.']]);
});
