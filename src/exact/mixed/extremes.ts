import { entryBytes, productCost, type Budget } from '../budget.js';
import { bitsOf } from '../numbers/whole.js';
import type { Joint } from '../pools/joint.js';
import { collected } from '../pools/mass-function.js';
import { seenFrom } from './build-term.js';
import { numberOf } from './kinds.js';
import type { RolledLeaf, TermQuery } from './term.js';

type End = 'highest' | 'lowest';

/**
 * The highest die of one roll of like dice, the lowest, or both. All n dice lie from a to b with the chance
 * P(a ≤ die ≤ b)ⁿ, and differences of those give the chance that a and b both show. Null for any other queries.
 */
export function extremesJoint(queries: readonly TermQuery[], budget: Budget): Joint | null {
  const asked = queries.map(extremeOf);
  const leaf = asked[0]?.leaf;
  if (!leaf || asked.some((other) => other?.leaf !== leaf)) return null;
  const ends = asked.map((extreme) => extreme!.end);
  const { values, weights, total } = collected(leaf.die.values.map(numberOf), leaf.die.weights, leaf.die.total, null);
  const [count, bits, both] = [BigInt(leaf.most), leaf.most * bitsOf(total), new Set(ends).size > 1];
  const rows = both ? (values.length * (values.length + 1)) / 2 : values.length;
  budget.checkMemory(rows * entryBytes(bits, ends.length));
  budget.prepay(rows * (6 + 2 * productCost(bits / 2, bits / 2)));

  // Going from the end that is not asked for, one row of ranges is enough.
  const order = values.map((_, i) => (ends[0] === 'highest' ? i : values.length - 1 - i));
  const joint = { total: total ** count, weights: [] as bigint[], answers: ends.map((): number[] => []) };
  const orderedWeights = order.map((i) => weights[i]!);
  const numbers = order.map((i) => values[i]! | 0);
  const isFarEnd = ends.map((end) => end === ends[0]);
  const narrower = order.map(() => 0n);
  for (let from = both ? order.length - 1 : 0; from >= 0; from--) {
    let weight = 0n;
    let before = 0n;
    for (let to = from; to < order.length; to++) {
      weight += orderedWeights[to]!;
      const within = weight ** count;
      const showingFirst = within - narrower[to]!;
      const showingBoth = showingFirst - before;
      if (showingBoth) {
        joint.weights.push(showingBoth);
        for (let i = 0; i < ends.length; i++) joint.answers[i]!.push(numbers[isFarEnd[i] ? to : from]!);
      }
      narrower[to] = within;
      before = showingFirst;
    }
  }
  return joint;
}

function extremeOf({ kind, term }: TermQuery): { leaf: RolledLeaf; end: End } | null {
  if (kind !== 'sum' || term.kind !== 'derived' || term.operation.kind !== 'ranks') return null;
  const [window, leaf] = [term.operation, term.parts[0]!];
  if (leaf.kind !== 'rolled' || leaf.die.isEndless || leaf.die.rest || leaf.most === 0) return null;
  const end = (['highest', 'lowest'] as const).find((side) => {
    const { from, to } = seenFrom(side, window, leaf)!;
    return from === 0 && to === 1;
  });
  return end ? { leaf, end } : null;
}
