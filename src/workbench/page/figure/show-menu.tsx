import type { VNode } from 'preact';
import type { ChartView, Control } from '../../analyst/protocol.js';
import { showingMeasure, showingOutput } from '../../project/chart-edits.js';
import { showingMap, showingStrategy } from '../../project/play-charts.js';
import { optionList } from '../fields.js';
import { useWords, useWorkbench } from '../state/workbench.js';

/** Past this, their pairs would swamp the menu, and are left to the analysis's text. */
const mostOutputsPaired = 8;

/** What the chart is of. Each entry's value is its kind, a space and its name. */
export function ShowMenu(): VNode {
  const { answers, tool, layout, redraw, winningEnd } = useWorkbench();
  const words = useWords();
  const figures = answers.figures.value;
  const { outputs = [], controls = [] } = answers.outline.value ?? {};
  const measures = figures?.measures ?? [];
  const decisions = controls.filter(({ decision }) => decision);
  const shown = entryOf(layout.value.chart, { output: outputs[0]?.name, measure: measures[0]?.name, decisions });

  function show({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const [, kind, name = ''] = /^(\w+) (.*)$/s.exec(select.value) ?? [];
    if (kind === 'map') return redraw(() => showingMap);
    if (kind === 'strategy') return redraw((now) => showingStrategy(now, name));
    if (kind === 'output') return redraw((now) => showingOutput(now, ...name.split(',')));
    const measure = kind === 'measure' && measures.find((each) => each.name === name);
    if (measure)
      return redraw((now) => ({ ...showingMeasure(now, name), best: now.chart.best && winningEnd(measure) }));
    select.value = shown;
    tool.value = 'measures';
  }

  const plays = [
    ...(controls.some(({ map }) => map?.hasMover) ? [{ value: 'map ', label: words.route }] : []),
    ...decisions.map(({ name, label }) => ({ value: `strategy ${name}`, label: words.whatToDoAbout(label) })),
  ];
  const pairs = outputs.flatMap((first, row) =>
    outputs.flatMap((second, column) => {
      const value = `output ${first.name},${second.name}`;
      const isOffered = value === shown || (row < column && outputs.length <= mostOutputsPaired);
      return isOffered ? [{ value, label: words.pairOf(first.label, second.label) }] : [];
    }),
  );
  return (
    <select
      class="shown"
      aria-label={words.show}
      value={shown}
      disabled={!figures}
      title={figures ? undefined : words.chartWaits}
      onChange={show}
    >
      <optgroup label={words.measures}>
        {optionList([
          ...measures.map(({ name, label }) => ({ value: `measure ${name}`, label })),
          { value: '', label: words.newMeasure },
        ])}
      </optgroup>
      <optgroup label={words.distributions}>
        {optionList(
          outputs.map(({ name, label }) => ({
            value: `output ${name}`,
            label: words.distributionOf(name === 'value' && outputs.length === 1 ? null : label),
          })),
        )}
      </optgroup>
      {plays.length > 0 && <optgroup label={words.play}>{optionList(plays)}</optgroup>}
      {pairs.length > 0 && <optgroup label={words.pairs}>{optionList(pairs)}</optgroup>}
    </select>
  );
}

/** A chart that names nothing shows the first of its kind. */
function entryOf(
  { type, values, decision }: ChartView,
  first: { readonly output?: string; readonly measure?: string; readonly decisions: readonly Control[] },
): string {
  if (type === 'map') return 'map ';
  if (type === 'distribution') return `output ${values.join() || first.output}`;
  if (type !== 'strategy') return `measure ${values[0] ?? first.measure}`;
  return `strategy ${decision ?? (first.decisions.find(({ value }) => value === 'best') ?? first.decisions[0])?.name}`;
}
