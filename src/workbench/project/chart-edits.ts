import type { Document } from 'yaml';
import type { AxisView, ChartView, Control } from '../analyst/protocol.js';
import { append, dataOf, drop, editAnalysis, listOf, mapOf, put, textOf, type Data } from './analysis-document.js';
import { chartCaptions } from './captions.js';
import { valueData } from './edits.js';
import { withSweep, withValue } from './parameter-edits.js';
import type { Project } from './project.js';
import { heldMap, heldValue, sweepOf } from './role-values.js';

export type Role = 'x' | 'series' | 'facet';

/** The chart on screen, and the axes that it has to place. */
export interface ChartAndAxes {
  readonly chart: ChartView;
  readonly axes: readonly AxisView[];
  /** For a strategy, the name that its decision rests on, if there is just one. */
  readonly fact?: string;
}

const roles: readonly Role[] = ['x', 'series', 'facet'];

/** Null where the chart leaves it to Tumble. */
export function roleOf({ x, y, series, facet, type }: ChartView, name: string): Role | null {
  if (name === facet) return 'facet';
  if (name === (x ?? (isGrid(type) ? undefined : y))) return 'x';
  return name === series || name === y ? 'series' : null;
}

/** Whether "at least" means anything for what a chart shows. It does not for yes and no. */
export function hasOrder(
  { values }: Pick<ChartView, 'values'>,
  outputs: readonly Pick<Control, 'name' | 'kind'>[],
): boolean {
  return [values[0], ...values].some(
    (value) => (outputs.find(({ name }) => name === value) ?? outputs[0])?.kind !== 'boolean',
  );
}

/** Whether it is a name that the controls give to a chart. */
export function isWorkingName(name: string): boolean {
  return /^chart(-\d+)?$/.test(name);
}

/** Whether a chart is the controls' own: it has the name that they give, and no words that it could belie. */
export function isWorkingChart(keys: ReadonlyMap<string, Data>): boolean {
  return isWorkingName(textOf(keys.get('name'))) && !chartCaptions.some((key) => keys.has(key));
}

/**
 * Writes the chart on screen back into the analysis, with some of its keys changed. Its styling stays. If its captions
 * would then be false, it stays whole, and the change goes to a chart beside it.
 */
export function withChart(project: Project, { chart }: ChartAndAxes, changes: Partial<ChartView>): Project {
  const next = { ...chart, ...changes };
  let index = project.chart;
  const edited = editAnalysis(project, (document) => {
    index = placeFor(document, chart, next);
    const write = (key: string, data: Data | undefined): void =>
      data === undefined ? drop(document, ['charts', index, key]) : put(document, ['charts', index, key], data);
    write('type', next.type);
    const valueKey = (next.type === 'winner' && next.best) || 'value';
    for (const key of ['value', 'lowest', 'highest'])
      write(key, key !== valueKey ? undefined : next.values.length > 1 ? next.values : next.values[0]);
    write('among', next.type === 'winner' ? next.among : undefined);
    write('decision', next.type === 'strategy' ? next.decision : undefined);
    if (next.type !== 'strategy' || next.decision !== chart.decision) write('when', undefined);
    write('squares', next.type === 'map' ? next.squares : undefined);
    // Two outputs take the rows and the columns, which leaves only panels for the axes.
    const isPair = next.type === 'distribution' && next.values.length === 2;
    for (const key of ['x', 'y', 'series'] as const) write(key, isPair ? undefined : next[key]);
    write('facet', next.facet);
    write('view', next.type === 'distribution' ? next.view : undefined);
    const where = new Map([...next.where].map(([name, values]) => [name, values.map(valueData)]));
    write('where', where.size > 0 ? where : undefined);
  });
  return { ...edited, chart: index };
}

function placeFor(document: Document, chart: ChartView, next: ChartView): number {
  const charts = listOf(dataOf(document.get('charts'))).map(mapOf);
  const own = chart.index === null ? undefined : charts[chart.index];
  let index = own && !isBelied(own, chart, next) ? chart.index! : charts.findIndex(isWorkingChart);
  if (index < 0) index = append(document, 'charts', new Map());
  // A chart without a name goes by its value or its type, which another may have.
  if (!charts[index]?.has('name')) {
    let name = 'chart';
    for (let number = 2; charts.some((other) => other.get('name') === name); number++) name = `chart-${number}`;
    put(document, ['charts', index, 'name'], name);
  }
  return index;
}

/** Whether a written chart has a caption that would be false of `next`. The analyst may have moved its `where`. */
function isBelied(keys: ReadonlyMap<string, Data>, chart: ChartView, next: ChartView): boolean {
  const held = (where: Iterable<readonly [string, Data]>): string =>
    String([...where].map(([name, values]) => `${name} ${listOf(values).map(textOf)}`.replace(/[\s[\]]/g, '')).sort());
  const kindOf = ({ type }: ChartView): string => (['heatmap', 'line', 'bar'].includes(type) ? 'measure' : type);
  const isAnother =
    String(next.values) !== String(chart.values) ||
    (['among', 'best', 'decision', 'squares'] as const).some((key) => next[key] !== chart[key]) ||
    kindOf(next) !== kindOf(chart) ||
    held(next.where) !== held(mapOf(keys.get('where')));
  const isTurned = next.x !== chart.x || next.y !== chart.y || (next.type === 'heatmap') !== (chart.type === 'heatmap');
  const isViewed = (next.view ?? 'exactly') !== (chart.view ?? 'exactly');
  return (
    (keys.has('title') && isAnother) ||
    (keys.has('subtitle') && (isAnother || isViewed)) ||
    ((keys.has('x_title') || keys.has('y_title')) && (isAnother || isViewed || isTurned))
  );
}

/** The keys that draw a measure as this type, with each axis in the role that it has. */
export function asType(layout: ChartAndAxes, type: ChartView['type']): Partial<ChartView> {
  if (type === 'winner') return { type };
  return { type, ...keysFor(type, rolesIn(layout)) };
}

export function showingMeasure(layout: ChartAndAxes, name: string): Partial<ChartView> {
  const { chart, axes } = layout;
  if (!['distribution', 'crosscheck', 'strategy', 'map'].includes(chart.type))
    return { ...asType(layout, chart.type), values: [name] };
  return { ...asType(layout, typeFor(axes)), values: [name], where: new Map() };
}

/** A distribution has its values across, so only one axis is left to vary. The others are held near their middle. */
export function showingOutput(layout: ChartAndAxes, ...values: string[]): Partial<ChartView> {
  if (layout.chart.type === 'distribution') return { values };
  const cast = rolesIn(layout);
  const varying = cast.get('series') ?? cast.get('x');
  const where = new Map(layout.chart.where);
  for (const { name: axis, options } of layout.axes) {
    if (axis !== varying && where.get(axis)?.length !== 1) where.set(axis, [options[(options.length - 1) >> 1]!.value]);
  }
  return { ...asType(layout, 'distribution'), values, where };
}

/** Gives a parameter a role, or none. The one that had the role takes its old one, or a free one. */
export function withRole(
  project: Project,
  layout: ChartAndAxes,
  control: Control,
  role: Role | null,
  measure?: string,
): Project {
  const { name } = control;
  // A strategy is that of best play alone, so a sweep of its own decision has no side to take.
  const advised = layout.chart.type === 'strategy' && layout.chart.decision !== name && layout.chart.decision;
  const cast = rolesIn({ ...layout, axes: layout.axes.filter((axis) => axis.name !== advised) });
  const [old, displaced] = [roles.find((each) => cast.get(each) === name), role && cast.get(role)];
  if (old) cast.delete(old);
  if (role) cast.set(role, name);
  const spare = old ?? roles.find((each) => !cast.has(each));
  if (displaced && displaced !== name && spare) cast.set(spare, displaced);

  const known = layout.axes.find((axis) => axis.name === name);
  const values = sweepOf(control);
  const others = layout.axes.filter((axis) => axis !== known);
  const axes = role
    ? [...others, known ?? { name, label: name, options: values.map((value) => ({ value, label: value })) }]
    : others;
  const where = new Map([...layout.chart.where].filter(([axis]) => axis !== name));
  const { type: before } = layout.chart;
  // A parameter is put on the horizontal axis to see how a figure changes with it.
  const leaves = before === 'distribution' && role === 'x';
  const { among, decision } = layout.chart;
  // A chart of options or routes is about something else than this parameter.
  const outlives = {
    strategy: decision === undefined ? !control.decision : name !== decision,
    winner: name !== among && axes.length > 1,
    map: !role,
  }[before as string];
  const keeps = outlives ?? (before === 'distribution' ? !leaves : cast.size > 1 && layout.axes.length > 1);
  for (const [each, axis] of cast) if (outlives && axis === among) cast.delete(each);
  // The chart of a strategy keeps what the player sees as its other side.
  const [fact] = [layout.chart.x, layout.chart.y, layout.fact].filter(
    (each) => each && ![...layout.axes, control].some((axis) => axis.name === each),
  );
  const side = (['x', 'series'] as const).find((each) => !cast.has(each));
  if (before === 'strategy' && outlives && fact && side) cast.set(side, fact);
  const across = axes.filter((axis) => axis.name === cast.get('x'));
  const type = keeps ? before : typeFor([...across, ...axes.filter((axis) => !across.includes(axis))]);

  const swept = control.kind === 'number' ? `${values[0]}..${values.at(-1)}` : values.map(valueData);
  const edited = !role
    ? withValue(project, control, (control.map ? heldMap : heldValue)(control, known, layout.chart, project))
    : known
      ? project
      : withSweep(project, control, swept);
  if (!role && outlives && !layout.chart.where.has(name)) return edited;
  return withChart(edited, layout, {
    type,
    ...keysFor(type, cast),
    where,
    ...(leaves && { values: measure ? [measure] : [] }),
  });
}

function rolesIn({ chart, axes }: ChartAndAxes): Map<Role, string> {
  const cast = new Map<Role, string>();
  for (const { name } of axes) {
    const role = roleOf(chart, name);
    if (role) cast.set(role, name);
  }
  const unplaced = axes.filter(({ name }) => !roleOf(chart, name) && chart.where.get(name)?.length !== 1);
  const free = roles.filter((role) => !cast.has(role) && (role !== 'x' || chart.type !== 'distribution'));
  unplaced
    .toSorted((a, b) => b.options.length - a.options.length)
    .forEach(({ name }, rank) => free[rank] && cast.set(free[rank], name));
  return cast;
}

function isGrid(type: ChartView['type']): boolean {
  return type === 'heatmap' || type === 'winner' || type === 'strategy';
}

function keysFor(type: ChartView['type'], cast: ReadonlyMap<Role, string>): Partial<ChartView> {
  const [x, series, facet] = roles.map((role) => cast.get(role));
  if (type === 'map') return {};
  if (type === 'distribution') return { x: undefined, y: undefined, series: series ?? x, facet };
  const [across, beside] = x === undefined ? [series, undefined] : [x, series];
  return isGrid(type)
    ? { x: across, y: beside, series: undefined, facet }
    : { x: across, y: undefined, series: beside, facet };
}

function typeFor([across, beside]: readonly AxisView[]): ChartView['type'] {
  const isScale = across && across.options.length > 2 && across.options.every(({ value }) => /^-?\d+$/.test(value));
  return (beside?.options.length ?? 0) > 6 ? 'heatmap' : isScale ? 'line' : 'bar';
}
