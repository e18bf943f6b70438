/** How a chart shows a terrain. A `token` is the sign itself, as a piece that stands on the square. */
export const drawings = ['plain', 'hatched', 'dotted', 'solid', 'token'] as const;

/** One entry of a legend. Those named `start` and `goal` mark where the mover begins, and where it wants to be. */
export interface Terrain {
  /** The choice that `ground[here]` gives. */
  readonly name: string;
  readonly label: string | null;
  /** Empty for a terrain that lies only beyond the edge. */
  readonly signs: readonly string[];
  readonly drawn: (typeof drawings)[number];
}

export interface Legend {
  /** An empty cell of a spreadsheet is the first. */
  readonly terrains: readonly Terrain[];
  /** The index of the terrain that lies beyond the edge. */
  readonly edge: number;
}

/** A map that has been checked against its legend. */
export interface BattleMap {
  /** The signs, row by row from the top. The rows are of one length. */
  readonly rows: readonly (readonly string[])[];
  /** Null where the legend has no start. */
  readonly start: number | null;
  readonly goals: readonly number[];
}

/** Parts the rows of a map that is written on one line. It is never a sign. */
export const rowBreak = '/';

/** Of the files that may hold a map. */
export const mapFileEnding = /\.(?:map|csv|xlsx|ods)$/i;

/** A map on one line, which is its value as a parameter: `S..#/.~~G`. */
export function mapText({ rows }: Pick<BattleMap, 'rows'>): string {
  return rows.map((row) => row.join('')).join(rowBreak);
}

export function terrainOf({ terrains }: Pick<Legend, 'terrains'>, sign: string): Terrain | undefined {
  return terrains.find(({ signs }) => signs.includes(sign));
}

/** A square is one number, whatever the map's size: 100 times its column, plus its row. So D7 is 407. */
export const columnStride = 100;

/** Columns and rows count from 1, at the top left. */
export function squareAt(column: number, row: number): number {
  return column * columnStride + row;
}

export function columnAndRow(square: number): { column: number; row: number } {
  const column = Math.floor(square / columnStride);
  return { column, row: square - column * columnStride };
}

/** A, B, … Z, AA, AB, as in a spreadsheet. */
export function columnLetters(column: number): string {
  if (column < 1) return '';
  return columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** `D7`. */
export function squareName(square: number): string {
  const { column, row } = columnAndRow(square);
  return `${columnLetters(column)}${row}`;
}

/** Each square of a map with its sign, in reading order. */
export function squaresOf({ rows }: Pick<BattleMap, 'rows'>): { square: number; sign: string }[] {
  return rows.flatMap((signs, row) => signs.map((sign, column) => ({ square: squareAt(column + 1, row + 1), sign })));
}
