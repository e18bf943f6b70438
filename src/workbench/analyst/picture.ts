import type { ChartRequest, ChartStyle, Language, Results } from '../../analysis/index.js';
import { chartSpec, formatCaption, gridOf, gridText, writeTsv, type Grid, type Spec } from '../../report/index.js';
import type { Scene, ShownTable, TableFormat } from './protocol.js';

/** A chart, and the table behind it. */
export interface ChartWithTable {
  readonly grid: Grid;
  spec(style: ChartStyle): Spec;
}

export function pictureOf(results: Results, request: ChartRequest): ChartWithTable {
  return { grid: gridOf(results, request), spec: (style) => chartSpec(results, { ...request, ...style }) };
}

export function tableOf(grid: Grid, { analysis: { lang, style } }: Results): ShownTable {
  return { ...gridText(grid, { lang, decimals: style.decimals }), title: grid.title, headings: grid.rowTitles.length };
}

/** Without its caption, a table of "at least" or of differences would pass for a plain one. */
export function withCaption(title: string, table: string, format: TableFormat, lang: Language): string {
  if (format === 'csv') return table;
  return `${format === 'tsv' ? writeTsv([[title]], lang) : `${formatCaption(title, format)}\n`}\n${table}`;
}

/** The axis, its title and the margins, beside a plot. */
const margin = 100;
/** On a wide screen the page also enlarges the picture, by up to this much. */
const zoom = 1.25;
/** Panels side by side may be shrunk by up to this much, which is better than scrolling from one to the next. */
const squeeze = 1.15;

/** In the page's theme, and as wide as suits the room. The analysis's own style wins, as it does in a file. */
export function screenSpec(picture: ChartWithTable, own: ChartStyle, { theme, width: room }: Scene): Spec {
  const style = { theme: own.theme ?? theme };
  const natural = picture.spec(style);
  if (typeof natural.columns === 'number') return inColumns(natural, room);
  if (own.width !== undefined || typeof natural.width !== 'number') return natural;
  const roomy = Math.min(room / zoom - margin, natural.width * 1.25);
  const width = Math.round(Math.max(200, Math.min(room - margin, Math.max(natural.width, roomy))));
  return withLegendAbove(width === natural.width ? natural : picture.spec({ ...style, width }), width);
}

/** Panels wrap, where side by side they would be too small to read. */
function inColumns(spec: Spec, room: number): Spec {
  const panel = spec.spec as Spec;
  const step = Number(panel.width) + Number(spec.spacing);
  const columns = Math.max(1, Math.min(Number(spec.columns), Math.floor((room * squeeze - margin) / step) || 1));
  return { ...spec, columns, spec: withLegendAbove(panel, columns * step) };
}

/** A legend beside the plot would take its room. */
function withLegendAbove(panel: Spec, width: number): Spec {
  const [first, ...others] = (panel.layer ?? []) as { encoding?: { color?: { type?: string; legend?: Spec } } }[];
  const color = first?.encoding?.color;
  if (!color?.legend || color.type === 'quantitative' || (color.legend.orient === 'top' && width > 400)) return panel;
  // One of several columns is too long to stand above.
  if (color.legend.columns) return panel;
  const legend = {
    ...color.legend,
    orient: 'top',
    direction: 'horizontal',
    titleOrient: 'top',
    columns: width > 400 ? 2 : color.legend.orient === 'top' ? 3 : 1,
  };
  return { ...panel, layer: [{ ...first, encoding: { ...first!.encoding, color: { ...color, legend } } }, ...others] };
}
