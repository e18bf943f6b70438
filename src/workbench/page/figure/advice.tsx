import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ShownAdvice } from '../../analyst/protocol.js';
import { withValue } from '../../project/parameter-edits.js';
import { DataTable } from '../data-table.js';
import { copy } from '../dialogs/copy-and-download.js';
import { useWords, useWorkbench } from '../state/workbench.js';

/** Under a strategy's chart: what to do in each situation, and what the other options cost. */
export function Advice({ advice }: { readonly advice: ShownAdvice }): VNode {
  const { workspace, answers } = useWorkbench();
  const words = useWords();
  const { aim, tables, findings } = advice;
  const held = answers.outline.value?.controls.find(({ name }) => name === advice.held);
  if (held)
    return (
      <div class="empty advice">
        <p>{words.decisionIsHeld(held.label)}</p>
        <button class="link" onClick={() => workspace.edit((project) => withValue(project, held, null))}>
          {words.playAtBest}
        </button>
      </div>
    );
  return (
    <div class="below-chart advice">
      <p>{aim}</p>
      {tables.map((table, index) => (
        <DataTable
          key={index}
          table={{ ...table, title: words.whatToDoAbout(table.title) }}
          captioned={tables.length > 1}
        />
      ))}
      {findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      {tables.length > 0 && <CopyAdvice />}
    </div>
  );
}

function CopyAdvice(): VNode {
  const { answers, analyst, scene } = useWorkbench();
  const words = useWords();
  const outcome = useSignal<{ scene: unknown; copied: boolean } | null>(null);
  const textAs = async (format: 'html' | 'tsv'): Promise<string> =>
    (await analyst.ask('exported', [scene.value, { advice: format }])).value ??
    Promise.reject(new Error('Nothing to copy.'));
  async function copyAll(): Promise<void> {
    outcome.value = {
      scene: scene.value,
      copied: await copy({ 'text/plain': textAs('tsv'), 'text/html': textAs('html') }),
    };
  }
  const said = outcome.value?.scene === scene.value && (outcome.value.copied ? words.copied : words.notCopied);
  return (
    <p class="tip">
      <button
        class="link"
        disabled={!answers.settled.value}
        title={answers.settled.value ? undefined : words.exportWaits}
        onClick={() => void copyAll()}
      >
        {words.copyAdvice}
      </button>{' '}
      <span role="status">{said}</span>
    </p>
  );
}
