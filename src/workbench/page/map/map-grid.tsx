import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { columnAndRow, columnLetters, squareAt, squareName, terrainOf } from '../../../language/index.js';
import type { Control } from '../../analyst/protocol.js';
import { blankSign, nearestOn, signAt, signsOf, type MapRows } from '../../project/painting.js';
import { useWords } from '../state/workbench.js';
import { RouteLine } from './route-line.js';
import { squareLook } from './square-look.js';
import { useBrush } from './use-brush.js';

interface MapGridProps {
  readonly control: Control;
  readonly rows: MapRows;
  /** What is painted. */
  readonly sign: string;
  onSign(sign: string): void;
}

/** The columns and rows by which a key moves. */
const moves: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** The squares to paint, by mouse, touch or keyboard. It is one stop for Tab. */
export function MapGrid({ control, rows, sign, onSign }: MapGridProps): VNode {
  const words = useWords();
  const { terrains } = control.map!;
  const brush = useBrush(control, rows);
  const grid = useRef<HTMLTableElement>(null);
  const tipId = useId();
  const cursor = useSignal(squareAt(1, 1));
  const here = nearestOn(rows, columnAndRow(cursor.value));
  const cellOf = (square: number): HTMLElement => grid.current!.querySelector(`[data-square="${square}"]`)!;
  useLayoutEffect(() => {
    if (grid.current!.contains(document.activeElement)) cellOf(here).focus({ preventScroll: brush.isDown() });
  }, [here]);

  /** A stroke that begins on the start moves it, whatever is being painted. */
  function begin(square: number, wanted: string): void {
    const under = signAt(rows, square)!;
    brush.putDown(signsOf(terrains, 'start').includes(under) ? under : wanted, square);
  }

  function press(event: PointerEvent): void {
    const square = squareUnder(event);
    if (square === null || !event.isPrimary || event.button !== 0) return;
    grid.current!.setPointerCapture(event.pointerId);
    begin((cursor.value = square), sign);
  }

  function slide(event: PointerEvent): void {
    const square = event.isPrimary && event.buttons > 0 && brush.isDown() ? squareUnder(event) : null;
    if (square !== null) brush.moveTo((cursor.value = square));
  }

  function type(event: KeyboardEvent): void {
    const { key, shiftKey, metaKey, ctrlKey, altKey } = event;
    // On a French keyboard `#` and `~` take AltGr, which Windows tells as Ctrl with Alt.
    if (metaKey || (ctrlKey && !altKey)) return;
    const move = moves[key];
    const typed = [key, key.toUpperCase(), key.toLowerCase()].find((each) => terrainOf({ terrains }, each));
    const dabbed =
      typed ?? { ' ': sign, Enter: sign, Delete: blankSign(terrains), Backspace: blankSign(terrains) }[key];
    if (move && !altKey) {
      const { column, row } = columnAndRow(here);
      cursor.value = nearestOn(rows, { column: column + move[0], row: row + move[1] });
      if (shiftKey && !brush.isDown()) begin(here, sign);
      if (shiftKey) brush.moveTo(cursor.value);
    } else if (dabbed) {
      if (typed) onSign(typed);
      brush.putDown(dabbed, here);
      brush.lift();
    } else return;
    event.preventDefault();
  }

  const cell = (each: string, square: number): VNode => {
    const terrain = terrainOf({ terrains }, each)!;
    const label = `${squareName(square)}, ${terrain.label}${terrain.signs.length > 1 ? ` ${each}` : ''}`;
    return (
      <td key={square} data-square={square} aria-label={label} title={label} tabIndex={square === here ? 0 : -1}>
        <span aria-hidden="true" {...squareLook(terrain, each)} />
      </td>
    );
  };

  return (
    <>
      <div class="map-scroller">
        <div class="map-board" style={{ '--columns': rows[0]!.length, '--rows': rows.length }}>
          <table
            ref={grid}
            role="grid"
            aria-label={control.label}
            aria-describedby={tipId}
            onPointerDown={press}
            onPointerMove={slide}
            onLostPointerCapture={brush.lift}
            onKeyDown={type}
            onKeyUp={({ key }) => key === 'Shift' && brush.lift()}
            onFocusIn={({ target }) => (cursor.value = squareOf(target as Element) ?? here)}
            onFocusOut={({ currentTarget, relatedTarget }) =>
              currentTarget.contains(relatedTarget as Node | null) || brush.lift()
            }
          >
            <tbody>
              <tr aria-hidden="true">
                <td />
                {rows[0]!.map((_, column) => (
                  <th key={column}>{columnLetters(column + 1)}</th>
                ))}
              </tr>
              {rows.map((signs, row) => (
                <tr key={row}>
                  <th aria-hidden="true">{row + 1}</th>
                  {signs.map((each, column) => cell(each, squareAt(column + 1, row + 1)))}
                </tr>
              ))}
            </tbody>
          </table>
          {control.map!.hasMover && <RouteLine rows={rows} />}
        </div>
      </div>
      <p id={tipId} class="tip map-keys">
        {words.paintKeys}
      </p>
    </>
  );
}

function squareUnder({ clientX, clientY }: PointerEvent): number | null {
  return squareOf(document.elementFromPoint(clientX, clientY));
}

function squareOf(element: Element | null): number | null {
  const square = element?.closest<HTMLElement>('[data-square]')?.dataset.square;
  return square === undefined ? null : Number(square);
}
