import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Control } from '../../analyst/protocol.js';
import { mapOf } from '../../project/analysis-document.js';
import { roleOf, withRole, type Role } from '../../project/chart-edits.js';
import { withValue } from '../../project/parameter-edits.js';
import { optionList, optionsOf } from '../fields.js';
import { Icon } from '../icon.js';
import { Prose } from '../problem-text.js';
import { SettingProblem } from '../setting-problem.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { oneColumn, useNarrow } from '../use-narrow.js';
import { FixedValue } from './fixed-value.js';
import { SweptValues } from './swept-values.js';

/** Sliders come first, where a phone shows them beside the chart. */
const kindOrder: readonly Control['kind'][] = ['number', 'choice', 'boolean', 'die', 'list'];

export function Parameters(): VNode {
  const { answers, workspace } = useWorkbench();
  const words = useWords();
  const narrow = useNarrow(oneColumn);
  // As it was at the start, so that no control moves while it is used.
  const swept = useMemo(() => mapOf(workspace.settings.value.get('sweep')), []);
  const rank = ({ kind, name }: Control): number => kindOrder.indexOf(kind) + (narrow && swept.has(name) ? 0.5 : 0);
  const controls = answers.outline.value?.controls.toSorted((a, b) => rank(a) - rank(b));
  return (
    <section class="parameters" aria-label={words.parameters}>
      <h2 class="pane-head">{words.parameters}</h2>
      {controls?.map((control) => (
        <Parameter key={`${control.kind} ${control.name}`} control={control} />
      ))}
      {controls?.length === 0 && (
        <p class="tip">
          <Prose text={words.noParameters} />
        </p>
      )}
    </section>
  );
}

function Parameter({ control }: { readonly control: Control }): VNode {
  const { answers, workspace, layout, chartChanges, measureIn } = useWorkbench();
  const words = useWords();
  const id = useId();
  const { name, label, fromRoster, usual, formula } = control;
  const [set, swept] = ['set', 'sweep'].map((key) =>
    fromRoster ? undefined : mapOf(workspace.settings.value.get(key)).get(name),
  );
  const role = swept === undefined ? 'fixed' : (roleOf(layout.value.chart, name) ?? 'free');
  const roles = optionsOf(words.roles).filter(({ value }) => value !== 'free' || role === 'free');

  function cast(next: string): void {
    const given = next === 'fixed' ? null : (next as Role);
    chartChanges.make((project, now) => {
      // While a setting is wrong the layout is the last good one, and may have an axis that has been fixed since.
      const sweep = mapOf(workspace.settings.value.get('sweep'));
      const fixed = now.controls.filter((each) => !sweep.has(each.name));
      const axes = now.axes.filter((axis) => !fixed.some((each) => each.name === axis.name));
      const sides = answers.figures.value?.advice?.sides ?? [];
      const facts = sides.filter(({ value }) => now.axes.every((axis) => axis.name !== value));
      const latest = now.controls.find((each) => each.name === name) ?? control;
      return withRole(
        project,
        { ...now, axes, fact: facts.length === 1 ? facts[0]!.value : undefined },
        latest,
        given,
        measureIn(now)?.name,
      );
    });
  }

  /** The button goes, so the focus moves on. */
  function reset(): void {
    workspace.edit((project) => withValue(project, control, null));
    document.getElementById(id)?.focus();
  }

  return (
    <div class={`parameter ${control.kind} ${swept === undefined ? 'fixed' : 'swept'}`}>
      <label for={id} id={`${id}-label`} title={name}>
        {label}
      </label>
      <span class="parameter-tools">
        {set !== undefined && (set !== usual || formula !== null) && (
          <button
            class="quiet small"
            title={words.resetTo(formula ?? control.options.find(({ value }) => value === usual)?.label ?? usual)}
            aria-label={words.reset(label)}
            onClick={reset}
          >
            <Icon name="undo" />
          </button>
        )}
        {!fromRoster && (!control.map || swept !== undefined) && (
          <select
            class="role"
            aria-label={words.roleOf(label)}
            value={role}
            onChange={(event) => cast(event.currentTarget.value)}
          >
            {optionList(roles)}
          </select>
        )}
      </span>
      <div class="parameter-value">
        {swept !== undefined ? (
          <SweptValues id={id} control={control} written={swept} />
        ) : fromRoster ? (
          <output id={id} class="tip">
            {words.fromCharacters}
          </output>
        ) : (
          <FixedValue id={id} control={control} written={set} />
        )}
      </div>
      <SettingProblem path={[swept === undefined ? 'set' : 'sweep', name]} />
      {formula !== null && set === undefined && swept === undefined && !fromRoster && (
        <p class="tip follows">
          <Prose text={words.follows(formula)} />
        </p>
      )}
    </div>
  );
}
