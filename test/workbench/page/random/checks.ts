import { expect } from 'vitest';
import { cellsOf, heldIn, namedIn, valuesIn } from './cells.js';
import { expectCosts } from './costs.js';
import { changeIn, claimOfMark, claimsOfTable, expectClaims, expectFigure, kindOf } from './figures.js';
import { bestWay, measured } from './odds.js';
import { controlIn, hasCharacters, type Picture, type Screen } from './screen.js';
import { allowed, isRule, parametersOf } from './texts.js';

function wrongControls({ text, controls }: Screen) {
  return controls.filter(({ name, fields, role }) => {
    const [min, max] = (isRule(text) && allowed[name]) || [-Infinity, Infinity];
    const ends = fields.map(Number);
    return role !== null && (ends[0] > ends[1] || ends.some((end) => end < min || end > max));
  });
}

/** The sheet is of no use to a rule without a bonus, and the page must say so. */
export const isWrong = (screen: Screen) =>
  screen.text.includes('@') ||
  wrongControls(screen).length > 0 ||
  (hasCharacters(screen) && !/\bbonus\b/.test(screen.text));

export function expectTruthful(screen: Screen) {
  const { status, controls, complaints, text } = screen;
  const blamed = controls.filter(({ error }) => error);
  expect(screen.unexplained).toEqual([]);
  if (isWrong(screen)) {
    expect(['old', 'wrong']).toContain(status);
    if (complaints.length === 0) expect(blamed).toEqual([expect.toBeOneOf(wrongControls(screen))]);
    else expect(text.includes('@') || hasCharacters(screen), complaints.join()).toBe(true);
    return;
  }
  expect([status, complaints, blamed]).toEqual([expect.stringMatching(/exact|checked/), [], []]);
  expect(controls.map(({ name }) => name).sort()).toEqual(parametersOf(text).sort());
  expectTablesBelow(screen);
  const kind = kindOf(screen);
  const isHeld = kind === 'strategy' && !cellsOf(screen, heldIn(screen)).some(({ play }) => play === 'best');
  expect(screen.noAdvice, 'whether the decision is said to be held').toBe(isHeld);
  if (!isHeld) expectPicture(screen, screen.picture);
  if (kind === 'strategy' && !isHeld) expectCosts(screen, screen.advice);
  const isCompared = kind === 'difference' || kind === 'overlay';
  expect(isCompared, 'whether a difference is drawn').toBe(
    screen.comparison === 'Difference' && !screen.pinSays.includes('no figure in common'),
  );
}

export function expectPicture(screen: Screen, { caption, marks, words }: Picture) {
  expectCaption(screen, caption);
  if (kindOf(screen) === 'map') return expectRoute(screen, words);
  const ways = { 'At least': /at least|result or more/i, 'At most': /at most|result or less/i };
  for (const [way, wording] of Object.entries(ways)) expect(wording.test(marks[0]), way).toBe(screen.way === way);
  const claims = marks.map((mark) => claimOfMark(screen, mark));
  expectClaims(screen, claims);
}

const said = {
  dc: /(?:DC|Dc:) (\d+(?:(?:,| to) \d+)*)/g,
  bonus: /(?:bonus of|Bonus:) ([+−-]?\d+(?:(?:,| to) [+−-]?\d+)*)/g,
  grip: /(?:With a|Grip:) (firm|loose)/g,
  die: /Die: (d[\d+]+(?:, d[\d+]+)*)/g,
  extras: /Extras: \[?(\d(?:(?:,| \/) \d)+)/g,
  play: /Play: (best|random|first|keep|again)/g,
};

/** The values that a caption names must be the only ones that are shown. */
export function expectCaption(screen: Screen, caption: string) {
  const cells = cellsOf(screen, heldIn(screen));
  for (const [name, pattern] of Object.entries(said))
    for (const [, value] of caption.matchAll(pattern)) {
      const named = name === 'extras' ? value.split(' / ') : valuesIn(value);
      expect(named, `the caption "${caption}"`).toEqual([...new Set(cells.map((cell) => cell[name]))]);
    }
}

/** The chart tells its route in words. Only a way round by the second row names a square of it. */
function expectRoute(screen: Screen, words: string) {
  const route = /From A1:.*?C1.*?\./.exec(words)![0];
  const { way } = bestWay(controlIn(screen, 'ground').values[0]);
  expect(/[ABC]2/.test(route), route).toBe(way.length > 2);
}

function expectTablesBelow(screen: Screen) {
  const measureIn = (lines: string[]) =>
    Object.keys(screen.showable)
      .find((entry) => entry.startsWith('measure') && lines.includes(screen.showable[entry]))
      ?.replace('measure ', '');
  for (const claim of screen.summary.length > 0 ? claimsOfTable(screen, screen.summary) : [])
    for (const cell of cellsOf(screen, namedIn(screen, claim.lines)))
      expectFigure(claim.figure, measured(screen.text, cell, measureIn(claim.lines)!), claim);
  for (const [labels, ...figures] of screen.changes) {
    const lines = labels.split(' · ');
    // Where no measure has moved, the rows are of single outcomes.
    const measure = measureIn(lines);
    for (const cell of measure ? cellsOf(screen, namedIn(screen, lines)) : [])
      Object.values(changeIn(screen, cell, measure!)).forEach((value, at) => expectFigure(figures[at], value, labels));
  }
}
