import { decisionsAsked, pickCells, type ChartRequest, type Results } from '../../analysis/index.js';
import { DiagnosticError } from '../../language/index.js';
import { formatGrid, formatStrategy, strategyGrids, tellStrategy, type ToldStrategy } from '../../report/index.js';
import { tableOf, withCaption } from './picture.js';
import type { ShownAdvice, ShownRoute, TableFormat } from './protocol.js';

/** What goes with a strategy's chart: the same decision in the same situations, as a table with each option's cost. */
export function adviceOf(results: Results, request: ChartRequest): ShownAdvice | null {
  try {
    const { aim, decisions } = tell(results, request);
    const { grids, findings, sides } = decisions[0]!;
    return {
      aim,
      tables: grids.map((grid) => tableOf(grid, results)),
      findings,
      sides: sides.map(({ name, label }) => ({ value: name, label })),
      held: null,
    };
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    // The chart is refused for the same reason, and gives it.
    const { cause } = error.diagnostic;
    return cause.code === 'decision-is-held'
      ? { aim: '', tables: [], findings: [], sides: [], held: cause.name }
      : null;
  }
}

/** The tables, under what they hold for. A CSV file has room for the tables alone. */
export function exportedAdvice(results: Results, request: ChartRequest, format: TableFormat): string {
  const { lang } = results.analysis;
  const told = tell(results, request);
  const caption = [results.title, ...told.conditions, told.aim].join(' · ');
  const tables =
    format === 'tsv'
      ? strategyGrids(told)
          .map((grid) => formatGrid(grid, format, { lang }))
          .join('\n')
      : formatStrategy(told, format, lang);
  return withCaption(caption, tables, format, lang);
}

/** Null unless a map's chart shows just one route. */
export function routeOf(results: Results, { where }: ChartRequest): ShownRoute | null {
  const [cell, another] = pickCells(results, where);
  if (!cell?.ground?.route || another) return null;
  const { map, route } = cell.ground;
  const squares = [route.start, ...route.steps.map(({ to }) => to)];
  return { squares, missesGoal: map.goals.length > 0 && !map.goals.some((goal) => squares.includes(goal)) };
}

/** A chart that names no decision shows the first that is played at best. */
function tell(results: Results, request: ChartRequest): ToldStrategy {
  return tellStrategy(results, { ...request, decision: decisionsAsked(results, request)[0]!.name }, request.decimals);
}
