import { entryBytes, productCost, type Budget } from '../budget.js';
import { plus, quotient, ratio, times } from '../numbers/ratio.js';
import { bitsOf, exactInDouble, lcm, sumOf } from '../numbers/whole.js';
import {
  either,
  fromSums,
  highOf,
  listedMoment,
  lowOf,
  massOf,
  momentOf,
  reweighted,
  type MassFunction,
} from './mass-function.js';

/** The sum of two independent values. */
export function convolve(a: MassFunction, b: MassFunction, budget: Budget): MassFunction {
  budget.spend(20);
  const listed = convolveListed(a, b, budget);
  if (!a.rest && !b.rest) return listed;
  const [massA, massB, momentA, momentB] = [massOf(a), massOf(b), momentOf(a), momentOf(b)];
  const weight = massA * massB - sumOf(listed.weights);
  if (weight === 0n) return listed;
  const whole = momentA && momentB && plus(times(momentA, massB), times(momentB, massA));
  const rest = {
    weight,
    low: Math.min(a.rest ? a.rest.low + lowOf(b) : Infinity, b.rest ? b.rest.low + lowOf(a) : Infinity),
    high: Math.max(a.rest ? a.rest.high + highOf(b) : -Infinity, b.rest ? b.rest.high + highOf(a) : -Infinity),
    moment: whole && plus(whole, ratio(-listedMoment(listed))),
  };
  return { ...listed, rest };
}

function convolveListed(a: MassFunction, b: MassFunction, budget: Budget): MassFunction {
  const total = a.total * b.total;
  const pairs = a.values.length * b.values.length;
  if (pairs === 0) return { values: [], weights: [], total, rest: null };
  const [bitsA, bitsB] = [bitsOf(a.total), bitsOf(b.total)];
  const [spanA, spanB] = [a, b].map(({ values }) => values.at(-1)! - values[0]! + 1) as [number, number];
  const bits = bitsA + bitsB;
  budget.checkMemory(Math.min(pairs, spanA + spanB) * entryBytes(bits));
  const byPairs = pairs * (1 + productCost(bitsA, bitsB));
  const byPacking = productCost(spanA * bits, spanB * bits) + (spanA + spanB) * (12 + bits / 16);
  budget.prepay(Math.min(byPairs, byPacking));
  if (total < exactInDouble && spanA + spanB < 4 * pairs && pairs < 8 * byPacking) return multiplySmall(a, b, total);
  if (byPacking < byPairs) {
    budget.checkMemory((spanA + spanB) * bits);
    return multiplyPacked(a, b, total);
  }
  const sums = new Map<number, bigint>();
  a.values.forEach((x, i) =>
    b.values.forEach((y, j) => sums.set(x + y, (sums.get(x + y) ?? 0n) + a.weights[i]! * b.weights[j]!)),
  );
  return fromSums(sums, total, null);
}

/** For weights that doubles hold exactly, and values with few gaps. */
function multiplySmall(a: MassFunction, b: MassFunction, total: bigint): MassFunction {
  const least = a.values[0]! + b.values[0]!;
  const sums = new Array<number>(a.values.at(-1)! + b.values.at(-1)! - least + 1).fill(0);
  const others = b.weights.map(Number);
  for (let i = 0; i < a.values.length; i++) {
    const weight = Number(a.weights[i]);
    const first = a.values[i]! - least;
    for (let j = 0; j < others.length; j++) sums[first + b.values[j]!]! += weight * others[j]!;
  }
  const values: number[] = [];
  const weights: bigint[] = [];
  for (let i = 0; i < sums.length; i++) {
    if (sums[i] === 0) continue;
    values.push(least + i);
    weights.push(BigInt(sums[i]!));
  }
  return { values, weights, total, rest: null };
}

/** Kronecker's substitution: weights become the digits of two long numbers, whose product holds all the sums. */
function multiplyPacked(a: MassFunction, b: MassFunction, total: bigint): MassFunction {
  const width = total.toString(16).length;
  const packed = ({ values, weights }: MassFunction): bigint => {
    const digits = weights.map((weight, i) =>
      weight.toString(16).padStart(width * ((values[i + 1] ?? values[i]! + 1) - values[i]!), '0'),
    );
    return BigInt(`0x${digits.reverse().join('')}`);
  };
  const product = (packed(a) * packed(b)).toString(16);
  const [values, weights]: [number[], bigint[]] = [[], []];
  for (let end = product.length, value = a.values[0]! + b.values[0]!; end > 0; end -= width, value++) {
    const weight = BigInt(`0x${product.slice(Math.max(0, end - width), end)}`);
    if (weight === 0n) continue;
    values.push(value);
    weights.push(weight);
  }
  return { values, weights, total, rest: null };
}

/**
 * The sum of any number of `going` values and then one `stopping` value, whose chances add up to 1: F = S + G F.
 * It is unrolled until `tolerance` is left. The mean follows from the same equation, and is exact.
 */
export function series(stopping: MassFunction, going: MassFunction, tolerance: number, budget: Budget): MassFunction {
  const common = lcm(stopping.total, going.total);
  // Going on without adding anything is the same as starting again.
  const idle = going.values.indexOf(0);
  const total = common - ((going.weights[idle] ?? 0n) * common) / going.total;
  const stop = reweighted(stopping, common / stopping.total, total);
  const moving = {
    ...going,
    values: going.values.filter((_, i) => i !== idle),
    weights: going.weights.filter((_, i) => i !== idle),
  };
  const go = reweighted(moving, common / going.total, total);
  if (massOf(go) === 0n) return stop;

  const [stopMoment, goMoment] = [momentOf(stop), momentOf(go)];
  const rest = {
    weight: 1n,
    low: lowOf(go) >= 0 ? lowOf(stop) : -Infinity,
    high: highOf(go) <= 0 ? highOf(stop) : Infinity,
    moment: stopMoment && goMoment && times(plus(stopMoment, goMoment), 1n, massOf(stop)),
  };
  let sum: MassFunction = { values: [], weights: [], total: 1n, rest };
  const chance = quotient(massOf(go), total);
  for (let left = 1; left > tolerance; left *= chance) {
    sum = either(stop, convolve(go, sum, budget));
    budget.spend(40 + 8 * sum.values.length * productCost(bitsOf(sum.total), 0));
  }
  return sum;
}
