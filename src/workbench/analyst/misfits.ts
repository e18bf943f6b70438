import { isMap, type Document } from 'yaml';
import type { Analysis } from '../../analysis/index.js';
import type { Diagnostic } from '../../language/index.js';
import { dataOf, drop, listOf, mapOf, put, textOf, type Path } from '../project/analysis-document.js';
import { chartCaptions } from '../project/captions.js';
import { hasOrder, isWorkingChart } from '../project/chart-edits.js';
import { valueData } from '../project/edits.js';
import type { AnalysisEntry } from './entries.js';

/** An entry that does not fit the rule as it now stands, and how to do without it. */
export interface Misfit {
  readonly path: Path;
  /** Whether the page lists it. What only follows from another setting is not worth a word. */
  readonly listed: boolean;
  /** By default, the entry is dropped. */
  readonly mend?: () => void;
}

const roles = ['x', 'y', 'series', 'facet'];

/** Null for a wrong value of a real parameter: leaving it out would show the figures for its default, and mislead. */
export function misfitAt(document: Document, { path, onKey }: AnalysisEntry, diagnostic: Diagnostic): Misfit | null {
  const section = String(path[0]);
  const entry = path.slice(0, 2);
  // A text that quotes a cell which is gone.
  if (!onKey && ['title', 'answer'].includes(section)) return { path: [section], listed: false };
  if (path.length < 2) return null;
  if (section === 'charts') return chartMisfit(document, path, diagnostic);
  const keys: unknown = document.get(section);
  if (isMap(keys) && keys.items.filter(({ key }) => dataOf(key) === path[1]).length > 1) return null;
  if (['set-and-in-roster', 'swept-and-in-roster', 'also-in-party'].includes(diagnostic.cause.code)) {
    return { path: entry, listed: false, mend: () => giveWayToCharacters(document, entry) };
  }
  const unknownName = ['set', 'sweep'].includes(section) && onKey && path.length === 2 && !clashes(path);
  // Targets that are left out are shown beside the others.
  if (section === 'targets' || section === 'strategies') return { path: entry, listed: false };
  return unknownName || section === 'columns' || section === 'measures' ? { path: entry, listed: true } : null;
}

/** "At least" is left over from a number, where a chart now shows yes and no. False if none was dropped. */
export function dropIdleViews(document: Document, { rules, charts }: Analysis): boolean {
  const outputs = rules.flatMap(({ rule }) => rule.outputs).map(({ name, type }) => ({ name, kind: type.kind }));
  const idle = [...(charts ?? []).entries()].filter(
    ([, { view = 'exactly', values }]) => view !== 'exactly' && !hasOrder({ values }, outputs),
  );
  for (const [index] of idle) for (const key of ['view', 'subtitle', 'y_title']) drop(document, ['charts', index, key]);
  return idle.length > 0;
}

/** A chart outlives an axis that it names, or a value that it is held at. It loses the words that were about those. */
function chartMisfit(document: Document, path: Path, diagnostic: Diagnostic): Misfit {
  const [chart, key] = [path.slice(0, 2), String(path[2])];
  const own = path.slice(0, 3);
  const without = (keys: readonly string[]): void => keys.forEach((each) => drop(document, [...chart, each]));
  const type = textOf(dataOf(document.getIn([...chart, 'type'])));
  if (chartCaptions.includes(key)) return { path: own, listed: false };
  if (roles.includes(key) && diagnostic.cause.code === 'chart-role-not-an-axis') {
    const losesAll = !document.has('sweep') && !document.has('roster') && /^(line|heatmap|bar)/.test(type);
    // Tumble's own choice of chart says more than a lone bar.
    if (losesAll && !document.hasIn([...chart, 'title'])) return { path: chart, listed: false };
    const mend = (): void => {
      without([key, 'x_title', 'y_title']);
      if (losesAll) put(document, [...chart, 'type'], 'bar');
    };
    return { path: own, listed: false, mend };
  }
  if (key === 'where') {
    const mend = (): void => {
      holdElsewhere(document, own, path[3], diagnostic);
      without(['title', 'subtitle']);
    };
    return { path: own, listed: false, mend };
  }
  const isGone =
    ['unknown-chart-value', 'map-without-mover', 'nothing-to-decide'].includes(diagnostic.cause.code) ||
    key === 'among' ||
    key === 'decision';
  return { path: chart, listed: !(isGone && isWorkingChart(mapOf(dataOf(document.getIn(chart))))) };
}

/** At the nearest value that is still swept, or else nowhere. */
function holdElsewhere(document: Document, where: Path, blamed: Path[number] | undefined, { hint }: Diagnostic): void {
  const name = hint?.code === 'only-these-values' || hint?.code === 'no-cell-has-name' ? hint.name : blamed;
  if (name === undefined || !document.hasIn([...where, name])) return drop(document, where);
  if (hint?.code !== 'only-these-values' || !document.hasIn(['sweep', name])) return drop(document, [...where, name]);
  const wanted = Number(listOf(dataOf(document.getIn([...where, name])))[0]);
  const distance = (value: string): number => Math.abs(Number(value) - wanted);
  const nearest = hint.values.reduce((best, value) => (distance(value) < distance(best) ? value : best));
  put(document, [...where, name], [valueData(nearest)]);
}

/** In each chart, they take the place of the first axis that they replace. No line joins one character to the next. */
function giveWayToCharacters(document: Document, entry: Path): void {
  drop(document, entry);
  listOf(dataOf(document.get('charts')))
    .map(mapOf)
    .forEach((keys, index) => {
      const role = roles.find((each) => keys.get(each) === entry[1]);
      if (!role || !document.has('roster') || roles.some((each) => keys.get(each) === 'name')) return;
      put(document, ['charts', index, role], 'name');
      for (const key of ['x_title', 'y_title']) drop(document, ['charts', index, key]);
      if (role === 'x' && textOf(keys.get('type')).startsWith('line')) put(document, ['charts', index, 'type'], 'bar');
    });
}

/** An error also points at a real parameter's key, where its name is that of a column in the report. */
function clashes([section, name]: Path): boolean {
  return section === 'sweep' && ['output', 'value', 'probability', 'count', 'trials'].includes(String(name));
}
