import type { Problem } from '../../analyst/protocol.js';
import type { Path } from '../../project/analysis-document.js';
import type { ChartChange } from '../state/chart-changes.js';
import { useWorkbench } from '../state/workbench.js';
import { useKept } from './use-kept.js';

interface TriedEdit {
  readonly problem: Problem | null;
  /** False if the entry at `path`, which the edit writes, has a slip in it. The work is then left as it is. */
  attempt(edit: ChartChange, path: Path): Promise<boolean>;
}

/** An entry is tried before it is added, so that a slip is shown under its field, for as long as that holds `typed`. */
export function useTriedEdit(typed: string): TriedEdit {
  const { workspace, analyst, scene, layout, chartChanges } = useWorkbench();
  const refusal = useKept<{ typed: string; problem: Problem } | null>('refusal', null);
  return {
    problem: refusal.value?.typed === typed ? refusal.value.problem : null,
    async attempt(edit, path) {
      const opening = workspace.openings.value;
      const outcome = await analyst.ask('outline', [
        { ...scene.value, project: edit(workspace.project.value, layout.value) },
      ]);
      const slip = outcome.value?.leftOut.find((entry) => path.every((key, depth) => entry.path[depth] === key));
      const problem = outcome.problem ?? slip?.problem;
      refusal.value = problem ? { typed, problem: { ...problem, severity: 'error' } } : null;
      const holds = outcome.value !== undefined && !problem && opening === workspace.openings.value;
      if (holds) chartChanges.make(edit);
      return holds;
    },
  };
}
