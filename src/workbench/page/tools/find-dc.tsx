import type { VNode } from 'preact';
import type { TuneAnswer } from '../../analyst/protocol.js';
import { roleOf, withRole } from '../../project/chart-edits.js';
import { withValue } from '../../project/parameter-edits.js';
import { Form, SelectField, TextField } from '../fields.js';
import { Withdrawn } from '../figure/figure.js';
import { Working } from '../figure/status-line.js';
import { ProblemBox, Prose } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { useCellFields } from './cell-fields.js';
import { FoundValues } from './found-values.js';
import { useGoalFields } from './goal-fields.js';
import { useKept } from './use-kept.js';
import { useQuestion } from './use-question.js';

const soundsLikeDc = /(?:^|_)(?:dc|dd|tn|ac|ca|target|difficult[yé]|needed|seuil)(?:_|$)/i;
const automatic = { from: '', to: '' };

export function FindDc(): VNode {
  const { answers, analyst, scene, layout, chartChanges, measureIn } = useWorkbench();
  const words = useWords();
  const { axes, chart } = layout.value;
  const numbers =
    answers.outline.value?.controls.filter(({ kind, fromRoster }) => kind === 'number' && !fromRoster) ?? [];
  const [name, ends] = [useKept('varied', ''), useKept('ends', automatic)];
  const control =
    numbers.find((each) => each.name === name.value) ??
    numbers.find((each) => soundsLikeDc.test(each.name)) ??
    numbers[0];
  const { goal, fields } = useGoalFields(['=', '>=', '<=', 'lowest', 'highest']);
  const others = axes.filter((axis) => axis.name !== control?.name);
  const swept = axes.length > others.length;
  const cell = useCellFields(
    others,
    words.each,
    (axis) => others.length > 1 && !['series', null].includes(roleOf(chart, axis.name)),
  );
  const question = { param: control?.name ?? '', ...ends.value, goal, held: cell.held };
  const { outcome, busy, progress, holder, ask } = useQuestion<TuneAnswer>(question, question.param);
  if (!control)
    return (
      <p class="tip">
        <Prose text={words.noNumberToVary} />
      </p>
    );

  function use(value: string): void {
    chartChanges.make((project, now) => {
      const fixed = swept ? withRole(project, now, control!, null, measureIn(now)?.name) : project;
      return withValue(fixed, control!, value);
    });
  }

  const answer = outcome.value;
  return (
    <>
      <p class="tip">{words.findIntro}</p>
      <Form onSubmit={() => void ask((hear) => analyst.ask('tune', [scene.value, question], hear))}>
        {fields}
        {cell.fields.length > 0 && <div class="fields row">{cell.fields}</div>}
        <div class="fields row">
          {' '}
          <SelectField
            label={words.vary}
            options={numbers.map((each) => ({ value: each.name, label: each.label }))}
            value={control.name}
            onChange={(next) => {
              name.value = next;
              ends.value = automatic;
            }}
          />
          {(['from', 'to'] as const).map((end) => (
            <TextField
              key={end}
              whole
              optional
              label={words[end]}
              placeholder={words.automaticEnd}
              value={ends.value[end]}
              onChange={(text) => (ends.value = { ...ends.value, [end]: text })}
            />
          ))}
          <button class="primary" disabled={goal === ''}>
            {words.find}
          </button>
          {busy && <Working progress={progress} />}
        </div>
      </Form>
      <div class="outcome" ref={holder} aria-live="polite">
        <ProblemBox problem={outcome.problem} />
        {answer?.status === 'failed' && <Withdrawn withdrawal={answer} />}
        {answer?.status === 'checked' && (
          <FoundValues label={control.label} inUse={swept ? null : control.value} answer={answer} use={use} />
        )}
      </div>
    </>
  );
}
