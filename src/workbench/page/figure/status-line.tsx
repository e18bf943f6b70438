import type { VNode } from 'preact';
import type { Progress } from '../../../analysis/index.js';
import type { PageWords } from '../../words/index.js';
import { Icon, type IconName } from '../icon.js';
import { Prose } from '../problem-text.js';
import type { Answers } from '../state/answers.js';
import { useWords, useWorkbench } from '../state/workbench.js';

type AnswerStatus = keyof PageWords['status'];

const icons: Readonly<Record<AnswerStatus, IconName>> = {
  working: 'dots',
  exact: 'dots',
  checked: 'check',
  partly: 'alert',
  failed: 'cross',
  cancelled: 'alert',
  old: 'alert',
  wrong: 'alert',
  unfinished: 'dots',
};

function statusOf({ answer, problem, current, phase }: Answers): AnswerStatus {
  if (problem.value?.unfinished && problem.value.setting) return 'unfinished';
  if (problem.value) return answer.value ? 'old' : 'wrong';
  if (current.value) return answer.value!.status;
  return phase.value === 'cancelled' ? 'cancelled' : 'working';
}

/** What the figures on screen rest on. */
export function StatusLine(): VNode {
  const { answers, chartChanges } = useWorkbench();
  const words = useWords();
  const status = chartChanges.isBehind.value ? 'working' : statusOf(answers);
  const slow = answers.slow.value;
  // Between two quick answers, the words would only flicker.
  const said = status === 'working' && !slow && answers.answer.value?.status === 'exact' ? 'exact' : status;
  return (
    <div class="status-line" data-status={status}>
      <span class="mark" role="status">
        <Icon name={icons[status]} />
        {words.status[said]}
      </span>
      {answers.problem.value && (
        <span class="mistake">
          <Prose text={answers.problem.value.words[words.lang].message} />
        </span>
      )}
      {answers.settled.value && <span class="grounds">{answers.figures.value!.crosscheck}</span>}
      {slow && <Working progress={answers.progress.value} />}
      {answers.phase.value === 'cancelled' && (
        <button class="link" onClick={() => answers.resume()}>
          {words.resume}
        </button>
      )}
    </div>
  );
}

export function Working({ progress }: { readonly progress: Progress | null }): VNode {
  const { answers } = useWorkbench();
  const words = useWords();
  const label = progress?.phase === 'simulate' ? words.simulating : words.solving;
  return (
    <span class="working">
      {progress ? (
        <progress aria-label={label} max={progress.total} value={progress.done} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <button type="button" class="link" onClick={() => answers.cancel()}>
        {words.cancel}
      </button>
    </span>
  );
}
