import type { ComponentChildren, VNode } from 'preact';
import type { ChartView } from '../../analyst/protocol.js';
import { asType, hasOrder } from '../../project/chart-edits.js';
import { withPinToggled } from '../../project/pin.js';
import { rivalAxes, showingWinner } from '../../project/play-charts.js';
import { optionList, Segments } from '../fields.js';
import { Icon } from '../icon.js';
import { useWorkbench } from '../state/workbench.js';
import { ChartFields } from './chart-fields.js';
import { ShowMenu } from './show-menu.js';

/** What the chart shows, and how. */
export function ChartBar(): VNode {
  const workbench = useWorkbench();
  const { workspace, answers, chartChanges, redraw } = workbench;
  const [words, layout, figures] = [workbench.words.value, workbench.layout.value, answers.figures.value];
  const { chart, axes } = layout;
  const outputs = answers.outline.value?.outputs ?? [];
  const isDistribution = chart.type === 'distribution';
  const [rival] = rivalAxes(layout);
  const isPlay = chart.type === 'strategy' || chart.type === 'map';
  const waits = answers.problem.value !== null || !figures;

  function hold(axis: string, value: string): void {
    redraw((now) => {
      const where = new Map(now.chart.where).set(axis, [value]);
      if (value === '') where.delete(axis);
      return { where };
    });
  }

  function drawAs(type: ChartView['type']): void {
    redraw((now) => {
      if (type !== 'winner') return asType(now, type);
      const among = now.chart.among ?? rivalAxes(now)[0]?.name;
      const measure = workbench.measureIn(now)!;
      return among
        ? { ...showingWinner(now, among, measure.name), best: now.chart.best ?? workbench.winningEnd(measure) }
        : {};
    });
  }

  const { pinned } = workspace.work.value;
  const held = axes.filter(
    ({ name }) =>
      chart.where.has(name) || (isPlay && name !== chart.x && name !== chart.y) || (isDistribution && axes.length > 1),
  );
  return (
    <div class="chart-bar">
      <ChartChoices>
        {figures && figures.charts.length > 1 && (
          <div class="tabs charts" role="group" aria-label={words.chart}>
            {figures.charts.map(({ index, title }) => (
              <button
                key={index}
                aria-pressed={index === chart.index}
                onClick={() => chartChanges.make((old) => ({ ...old, chart: index }))}
              >
                {title}
              </button>
            ))}
          </div>
        )}
        <ShowMenu />
        {isDistribution
          ? hasOrder(chart, outputs) && (
              <Segments
                label={words.drawAs}
                options={words.views}
                value={chart.view ?? 'exactly'}
                onChange={(view) => redraw(() => ({ view }))}
              />
            )
          : axes.length > 0 &&
            !isPlay && (
              <Segments<ChartView['type']>
                label={words.drawAs}
                options={rival || chart.type === 'winner' ? { ...words.types, winner: words.winner } : words.types}
                value={chart.type}
                onChange={drawAs}
              />
            )}
      </ChartChoices>
      <button
        class="quiet push"
        title={pinned ? words.unpinTip : waits ? words.chartWaits : words.pinTip}
        aria-pressed={pinned !== null}
        disabled={!pinned && waits}
        onClick={() => chartChanges.follow(withPinToggled)}
      >
        <Icon name="pin" />
        <span class="roomy">{words.pin}</span>
        {pinned && <Icon name="cross" />}
      </button>
      <ChartChoices>
        <ChartFields />
        {held.length > 0 && (
          <div class="held">
            {held.map(({ name, label, options }) => {
              const kept = chart.where.get(name) ?? [];
              const several = kept.length > 1 ? [{ value: kept.join(', '), label: kept.join(', ') }] : [];
              return (
                <label key={name}>
                  {label}
                  <select value={kept.join(', ')} onChange={({ currentTarget: { value } }) => hold(name, value)}>
                    {optionList([{ value: '', label: words.each }, ...several, ...options])}
                  </select>
                </label>
              );
            })}
          </div>
        )}
      </ChartChoices>
    </div>
  );
}

/** They could not show their effect while the rule or a setting has a mistake, and say so. */
function ChartChoices({ children }: { readonly children: ComponentChildren }): VNode {
  const { answers, words } = useWorkbench();
  const waits = answers.outlineIsOld.value;
  return (
    <fieldset class="chart-choices" role="none" disabled={waits} title={waits ? words.value.status.wrong : undefined}>
      {children}
    </fieldset>
  );
}
