import type { VNode } from 'preact';
import type { ChartView, LabelledValue } from '../../analyst/protocol.js';
import { rivalAxes, showingWinner } from '../../project/play-charts.js';
import { optionList, optionsOf } from '../fields.js';
import { usePaintableMaps } from '../map/use-map.js';
import { useWords, useWorkbench } from '../state/workbench.js';

/** The settings that only one type of chart has. */
export function ChartFields(): VNode | null {
  const { answers, layout, measure, painting, redraw } = useWorkbench();
  const words = useWords();
  const { chart, axes } = layout.value;
  const ground = usePaintableMaps().find(({ map }) => map!.hasMover);

  if (chart.type === 'map')
    return (
      <div class="held">
        <ChartField
          label={words.inSquares}
          value={chart.squares ?? 'reach'}
          options={optionsOf(words.squareFigures)}
          onChange={(squares) => redraw(() => ({ squares: squares as ChartView['squares'] }))}
        />
        {ground && painting.value !== ground.name && (
          <button class="link" onClick={() => (painting.value = ground.name)}>
            {words.paint}
          </button>
        )}
      </div>
    );

  if (chart.type === 'winner') {
    const rivals = axes.filter((axis) => axis.name === chart.among || rivalAxes(layout.value).includes(axis));
    return (
      <div class="held">
        <ChartField
          label={words.among}
          value={chart.among}
          options={rivals.map(({ name, label }) => ({ value: name, label }))}
          onChange={(among) => redraw((now) => showingWinner(now, among, now.chart.values[0] ?? measure.value!.name))}
        />
        <ChartField
          label={words.wins}
          value={chart.best}
          options={optionsOf(words.winningEnds)}
          onChange={(best) => redraw(() => ({ best: best as ChartView['best'] }))}
        />
      </div>
    );
  }

  if (chart.type !== 'strategy') return null;
  const facts =
    answers.figures.value?.advice?.sides.filter(({ value }) => axes.every(({ name }) => name !== value)) ?? [];
  const swept = axes.filter(({ name }) => name !== chart.decision);
  const sides = [...swept.map(({ name, label }) => ({ value: name, label })), ...facts];
  if (sides.length < 2) return null;
  /** A name that is moved to one side leaves the place that it had. */
  const place = (side: 'x' | 'y', name: string): void =>
    redraw(({ chart: now }) => {
      const left = (['x', 'y', 'facet'] as const).find((key) => now[key] === name);
      return { ...(left && { [left]: now[side] }), [side]: name || undefined };
    });
  return (
    <div class="held">
      {(['x', 'y'] as const).map((side) => {
        const isListed = sides.some(({ value }) => value === chart[side]);
        // The chart is drawn without a side that the decision no longer rests on.
        const name = isListed ? chart[side] : answers.figures.value?.chart[side];
        const unlisted = name && !sides.some(({ value }) => value === name) ? [{ value: name, label: name }] : [];
        return (
          <ChartField
            key={side}
            label={words.sides[side]}
            value={name}
            options={[{ value: '', label: words.automatic }, ...sides, ...unlisted]}
            onChange={(next) => place(side, next)}
          />
        );
      })}
    </div>
  );
}

function ChartField(props: {
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly LabelledValue[];
  onChange(value: string): void;
}): VNode {
  return (
    <label>
      {props.label}
      <select value={props.value ?? ''} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {optionList(props.options)}
      </select>
    </label>
  );
}
