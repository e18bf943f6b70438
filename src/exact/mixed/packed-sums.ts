import { productCost, type Budget } from '../budget.js';
import { binomials, bitsOf, choose } from '../numbers/whole.js';
import { fitted, type Joint } from '../pools/joint.js';
import { collected, type MassFunction } from '../pools/mass-function.js';
import { seenFrom } from './build-term.js';
import type { MixedContext } from './context.js';
import { scoreOf } from './known.js';
import { numberOf } from './kinds.js';
import type { TermQuery } from './term.js';

// Both formulas hold a polynomial as one BigInt, whose digits are its weights (Kronecker's substitution).

/** Longer polynomials are mostly gaps, or are as quickly found by a sweep. */
const mostBits = 400_000;

/** One total: of a hand of cards, or of the highest or lowest of like dice. Null for any other queries. */
export function packedJoint(queries: readonly TermQuery[], { budget, symbols }: MixedContext): Joint | null {
  const query = queries[0]!;
  const { term } = query;
  const score = queries.length === 1 && scoreOf(query, symbols);
  if (!score) return null;
  if (term.kind === 'drawn') {
    const { kinds, counts, size } = term.stock.cards;
    return handTotal(collected(kinds.map(score), counts.map(BigInt), BigInt(size), null), term.most, budget);
  }
  if (query.kind !== 'sum' || term.kind !== 'derived' || term.operation.kind !== 'ranks') return null;
  const [window, leaf] = [term.operation, term.parts[0]!];
  if (leaf.kind !== 'rolled' || leaf.die.isEndless || leaf.die.rest || term.most < 1) return null;
  const sign =
    seenFrom('highest', window, leaf)!.from === 0 ? 1 : seenFrom('lowest', window, leaf)!.from === 0 ? -1 : 0;
  if (sign === 0) return null;
  const { values, weights, total } = leaf.die;
  const die = collected(
    values.map((kind) => sign * numberOf(kind)),
    weights,
    total,
    null,
  );
  return keptTotal(die, leaf.most, term.most, sign, budget);
}

/** Item n of `hands` is the polynomial of the hands of n cards, among the numbers so far. */
function handTotal({ values, weights, total }: MassFunction, size: number, budget: Budget): Joint | null {
  const ways = choose(Number(total), size);
  const width = digitsOf(ways);
  const bits = (size * (values.at(-1)! - values[0]!) + 1) * 4 * width;
  // A hand of over half the deck has fewer ways than the smaller hands on the way to it, which would not fit.
  if (!(bits <= mostBits) || 2 * size > total) return null;
  budget.prepay(Math.min(Number(total), size * values.length) * size * productCost(bits, 4 * width));
  const hands = Array.from({ length: size + 1 }, (_, cards) => (cards === 0 ? 1n : 0n) as bigint);
  let seen = 0;
  values.forEach((value, i) => {
    const picks = binomials(Number(weights[i]), size);
    const shift = BigInt((value - values[0]!) * 4 * width);
    seen += Number(weights[i]);
    // A hand that is too small to be filled from the cards to come is not needed again.
    const fewest = Math.max(1, size - (Number(total) - seen));
    for (let cards = Math.min(size, seen); cards >= fewest; cards--) {
      let sum = 0n;
      for (let taken = Math.min(cards, picks.length - 1); taken >= 0; taken--)
        sum = (sum << shift) + picks[taken]! * hands[cards - taken]!;
      hands[cards] = sum;
    }
  });
  return unpacked(hands[size]!, width, ways, size * values[0]!, 1);
}

/** Splits the rolls by the number of the lowest die kept, and by how many dice beat it, as `pools/fair-dice.ts` does. */
function keptTotal(
  { values, weights, total }: MassFunction,
  count: number,
  kept: number,
  sign: number,
  budget: Budget,
): Joint | null {
  const span = values.at(-1)! - values[0]! + 1;
  if (kept * span * count * bitsOf(total) > mostBits) return null;
  const ways = total ** BigInt(count);
  const width = digitsOf(ways);
  budget.prepay(
    values.length * kept * (productCost(2 * kept * span * width, 2 * span * width) + 6 * productCost(width, width)),
  );
  const [above, among] = [binomials(count, kept), [1n]];
  for (let i = 1; i < kept; i++) among.push((among[i - 1]! * BigInt(count - kept + i)) / BigInt(i));
  // `beating` is the polynomial of one die that beats the number, counted from that number.
  let [all, beating, atMost] = [0n, 0n, total];
  for (let i = values.length - 1; i >= 0; i--) {
    const weight = weights[i]!;
    let under = (atMost - weight) ** BigInt(count - kept + 1);
    // The ways for the dice that do not beat the number to hold enough that show it.
    let enough = atMost ** BigInt(count - kept);
    let sum = 0n;
    for (let beaten = kept - 1; beaten >= 0; beaten--) {
      enough = enough * atMost - among[kept - 1 - beaten]! * under;
      under *= weight;
      sum = sum * beating + above[beaten]! * enough;
    }
    const gap = BigInt(i === 0 ? 0 : (values[i]! - values[i - 1]!) * 4 * width);
    all = (all + sum) << (gap * BigInt(kept));
    beating = (beating + weight) << gap;
    atMost -= weight;
  }
  return unpacked(all, width, ways, kept * values[0]!, sign);
}

function digitsOf(whole: bigint): number {
  return whole.toString(16).length;
}

function unpacked(polynomial: bigint, width: number, total: bigint, least: number, sign: number): Joint {
  const text = polynomial.toString(16);
  const [values, weights]: [number[], bigint[]] = [[], []];
  for (let end = text.length, value = least; end > 0; end -= width, value++) {
    const weight = BigInt(`0x${text.slice(Math.max(0, end - width), end)}`);
    if (weight === 0n) continue;
    values.push(fitted(sign * value));
    weights.push(weight);
  }
  return sign > 0
    ? { total, weights, answers: [values] }
    : { total, weights: weights.reverse(), answers: [values.reverse()] };
}
