import {
  withCaptions,
  type AnalysisFiles,
  type Language,
  type ListedColumn,
  type Progress,
  type Results,
} from '../../analysis/index.js';
import { DiagnosticError, inContext, Recent, type Diagnostic } from '../../language/index.js';
import { analysisText, dataOf, drop, editAnalysis, mapOf, put } from '../project/analysis-document.js';
import { askedAlike } from '../project/pin.js';
import { stemOf, type Project, type ProjectFile } from '../project/project.js';
import type { GivenRoster, SheetUse } from '../project/roster.js';
import { savedWorkFile } from '../project/saved-work.js';
import type { Shipped } from '../project/shipped.js';
import { findValue } from './find-value.js';
import { fit, type Fitted } from './fit.js';
import { dropLostSides } from './lost-sides.js';
import { memoryFiles } from './memory-files.js';
import { outlineOf } from './outline.js';
import { playTrial } from './play-trial.js';
import { exported, present, type SceneResults } from './present.js';
import { ProblemError, problemOf } from './problem.js';
import type {
  SceneAnswer,
  ExportFormat,
  News,
  ProjectOutline,
  Scene,
  TraceAnswer,
  TraceQuestion,
  TuneAnswer,
  TuneQuestion,
} from './protocol.js';
import { bothEngines, StagedRun, type Engines } from './run.js';
import { columnsGiven, paramsGiven } from './sheets.js';

export type Tell = (news: News) => void;

const finishedRunsKept = 4;
const fitsKept = 4;

/** Answers the page's questions. It holds nothing but caches, so it can be ended at any moment. */
export class Analyst {
  private readonly fits = new Recent<Promise<Fitted>>(fitsKept);
  private readonly files = new Recent<AnalysisFiles>(fitsKept);
  private readonly runs = new Map<string, StagedRun>();
  private tuning = new AbortController();

  constructor(
    private readonly shipped: Shipped,
    private readonly engines: Engines,
  ) {}

  outline(_: Tell, scene: Scene): Promise<ProjectOutline> {
    return this.about(scene, (fitted) => outlineOf(fitted, scene.project.chart));
  }

  async answer(tell: Tell, scene: Scene, stage: 'exact' | 'checked'): Promise<SceneAnswer> {
    await this.fit(scene.project, scene.lang).catch(async () => {
      // Work on the last good text is no longer wanted once the text is wrong.
      this.keepOnly([]);
      await this.outline(tell, { ...scene, project: withoutSettings(scene.project) }).then(
        ({ controls }) => tell({ controls }),
        () => undefined,
      );
    });
    return this.about(scene, async (fitted) => {
      if (stage === 'exact') tell({ outline: outlineOf(fitted, scene.project.chart) });
      return present(await this.findings(tell, scene, fitted, stage), scene);
    });
  }

  exported(tell: Tell, scene: Scene, format: ExportFormat): Promise<string> {
    return this.about(scene, async (fitted) =>
      exported(await this.findings(tell, scene, fitted, 'checked'), scene, format),
    );
  }

  async saved(_: Tell, scene: Scene): Promise<ProjectFile[]> {
    const { project, pinned, difference } = scene;
    const files = await this.filesForCommand(scene);
    return [...files, savedWorkFile({ project, pinned, ...(!difference && { difference }) }, files)];
  }

  /** Work that has a mistake in it is saved too, as it stands. */
  private async filesForCommand({ project, lang }: Scene): Promise<ProjectFile[]> {
    const name = `${stemOf(project)}.yaml`;
    const fitted = await this.fit(project, lang).catch(() => null);
    if (!fitted) return [{ name, text: project.analysis }, ...project.files];
    const document = fitted.document.clone();
    const run = this.runs.get(fitted.key);
    if (run?.pastBudget) put(document, ['allow_unchecked'], 'true');
    if (run?.latest) dropLostSides(document, { ...run.latest, analysis: fitted.analysis });
    const unused =
      fitted.leftOut.length > 0
        ? `\n# With what does not fit the rule, it read:\n${project.analysis.replace(/^(?=.)/gm, '# ')}`
        : '';
    return [{ name, text: analysisText(document) + unused }, ...fitted.files];
  }

  rosterParams(_: Tell, scene: Scene, roster: GivenRoster, use: SheetUse): Promise<string[]> {
    return this.about(scene, ({ analysis }) => paramsGiven(analysis, roster, use));
  }

  sheetColumns(_: Tell, scene: Scene, roster: GivenRoster): Promise<ListedColumn[]> {
    return this.about(scene, ({ analysis }) => columnsGiven(analysis, roster));
  }

  tune(tell: Tell, scene: Scene, question: TuneQuestion): Promise<TuneAnswer> {
    this.tuning.abort();
    const { signal } = (this.tuning = new AbortController());
    const options = { signal, workers: bothEngines(this.engines), onProgress: progressTeller(tell) };
    return this.about(scene, (fitted) => findValue(fitted, question, scene.lang, options));
  }

  trace(_: Tell, scene: Scene, question: TraceQuestion): Promise<TraceAnswer> {
    return this.about(scene, (fitted) => playTrial(fitted, question, scene.lang));
  }

  private async about<T>({ project, lang }: Scene, work: (fitted: Fitted) => T | Promise<T>): Promise<T> {
    const fitted = await this.fit(project, lang);
    try {
      return await work(fitted);
    } catch (error) {
      throw error instanceof DiagnosticError
        ? new ProblemError(error.diagnostic, fitted.locate(error.diagnostic))
        : error;
    }
  }

  private fit(project: Project, lang: Language): Promise<Fitted> {
    // A slider's move leaves the files as they are, so their rules are not compiled again.
    const files = this.files.get(project.files, () => memoryFiles(project.files, this.shipped));
    return this.fits.get([project.analysis, project.files, lang], () => fit(project, lang, files));
  }

  private fitPinned(pinned: Project, project: Project, lang: Language): Promise<Fitted> {
    return this.fit(askedAlike(pinned, project), lang)
      .catch(() => this.fit(pinned, lang))
      .catch(refusePinned);
  }

  private async findings(tell: Tell, scene: Scene, fitted: Fitted, stage: 'exact' | 'checked'): Promise<SceneResults> {
    const other = scene.pinned && (await this.fitPinned(scene.pinned, scene.project, fitted.analysis.lang));
    const pinned = other?.key === fitted.key ? null : other;
    this.keepOnly(pinned ? [fitted.key, pinned.key] : [fitted.key]);
    const resultsOf = async ({ key, analysis }: Fitted): Promise<Results> => {
      const run = this.runs.get(key) ?? new StagedRun(analysis, this.engines);
      this.runs.delete(key);
      this.runs.set(key, run);
      run.onProgress = progressTeller(tell);
      return withCaptions(await (stage === 'exact' ? run.earliest() : run.checked()), analysis);
    };
    return {
      fitted,
      results: await resultsOf(fitted),
      pinned: pinned && (await resultsOf(pinned).catch(refusePinned)),
    };
  }

  /** Ends all other work, and forgets all but the last few runs that finished. */
  private keepOnly(keys: readonly string[]): void {
    const others = [...this.runs].filter(([key]) => !keys.includes(key));
    const kept = others.filter(([, run]) => run.finished).slice(-finishedRunsKept);
    for (const [key, run] of others.filter((entry) => !kept.includes(entry))) {
      run.abort();
      this.runs.delete(key);
    }
  }
}

/** Only the rule, and whoever gives its parameters their values. */
function withoutSettings(project: Project): Project {
  const kept = ['version', 'rule', 'dialect', 'lang', 'roster', 'party', 'columns'];
  return editAnalysis(project, (document) => {
    for (const key of mapOf(dataOf(document.contents)).keys()) if (!kept.includes(key)) drop(document, [key]);
  });
}

/** A mistake in the pinned project is given no place, since its text is not on screen. */
function refusePinned(error: unknown): never {
  if (!(error instanceof DiagnosticError || error instanceof ProblemError)) throw error;
  const pinned = inContext(error.diagnostic, { code: 'in-pinned-project' });
  const diagnostic: Diagnostic = { ...pinned, at: undefined, hint: { code: 'unpin' }, remedies: [] };
  throw new ProblemError(diagnostic, problemOf(diagnostic));
}

/** Quick work tells of no progress at all. */
function progressTeller(tell: Tell): (progress: Progress) => void {
  let told = performance.now();
  return (progress) => {
    if (performance.now() - told < 120) return;
    told = performance.now();
    tell({ progress });
  };
}
