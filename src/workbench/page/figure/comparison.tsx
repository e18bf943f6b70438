import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Changes } from '../../analyst/protocol.js';
import { ownRuleLines, settingsIn, settingsOf } from '../../project/differences.js';
import { titleOf } from '../../project/gallery.js';
import { swapped } from '../../project/pin.js';
import { hasDifference } from '../../project/play-charts.js';
import type { Project } from '../../project/project.js';
import { DataTable } from '../data-table.js';
import { Segments } from '../fields.js';
import { useWords, useWorkbench } from '../state/workbench.js';

export function PinBar(): VNode | null {
  const { workspace, answers, chartChanges } = useWorkbench();
  const words = useWords();
  const { project, pinned, difference = true } = workspace.work.value;
  const { changes, chart, undrawn } = answers.figures.value ?? {};
  const isDrawable = chart !== undefined && hasDifference(chart);
  if (!pinned) return null;
  if (!changes)
    return (
      <div class="pin-bar">
        <PinSummary pinned={pinned} said={words.pinnedWaiting} />
      </div>
    );
  return (
    <div class="pin-bar">
      <PinSummary
        pinned={pinned}
        said={
          !isDrawable
            ? words.onlyNow
            : difference && !changes.drawn && !undrawn && answers.current.value
              ? words.nothingShared
              : words.pinnedDiffers
        }
      />
      {isDrawable && (
        <Segments
          label={words.pinnedDiffers}
          options={{ difference: words.difference, now: words.now }}
          value={difference ? 'difference' : 'now'}
          onChange={(shown) => workspace.change({ project, pinned, ...(shown === 'now' && { difference: false }) })}
        />
      )}
      <button class="link" title={words.swapTip} onClick={() => chartChanges.follow(swapped)}>
        {words.swap}
      </button>
    </div>
  );
}

/** What was pinned: each of its settings that is not the present one, or its rule. */
function PinSummary({ pinned, said }: { readonly pinned: Project; readonly said: string }): VNode {
  const { workspace, answers } = useWorkbench();
  const words = useWords();
  const project = workspace.project.value;
  const [title, then] = useMemo(() => [titleOf(pinned, words.lang), settingsOf(pinned)] as const, [pinned, words]);
  const now = settingsIn(workspace.settings.value);
  const [line] = useMemo(() => ownRuleLines(pinned, project), [pinned, project.files]);
  const settings = (answers.outline.value?.controls ?? []).flatMap(
    ({ name, label, usual, fromRoster, options, map }) => {
      const [before, after] = [then.get(name) ?? (line === undefined ? usual : null), now.get(name) ?? usual];
      if (before === null || before === after || fromRoster) return [];
      const shown = (value: string): string => options.find((each) => each.value === value)?.label ?? value;
      return map ? words.otherMap(label) : `${label} ${shown(before)} → ${shown(after)}`;
    },
  );
  return (
    <span>
      {said}
      <span class="pin-summary">
        {words.pinned}
        {words.colon}
        {(settings.length > 0 && line === undefined ? settings : [title, ...settings]).join(' · ')}
        {line !== undefined && line !== title && (
          <>
            {' '}
            · <code>{line}</code>
          </>
        )}
      </span>
    </span>
  );
}

export function ChangeList({ changes: { largest, targets } }: { readonly changes: Changes }): VNode {
  const words = useWords();
  return (
    <div class="below-chart changes">
      {targets.map(({ change, text }, index) => (
        <p key={index}>
          <span class={`verdict ${change === 'won' ? 'met' : 'missed'}`}>
            {words.targetChanges[change === 'won' ? 'won' : 'lost']}
          </span>{' '}
          {text}
        </p>
      ))}
      {largest.rows.length > 0 ? <DataTable table={largest} /> : <p class="tip">{words.nothingMoved}</p>}
    </div>
  );
}
