import type { VNode } from 'preact';
import { DataTable } from '../data-table.js';
import { useWords, useWorkbench, type Tool } from '../state/workbench.js';
import { Characters } from './characters.js';
import { FindDc } from './find-dc.js';
import { HiddenCaptions } from './hidden-captions.js';
import { Measures } from './measures.js';
import { Options } from './options.js';
import { Targets, TargetsBadge } from './targets.js';
import { Trial } from './trial.js';
import { useBroughtIntoSight } from './use-brought-into-sight.js';

const panels: Readonly<Record<Tool, () => VNode | null>> = {
  table: FigureTable,
  measures: Measures,
  targets: Targets,
  characters: Characters,
  findDc: FindDc,
  trial: Trial,
  options: Options,
};

/** A row of tools under the chart, with at most one open. */
export function Tools(): VNode {
  const { tool, answers } = useWorkbench();
  const words = useWords();
  const open = tool.value;
  const panel = useBroughtIntoSight(open);
  const Panel = open && panels[open];
  const { notes = [], answer, description } = answers.figures.value ?? {};
  return (
    <section class="tools" aria-label={words.tools}>
      <div class="tabs">
        {(Object.keys(panels) as Tool[]).map((name) => (
          <button key={name} aria-expanded={name === open} onClick={() => (tool.value = name === open ? null : name)}>
            {words[name]}
            {name === 'targets' && <TargetsBadge />}
          </button>
        ))}
      </div>
      {Panel && (
        <div class="tool card" ref={panel} role="region" aria-label={words[open]}>
          <Panel />
        </div>
      )}
      {answer && <p class="notes">{answer}</p>}
      {description && <p class="notes">{description}</p>}
      <HiddenCaptions />
      {notes.length > 0 && (
        <details class="notes">
          <summary>{words.notes}</summary>
          <ul>
            {notes.map(({ kind, text }) => (
              <li key={text}>
                <strong>{words.noteKinds[kind]}</strong>
                {words.colon}
                {text}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function FigureTable(): VNode | null {
  const { answers } = useWorkbench();
  const words = useWords();
  const figures = answers.figures.value;
  if (!figures?.table) return <p class="tip">{figures ? words.tooManyToDraw : words.exportWaits}</p>;
  const title = answers.problem.value ? `${words.old} · ${figures.table.title}` : figures.table.title;
  return (
    <div class={answers.stale.value ? 'stale' : undefined}>
      <DataTable table={{ ...figures.table, title }} />
    </div>
  );
}
