import { expect } from 'vitest';
import { cellsOf, heldIn, valuesIn } from './cells.js';
import { expectFigure } from './figures.js';
import { bestPlay, costOfOther, facesOf } from './odds.js';
import type { Screen } from './screen.js';

/** Each roll in each cell that is played at best, with its share of all the choices made. */
function situationsOn(screen: Screen) {
  const cells = cellsOf(screen, { play: 'best', ...heldIn(screen) });
  return cells.flatMap((cell) =>
    facesOf(cell.die).map((rolled, _, faces) => ({ cell, rolled, share: 1 / faces.length / cells.length })),
  );
}

/** The table of what to do. Each situation must have one row, with its option, how often it comes, and its costs. */
export function expectCosts(screen: Screen, [header, ...lines]: string[][]) {
  const option = header.indexOf('How often') - 1;
  const rows = lines.filter(([first]) => !first.startsWith('•'));
  const situations = situationsOn(screen);
  const fits = (row: string[], { cell, rolled }) =>
    header.slice(0, option).every((label, at) => {
      const value = { Rolled: `${rolled}`, Character: cell.name }[label] ?? cell[label.toLowerCase()];
      return row[at] === 'any' || valuesIn(row[at]).includes(value);
    });
  const told = rows.flatMap((row) => {
    const own = situations.filter((each) =>
      row[0] === 'otherwise' ? !rows.some((other) => fits(other, each)) : fits(row, each),
    );
    const [taken, often, range] = row.slice(option);
    expect([taken], row.join()).toEqual([...new Set(own.map(({ cell, rolled }) => bestPlay(cell, rolled)))]);
    const share = own.reduce((total, each) => total + each.share, 0);
    expectFigure(often, share, row);
    const costs = own.map(({ cell, rolled }) => costOfOther(cell, rolled));
    const [least, most = least] = range.split(' to ');
    expectFigure(least, Math.min(...costs), row);
    expectFigure(most, Math.max(...costs), row);
    return own;
  });
  expect([told.length, new Set(told).size], 'the situations that are told').toEqual([
    situations.length,
    situations.length,
  ]);
}
