import { productCost, type Budget } from '../budget.js';
import { bitsOf, gcd, gcdOfAll } from './whole.js';

/**
 * The denominator that many weights share. It grows only when a division would leave a remainder, so no fraction is
 * ever reduced. Each growth starts an epoch, and a weight from an earlier epoch is brought up to date when it is read.
 */
export class CommonDenominator {
  value = 1n;
  bits = 0;
  epoch = 0;
  private readonly growths: bigint[] = [];
  /** Item i is the product of the last i + 1 growths. */
  private products: bigint[] = [];

  constructor(private readonly budget: Budget) {}

  grow(factor: bigint): void {
    this.value *= factor;
    this.bits += bitsOf(factor - 1n);
    this.epoch = this.growths.push(factor);
    this.products = [factor];
  }

  rescale(weight: bigint, epoch: number): bigint {
    const age = this.epoch - epoch;
    if (age === 0) return weight;
    const { products, growths } = this;
    if (age > 1) {
      const bits = (this.bits * age) / this.epoch;
      this.budget.spend(
        productCost(bits, this.bits - bits) + Math.max(0, age - products.length) * productCost(bits, 0),
      );
      this.budget.checkMemory((age * bits) / 16);
      while (products.length < age) products.push(products.at(-1)! * growths[this.epoch - 1 - products.length]!);
    }
    return weight * products[age - 1]!;
  }

  /** An exact division of a weight of this epoch. The result may be of a new one. */
  divide(weight: bigint, divisor: bigint): bigint {
    if (divisor === 1n) return weight;
    const remainder = weight % divisor;
    if (remainder === 0n) return weight / divisor;
    const common = gcd(divisor, remainder);
    this.grow(divisor / common);
    return common === 1n ? weight : weight / common;
  }

  divideAll(weights: readonly bigint[], divisor: bigint): bigint[] {
    const common = gcdOfAll(weights, divisor);
    if (common !== divisor) this.grow(divisor / common);
    return weights.map((weight) => weight / common);
  }
}

/** Numbered sums of weights over a common denominator. Each is rescaled only when it is read. */
export class WeightSums {
  private readonly weights: bigint[];
  private readonly epochs: number[];

  /** More sums than `size` can be started, in order, by adding to them. */
  constructor(
    private readonly denominator: CommonDenominator,
    size = 0,
  ) {
    this.weights = size === 0 ? [] : new Array<bigint>(size).fill(0n);
    this.epochs = size === 0 ? [] : new Array<number>(size).fill(0);
  }

  add(index: number, weight: bigint): void {
    const { weights, epochs } = this;
    const { epoch } = this.denominator;
    if (index >= weights.length) weights[index] = weight;
    else weights[index] = (epochs[index] === epoch ? weights[index]! : this.get(index)) + weight;
    epochs[index] = epoch;
  }

  set(index: number, weight: bigint): void {
    this.weights[index] = weight;
    this.epochs[index] = this.denominator.epoch;
  }

  get(index: number): bigint {
    const weight = this.weights[index]!;
    const epoch = this.epochs[index]!;
    return epoch === this.denominator.epoch || weight === 0n ? weight : this.denominator.rescale(weight, epoch);
  }
}
