import type { ChartRequest, Language, ListedColumn, Measure, Progress, TargetResult } from '../../analysis/index.js';
import type { GoalStatus, TargetChange } from '../../balance/index.js';
import type { BattleMap, Note, Param, Terrain } from '../../language/index.js';
import type { Remedy } from '../../messages/index.js';
import type { GridText } from '../../report/index.js';
import type { TraceLine } from '../../trace/index.js';
import type { Path } from '../project/analysis-document.js';
import type { ProjectFile, ProjectAndPin } from '../project/project.js';
import type { GivenRoster, SheetUse } from '../project/roster.js';
import type { Shipped } from '../project/shipped.js';

// The page asks, and the analyst, in a worker, answers. Only plain data that is ready to show passes between them.

/** The name under which the analysis's own text is shown, and its problems are placed. */
export const analysisName = 'analysis.yaml';

/** All that decides what is on screen. */
export interface Scene extends ProjectAndPin {
  readonly lang: Language;
  readonly theme: 'light' | 'dark';
  /** The room for the chart, in pixels. */
  readonly width: number;
  /** Whether to show the difference from the pinned project, if there is one. */
  readonly difference: boolean;
}

export interface EditorPlace {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface ProblemWords {
  readonly message: string;
  readonly hint: string | null;
}

export interface Problem {
  readonly severity: 'error' | 'warning' | 'note';
  /** In every language, so that the page can switch at once, and needs no catalogue of its own. */
  readonly words: Readonly<Record<Language, ProblemWords>>;
  readonly place: EditorPlace | null;
  /** It is only that a map still lacks its start or its goal. */
  readonly unfinished?: true;
  /** The entry of the analysis that it lies in, such as `['sweep', 'bonus']`. Its control shows it. */
  readonly setting?: Path;
  /** What the page can offer buttons for. */
  readonly choice?: Extract<Remedy, { code: 'name-columns' | 'choose-sheet' }>;
}

/** An entry of the analysis that does not fit its rule, and has no part in the figures. */
export interface LeftOut {
  readonly path: Path;
  readonly problem: Problem;
  /** Whether it is listed above the chart. All are underlined in the analysis. */
  readonly listed: boolean;
  /** Its words, if it is a caption that was written for other settings. */
  readonly caption?: string;
}

export interface LabelledValue {
  readonly value: string;
  readonly label: string;
}

export interface Control {
  readonly name: string;
  readonly label: string;
  readonly kind: Param['type']['kind'];
  /** As an analysis writes it: its value in the first cell, and its default. */
  readonly value: string;
  readonly usual: string;
  /** Its default as written, where that depends on other parameters. */
  readonly formula: string | null;
  readonly range: { readonly min: number; readonly max: number } | null;
  /** For a choice, or true and false. */
  readonly options: readonly LabelledValue[];
  readonly fromRoster: boolean;
  /** For a decision, what it picks. */
  readonly decision?: NonNullable<Param['decision']>['options']['kind'];
  readonly map?: MapControl;
}

export interface MapControl {
  /** Those that have a sign, with their labels in the page's language. */
  readonly terrains: readonly Terrain[];
  /** As it is in the first cell, and by default. */
  readonly rows: BattleMap['rows'];
  readonly usual: BattleMap['rows'];
  readonly hasMover: boolean;
}

export interface OutputView extends Pick<Control, 'name' | 'label' | 'kind' | 'options'> {
  /** The end of it that the rule's aim wants, if that can be told. */
  readonly wanted?: ChartRequest['best'];
}

/** What is known before any die is counted. */
export interface ProjectOutline {
  readonly controls: readonly Control[];
  readonly outputs: readonly OutputView[];
  readonly axes: readonly AxisView[];
  /** Null where Tumble is to choose, which it does from the results. */
  readonly chart: ChartView | null;
  readonly leftOut: readonly LeftOut[];
}

export interface AxisView {
  readonly name: string;
  readonly label: string;
  readonly options: readonly LabelledValue[];
}

export interface ShownTable extends GridText {
  readonly title: string;
  /** How many of the first columns are headings. */
  readonly headings: number;
}

export interface ChartView extends Pick<
  ChartRequest,
  'type' | 'values' | 'x' | 'y' | 'series' | 'facet' | 'view' | 'among' | 'best' | 'decision' | 'squares'
> {
  /** Its place among the analysis's charts; null for one that Tumble chose. */
  readonly index: number | null;
  /** For each axis that the chart narrows, the values that it keeps. */
  readonly where: ReadonlyMap<string, readonly string[]>;
}

export interface Changes {
  /** Whether the chart and the table show the difference. */
  readonly drawn: boolean;
  readonly largest: ShownTable;
  readonly targets: readonly Pick<TargetChange, 'change' | 'text'>[];
}

/** What a player should do about the decision of a `strategy` chart. */
export interface ShownAdvice {
  readonly aim: string;
  readonly tables: readonly ShownTable[];
  readonly findings: readonly string[];
  /** The names that matter to the decision, which the chart can have across or down. */
  readonly sides: readonly LabelledValue[];
  /** The decision's name, if no cell plays it at best. */
  readonly held: string | null;
}

/** The route of a `map` chart, for the painter to show under the hand. */
export interface ShownRoute {
  /** From the start. */
  readonly squares: readonly number[];
  readonly missesGoal: boolean;
}

export interface ShownFigures {
  /** `exact` awaits its cross-check. With `partly`, some cells could not be cross-checked. */
  readonly status: 'exact' | 'checked' | 'partly';
  readonly crosscheck: string;
  /** Both are null where there are too many figures to show. */
  readonly svg: string | null;
  readonly table: ShownTable | null;
  /** Why this chart cannot be drawn, where others can. */
  readonly undrawn: Problem | null;
  readonly summary: ShownTable | null;
  readonly advice: ShownAdvice | null;
  readonly route: ShownRoute | null;
  readonly chart: ChartView;
  readonly charts: readonly { readonly index: number; readonly title: string }[];
  readonly measures: readonly Measure[];
  readonly targets: readonly (Pick<TargetResult, 'text' | 'status' | 'detail'> & { readonly index: number })[];
  /** A kind of trial for One trial to suggest. */
  readonly condition: string;
  readonly answer: string | null;
  readonly description: string | null;
  readonly notes: readonly Note[];
  readonly warnings: readonly Problem[];
  /** Null unless something is pinned, and differs. */
  readonly changes: Changes | null;
}

/** The engines disagree, so no figure is given. */
export interface Withdrawal {
  readonly status: 'failed';
  readonly failures: readonly string[];
}

export type SceneAnswer = ShownFigures | Withdrawal;

/** For some axes, the one value to take. */
export type Held = ReadonlyMap<string, string>;

export interface TuneQuestion {
  readonly param: string;
  /** The ends of the values to try. An empty one is for Tumble to choose. */
  readonly from: string;
  readonly to: string;
  readonly goal: string;
  readonly held: Held;
}

export interface TunedView {
  readonly place: string;
  readonly status: Exclude<GoalStatus, 'undecided'>;
  readonly tried: readonly {
    readonly value: string;
    readonly figure: string;
    readonly rank: 'nearest' | 'tie' | 'neighbour';
  }[];
  /** The other ties, in runs such as `1..4`. */
  readonly asGood: readonly string[];
  /** Whether the nearest is the first or last value tried, so that another might do better. */
  readonly atEnd: boolean;
}

export type TuneAnswer =
  | {
      readonly status: 'checked';
      readonly range: NonNullable<Control['range']>;
      readonly rows: readonly TunedView[];
      /** Whether the figures are those of best play. */
      readonly atBest: boolean;
      readonly notes: readonly string[];
    }
  | Withdrawal;

export interface TraceQuestion {
  readonly held: Held;
  readonly until: string;
  /** Added to the analysis's seed. */
  readonly turn: number;
}

export interface TraceAnswer {
  readonly heading: string | null;
  /** The cell that was played; empty where nothing is swept. */
  readonly place: string;
  readonly lines: readonly (Pick<TraceLine, 'depth' | 'text'> & {
    readonly kind: TraceLine['kind'] | 'choice';
    readonly place: EditorPlace | null;
  })[];
  /** Whether any of its decisions was left to best play. */
  readonly atBest: boolean;
  readonly outputs: readonly { readonly label: string; readonly text: string }[];
  readonly message: string | null;
  readonly fault: Problem | null;
}

export type TableFormat = 'html' | 'tsv' | 'csv' | 'markdown' | 'bbcode' | 'latex' | 'typst';
/** With `advice`, it is the table under a strategy's chart. */
export type ExportFormat = TableFormat | 'svg' | 'figures' | 'distributions' | { readonly advice: TableFormat };

export interface Questions {
  outline(scene: Scene): ProjectOutline;
  answer(scene: Scene, stage: 'exact' | 'checked'): SceneAnswer;
  exported(scene: Scene, format: ExportFormat): string;
  /** The files with which the command gives what is on screen, and one with which the page does. */
  saved(scene: Scene): readonly ProjectFile[];
  /** The parameters that these characters give. */
  rosterParams(scene: Scene, roster: GivenRoster, use: SheetUse): readonly string[];
  sheetColumns(scene: Scene, roster: GivenRoster): readonly ListedColumn[];
  tune(scene: Scene, question: TuneQuestion): TuneAnswer;
  trace(scene: Scene, question: TraceQuestion): TraceAnswer;
}

/** What may come before an answer. */
export type News =
  | { readonly outline: ProjectOutline }
  /** The rule's own, where a wrong setting leaves no outline. It can then be put right at its control. */
  | { readonly controls: readonly Control[] }
  | { readonly progress: Progress };

/** The first message to the analyst. */
export interface Start {
  readonly shipped: Shipped;
}

/** Asks the page to start an engine's worker. */
export interface EngineOrder {
  /** For the engine, which takes its jobs there. */
  readonly jobs: MessagePort;
  /** For the page: a message on it ends the worker, and the page tells there why the worker died. */
  readonly control: MessagePort;
}

export interface AnalystRequest {
  readonly id: number;
  readonly name: keyof Questions;
  readonly args: readonly unknown[];
}

/** With neither `value` nor `problem`, a later question has replaced this one. */
export type Reply =
  | { readonly id: number; readonly news: News }
  | { readonly id: number; readonly value?: unknown; readonly problem?: Problem };
