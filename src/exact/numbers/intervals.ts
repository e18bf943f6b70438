import { largestNumber, smallestNumber, type Comparison, type Operator } from '../../language/index.js';
import type { Budget } from '../budget.js';
import type { Ratio } from '../solution.js';
import { holdsThroughout } from './comparison.js';
import { plus, ratio, times } from './ratio.js';

/** What is known of a value that is not listed. Either bound may be infinite. */
export interface RangeWithMean {
  readonly low: number;
  readonly high: number;
  /** Its exact mean over the rest, if that is known. */
  readonly mean: Ratio | null;
}

/** Every number from here up stands for an interval. */
export const firstCode = 2 ** 32;
/** Bounds are loosened past this, before doubles would round them. */
const farthest = 2 ** 40;

export function isInterval(value: number): boolean {
  return value >= firstCode;
}

/**
 * Interval arithmetic. An *interval* stands for all the unlisted values of an endless distribution. A state holds it
 * like any number, as a code above all 32-bit values. So those values keep their exact weight, and a comparison that
 * the bounds decide is still exact.
 */
export class IntervalTable {
  private readonly ranges: RangeWithMean[] = [];
  private readonly codes = new Map<string, number>();

  constructor(private readonly budget: Budget) {}

  /** A range of one number gives that number. */
  between(low: number, high: number, mean: Ratio | null = null): number {
    if (low === high && low >= smallestNumber && low <= largestNumber) return low | 0;
    low = low < -farthest ? -Infinity : Math.min(low, farthest);
    high = high > farthest ? Infinity : Math.max(high, -farthest);
    const key = `${low} ${high} ${mean?.numerator.toString(32)} ${mean?.denominator.toString(32)}`;
    this.budget.spend(12 + key.length / 12);
    let code = this.codes.get(key);
    if (code === undefined) {
      this.budget.retain(200 + 2 * key.length);
      code = firstCode + this.ranges.push({ low, high, mean }) - 1;
      this.codes.set(key, code);
    }
    return code;
  }

  anything(): number {
    return this.between(-Infinity, Infinity);
  }

  rangeOf(value: number): RangeWithMean {
    return isInterval(value)
      ? this.ranges[value - firstCode]!
      : { low: value, high: value, mean: ratio(BigInt(value)) };
  }

  compare(left: number, comparison: Comparison, right: number): number {
    const [a, b] = [this.rangeOf(left), this.rangeOf(right)];
    const verdict = holdsThroughout(a.low - b.high, a.high - b.low, comparison, 0);
    return verdict === null ? this.between(0, 1) : Number(verdict);
  }

  abs(value: number): number {
    const { low, high } = this.rangeOf(value);
    if (low >= 0) return value;
    return high <= 0 ? this.calculate(0, '-', value) : this.between(0, Math.max(-low, high));
  }

  /** At least one side is an interval, and a divisor is not the number 0. */
  calculate(left: number, operator: Operator, right: number): number {
    const [a, b] = [this.rangeOf(left), this.rangeOf(right)];
    switch (operator) {
      case '+':
        return this.between(a.low + b.low, a.high + b.high, a.mean && b.mean && plus(a.mean, b.mean));
      case '-':
        return this.between(a.low - b.high, a.high - b.low, a.mean && b.mean && plus(a.mean, times(b.mean, -1n)));
      case '*': {
        // Two intervals may depend on each other, so the mean of their product is unknown.
        const [interval, factor] = isInterval(left) ? [a, right] : [b, left];
        const mean = isInterval(factor) ? null : interval.mean && times(interval.mean, BigInt(factor));
        return this.spanning(a, b, (x, y) => (x === 0 || y === 0 ? 0 : x * y), mean);
      }
      case '/':
        if (b.low <= 0 && b.high >= 0) return this.anything();
        return this.spanning(a, b, (x, y) => Math.floor(x / (Number.isFinite(y) ? y : Math.sign(y) * 2 * farthest)));
      case 'mod':
        if (a.low >= 0 && a.high < b.low) return left;
        return this.between(Math.min(0, b.low + 1), Math.max(0, b.high - 1));
      case 'min':
        return a.high <= b.low ? left : b.high <= a.low ? right : this.spanning(a, b, Math.min);
      case 'max':
        return a.low >= b.high ? left : b.low >= a.high ? right : this.spanning(a, b, Math.max);
    }
  }

  private spanning(
    a: RangeWithMean,
    b: RangeWithMean,
    combine: (x: number, y: number) => number,
    mean: Ratio | null = null,
  ): number {
    const corners = [combine(a.low, b.low), combine(a.low, b.high), combine(a.high, b.low), combine(a.high, b.high)];
    return this.between(Math.min(...corners), Math.max(...corners), mean);
  }
}
