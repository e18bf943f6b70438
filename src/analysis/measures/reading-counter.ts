import type { Expansion, PlacedReading } from './expansion.js';

/** An operation with more operands than this spans an axis, and is shared by the cells along it. */
const mostOperandsToWalk = 8;

/**
 * Counts the different figures in an expansion that pass a test. A part that spans an axis is walked once for all its
 * cells, so `x - max(x over a)` takes no longer in each cell as `a` grows.
 */
export class ReadingCounter {
  private readonly numbers = new Map<Expansion, number>();
  private readonly inSpans = new Map<string, ReadonlySet<PlacedReading>>();

  constructor(private readonly passes: (reading: PlacedReading) => boolean) {}

  in(expansion: Expansion): number {
    const near = partsOf([expansion], (part) => !isSpan(part));
    const spans = near.filter(isSpan);
    for (const span of spans) if (!this.numbers.has(span)) this.numbers.set(span, this.numbers.size);
    const key = spans.map((span) => this.numbers.get(span)).join();
    if (!this.inSpans.has(key)) this.inSpans.set(key, new Set(this.passing(partsOf(spans, () => true))));
    const shared = this.inSpans.get(key)!;
    return shared.size + this.passing(near).filter((reading) => !shared.has(reading)).length;
  }

  private passing(parts: readonly Expansion[]): PlacedReading[] {
    return parts.filter((part) => part.kind === 'figure').filter(this.passes);
  }
}

function isSpan(part: Expansion): boolean {
  return part.kind === 'operation' && part.operands.length > mostOperandsToWalk;
}

/** The roots and all that lies under them, each once. */
function partsOf(roots: readonly Expansion[], goesInto: (part: Expansion) => boolean): Expansion[] {
  const met = new Set(roots);
  for (const part of met) {
    if (part.kind === 'operation' && goesInto(part)) for (const operand of part.operands) met.add(operand);
  }
  return [...met];
}
