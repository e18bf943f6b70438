import { expect } from 'vitest';
import { cellsOf, heldIn, namedIn, pinnedIn, plain, twinOf } from './cells.js';
import { bestPlay, chance, facesOf, measured, outcomes, type Cell } from './odds.js';
import { isSwept, type Screen } from './screen.js';

/** A figure of a chart or a table, and the labels that it stands under. */
export interface Claim {
  lines: string[];
  figure: string;
}

const numberIn = (text: string) => (text === 'yes' ? 1 : text === 'no' ? 0 : parseFloat(text.replace('−', '-')));
const sideOf = (line: string) => /(?:^|: |\()(pinned|now)\)?$/i.exec(line)?.[1].toLowerCase();
const partsOf = (lines: string[]) =>
  lines.flatMap((line) => line.replace(/^Version: | \((pinned|now)\)$/g, '').split(' · '));
const valueOf = (lines: string[], label: RegExp) => lines.find((line) => label.test(line))?.split(': ')[1];

/** A figure is right to its last digit. A whole number is exact, unless it is in points. */
export function expectFigure(figure: string, expected: number, about: unknown) {
  const [scaled, decimals] = [/%|pts/.test(figure) ? 100 * expected : expected, /\.(\d+)/.exec(figure)?.[1].length];
  const error = Math.abs(numberIn(figure) - scaled);
  expect(error, `${figure} is not ${scaled}: ${JSON.stringify(about)}`).toBeLessThan(0.501 / 10 ** (decimals ?? 2));
}

/** What the chart is of. */
export function kindOf({ shown, way, picture: { marks } }: Screen) {
  if (marks.some((mark) => mark.includes('change since the pin'))) return 'difference';
  if (marks.some((mark) => mark.split('\n').some(sideOf))) return 'overlay';
  return way === 'Winner' ? 'winner' : (shown.split(' ')[0] as 'measure' | 'output' | 'strategy' | 'map');
}

export function changeIn(screen: Screen, cell: Cell, measure: string) {
  const [before, after] = [
    measured(screen.pinned!.text, twinOf(screen, cell), measure),
    measured(screen.text, cell, measure),
  ];
  return { before, after, change: after - before };
}

/** Each claim must be true of every cell that its labels leave open, and no value of a sweep may be missing. */
export function expectClaims(screen: Screen, claims: Claim[]) {
  const [kind, shown, held] = [kindOf(screen), screen.shown.replace(/^\w+ /, ''), heldIn(screen)];
  const seen = claims.flatMap((claim) => {
    const { figure } = claim;
    const settings = claim.lines.some((line) => sideOf(line) === 'pinned') ? pinnedIn(screen) : screen;
    const lines = partsOf(claim.lines);
    const named = { ...held, ...namedIn(settings, lines) };
    if (kind === 'winner') return expectWinner(screen, named, figure);
    const cells = cellsOf(settings, kind === 'strategy' ? { play: 'best', ...named } : named);
    if (kind === 'strategy') return expectOption(cells, claim);
    // A grid keeps a blank square for a cell that the pin lacks.
    if (kind === 'difference' && figure === '–' && !cells.some((cell) => hasTwin(screen, cell))) return [];
    for (const cell of cells) {
      if (kind === 'difference') {
        const inPoints = screen.picture.marks[0].includes('in points');
        expectFigure(inPoints ? `${figure} pts` : figure, changeIn(screen, cell, shown).change, claim);
      } else if (kind === 'measure') expectFigure(figure, measured(screen.text, cell, shown), claim);
      else {
        const outcome = numberIn(valueOf(lines, /^(Total|Hit|Value):/)!);
        expectFigure(figure, chance(outcomes(settings.text, cell, shown), outcome, screen.way), claim);
      }
    }
    return settings === screen ? cells : [];
  });
  const wanted = cellsOf(screen, held).filter((cell) =>
    kind === 'strategy' ? cell.play === 'best' : kind !== 'difference' || hasTwin(screen, cell),
  );
  const keys = (cells: Cell[]) => new Set(cells.map((cell) => JSON.stringify(cell)));
  expect(keys(seen), 'the cells that are drawn').toEqual(keys(wanted));
}

function hasTwin(screen: Screen, cell: Cell) {
  return pinnedIn(screen).controls.every(({ name, role, values }) => {
    const now = screen.controls.find((control) => control.name === name);
    return role === null || !now || (!isSwept(now) && role === 'fixed') || values.includes(cell[name]);
  });
}

function expectOption(cells: Cell[], { lines, figure }: Claim) {
  const rolled = valueOf(lines, /^Rolled:/);
  const [option, ...others] = new Set(
    cells.flatMap((cell) => (rolled ? [Number(rolled)] : facesOf(cell.die)).map((face) => bestPlay(cell, face))),
  );
  expect(figure, lines.join()).toBe(others.length > 0 ? 'it depends' : option);
  return cells;
}

/** A winner is written as `best (6.00)`, and a tie names them all. */
function expectWinner(screen: Screen, named: Cell, figure: string) {
  const among = screen.menus.Among.value;
  const sign = screen.menus['The winner is'].value === 'highest' ? 1 : -1;
  const rivals = cellsOf(screen, named);
  const figures = rivals.map((cell) => measured(screen.text, cell, screen.shown.replace('measure ', '')));
  const best = sign * Math.max(...figures.map((each) => sign * each));
  const winners = rivals.filter((_, at) => Math.abs(figures[at] - best) < 1e-9).map((cell) => cell[among]);
  const [, names, value] = /^(.*) \((.*)\)$/.exec(figure)!;
  expect(names.split(' = ').map(plain).sort(), JSON.stringify(named)).toEqual(winners.sort());
  expectFigure(value, best, named);
  return rivals;
}

/** A mark's tooltip ends with its figure. A winner's names the winner, and then gives each rival's. */
export function claimOfMark(screen: Screen, mark: string): Claim {
  const lines = mark.split('\n');
  const figureOf = (line: string) => line.split(': ').at(-1)!;
  if (kindOf(screen) !== 'winner') return { figure: figureOf(lines.pop()!), lines };
  const at = lines.findLastIndex((line) => !line.includes(': '));
  const own = lines.slice(at).find((line) => line.startsWith(`${lines[at].split(' = ')[0]}: `))!;
  return { lines: lines.slice(0, at), figure: `${lines[at]} (${figureOf(own)})` };
}

/** The first columns are labels. The last of their headings, as `Die \ Play`, may also name the other columns. */
export function claimsOfTable(screen: Screen, [header, ...rows]: string[][]): Claim[] {
  // A strategy with nothing down its side names the decision there, under the name of what runs across.
  const lead = kindOf(screen) === 'strategy' ? rows[0].indexOf('Play') : -1;
  if (lead >= 0)
    return rows.flatMap((row) =>
      row.flatMap((figure, at) =>
        at > lead && figure !== '–' ? { lines: [...row.slice(0, lead), `${header[lead]}: ${header[at]}`], figure } : [],
      ),
    );
  const labels = ['', 'Character', 'Rolled', 'Total', 'Hit', 'Value', ...screen.controls.map(({ label }) => label)];
  const leads =
    header.findIndex((text) => text.includes(' \\ ')) + 1 ||
    header.findIndex((text, at) => !labels.includes(text) || at === header.length - 1);
  const across = header[leads - 1]?.split(' \\ ')[1];
  const line = (label: string | undefined, value: string) => (label ? `${label}: ${value}` : value);
  return rows.flatMap((row) => {
    const lines = row.slice(0, leads).map((value, at) => line(header[at].split(' \\ ')[0], value));
    return row.flatMap((figure, at) =>
      at < leads || ['', '–'].includes(figure) ? [] : { lines: [...lines, line(across, header[at])], figure },
    );
  });
}
