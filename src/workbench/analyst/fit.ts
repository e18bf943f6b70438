import type { Document } from 'yaml';
import {
  pairKey,
  pairsOf,
  readAnalysis,
  type Analysis,
  type AnalysisFiles,
  type Language,
} from '../../analysis/index.js';
import { DiagnosticError, inputError, type Diagnostic, type Span } from '../../language/index.js';
import { analysisText, dataOf, drop, listOf, mapOf, parseAnalysis, put } from '../project/analysis-document.js';
import { keyOf, withTranslations, type Path } from '../project/analysis-document.js';
import { rollsFile } from '../project/assemble.js';
import { captionIn, markedCaptions } from '../project/captions.js';
import type { Project, ProjectFile } from '../project/project.js';
import { isUntitled } from '../project/retyping.js';
import { wordsIn } from '../words/index.js';
import { entryAt, rangeOf } from './entries.js';
import { expandRolls } from './expand-rolls.js';
import { dropIdleViews, misfitAt } from './misfits.js';
import { pageProblem, placeIn, ProblemError, problemOf } from './problem.js';
import { analysisName, type LeftOut, type Problem } from './protocol.js';

/** A project's analysis, made to fit its rule as that now stands. */
export interface Fitted {
  readonly analysis: Analysis;
  /** What `analysis` was read from, and the files beside it. With these the command gives the same figures. */
  readonly document: Document;
  readonly files: readonly ProjectFile[];
  /** The same for two projects that differ only in how they are drawn. */
  readonly key: string;
  readonly leftOut: readonly LeftOut[];
  /** For each chart and target that is left, its place in the project's own analysis. */
  readonly places: Readonly<Record<'charts' | 'targets', readonly number[]>>;
  /** What each name in a roll stands for, until it is set. */
  readonly firstValues: ReadonlyMap<string, string>;
  /** Moves a diagnostic from the fitted text to the one that the designer sees. */
  locate(diagnostic: Diagnostic): Problem;
}

const mostLeftOut = 200;

/**
 * While a rule is rewritten, or a control is used, parameters, axes and outputs come and go. What was written for one
 * that is gone stays in the project, and is left out here, so that the rest can be shown. Any other mistake is thrown.
 */
export async function fit(project: Project, lang: Language, files: AnalysisFiles): Promise<Fitted> {
  const written = { name: analysisName, text: project.analysis };
  const document = parseAnalysis(written.text);
  if (!document) {
    await readAnalysis(written, files);
    throw inputError({ code: 'yaml-not-editable' }, { source: written, start: 0, end: 0 });
  }
  const rolls = expandRolls(document, project.files, files);
  if (lang !== 'en' && !document.has('lang')) put(document, ['lang'], lang);
  // The core would call it by its file's name, which the designer has never seen.
  if (!document.has('title') && isUntitled(project) && document.get('rule') === `./${rollsFile}`)
    put(document, ['title'], wordsIn[lang].myRule);
  const indices = (key: string): number[] => [...listOf(dataOf(document.get(key))).keys()];
  const places: Record<string, number[] | undefined> = Object.fromEntries(
    ['charts', 'targets', 'strategies'].map((key) => [key, indices(key)]),
  );
  const ranksOf = ([section]: Path): number[] | undefined =>
    Object.hasOwn(places, section!) ? places[section!] : undefined;
  const asWritten = (path: Path): Path =>
    path.length > 1 ? path.with(1, ranksOf(path)?.[Number(path[1])] ?? path[1]!) : path;
  const spanOf = (path: Path, onKey = false): Span | undefined => {
    const range = rangeOf(document, path, onKey);
    return range && { source: written, start: range[0], end: range[1] };
  };

  const locate = (diagnostic: Diagnostic): Problem => {
    const { at } = diagnostic;
    if (at?.source.name !== analysisName) return problemOf(diagnostic);
    const { path, onKey, index } = entryAt(document, at);
    const roll = path[0] === 'rule' ? rolls?.lines[index] : undefined;
    // A wrong value is wrong in every cell that has it, and is shown at its own control.
    const context = path[0] === 'set' || path[0] === 'sweep' ? undefined : diagnostic.context;
    const problem = problemOf({ ...diagnostic, context, at: roll ?? spanOf(path, onKey) });
    return roll ? problem : { ...problem, setting: asWritten(path) };
  };

  const leftOut = markedCaptions(document).map(({ path, writtenFor }): LeftOut => {
    const problem = pageProblem('warning', (words) => words.writtenFor(writtenFor), placeIn(spanOf(path)!));
    return { path, problem, listed: false, caption: captionIn(document, path, lang) };
  });
  if (leftOut.length > 0) withTranslations(document, () => leftOut.forEach(({ path }) => drop(document, path)));

  for (;;) {
    try {
      const analysis = await readAnalysis({ name: analysisName, text: analysisText(document) }, files);
      if (withTranslations(document, () => dropIdleViews(document, analysis))) continue;
      const kept = project.files.filter((file) => file !== rolls?.file);
      return {
        analysis: { ...analysis, allowUnchecked: true },
        document,
        files: kept,
        key: runKeyOf(document, kept, analysis),
        leftOut,
        places: { charts: places.charts!, targets: places.targets! },
        firstValues: rolls?.firstValues ?? new Map(),
        locate,
      };
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      const { diagnostic } = error;
      const problem = locate(diagnostic);
      const at = diagnostic.at?.source.name === analysisName && leftOut.length < mostLeftOut && diagnostic.at;
      const misfit = at && misfitAt(document, entryAt(document, at), diagnostic);
      if (!misfit) throw new ProblemError(diagnostic, problem);
      const { path, listed, mend = () => drop(document, path) } = misfit;
      leftOut.push({ path: asWritten(path), problem: { ...problem, severity: 'warning' }, listed });
      if (path.length === 2) ranksOf(path)?.splice(Number(path[1]), 1);
      withTranslations(document, mend);
    }
  }
}

function runKeyOf(document: Document, files: readonly ProjectFile[], analysis: Analysis): string {
  const entries = [...mapOf(dataOf(document.contents))]
    .filter(([key]) => key !== 'charts' && key !== 'style')
    .sort(([a], [b]) => (a < b ? -1 : 1));
  // A chart of two outputs needs figures that no other does.
  const pairs = pairsOf(analysis).map(({ outputs }) => pairKey(outputs));
  // So may one whose titles quote figures.
  const titles = analysis.charts?.flatMap(({ title, subtitle, xTitle, yTitle }) => [title, subtitle, xTitle, yTitle]);
  const quoting = titles?.filter((text) => text?.includes('{')) ?? [];
  const withStrategy = analysis.charts?.some(({ type }) => type === 'strategy') ?? false;
  const maps = analysis.charts?.flatMap(({ type, squares, where }) => (type === 'map' ? [[squares, where]] : [])) ?? [];
  return keyOf([entries, files, pairs, quoting, withStrategy, maps]);
}
