import { bitsOf } from '../numbers/whole.js';

/**
 * The weights of one state for each number of dice that are left, as the digits of one BigInt. If those dice have
 * `faces` faces that they can still show, the weight of d dice is digit d times faces^d / d!. In that form the binomial
 * chance of a count is the same factor for every digit, so a few operations on the whole number move them all.
 */
export class PackedDice {
  /** The size of a digit. */
  readonly bits: number;
  private readonly shift: bigint;
  private readonly counts = [0n];
  private readonly factorials = [1n];

  /** No weight, and no sum of weights, is more than `whole`. */
  constructor(mostDice: number, whole: bigint) {
    for (let dice = 1; dice <= mostDice; dice++) {
      this.counts.push(BigInt(dice));
      this.factorials.push(this.factorials[dice - 1]! * BigInt(dice));
    }
    this.bits = bitsOf(whole * this.factorials[mostDice]!) + 4;
    this.shift = BigInt(this.bits);
  }

  /** Item d of `shares` is the weight of d dice, divided by faces^d. It may be missing. */
  packed(shares: readonly bigint[], from = 0, end = shares.length): bigint {
    if (end - from === 1) return (shares[from] ?? 0n) * this.factorials[from]!;
    // By halves, or each digit would copy the whole number.
    const middle = (from + end) >>> 1;
    return (
      this.packed(shares, from, middle) + (this.packed(shares, middle, end) << BigInt((middle - from) * this.bits))
    );
  }

  /** From the digits for one count fewer: those for which `count` dice show one of `hits` faces, and are taken away. */
  withCount(fewer: bigint, count: number, hits: number): bigint {
    const shifted = fewer >> this.shift;
    return (hits === 1 ? shifted : shifted * BigInt(hits)) / this.counts[count]!;
  }

  /** The part for which no dice are left. */
  noneLeft(packed: bigint): bigint {
    return BigInt.asUintN(this.bits, packed);
  }

  /** Calls `visit` for each number of dice from `from` up to `end` that has any weight. */
  eachWeight(
    packed: bigint,
    faces: number,
    visit: (dice: number, weight: bigint) => void,
    from = 0,
    end = this.factorials.length,
  ): void {
    if (packed === 0n) return;
    if (end - from === 1) return visit(from, (packed / this.factorials[from]!) * BigInt(faces) ** BigInt(from));
    const middle = (from + end) >>> 1;
    const bits = (middle - from) * this.bits;
    this.eachWeight(BigInt.asUintN(bits, packed), faces, visit, from, middle);
    this.eachWeight(packed >> BigInt(bits), faces, visit, middle, end);
  }
}
