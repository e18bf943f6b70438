import {
  coordinatesKey,
  coordinatesLabel,
  coordinatesOf,
  noFigure,
  pairIn,
  pairOfChart,
  pickCells,
  valuesOf,
} from '../../analysis/index.js';
import type { CellResult, ChartRequest, Figure, Language, Results } from '../../analysis/index.js';
import type { RunComparison, Shift } from '../../balance/index.js';
import { formatFigure, gridOf, inPoints, leftOutOnSides, plotOf, plotSpec } from '../../report/index.js';
import { hasDifference } from '../project/play-charts.js';
import { wordsIn } from '../words/index.js';
import { pictureOf, type ChartWithTable } from './picture.js';
import type { Changes } from './protocol.js';

const shiftsListed = 4;

/** The chart on screen, as a comparison with the pinned result. Null where the two have nothing in common there. */
export function differencePicture(comparison: RunComparison, request: ChartRequest): ChartWithTable | null {
  if (!hasDifference(request)) return null;
  return request.type === 'distribution' ? overlaid(comparison, request) : subtracted(comparison, request);
}

export function changesOf(
  { shifts, outcomes, targets, after }: RunComparison,
  { values }: ChartRequest,
  drawn: boolean,
): Changes {
  const { lang } = after.analysis;
  const words = wordsIn[lang];
  const charted = shifts.filter(({ measure }) => values.includes(measure.name));
  const largest = ([charted, shifts].find(({ length }) => length > 0) ?? outcomes).slice(0, shiftsListed);
  const rows = largest.map((shift) => {
    const { measure, unchecked } = shift;
    const sides = [shift.before, shift.after].map((figure) => formatFigure(figure, measure.unit, { lang }));
    const change = changeText(shift, lang) + (unchecked ? '*' : '');
    return [[measure.label, placeText(after, shift.place)].filter(Boolean).join(' · '), ...sides, change];
  });
  const notes = largest.some(({ unchecked }) => unchecked) ? [`* ${words.simulatedOnly}`] : [];
  return {
    drawn,
    largest: {
      title: words.largestChanges,
      header: [words.figure, words.pinned, words.now, words.change],
      rows,
      notes,
      headings: 1,
    },
    targets: targets.flatMap(({ change, text }) => (change === 'won' || change === 'lost' ? [{ change, text }] : [])),
  };
}

function placeText({ axes, analysis }: Results, place: Shift['place']): string {
  return coordinatesLabel(axes, place, analysis.lang);
}

function changeText(shift: Shift, lang: Language): string {
  const chance = shift.measure.unit === 'chance';
  const text = formatFigure(changeOf(shift), 'number', { lang, decimals: chance ? 1 : 2 });
  return withSign(text, shift.change) + (chance && shift.change !== null ? wordsIn[lang].points : '');
}

function withSign(text: string, value: number | null): string {
  return value !== null && value > 0 ? text.replace(/\d/, '+$&') : text;
}

/** A change in a chance is given in percentage points. */
function changeOf({ difference, change, measure, moved, unchecked }: Shift): Figure {
  if (change === null) return noFigure;
  const figure = inPoints(difference, measure.unit);
  return moved || unchecked ? figure : { ...figure, value: 0 };
}

function subtracted(comparison: RunComparison, request: ChartRequest): ChartWithTable | null {
  const { after, figures } = comparison;
  const words = wordsIn[after.analysis.lang];
  const names = request.values.length > 0 ? request.values : after.measures.slice(0, 1).map(({ name }) => name);
  const axisNames = after.axes.map(({ name }) => name);
  const keyOf = (measure: string, place: Shift['place']): string => coordinatesKey(place, axisNames) + measure;
  const shifts = new Map(
    figures
      .filter(({ measure }) => names.includes(measure.name))
      .map((shift) => [keyOf(shift.measure.name, shift.place), shift]),
  );
  if (shifts.size === 0) return null;

  const shown = after.measures.filter(({ name }) => names.includes(name));
  const chance = shown[0]?.unit === 'chance';
  const cells = after.cells.map((cell): CellResult => {
    const place = coordinatesOf(after.axes, cell);
    const own = names.map((name) => shifts.get(keyOf(name, place)));
    const measures = new Map(own.map((shift, index) => [names[index]!, shift ? changeOf(shift) : noFigure]));
    return { ...cell, measures, basis: own.some((shift) => shift?.unchecked) ? 'simulated' : cell.basis };
  });
  const measures = shown.map((measure) => ({
    ...measure,
    label: words.changeIn(measure.label, chance),
    unit: 'number' as const,
  }));
  const results = { ...after, cells, measures };
  const decimals = request.decimals ?? after.analysis.style.decimals ?? (chance ? 1 : 2);
  const asked = { ...request, values: names, decimals, subtitle: undefined, yTitle: undefined };
  const plot = plotOf(results, asked);
  const points = plot.points.map((point) => ({ ...point, text: withSign(point.text, point.value) }));
  const notes = [...plot.notes.filter((note) => !note.startsWith('‡')), ...leftOutOnSides(comparison)];
  const { theme } = { ...after.analysis.style, ...request };
  return {
    grid: gridOf(results, asked),
    spec: (style) => plotSpec({ ...plot, notes, points, signed: true }, { theme, ...style }),
  };
}

/** Both sides' distributions on one chart, each cell beside its twin. */
function overlaid({ before, after }: RunComparison, request: ChartRequest): ChartWithTable | null {
  const words = wordsIn[after.analysis.lang];
  const output = request.values[0] ?? after.outputs[0]?.name ?? '';
  const pair = pairOfChart(request);
  const cellsOf = (results: Results, side: string): { cell: CellResult; place: string; label: string }[] => {
    // The pinned rule may be older than a parameter that the chart picks by, and is still worth seeing beside it.
    const where = new Map([...request.where].filter(([name]) => valuesOf(results, name).length > 0));
    return pickCells(results, where)
      .filter((cell) => (pair ? pairIn(cell, pair) : cell.outputs.has(output)))
      .map((cell) => {
        const varying = [...coordinatesOf(results.axes, cell)].filter(([name]) => where.get(name)?.length !== 1);
        const place = placeText(results, new Map(varying));
        return { cell, place, label: place ? `${place} (${side.toLowerCase()})` : side };
      });
  };
  const [earlier, later] = [cellsOf(before, words.pinned), cellsOf(after, words.now)];
  if (earlier.length === 0) return null;
  const both = [...earlier, ...later];
  const ranks = new Map([...new Set(both.map(({ place }) => place))].map((place, rank) => [place, rank]));
  both.sort((a, b) => ranks.get(a.place)! - ranks.get(b.place)!);

  const labels = both.map(({ label }) => label);
  const held = placeText(
    after,
    new Map([...request.where].flatMap(([name, [value, other]]) => (other === undefined ? [[name, value!]] : []))),
  );
  const results: Results = {
    ...after,
    axes: [{ name: 'rule', label: words.version, values: labels, valueLabels: labels }],
    cells: both.map(({ cell }, index) => ({ ...cell, position: [index] })),
    // What was set may be just what changed.
    fixed: [],
    title: [before.title === after.title ? after.title : `${before.title} → ${after.title}`, held]
      .filter(Boolean)
      .join(' · '),
  };
  const { name, type, view, theme, decimals } = request;
  const picture = pictureOf(results, { name, type, view, theme, decimals, values: pair ?? [output], where: new Map() });
  // A table goes without the chart's title, which says where it is held.
  return { ...picture, grid: { ...picture.grid, title: [picture.grid.title, held].filter(Boolean).join(' · ') } };
}
