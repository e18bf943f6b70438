import {
  faultError,
  largestNumber,
  smallestNumber,
  type Fault,
  type Setting,
  type Span,
} from '../../language/index.js';
import type { IntervalTable } from '../numbers/intervals.js';
import { PickFinder } from './pick-finder.js';

export interface FaultAt {
  readonly fault: Fault;
  readonly at: Span;
}

/** Sums of a few values smaller than this cannot overflow, so they may be added in any order. */
export const safeMagnitude = 2 ** 28;

/**
 * What went wrong in one turn of a loop. A fault is recorded and not thrown, because it does not count if play reaches
 * it only in the unresolved rest, and that depends on the whole loop.
 */
export interface DeferredFaults {
  fault: FaultAt | null;
  /** A result reached `safeMagnitude`. */
  nearOverflow: boolean;
}

export type Evaluate = (frame: EvaluationFrame) => number;

/** What expressions read: the cell's setting, and the one state that is being played. */
export class EvaluationFrame {
  readonly registers: number[] = [];
  readonly params: readonly number[];
  readonly lists: Setting['lists'];
  readonly picks: readonly PickFinder[];
  /** How much higher the last roll could be, and still lead to the same state. See `slack.ts`. */
  slack = 0;
  /** Null outside loops, where a fault is thrown at once. */
  private deferred: DeferredFaults | null = null;

  constructor(
    setting: Setting,
    registers: number,
    readonly intervals: IntervalTable,
  ) {
    this.params = setting.params;
    this.lists = setting.lists;
    this.picks = (setting.tables ?? []).map((table) => new PickFinder(table));
    for (let i = 0; i < registers; i++) this.registers.push(0);
  }

  deferringFaults<T>(deferred: DeferredFaults, play: () => T): T {
    const outer = this.deferred;
    this.deferred = deferred;
    try {
      return play();
    } finally {
      this.deferred = outer;
    }
  }

  /** Throws the fault, unless faults are deferred. Then play goes on with the value returned. */
  fail(fault: Fault, at: Span): number {
    if (this.deferred === null) throw faultError(fault, at);
    this.deferred.fault ??= { fault, at };
    return 0;
  }

  /** The result of a calculation, checked for overflow. */
  fit(result: number, at: Span): number {
    if (result < safeMagnitude && result > -safeMagnitude) return result | 0;
    this.noteNearOverflow();
    if (result >= smallestNumber && result <= largestNumber) return result;
    this.fail({ kind: 'overflow' }, at);
    return this.beyond(result);
  }

  /** Stands in for a result that overflowed. */
  beyond(result: number): number {
    const { intervals } = this;
    return result > 0
      ? intervals.between(largestNumber + 1, Infinity)
      : intervals.between(-Infinity, smallestNumber - 1);
  }

  noteNearOverflow(): void {
    if (this.deferred !== null) this.deferred.nearOverflow = true;
  }
}
