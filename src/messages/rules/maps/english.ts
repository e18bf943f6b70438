import type { Catalogue } from '../../catalogue.js';
import { counted } from '../../english-style.js';
import { quoted, typed } from '../quoting.js';
import { shown } from '../syntax/english.js';
import type { Met, WithName } from '../variants.js';

/** `square` is its name, such as `D7`. */
type AtSquare = { column: number; row: number; square: string };
type KnownTerrain = { name: string; signs: readonly string[] };

/** `0`…`9` for a long run. */
export function signsText(signs: readonly string[]): string {
  const isRun = signs.every((sign, index) => sign.codePointAt(0) === signs[0]!.codePointAt(0)! + index);
  return signs.length > 3 && isRun ? `${typed(signs[0]!)}…${typed(signs.at(-1)!)}` : signs.map(typed).join(' ');
}

function place({ row, column, square }: AtSquare): string {
  return `row ${row}, column ${column} (${square})`;
}

const legendRow = 'A row of a legend reads `"#": "wall"`, `"0".."9": "opponent"` or `edge: "wall"`.';
const compass = '"north", "north-east", "east" and so on';

/** For maps, their legends, and the mover. */
export const english = {
  'map-is-empty': () => ['This map has no squares.', 'Write a line for each row, and a sign for each square.'],
  'map-too-large': ({ columns, rows, limit }: { columns: number; rows: number; limit: number }) => [
    `This map has ${counted(columns, 'column')} and ${counted(rows, 'row')}, and the limit is ${limit} of each.`,
    'Keep only the part that the mover can reach.',
  ],
  'unknown-sign': (fields: AtSquare & { sign: string; known: readonly KnownTerrain[]; otherCase?: string }) => [
    `The map has ${typed(fields.sign)} at ${place(fields)}, which is not in its legend.`,
    fields.otherCase
      ? `Did you mean ${typed(fields.otherCase)}?`
      : `The signs are ${fields.known.map(({ name, signs }) => `${signsText(signs)} ${name}`).join(', ')}.`,
  ],
  'ragged-map-row': (fields: AtSquare & { length: number; usual: number }) => [
    `Row ${fields.row} of the map has ${counted(fields.length, 'square')}, where others have ${fields.usual}.`,
    fields.length < fields.usual
      ? `A sign is missing at ${place(fields)}, or before it. A space is not a square.`
      : `There is a sign too many at ${place(fields)}, or before it.`,
  ],
  'map-lacks-sign': ({ terrain, sign }: { terrain: 'start' | 'goal'; sign: string }) => [
    `This map has no ${terrain}: no row has ${typed(sign)} in any column.`,
    terrain === 'start'
      ? `Put one ${typed(sign)} where the mover begins.`
      : `Put ${typed(sign)} on each square that will do.`,
  ],
  'second-start': (fields: AtSquare & { first: string }) => [
    `The map has a second start at ${place(fields)}. The first is at ${fields.first}.`,
    'Keep one. To compare two starts, sweep two maps.',
  ],
  'parameter-takes-map': ({ name, given }: WithName & { given: string }) => [
    `\`${name}\` takes a map, not ${given}.`,
    'On one line, `/` parts its rows: `S..#/...G`.',
  ],
  'expected-legend-row': ({ found }: Met) => [`A legend cannot have ${shown(found)} here.`, legendRow],
  'expected-drawing': ({ found, drawings }: Met & { drawings: readonly string[] }) => [
    `Expected a way to draw this terrain here, but found ${shown(found)}.`,
    `It is one of ${drawings.join(', ')}.`,
  ],
  'not-one-sign': ({ text }: { text: string }) => [
    `${text} cannot be a sign.`,
    'A sign is one character, other than a space and `/`. It comes first: `"#": "wall"`.',
  ],
  'bad-sign-range': () => [
    'A range of signs goes up through digits, or through letters of one case.',
    'Write `"0".."9"` or `"a".."f"`, or give each sign a row of its own.',
  ],
  'sign-listed-twice': ({ sign }: { sign: string }) => [
    `The legend already says what ${typed(sign)} is.`,
    'Remove one of the two rows.',
  ],
  'legend-incomplete': ({ lacks }: { lacks: 'edge' | 'signs' }) =>
    lacks === 'edge'
      ? ['This legend does not say what lies beyond the edge of the map.', 'Add a row such as `edge: "wall"`.']
      : ['This legend has no signs.', legendRow],
  'map-without-legend': () => [
    'This looks like a map, and a map needs a legend.',
    'After the rows, write `legend { ".": "open", "#": "wall", "S": "start", "G": "goal", edge: "wall" }`.',
  ],
  'map-row-unquoted': () => [
    'The default of a map is its rows, each between quotes.',
    'Write `param ground = ["S..#", "...G"] legend { … }`.',
  ],
  'map-default-is-file': ({ name, file }: WithName & { file: string }) => [
    'The default of a map is its rows, and cannot be a file.',
    `Write some rows here, and give \`${name}=${file}\` when you ask for odds.`,
  ],
  'in-on-map': () => ['A map takes no `in`: its legend says what it may hold.', 'Remove it.'],
  'map-not-read': ({ name }: WithName) => [
    `\`${name}\` is a map, and has no single value.`,
    `\`${name}[here]\` gives the terrain of a square, and \`squares_of(${name}, "goal")\` the squares of a terrain.`,
  ],
  'map-needed': ({ word, text }: { word: string; text: string }) => [
    `\`${word}\` needs the name of a map, and \`${text}\` is not one.`,
    'A map is a parameter with a legend: `param ground = ["S..G"] legend { … }`.',
  ],
  'choice-needed': ({ word }: { word: 'squares_of' | 'toward' | 'as' }) => [
    `\`${word}\` needs a choice here.`,
    {
      squares_of: 'Name a terrain of the legend, between quotes: `squares_of(ground, "goal")`.',
      toward: `Give it a direction between quotes, or a name that holds one: ${compass}.`,
      as: 'Give it a word between quotes, or a name that holds one: `as "jump"`, or `as pace`.',
    }[word],
  ],
  'no-direction': ({ words }: { words: readonly string[] }) => [
    `\`toward\` needs a direction, and this is only ever ${words.map(quoted).join(' or ')}.`,
    `The directions are ${compass}. North is the top of the map.`,
  ],
  'direction-mistyped': ({ word, meant }: { word: string; meant: string }) => [
    `${quoted(word)} is not a direction, so \`toward\` gives the same square for it.`,
    `Did you mean ${quoted(meant)}?`,
  ],
  'expected-mover-map': ({ name, found }: Met & WithName) => [
    `Expected \`on\` and a map here, but found ${shown(found)}.`,
    `Write \`mover ${name} on ground\`. It begins on the map's start.`,
  ],
  'expected-move-target': ({ name, found }: Met & WithName) => [
    `Expected \`to\` and a square here, but found ${shown(found)}.`,
    `Write \`move ${name} to toward(${name}, "north")\`.`,
  ],
  'legend-without-start': ({ name }: WithName) => [
    `The mover begins on the start, and the legend of \`${name}\` has none.`,
    'Add a row such as `"S": "start"`.',
  ],
  'second-mover': ({ first }: { first: string }) => [
    `This rule already has a \`mover\`, at ${first}.`,
    'Keep the square of anyone else with `let`, as in `let guard = squares_of(ground, "guard")[1]`.',
  ],
  'square-by-name': ({ name, column, row, isDie }: WithName & { column: number; row: number; isDie: boolean }) => [
    isDie ? `In a rule, \`${name}\` is a die, and not a square.` : `A rule cannot call a square \`${name}\`.`,
    `Write \`square(${column}, ${row})\`.`,
  ],
  'mover-assigned': ({ name }: WithName) => [
    `\`${name}\` is the mover, and only \`move\` changes its square.`,
    `Write \`move ${name} to …\`.`,
  ],
  'not-the-mover': ({ name }: WithName) => [
    `\`${name}\` is not the mover, so it cannot \`move\`.`,
    `Write \`${name} = …\`, or declare it with \`mover ${name} on ground\`.`,
  ],
} satisfies Catalogue;
