import { batch, computed, signal } from '@preact/signals';
import type { Progress } from '../../../analysis/index.js';
import type { SceneAnswer, ShownFigures, News, ProjectOutline, Problem, Scene } from '../../analyst/protocol.js';
import type { AnalystLink } from './analyst-link.js';

/** `checking` means that the answer is current, and its cross-check is to come. */
export type Phase = 'solving' | 'checking' | 'done' | 'cancelled';

/** In milliseconds. */
const pauses = {
  typing: 250,
  /** A slider's moves wait this long for the answer under way, so that some are drawn however fast they come. */
  coalescing: 700,
  /** The cross-check starts once the scene has been still for this long. */
  stillness: 300,
  /** Work that is quicker than this shows no sign of itself. */
  slowness: 500,
};

const noOutline: ProjectOutline = { controls: [], outputs: [], axes: [], chart: null, leftOut: [] };

/** Keeps the answer up to date with the scene: first the exact one, then the cross-checked one. */
export class Answers {
  readonly outline = signal<ProjectOutline | null>(null);
  /** The project that the outline is of. */
  outlined: Scene['project'] | null = null;
  /** Whether a mistake keeps the outline from being that of the scene as it now is. */
  readonly outlineIsOld = signal(false);
  /** The last good one. It is old while there is a problem, or while the next is being solved. */
  readonly answer = signal<SceneAnswer | null>(null);
  readonly problem = signal<Problem | null>(null);
  readonly phase = signal<Phase>('solving');
  readonly progress = signal<Progress | null>(null);
  /** Whether the answer is for the scene as it now is. */
  readonly current = signal(false);
  /** Whether the work under way has lasted long enough to be shown. */
  readonly slow = signal(false);
  readonly figures = computed((): ShownFigures | null =>
    this.answer.value?.status === 'failed' ? null : this.answer.value,
  );
  /** Whether the answer has been out of date for long enough to be dimmed. */
  readonly stale = computed(
    () => !this.current.value && (this.slow.value || this.problem.value !== null || this.phase.value === 'cancelled'),
  );
  /** Whether the figures are current and cross-checked, and so may be exported. */
  readonly settled = computed(
    () => this.current.value && this.figures.value !== null && this.figures.value.status !== 'exact',
  );

  private scene: Scene | null = null;
  /** The scene whose exact answer is under way. */
  private solving: Scene | null = null;
  private turn = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hurried = false;

  constructor(private readonly analyst: AnalystLink) {}

  follow(scene: Scene, typing: boolean): void {
    this.scene = scene;
    batch(() => {
      this.current.value = false;
      this.phase.value = 'solving';
    });
    if (typing) this.later(pauses.typing, false);
    else if (!this.solving) void this.solve();
    else if (!this.hurried) this.later(pauses.coalescing, true);
  }

  /** Another project's figures are not an old result of this one. */
  clear(): void {
    this.turn++;
    this.solving = this.outlined = null;
    batch(() => {
      this.outline.value = this.answer.value = this.problem.value = this.progress.value = null;
    });
  }

  cancel(): void {
    this.turn++;
    this.solving = null;
    this.clearTimer();
    this.analyst.stop();
    this.slow.value = false;
    this.progress.value = null;
    if (this.phase.value !== 'done') this.phase.value = 'cancelled';
  }

  resume(): void {
    if (this.scene) this.follow(this.scene, false);
  }

  private later(milliseconds: number, hurried: boolean): void {
    this.clearTimer();
    this.hurried = hurried;
    this.timer = setTimeout(() => void this.solve(), milliseconds);
  }

  private clearTimer(): void {
    clearTimeout(this.timer);
    this.hurried = false;
  }

  private async solve(): Promise<void> {
    this.clearTimer();
    this.solving = this.scene!;
    const answered = await this.ask(this.solving, 'exact');
    if (!answered) return;
    this.solving = null;
    if (this.hurried) void this.solve();
    else if (this.phase.value === 'checking')
      this.timer = setTimeout(() => void this.ask(this.scene!, 'checked'), pauses.stillness);
  }

  /** False if another question has taken its place. */
  private async ask(scene: Scene, stage: 'exact' | 'checked'): Promise<boolean> {
    const turn = ++this.turn;
    this.progress.value = null;
    const patience = setTimeout(() => turn === this.turn && (this.slow.value = true), pauses.slowness);
    let outlined = stage === 'checked';
    const hear = (news: News): void => {
      if (turn !== this.turn) return;
      if ('progress' in news) this.progress.value = news.progress;
      else if ('controls' in news) this.outline.value = { ...(this.outline.value ?? noOutline), ...news };
      else {
        batch(() => {
          outlined = true;
          this.outlined = scene.project;
          this.outline.value = news.outline;
          this.outlineIsOld.value = false;
          this.problem.value = null;
        });
      }
    };
    const { value, problem } = await this.analyst.ask('answer', [scene, stage], hear);
    clearTimeout(patience);
    if (turn !== this.turn) return false;
    const latest = scene === this.scene;
    batch(() => {
      this.progress.value = null;
      this.slow.value = false;
      if (value) this.answer.value = value;
      if (!latest) return;
      this.problem.value = problem ?? null;
      this.outlineIsOld.value = problem !== undefined && !outlined;
      this.current.value = value !== undefined;
      this.phase.value = value?.status === 'exact' ? 'checking' : value || problem ? 'done' : 'cancelled';
    });
    return true;
  }
}
