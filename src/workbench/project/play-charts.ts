import type { AxisView, ChartView } from '../analyst/protocol.js';
import { roleOf, type ChartAndAxes } from './chart-edits.js';

// The keys of the charts that name options and routes, where the others give a figure.

const unplaced = { values: [], x: undefined, y: undefined, series: undefined, facet: undefined };

/** Past this, the colours of a winner chart can no longer be told apart. */
const mostRivals = 12;

/** Options and routes cannot be subtracted, so these charts show the present result whatever is pinned. */
export function hasDifference({ type }: Pick<ChartView, 'type'>): boolean {
  return !['crosscheck', 'winner', 'strategy', 'map'].includes(type);
}

export function showingStrategy({ chart }: ChartAndAxes, decision: string): Partial<ChartView> {
  return { ...unplaced, type: 'strategy', decision, where: chart.type === 'strategy' ? chart.where : new Map() };
}

/** With no figure in its squares, a map costs no more than its odds, and so keeps up with a brush. */
export const showingMap: Partial<ChartView> = { ...unplaced, type: 'map', squares: 'none', where: new Map() };

/** The axes whose values can compete, over some other axis. Names come before numbers, and few before many. */
export function rivalAxes({ axes }: ChartAndAxes): AxisView[] {
  const varying = axes.filter(({ options }) => options.length > 1);
  const isScale = ({ options }: AxisView): number => Number(options.every(({ value }) => /^-?\d+$/.test(value)));
  return varying
    .filter(({ options }) => varying.length > 1 && options.length <= mostRivals)
    .sort((a, b) => isScale(a) - isScale(b) || a.options.length - b.options.length);
}

/** The other axes keep the order of their roles. */
export function showingWinner({ chart, axes }: ChartAndAxes, among: string, measure: string): Partial<ChartView> {
  const rank = ({ name }: AxisView): number => ['x', 'series', 'facet', null].indexOf(roleOf(chart, name));
  const where = new Map([...chart.where].filter(([name, kept]) => name !== among || kept.length > 1));
  const [x, y, facet] = axes
    .filter(({ name }) => name !== among && where.get(name)?.length !== 1)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name }) => name);
  return { ...unplaced, type: 'winner', values: [measure], among, x, y, facet, where };
}
