import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Control } from '../../analyst/protocol.js';
import { listOf, textOf, type Data } from '../../project/analysis-document.js';
import { valueData } from '../../project/edits.js';
import { withSweep } from '../../project/parameter-edits.js';
import { TextInput } from '../fields.js';
import { Prose } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';

interface SweptValuesProps {
  readonly id: string;
  readonly control: Control;
  readonly written: Data;
}

/** A comma or a semicolon, unless it is part of a die such as `d[0, 1]`. */
const outsideBrackets = /[,;](?![^([]*[)\]])/;

const examples: Partial<Record<Control['kind'], string>> = { die: '2d6, 1d12+3', list: '[3, 3], [2, 4]' };

/** The control for a parameter that takes several values. */
export function SweptValues({ id, control, written }: SweptValuesProps): VNode {
  const { name, label, kind, options } = control;
  const { workspace, layout } = useWorkbench();
  const words = useWords();
  const asList = useSignal(false);
  const type = (values: Data): void => workspace.type(id, (project) => withSweep(project, control, values));
  const items = listOf(written).map(textOf);

  if ((kind === 'choice' && control.decision !== 'number') || kind === 'boolean') {
    const plain = items.every((item) => options.some(({ value }) => value === item));
    const chosen = plain
      ? items
      : (layout.value.axes.find((axis) => axis.name === name)?.options.map(({ value }) => value) ?? []);
    const toggle = (value: string): void => {
      const next = options.map((option) => option.value).filter((each) => chosen.includes(each) !== (each === value));
      workspace.edit((project) => withSweep(project, control, next));
    };
    return (
      <div class="chips" role="group" aria-labelledby={`${id}-label`}>
        {options.map(({ value, label: shown }) => (
          <button
            key={value}
            aria-pressed={chosen.includes(value)}
            disabled={String(chosen) === value}
            title={String(chosen) === value ? words.lastValue : undefined}
            onClick={() => toggle(value)}
          >
            {shown}
          </button>
        ))}
      </div>
    );
  }

  const [, from, to] = /^(-?\d+)\.\.(-?\d+)$/.exec(items.join()) ?? [];
  if (from === undefined || to === undefined || asList.value) {
    const write = (text: string): void => {
      asList.value = true;
      // Numbers with no brackets are one list, as they are while it is fixed.
      const lists = /^[^[\]]*\d[^[\]]*$/.test(text) ? [`[${text}]`] : text.split(/(?<=\])[\s,;]*/);
      const parts = kind === 'list' ? lists : text.split(outsideBrackets);
      type(
        parts
          .map((part) => part.trim())
          .filter(Boolean)
          .map(valueData),
      );
    };
    return (
      <>
        <TextInput
          id={id}
          label={words.valuesOf(label)}
          placeholder={control.decision ? 'best, 1..3' : (examples[kind] ?? '1..4, 8, 12')}
          value={items.join(', ')}
          onChange={write}
        />
        {examples[kind] && items.length < 2 && (
          <p class="tip">
            <Prose text={words.typeSeveral(examples[kind])} />
          </p>
        )}
      </>
    );
  }
  return (
    <>
      <span aria-hidden="true">{words.from}</span>
      <TextInput
        whole
        id={id}
        label={`${label}, ${words.from}`}
        value={from}
        onChange={(text) => type(`${text}..${to}`)}
      />
      <span aria-hidden="true">{words.to}</span>
      <TextInput whole label={`${label}, ${words.to}`} value={to} onChange={(text) => type(`${from}..${text}`)} />
      <button
        class="quiet small push"
        aria-label={`${words.asList}${words.colon}${label}`}
        onClick={() => {
          asList.value = true;
          requestAnimationFrame(() => document.getElementById(id)?.focus());
        }}
      >
        {words.asList}
      </button>
    </>
  );
}
