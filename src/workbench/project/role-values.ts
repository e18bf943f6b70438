import { mapText } from '../../language/index.js';
import type { AxisView, ChartView, Control } from '../analyst/protocol.js';
import { dataOf, listOf, parseAnalysis, textOf } from './analysis-document.js';
import type { Project } from './project.js';

// What a parameter's value becomes when its role changes.

/** The values that a parameter takes when it is first swept. */
export function sweepOf({ kind, value, options, range, decision }: Control): string[] {
  const names = options.map((option) => option.value).filter((name) => name !== 'random' && name !== 'first');
  if (decision) return names.length > 1 ? names : [...new Set(['best', 'random', value])];
  if (kind !== 'number') return options.length === 0 ? [value] : options.map((option) => option.value);
  const { min = -Infinity, max = Infinity } = range ?? {};
  const now = Number(value);
  const from = Math.max(min, Math.min(now >= 0 ? Math.max(Math.min(now, 1), now - 4) : now, max - 7));
  return Array.from({ length: Math.min(8, max - from + 1) }, (_, step) => String(from + step));
}

/** The value that the chart is held at, or the rule's own if it was swept, or else one from the middle. */
export function heldValue(
  { name, usual, value, formula }: Control,
  axis: AxisView | undefined,
  { where }: ChartView,
): string | null {
  const [held, other] = where.get(name) ?? [];
  if (held !== undefined && other === undefined) return held;
  const values = axis?.options.map((option) => option.value) ?? [value];
  if (!values.includes(usual)) return values[(values.length - 1) >> 1]!;
  return formula === null ? usual : null;
}

/** The map that the chart is held at, or else the first. An axis knows a map only by its short name, which gives no squares. */
export function heldMap(
  { name, map }: Control,
  axis: AxisView | undefined,
  { where }: ChartView,
  project: Project,
): string {
  const items = listOf(dataOf(parseAnalysis(project.analysis)?.getIn(['sweep', name]))).map(textOf);
  const written = items.length === 1 ? items[0]!.split(/\s*,\s*/) : items;
  const held = axis?.options.findIndex(({ value }) => value === where.get(name)?.[0]) ?? -1;
  return (written.length === axis?.options.length && written[Math.max(0, held)]) || mapText(map!);
}
