import type { VNode } from 'preact';
import { editAnalysis, type Path } from '../../project/analysis-document.js';
import { unmarkCaption } from '../../project/captions.js';
import { Prose } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';

/** Tumble only guesses that a caption has become false, so the designer has the last word. */
export function HiddenCaptions(): VNode | null {
  const { workspace, answers, layout } = useWorkbench();
  const words = useWords();
  const hidden = (answers.outline.value?.leftOut ?? []).filter(
    ({ caption, path: [key, index] }) => caption && (key !== 'charts' || index === layout.value.chart.index),
  );
  if (hidden.length === 0) return null;
  const show = (path: Path): void =>
    workspace.edit((project) => editAnalysis(project, (document) => unmarkCaption(document, path)));
  return (
    <details class="notes hidden-captions">
      <summary>{words.hiddenCaptions(hidden.length)}</summary>
      <ul>
        {hidden.map(({ path, caption, problem }) => (
          <li key={path.join()}>
            <q>{caption!.replace(/\{[^}]*\}/g, '…').trim()}</q> <Prose text={problem.words[words.lang].message} />{' '}
            <button class="link" onClick={() => show(path)}>
              {words.showCaption}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
