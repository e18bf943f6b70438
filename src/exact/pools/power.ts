import { entryBytes, productCost, type Budget } from '../budget.js';
import { plus, portion, ratio, times } from '../numbers/ratio.js';
import { bitsOf, smallGcd, sumOf } from '../numbers/whole.js';
import { convolve } from './convolution.js';
import { certainly, highOf, listedMoment, lowOf, momentOf, type MassFunction } from './mass-function.js';

/** With more terms than this, squaring beats the recurrence. */
const mostTerms = 400;
/** So few dice are quickest added one by one. */
const mostAdded = 3;

/** The sum of `count` independent rolls of a die. If it is endless, `tolerance` more may be left unlisted. */
export function power(die: MassFunction, count: number, tolerance: number, budget: Budget): MassFunction {
  if (count <= 1) return count === 1 ? die : certainly(0);
  const { values } = die;
  const stride = values.reduce((stride, value) => smallGcd(stride, value - values[0]!), 0) || 1;
  const length = (count * (values.at(-1)! - values[0]!)) / stride + 1;
  let multisets = 1;
  for (let i = 1; i < values.length && multisets < length; i++) multisets *= (count + i) / i;
  if (values.length === 0 || (values.length > 1 && 4 * multisets < length) || (count <= mostAdded && !die.rest)) {
    let sum = die;
    for (let i = 1; i < count; i++) sum = convolve(sum, die, budget);
    return sum;
  }
  budget.spend(6 * values.length);
  const terms = termsOf(die, stride, count);
  if (terms.length <= mostTerms) return byRecurrence(die, count, { terms, stride, length }, tolerance, budget);
  const half = power(die, count >> 1, tolerance / 2, budget);
  const even = convolve(half, half, budget);
  return count % 2 === 0 ? even : convolve(even, die, budget);
}

/** Weight m of the power takes (`fixed` - m `slope`) times the weight `back` places before it. */
interface RecurrenceTerm {
  readonly back: number;
  readonly fixed: bigint;
  readonly slope: bigint;
}

/**
 * If f = (N / Q)^n, then N Q f' = n (N'Q - N Q') f, which gives each weight of f from a few before it.
 * Q is 1, or 1 - x where that leaves fewer terms: a fair die of any size then has three.
 */
function termsOf({ values, weights }: MassFunction, stride: number, count: number): RecurrenceTerm[] {
  const n = BigInt(count);
  const places = values.map((value) => (value - values[0]!) / stride);
  const edges: [place: number, rise: bigint][] = [];
  places.forEach((place, i) => {
    const before = places[i - 1] === place - 1 ? weights[i - 1]! : 0n;
    if (weights[i] !== before) edges.push([place, weights[i]! - before]);
    if (places[i + 1] !== place + 1) edges.push([place + 1, -weights[i]!]);
  });
  if (2 * edges.length > places.length) {
    return places
      .slice(1)
      .map((back, i) => ({ back, fixed: (n + 1n) * BigInt(back) * weights[i + 1]!, slope: weights[i + 1]! }));
  }
  const terms = new Map<number, RecurrenceTerm>();
  const add = (back: number, fixed: bigint, slope: bigint): void => {
    const known = terms.get(back) ?? { fixed: 0n, slope: 0n };
    if (back > 0)
      terms.set(back, { back, fixed: known.fixed + fixed + BigInt(back) * slope, slope: known.slope + slope });
  };
  for (const [place, rise] of edges) {
    add(place, n * BigInt(place) * rise, rise);
    add(place + 1, n * BigInt(1 - place) * rise, -rise);
  }
  return [...terms.values()];
}

function byRecurrence(
  die: MassFunction,
  count: number,
  { terms, stride, length }: { terms: readonly RecurrenceTerm[]; stride: number; length: number },
  tolerance: number,
  budget: Budget,
): MassFunction {
  const n = BigInt(count);
  const dieBits = bitsOf(die.total - 1n);
  const cost = (terms.length + 2) * (1 + productCost(count * dieBits, dieBits));
  const isOpen = die.rest?.high === Infinity;
  if (!isOpen) {
    budget.checkMemory(length * entryBytes(count * dieBits));
    budget.prepay(length * cost);
  }
  const total = die.total ** n;
  const first = die.weights[0]!;
  const all = [first ** n];
  let unlisted = sumOf(die.weights) ** n - all[0]!;
  const negligible = isOpen ? portion(total, tolerance) : 0n;
  while (all.length < length && (!isOpen || unlisted > negligible)) {
    const m = BigInt(all.length);
    let sum = 0n;
    for (const { back, fixed, slope } of terms)
      if (back <= all.length) sum += (fixed - m * slope) * all[all.length - back]!;
    all.push(sum / (m * first));
    if (!isOpen) continue;
    unlisted -= all.at(-1)!;
    budget.spend(cost);
    budget.checkMemory(all.length * entryBytes(count * dieBits));
  }
  const least = count * die.values[0]!;
  const listed = {
    values: all.map((_, i) => least + i * stride).filter((_, i) => all[i] !== 0n),
    weights: all.filter((weight) => weight !== 0n),
  };
  if (!die.rest) return { ...listed, total, rest: null };
  const moment = momentOf(die);
  const rest = {
    weight: total - sumOf(listed.weights),
    low: Math.min(
      die.rest.low + (count - 1) * lowOf(die),
      all.length < length ? least + all.length * stride : Infinity,
    ),
    high: die.rest.high + (count - 1) * highOf(die),
    moment: moment && plus(times(moment, n * (total / die.total)), ratio(-listedMoment(listed))),
  };
  return { ...listed, total, rest };
}
