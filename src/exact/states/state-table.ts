import { WeightSums, type CommonDenominator } from '../numbers/common-denominator.js';
import { firstCode } from '../numbers/intervals.js';
import { TupleIndex } from '../numbers/tuple-index.js';
import type { JoinPoint } from '../plan/step.js';

/** A state, as the values of some columns, and its weight. */
export interface WeightedState {
  readonly values: readonly number[];
  readonly weight: bigint;
}

/** The states that wait at one join point, each with its weight. */
export class StateTable {
  readonly states: TupleIndex;
  readonly weights: WeightSums;
  hasInterval = false;
  private readonly state: number[] = [];

  constructor(
    readonly point: JoinPoint,
    denominator: CommonDenominator,
  ) {
    this.states = new TupleIndex(point.columns.length);
    this.weights = new WeightSums(denominator);
  }

  /** The row of the state in the registers. A new row must be given its weight before the next is. */
  rowOf(registers: readonly number[]): number {
    const { state } = this;
    const { columns } = this.point;
    for (let i = 0; i < columns.length; i++) {
      state[i] = registers[columns[i]!]!;
      if (state[i]! >= firstCode) this.hasInterval = true;
    }
    return this.states.numberOf(state);
  }

  /** Puts a state back in the registers. */
  load(row: number, registers: number[]): void {
    const { columns } = this.point;
    const { flat } = this.states;
    for (let i = 0, at = row * columns.length; i < columns.length; i++, at++) registers[columns[i]!] = flat[at]!;
  }

  rows(): WeightedState[] {
    const rows: WeightedState[] = [];
    for (let row = 0; row < this.states.size; row++) {
      rows.push({ values: this.states.tuple(row), weight: this.weights.get(row) });
    }
    return rows;
  }
}
