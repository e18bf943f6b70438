import type { VNode } from 'preact';
import type { Control } from '../../analyst/protocol.js';
import { withValue } from '../../project/parameter-edits.js';
import { showingStrategy } from '../../project/play-charts.js';
import { optionList, optionsOf, TextInput } from '../fields.js';
import { useWords, useWorkbench } from '../state/workbench.js';

interface DecisionValueProps {
  readonly id: string;
  readonly control: Control;
  readonly value: string;
}

/** Stands in the menu for every number. No option of a decision among numbers has a name. */
const aNumber = 'number';

/** How a decision is played: at best, at random, or held to one option. */
export function DecisionValue({ id, control, value }: DecisionValueProps): VNode {
  const { workspace, layout, redraw } = useWorkbench();
  const words = useWords();
  const { name, label, decision, options } = control;
  const isNumber = decision === 'number' && !Object.hasOwn(words.holds, value);
  const always =
    decision === 'number'
      ? [{ value: aNumber, label: words.alwaysNumber }]
      : options.flatMap((each) =>
          Object.hasOwn(words.holds, each.value) ? [] : { ...each, label: words.alwaysOption(each.label) },
        );
  const pick = (picked: string): void =>
    workspace.edit((project) =>
      withValue(project, control, decision === 'number' && picked === aNumber ? '1' : picked),
    );
  const { chart } = layout.value;

  return (
    <>
      <select id={id} value={isNumber ? aNumber : value} onChange={(event) => pick(event.currentTarget.value)}>
        {optionList(optionsOf(words.holds))}
        {always.length > 0 && <optgroup label={words.always}>{optionList(always)}</optgroup>}
      </select>
      {isNumber && (
        <TextInput
          whole
          label={words.exactValueOf(label)}
          value={value}
          onChange={(typed) => workspace.type(id, (project) => withValue(project, control, typed))}
        />
      )}
      {value === 'best' && (
        <button
          class="quiet small"
          aria-label={words.whatToDoAbout(label)}
          aria-pressed={chart.type === 'strategy' && chart.decision === name}
          onClick={() => redraw((now) => showingStrategy(now, name))}
        >
          {words.whatToDo}
        </button>
      )}
    </>
  );
}
