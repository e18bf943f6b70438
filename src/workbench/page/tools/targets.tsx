import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Problem, ShownFigures } from '../../analyst/protocol.js';
import { keyOf, listOf, mapOf, textOf, type Data } from '../../project/analysis-document.js';
import { withTarget } from '../../project/edits.js';
import { referenceTo } from '../../project/formulas.js';
import { Form, TextField } from '../fields.js';
import { ProblemBox, Prose } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { useCellFields } from './cell-fields.js';
import { useGoalFields } from './goal-fields.js';
import { useOtherCellFields } from './other-cell-fields.js';
import { RemoveButton } from './remove-button.js';
import { useKept } from './use-kept.js';
import { useTriedEdit } from './use-tried-edit.js';

/** A target's result, or why it was left out. */
interface Judgement {
  readonly result?: ShownFigures['targets'][number];
  readonly problem?: Problem;
}

/** A target that was left out is neither met nor missed, and is counted apart. */
export function TargetsBadge(): VNode | null {
  const { answers } = useWorkbench();
  const words = useWords();
  const judged = answers.figures.value?.targets;
  if (!judged || answers.problem.value) return null;
  const met = judged.filter(({ status }) => status === 'met').length;
  const leftOut = answers.outline.value?.leftOut.filter(({ path }) => path[0] === 'targets').length ?? 0;
  return (
    <>
      {judged.length > 0 && (
        <span class={met === judged.length ? 'verdict met' : 'verdict missed'}>
          {words.targetsMet(met, judged.length)}
        </span>
      )}
      {leftOut > 0 && <span class="verdict leftOut">{words.targetsLeftOut(leftOut)}</span>}
    </>
  );
}

export function Targets(): VNode {
  const { workspace, answers, layout, measure } = useWorkbench();
  const words = useWords();
  const { axes } = layout.value;
  const typed = useKept('typed', '');
  const { goal, fields } = useGoalFields(['>=', '<='], useOtherCellFields(words.noOtherCell.target));
  const cell = useCellFields(axes, words.each);
  const targets = listOf(workspace.settings.value.get('targets'));
  const judgements = useJudgements(targets);
  const expect = typed.value.trim() || goal;
  const { problem, attempt } = useTriedEdit(expect);
  // A trend needs values that have an order.
  const scale = answers.outline.value?.controls.find(
    ({ name, kind }) => kind === 'number' && axes.some((axis) => axis.name === name),
  );
  const example = measure.value ? words.targetExample(referenceTo(measure.value), scale?.name) : '';

  async function add(): Promise<void> {
    const added = await attempt((project) => withTarget(project, expect, cell.held), ['targets', targets.length]);
    if (added && typed.value.trim() === expect) typed.value = '';
  }

  return (
    <>
      <p class="tip">{words.targetsIntro}</p>
      <ul class="entries">
        {targets.map((target, index) => (
          <Target key={index} index={index} written={textOf(mapOf(target).get('expect'))} {...judgements[index]} />
        ))}
      </ul>
      <Form onSubmit={() => void add()}>
        {fields}
        {cell.fields.length > 0 && <div class="fields row">{cell.fields}</div>}
        <TextField
          wide
          code
          label={words.orTypeTarget}
          placeholder={example}
          value={typed.value}
          onChange={(text) => (typed.value = text)}
        />
        <button class="primary" disabled={expect === ''}>
          {words.add}
        </button>
      </Form>
      <ProblemBox problem={problem} />
      {goal !== '' && typed.value.trim() === '' && (
        <p class="tip">
          <Prose text={words.fieldsSay(goal)} />
        </p>
      )}
    </>
  );
}

/** Results come by place in the list. Until those for a changed list are in, each target keeps the one that it had. */
function useJudgements(targets: readonly Data[]): (Judgement | undefined)[] {
  const { answers } = useWorkbench();
  const keys = targets.map(keyOf);
  const last = useRef<{ keys: readonly string[]; judgements: readonly Judgement[] }>({ keys, judgements: [] });
  if (answers.current.value || String(keys) === String(last.current.keys)) {
    const leftOut = answers.outline.value?.leftOut.filter(({ path }) => path[0] === 'targets');
    const judgements = keys.map((_, index) => ({
      result: answers.figures.value?.targets.find((target) => target.index === index),
      problem: leftOut?.find(({ path }) => path[1] === index)?.problem,
    }));
    last.current = { keys, judgements };
  }
  return keys.map((key) => last.current.judgements[last.current.keys.indexOf(key)]);
}

function Target(props: Judgement & { readonly index: number; readonly written: string }): VNode {
  const { index, written, result, problem } = props;
  const { answers } = useWorkbench();
  const words = useWords();
  const verdict = problem ? 'leftOut' : result?.status;
  const worded = problem?.words[words.lang];
  const detail = worded ? [worded.message, worded.hint].join(' ') : result?.detail;
  return (
    <li class={answers.stale.value ? 'stale' : undefined}>
      {verdict && <span class={`verdict ${verdict}`}>{words.verdicts[verdict]}</span>}
      <div>
        <p>{problem || !result ? written : result.text}</p>
        {detail && (
          <p class="tip">
            <Prose text={detail} />
          </p>
        )}
      </div>
      <RemoveButton path={['targets', index]} name={written} />
    </li>
  );
}
