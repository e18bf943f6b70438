import type { ChartRequest, Results } from '../../analysis/index.js';
import { compare } from '../../balance/index.js';
import { DiagnosticError, inputError } from '../../language/index.js';
import { wordMessage, type Message } from '../../messages/index.js';
import {
  chartsOf,
  crosscheckLine,
  distributionsCsv,
  drawSvg,
  formatGrid,
  summaryGrid,
  tableCsv,
} from '../../report/index.js';
import { adviceOf, exportedAdvice, routeOf } from './advice.js';
import { changesOf, differencePicture } from './difference.js';
import type { Fitted } from './fit.js';
import { withoutLostSides } from './lost-sides.js';
import { askedChart, chartView } from './outline.js';
import { pictureOf, screenSpec, tableOf, withCaption, type ChartWithTable } from './picture.js';
import { suggestedCondition } from './play-trial.js';
import type { SceneAnswer, Changes, ExportFormat, ShownFigures, Scene } from './protocol.js';
import { tabTitles } from './tab-titles.js';

/** A scene, worked out. `pinned` is null unless it differs. */
export interface SceneResults {
  readonly fitted: Fitted;
  readonly results: Results;
  readonly pinned: Results | null;
}

/** Past this, a picture can no longer be read, and laying it out would stall the page. */
const mostFigures = 6000;
const longestSvg = 5_000_000;
const mostCellsSummed = 8;

export async function present(findings: SceneResults, scene: Scene): Promise<SceneAnswer> {
  const { fitted, results } = findings;
  const failures = disagreementsOf(findings)
    .slice(0, 10)
    .map((each) => wordMessage(each, scene.lang).message);
  if (failures.length > 0) return { status: 'failed', failures };

  const { request, index } = requestOf(findings, scene);
  const drawing = await drawn(findings, request, scene).catch((error: unknown) => {
    if (!(error instanceof DiagnosticError)) throw error;
    const changes = findings.pinned && changesOf(compare(findings.pinned, results), request, false);
    return { svg: null, table: null, changes, undrawn: fitted.locate(error.diagnostic) };
  });
  const summed =
    results.cells.length === 1 || (request.type === 'distribution' && results.cells.length <= mostCellsSummed);
  return {
    status: statusOf(findings),
    crosscheck: crosscheckLine(results, { marked: true }),
    ...drawing,
    summary: summed ? tableOf(summaryGrid(results), results) : null,
    advice: request.type === 'strategy' ? adviceOf(results, request) : null,
    route: request.type === 'map' ? routeOf(results, request) : null,
    chart: chartView(request, index),
    charts: tabTitles(results).map((title, rank) => ({ index: fitted.places.charts[rank]!, title })),
    measures: results.measures,
    targets: results.targets.map(({ text, status, detail }, rank) => {
      return { text, status, detail, index: fitted.places.targets[rank]! };
    }),
    condition: suggestedCondition(results),
    answer: results.answer,
    description: results.analysis.description,
    notes: results.notes,
    warnings: results.warnings.slice(0, 20).map(fitted.locate),
  };
}

async function drawn(
  findings: SceneResults,
  request: ChartRequest,
  scene: Scene,
): Promise<Pick<ShownFigures, 'svg' | 'table' | 'changes' | 'undrawn'>> {
  const { picture, changes } = chartOf(findings, request, scene);
  if (picture.grid.rows.length * picture.grid.columns.length > mostFigures)
    return { svg: null, table: null, changes, undrawn: null };
  const svg = await drawSvg(screenSpec(picture, { ...findings.results.analysis.style, ...request }, scene), 'chart');
  return {
    svg: svg.length <= longestSvg ? svg : null,
    table: tableOf(picture.grid, findings.results),
    changes,
    undrawn: null,
  };
}

/** As the command writes it: in the analysis's own style, whatever the page's theme and width. */
export async function exported(findings: SceneResults, scene: Scene, format: ExportFormat): Promise<string> {
  if (disagreementsOf(findings).length > 0) throw inputError({ code: 'figures-withdrawn' });
  const { results } = findings;
  if (format === 'figures') return tableCsv(results);
  if (format === 'distributions') return distributionsCsv(results);
  const { request } = requestOf(findings, scene);
  if (typeof format === 'object') return exportedAdvice(results, request, format.advice);
  const { picture } = chartOf(findings, request, scene);
  if (format === 'svg') return drawSvg(picture.spec({}), request.name);
  const { lang } = results.analysis;
  return withCaption(picture.grid.title, formatGrid(picture.grid, format, { lang }), format, lang);
}

function disagreementsOf({ results, pinned }: SceneResults): Message[] {
  return [...results.crosscheck.disagreements, ...(pinned?.crosscheck.disagreements ?? [])];
}

function statusOf({ results, pinned }: SceneResults): ShownFigures['status'] {
  const sides = pinned ? [results, pinned] : [results];
  if (sides.some(({ method }) => method === 'exact')) return 'exact';
  return sides.every(({ cells }) => cells.every(({ basis }) => basis === 'cross-checked')) ? 'checked' : 'partly';
}

export function requestOf(
  { fitted, results }: SceneResults,
  { project }: Scene,
): { request: ChartRequest; index: number | null } {
  const asked = askedChart(fitted, project.chart);
  if (asked) return { request: withoutLostSides(results, results.analysis.charts![asked.rank]!), index: asked.index };
  // A lone character is shown as several would be, by name.
  if (results.analysis.roster && results.cells.length === 1 && results.measures[0]) {
    const { name } = results.measures[0];
    return { request: { name: 'chart', type: 'bar', values: [name], y: 'name', where: new Map() }, index: null };
  }
  const usual = chartsOf({ ...results, analysis: { ...results.analysis, charts: null } });
  return { request: usual.find(({ type }) => type === 'distribution') ?? usual[0]!, index: null };
}

function chartOf(
  { results, pinned }: SceneResults,
  request: ChartRequest,
  scene: Scene,
): { picture: ChartWithTable; changes: Changes | null } {
  const comparison = pinned && compare(pinned, results);
  const compared = comparison && scene.difference ? differencePicture(comparison, request) : null;
  return {
    picture: compared ?? pictureOf(results, request),
    changes: comparison && changesOf(comparison, request, compared !== null),
  };
}
