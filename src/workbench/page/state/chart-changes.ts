import { batch, computed, signal } from '@preact/signals';
import type { ProjectOutline } from '../../analyst/protocol.js';
import type { ChartAndAxes } from '../../project/chart-edits.js';
import type { Project, ProjectAndPin } from '../../project/project.js';
import type { Workspace } from './workspace.js';

export type ChartAndControls = ChartAndAxes & Pick<ProjectOutline, 'controls'>;
export type ChartChange = (project: Project, layout: ChartAndControls) => Project;

type WaitingChange = (outline?: ProjectOutline) => void;

interface Layouts {
  /** The project that the last answer's outline is of. */
  outlined(): Project | null;
  /** None if the project has a mistake. */
  outlineNow(): Promise<ProjectOutline | undefined>;
  layoutOf(outline?: ProjectOutline): ChartAndControls;
}

/**
 * A change to the chart writes all its keys, from its layout. The layout on screen is that of the last answer, so a
 * quick second change would take back the first. It waits instead for the layout of the work as it stands.
 */
export class ChartChanges {
  private readonly waiting = signal<readonly WaitingChange[]>([]);
  /** Whether the work still lacks a change that the user has made. */
  readonly isBehind = computed(() => this.waiting.value.length > 0);
  private isAsking = false;

  constructor(
    private readonly workspace: Pick<Workspace, 'project' | 'work' | 'edit' | 'change'>,
    private readonly layouts: Layouts,
  ) {}

  /** Each is one step of Undo. */
  make(change: ChartChange): void {
    const { workspace, layouts } = this;
    const turn: WaitingChange = (outline) => workspace.edit((project) => change(project, layouts.layoutOf(outline)));
    this.inTurn(turn, layouts.outlined() === workspace.project.value);
  }

  /** For a change that copies the project, as Pin does. The copy must not lack what still waits. */
  follow(change: (work: ProjectAndPin) => ProjectAndPin): void {
    this.inTurn(() => this.workspace.change(change(this.workspace.work.value)), true);
  }

  /** Takes back the last change that waits. False if there was none. */
  takeBack(): boolean {
    if (!this.isBehind.value) return false;
    this.waiting.value = this.waiting.value.slice(0, -1);
    return true;
  }

  forget(): void {
    this.waiting.value = [];
  }

  private inTurn(turn: WaitingChange, isReady: boolean): void {
    if (isReady && !this.isBehind.value) return turn();
    this.waiting.value = [...this.waiting.value, turn];
    if (!this.isAsking) void this.takeTurns();
  }

  private async takeTurns(): Promise<void> {
    this.isAsking = true;
    try {
      while (this.isBehind.value) {
        const asked = this.workspace.project.value;
        const outline = await this.layouts.outlineNow();
        if (asked !== this.workspace.project.value) continue;
        const [turn, ...later] = this.waiting.value;
        batch(() => {
          this.waiting.value = later;
          turn?.(outline);
        });
      }
    } finally {
      this.isAsking = false;
    }
  }
}
