import { expect, it } from 'vitest';
import { figuresOf, typed } from '../in-place.js';

const project = typed(
  'd20 + a + b + c >= 15',
  'sweep: { a: 1..6, b: 1..3, c: 1..2 }\ncharts: [{ type: heatmap, x: a, y: b, facet: c }]',
);

// The room for a chart in a window of 1280 px, and on a phone.
it.each([
  [630, 'side by side'],
  [360, 'one above the other'],
])('draws two panels in %i px %s, at a size that can be read', async (room, arranged) => {
  const { svg } = await figuresOf(project, { width: room });
  const [width, height] = /width="(\d+)" height="(\d+)"/.exec(svg!)!.slice(1).map(Number);
  const smallest = Math.min(...[...svg!.matchAll(/font-size="([\d.]+)/g)].map(([, size]) => Number(size)));
  expect(width > 2 * height ? 'side by side' : 'one above the other').toBe(arranged);
  expect(smallest * Math.min(1, room / width)).toBeGreaterThanOrEqual(10);
});
