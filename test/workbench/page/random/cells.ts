import { expect } from 'vitest';
import type { Cell } from './odds.js';
import { controlIn, isSwept, type Screen, type Settings } from './screen.js';
import { characters } from './texts.js';

/** A value as a control has it, however a chart or a file spells it. */
export const plain = (text: string) =>
  text
    .replace('−', '-')
    .replace(/^\+|[[\]]/g, '')
    .replace(/, */g, ', ');

/** Each value of `−1 to +1, +3`, `1 or 2` or `d4, d6`. A CSV file puts an apostrophe before what looks like a formula. */
export const valuesIn = (runs: string) =>
  runs.split(/, | or /).flatMap((run) => {
    const [first, last] = run.replace(/^'/, '').split(' to ').map(plain);
    return last ? Array.from({ length: +last - +first + 1 }, (_, step) => `${+first + step}`) : first;
  });

/** The values that lines such as `Bonus: +2` or `Ada` name. A character goes under `name`. */
export function namedIn({ controls }: Settings, lines: string[]): Cell {
  const named: Cell = {};
  for (const [label, value = label] of lines.map((line) => line.split(': '))) {
    const control = controls.find((each) => each.label === label);
    if (value in characters) named.name = value;
    else if (control) named[control.name] = plain(value);
  }
  return named;
}

/** What the menus above the chart hold it at. */
export const heldIn = (screen: Screen) =>
  namedIn(
    screen,
    Object.entries(screen.menus).flatMap(([label, { value }]) => (value ? `${label}: ${value}` : [])),
  );

/** Every cell of these controls that has the named values. Each of those must be one that the controls show. */
export function cellsOf({ controls }: Settings, named: Cell = {}): Cell[] {
  let cells: Cell[] = [{}];
  for (const { name, role, values } of controls) {
    if (name in named && role !== null) expect(values, `${name} in ${JSON.stringify(named)}`).toContain(named[name]);
    const parts =
      role === null
        ? (named.name ? [named.name] : Object.keys(characters)).map((who) => ({
            name: who,
            [name]: `${characters[who]}`,
          }))
        : (name in named ? [named[name]] : values).map((value) => ({ [name]: value }));
    cells = cells.flatMap((cell) => parts.map((part) => ({ ...cell, ...part })));
  }
  return cells;
}

/** The pinned settings as they are asked: characters that were added since are asked of them too. */
export function pinnedIn(screen: Screen): Settings {
  const { text, controls } = screen.pinned!;
  const isGiven = ({ name }) => controlIn(screen, name)?.role === null;
  return { text, controls: controls.map((control) => (isGiven(control) ? { ...control, role: null } : control)) };
}

/** The pinned cell that a cell is compared with. It has the same value of all that either side sweeps. */
export function twinOf(screen: Screen, cell: Cell): Cell {
  const pinned = pinnedIn(screen);
  const shared = pinned.controls.filter((then) => {
    const now = controlIn(screen, then.name);
    return now && (isSwept(now) || isSwept(then));
  });
  const [twin, ...others] = cellsOf(pinned, {
    name: cell.name,
    ...Object.fromEntries(shared.map(({ name }) => [name, cell[name]])),
  });
  expect(others, 'other pinned cells').toEqual([]);
  return twin;
}
