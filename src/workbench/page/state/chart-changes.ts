import { signal } from '@preact/signals';
import type { ProjectOutline } from '../../analyst/protocol.js';
import type { ChartAndAxes } from '../../project/chart-edits.js';
import type { Project } from '../../project/project.js';
import type { Workspace } from './workspace.js';

export type ChartAndControls = ChartAndAxes & Pick<ProjectOutline, 'controls'>;
export type ChartChange = (project: Project, layout: ChartAndControls) => Project;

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
  /** Whether the work still lacks a change that the user has made. */
  readonly isBehind = signal(false);
  private waiting: ChartChange[] = [];

  constructor(
    private readonly workspace: Pick<Workspace, 'project' | 'edit'>,
    private readonly layouts: Layouts,
  ) {}

  /** Each is one step of Undo. */
  make(change: ChartChange): void {
    const { workspace, layouts } = this;
    if (this.waiting.length === 0 && layouts.outlined() === workspace.project.value)
      workspace.edit((project) => change(project, layouts.layoutOf()));
    else if (this.waiting.push(change) === 1) void this.makeInTurn(this.waiting);
  }

  /** Forgets the changes that wait. False if there were none. */
  forget(): boolean {
    const forgotten = this.waiting.splice(0);
    this.waiting = [];
    this.isBehind.value = false;
    return forgotten.length > 0;
  }

  private async makeInTurn(changes: ChartChange[]): Promise<void> {
    const { workspace, layouts } = this;
    this.isBehind.value = true;
    while (changes.length > 0) {
      const asked = workspace.project.value;
      const outline = await layouts.outlineNow();
      if (asked !== workspace.project.value) continue;
      const change = changes.shift();
      if (change) workspace.edit((project) => change(project, layouts.layoutOf(outline)));
    }
    this.isBehind.value = this.waiting.length > 0;
  }
}
