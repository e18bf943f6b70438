import type { VNode } from 'preact';
import { terrainOf } from '../../../language/index.js';
import type { Control } from '../../analyst/protocol.js';
import { showingMap } from '../../project/play-charts.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { squareLook } from './square-look.js';
import { useMap } from './use-map.js';

/** A map among the parameters: a small picture of it, which opens the painter. */
export function MapValue({ id, control }: { readonly id: string; readonly control: Control }): VNode {
  const { layout, painting, redraw } = useWorkbench();
  const words = useWords();
  const { rows, terrains } = useMap(control);
  const isOpen = painting.value === control.name;

  function toggle(): void {
    painting.value = isOpen ? null : control.name;
    if (!isOpen && control.map!.hasMover && layout.value.chart.type !== 'map') redraw(() => showingMap);
  }

  return (
    <button
      id={id}
      class="map-value"
      aria-label={words.paintThe(control.label)}
      aria-expanded={isOpen}
      onClick={toggle}
    >
      <span class="thumbnail" style={{ '--columns': rows[0]!.length, '--rows': rows.length }}>
        {rows.flat().map((sign, index) => (
          <span key={index} class={squareLook(terrainOf({ terrains }, sign)!, sign).class} />
        ))}
      </span>
      {words.paint}
    </button>
  );
}
