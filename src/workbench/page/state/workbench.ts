import { computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Measure } from '../../../analysis/index.js';
import type { ChartView, EditorPlace, Problem, ProblemWords, ProjectOutline, Scene } from '../../analyst/protocol.js';
import { withChart, type ChartAndAxes } from '../../project/chart-edits.js';
import { Drafts } from '../../project/drafts.js';
import type { GivenRoster, SheetUse } from '../../project/roster.js';
import type { Shipped } from '../../project/shipped.js';
import { winningEnd } from '../../project/winning-end.js';
import { wordsIn, type PageWords } from '../../words/index.js';
import { AnalystLink } from './analyst-link.js';
import { Answers } from './answers.js';
import { ChartChanges, type ChartAndControls } from './chart-changes.js';
import { Workspace } from './workspace.js';
import { Preferences } from './preferences.js';

export type Tool = 'table' | 'targets' | 'measures' | 'characters' | 'findDc' | 'trial' | 'options';

/** What the build puts into the page as text. */
export interface Embedded {
  readonly analyst: string;
  readonly engine: string;
  readonly licences: string;
}

const stoppedIn = ({ analystStopped, analystStoppedHint }: PageWords): ProblemWords => ({
  message: analystStopped,
  hint: analystStoppedHint,
});
const stopped: Problem = {
  severity: 'error',
  words: { en: stoppedIn(wordsIn.en), fr: stoppedIn(wordsIn.fr) },
  place: null,
};

/** Characters that could not be taken, with the columns chosen for them so far. */
export interface RefusedRoster {
  readonly roster: GivenRoster;
  readonly columns: ReadonlyMap<string, string>;
  readonly use: SheetUse;
  readonly problem: Problem;
}

/** All the page's state. */
export class Workbench {
  readonly preferences = new Preferences();
  readonly workspace = new Workspace(new Drafts(() => localStorage));
  readonly analyst: AnalystLink;
  readonly answers: Answers;

  readonly tool = signal<Tool | null>(null);
  /** The map parameter whose painter is open. */
  readonly painting = signal<string | null>(null);
  /** What was typed into the tools, and their answers. */
  readonly toolMemory = new Map<string, Signal<unknown>>();
  /** The room for the chart; 0 until it is measured. */
  readonly width = signal(0);
  /** Why a link or a file could not be opened. */
  readonly notice = signal<((words: PageWords) => string) | null>(null);
  readonly refusedRoster = signal<RefusedRoster | null>(null);
  /** A place for the editor to show. */
  readonly revealed = signal<EditorPlace | null>(null);

  readonly words = computed(() => wordsIn[this.preferences.lang.value]);
  readonly scene = computed((): Scene => ({
    ...this.workspace.work.value,
    lang: this.preferences.lang.value,
    theme: this.preferences.theme.value,
    width: this.width.value,
    difference: this.workspace.work.value.difference ?? true,
  }));
  /** For showing. It may be behind the work, so a change takes its layout from `chartChanges`. */
  readonly layout = computed(() => this.layoutOf());
  readonly chartChanges = new ChartChanges(this.workspace, {
    outlined: () => this.answers.outlined,
    outlineNow: async () => (await this.analyst.ask('outline', [this.scene.value])).value,
    layoutOf: (outline) => this.layoutOf(outline),
  });
  /** The measure that is drawn, or else the one nearest to what is. */
  readonly measure = computed(() => this.measureIn(this.layout.value));
  readonly measureIn = ({ chart }: ChartAndAxes): Measure | null => {
    const measures = this.answers.figures.value?.measures ?? [];
    return measures.find(({ name }) => name === chart.values[0]) ?? measures[0] ?? null;
  };
  readonly winningEnd = (measure: Measure): ChartView['best'] =>
    winningEnd(measure, this.answers.outline.value?.outputs ?? [], this.workspace.settings.value.get('charts'));
  /** Changes some keys of the chart on screen, as one step of Undo. */
  readonly redraw = (changes: (layout: ChartAndAxes) => Partial<ChartView>): void =>
    this.chartChanges.make((project, layout) => withChart(project, layout, changes(layout)));

  constructor(
    readonly shipped: Shipped,
    readonly embedded: Embedded,
  ) {
    this.analyst = new AnalystLink(embedded, { shipped }, stopped);
    this.answers = new Answers(this.analyst);
    let openings = 0;
    effect(() => {
      const [scene, opened] = [this.scene.value, this.workspace.openings.value];
      untracked(() => {
        if (opened !== openings) {
          this.answers.clear();
          this.chartChanges.forget();
          this.painting.value = null;
          this.toolMemory.clear();
          this.refusedRoster.value = null;
        }
        openings = opened;
        if (scene.width > 0) this.answers.follow(scene, this.workspace.typing);
        this.workspace.typing = false;
      });
    });
  }

  private layoutOf(outline: ProjectOutline | null = this.answers.outline.value): ChartAndControls {
    const chosen = this.answers.figures.value?.chart;
    const plain: ChartView = { type: 'distribution', values: [], where: new Map(), index: null };
    const { axes = [], controls = [] } = outline ?? {};
    return { axes, controls, chart: outline?.chart ?? (chosen?.index === null ? chosen : plain) };
  }
}

export const WorkbenchContext = createContext<Workbench>(null!);

export function useWorkbench(): Workbench {
  return useContext(WorkbenchContext);
}

export function useWords(): PageWords {
  return useWorkbench().words.value;
}
