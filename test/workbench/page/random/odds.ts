// The odds of those texts, by listing equally likely ways for the dice to fall. Nothing here comes from src.

export type Cell = Record<string, string>;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

export function facesOf(die: string) {
  const [, sides, added = 0] = /\bd(\d+)(\+\d+)?/.exec(die)!;
  return Array.from({ length: Number(sides) }, (_, face) => face + 1 + Number(added));
}

/** Every die has an even number of faces, so no roll equals its mean, and the options never tie. */
export const bestPlay = ({ die, bonus }: Cell, rolled: number) =>
  rolled > mean(facesOf(die)) + Number(bonus) ? 'keep' : 'again';

/** What the worse option loses, on average. */
export const costOfOther = ({ die, bonus }: Cell, rolled: number) =>
  Math.abs(rolled - mean(facesOf(die)) - Number(bonus));

function rerolled(cell: Cell) {
  const { die, bonus, extras, play } = cell;
  return facesOf(die).flatMap((rolled) =>
    // A coin is tossed whatever the play, so that every way is as likely as the next.
    ['keep', 'again'].flatMap((coin) => {
      const option = { best: bestPlay(cell, rolled), random: coin, first: 'keep' }[play] ?? play;
      const totals = facesOf(die).map((second) => (option === 'keep' ? rolled : second + Number(bonus)));
      return totals.map((total) => total + sum(extras.split(',').map(Number)));
    }),
  );
}

export const squares = ['A1', 'B1', 'C1', 'A2', 'B2', 'C2'];
/** Every way from A1 to C1 that enters no square twice. Those that tie have the same odds. */
const ways = ['B1 C1', 'A2 B2 C2 C1', 'A2 B2 B1 C1', 'B1 B2 C2 C1'].map((way) => way.split(' '));

/** `ground` holds a sign for each of `squares`. Null where walls leave no way. */
export function bestWay(ground: string) {
  const signsOn = (way: string[]) => way.map((square) => ground[squares.indexOf(square)]);
  const costs = (way: string[]) =>
    signsOn(way).reduce(
      (totals, sign) => totals.flatMap((total) => (sign === '~' ? facesOf('d4') : [0]).map((mud) => total + 1 + mud)),
      [0],
    );
  const open = ways.filter((way) => !signsOn(way).includes('#')).map((way) => ({ way, totals: costs(way) }));
  return open.sort((a, b) => mean(a.totals) - mean(b.totals))[0] ?? null;
}

/** The value of an output for each way that the dice can fall. A yes is 1. */
export function outcomes(text: string, cell: Cell, output: string) {
  const added = (text.includes('+ bonus') ? Number(cell.bonus) : 0) + (cell.grip === 'firm' ? 1 : 0);
  const totals = cell.play
    ? rerolled(cell)
    : (cell.ground ? bestWay(cell.ground).totals : facesOf(text)).map((total) => total + added);
  const isTest = output === 'hit' || (output === 'value' && text.includes('>='));
  return isTest ? totals.map((total) => Number(total >= Number(cell.dc ?? 6))) : totals;
}

export const chance = (values: number[], wanted: number, view = 'Exactly') =>
  mean(
    values.map((value) =>
      Number(view === 'At least' ? value >= wanted : view === 'At most' ? value <= wanted : value === wanted),
    ),
  );

export function measured(text: string, cell: Cell, name: string) {
  const [, output, least] = /^P\((\w+) >= (\d+)\)$/.exec(name) ?? [];
  if (output) return chance(outcomes(text, cell, output), Number(least), 'At least');
  if (name !== 'deviation' && name !== 'median') return mean(outcomes(text, cell, name));
  const values = outcomes(text, cell, /^rule/.test(text) ? 'total' : 'value').toSorted((a, b) => a - b);
  return name === 'median'
    ? values[(values.length - 1) >> 1]
    : Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
}
