import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './icon.js';
import { useWords, useWorkbench } from './state/workbench.js';

type Direction = 'undo' | 'redo';

/** What is typed here is not yet part of the work, so the browser's own undo serves it. */
const ownUndo = 'dialog, dialog *, .tool :is(textarea, [type=text], [type=number])';

/** Undo and Redo for the whole work, with their keys. */
export function UndoButtons(): VNode {
  const { workspace, chartChanges } = useWorkbench();
  const words = useWords();
  // A change that still waits is the last step.
  const go = (direction: Direction): void => {
    if (direction === 'undo' && chartChanges.takeBack()) return;
    // Any new change ends what can be redone.
    if (!chartChanges.isBehind.value) workspace[direction]();
  };
  useEffect(() => {
    const listen = (event: KeyboardEvent | InputEvent): void => {
      const direction = directionOf(event);
      if (!direction || (event.target instanceof Element && event.target.matches(ownUndo))) return;
      event.preventDefault();
      go(direction);
    };
    const stop = new AbortController();
    for (const type of ['keydown', 'beforeinput'] as const)
      addEventListener(type, listen, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  // A button that became disabled would drop the focus.
  const button = (direction: Direction, possible: boolean): VNode => (
    <button
      class="quiet"
      title={words[direction]}
      aria-label={words[direction]}
      aria-disabled={!possible}
      onClick={() => go(direction)}
    >
      <Icon name={direction === 'undo' ? 'back' : 'forward'} />
    </button>
  );
  return (
    <div class="undo">
      {button('undo', workspace.canUndo.value)}
      {button('redo', workspace.canRedo.value)}
    </div>
  );
}

/** The browser's Edit menu, and a phone's gestures, send no key. */
function directionOf(event: KeyboardEvent | InputEvent): Direction | null {
  if (event instanceof InputEvent)
    return event.inputType === 'historyUndo' ? 'undo' : event.inputType === 'historyRedo' ? 'redo' : null;
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  // A keyboard with no Latin letters has Z where the American one does.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : event.key > '\u0370' && event.code.slice(3).toLowerCase();
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' && event.ctrlKey ? 'redo' : null;
}
