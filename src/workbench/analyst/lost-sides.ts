import type { Document } from 'yaml';
import { namesRestedOn, type ChartRequest, type Results } from '../../analysis/index.js';
import { DiagnosticError } from '../../language/index.js';
import { drop, withTranslations } from '../project/analysis-document.js';
import { isWorkingName } from '../project/chart-edits.js';

// A strategy's chart may have as a side a parameter that is no longer swept, or a name that the rule no longer has.
// Only the strategy can tell, so these are left out after the run, where `fit` leaves out the rest before it.

const sides = ['x', 'y', 'facet'] as const;

/** In a chart that the designer wrote, a name that is no parameter may be a slip of theirs, and stays an error. */
function lostSides(results: Results, chart: ChartRequest): (typeof sides)[number][] {
  const params = results.analysis.rules.flatMap(({ rule }) => rule.params.map(({ name }) => name));
  const mayBeLost = (name: string): boolean =>
    !results.axes.some((axis) => axis.name === name) && (isWorkingName(chart.name) || params.includes(name));
  const unswept = sides.filter((side) => chart[side] && mayBeLost(chart[side]));
  if (chart.type !== 'strategy' || unswept.length === 0) return [];
  try {
    const names = namesRestedOn(results, chart);
    return unswept.filter((side) => !names.includes(chart[side]!));
  } catch (error) {
    // The chart is refused for the same reason, and gives it.
    if (error instanceof DiagnosticError) return [];
    throw error;
  }
}

export function withoutLostSides(results: Results, chart: ChartRequest): ChartRequest {
  return lostSides(results, chart).reduce(
    (kept, side) => ({ ...kept, [side]: undefined, xTitle: undefined, yTitle: undefined }),
    chart,
  );
}

/** The same, in the analysis that the command is to read. */
export function dropLostSides(document: Document, results: Results): void {
  withTranslations(document, () =>
    results.analysis.charts?.forEach((chart, rank) => {
      for (const side of lostSides(results, chart))
        for (const key of [side, 'x_title', 'y_title']) drop(document, ['charts', rank, key]);
    }),
  );
}
