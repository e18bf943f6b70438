import type { NumberPlace, PoolLoss } from '../../messages/index.js';
import { inputError } from '../diagnostic.js';
import { placeText, type Span } from '../source.js';

/** Where dice became a mere sum, kept so that a later `count` can say so. */
export interface LostPool {
  readonly how: PoolLoss;
  readonly at: Span;
}

/** A place where values meet: a name, an `if`, a `lookup`, or a function's result. Its flags cover all that reaches it. */
export interface Junction {
  readonly index: number;
  /** Whether this lowering keeps its dice. If not, it holds their sum. */
  readonly keepsDice: boolean;
  readonly sources: Junction[];
  readonly users: Junction[];
  hasPool: boolean;
  /** A place where it is given a number. */
  number: { readonly where: NumberPlace; readonly at: Span } | null;
  lost: LostPool | null;
}

/** What a junction needs to know of a value. */
interface FedValue {
  readonly kind: string;
  readonly lost?: LostPool;
  readonly junction?: Junction;
}

interface Demand {
  readonly junction: Junction;
  readonly builtin: string;
  readonly at: Span;
  /** The error if it never holds a pool. Null where a number will do. */
  readonly refusal: (() => Error) | null;
}

/**
 * Finds the junctions that must keep their dice. A sum is far cheaper for the engines than the dice, and a later line
 * may decide whether the dice are wanted, or whether there are always dice at all. So a rule is first lowered with sums
 * alone, and lowered again only if something asked a junction for its dice. All number the junctions alike.
 */
export class Junctions {
  private readonly demands: Demand[] = [];
  private count = 0;

  constructor(private readonly keeping: ReadonlySet<number>) {}

  next(): Junction {
    const index = this.count++;
    return {
      index,
      keepsDice: this.keeping.has(index),
      sources: [],
      users: [],
      hasPool: false,
      number: null,
      lost: null,
    };
  }

  feed(junction: Junction, { kind, lost, junction: source }: FedValue, where: NumberPlace, at: Span): void {
    if (source) {
      source.users.push(junction);
      junction.sources.push(source);
    }
    const hasPool = source?.hasPool ?? kind === 'pool';
    const number = source ? source.number : hasPool ? null : { where, at };
    const reached = [junction];
    for (let next; (next = reached.pop());) {
      if ((next.hasPool || !hasPool) && (next.number || !number) && (next.lost || !lost)) continue;
      next.hasPool ||= hasPool;
      next.number ??= number;
      next.lost ??= lost ?? null;
      for (const user of next.users) reached.push(user);
    }
  }

  demand(demand: Demand): void {
    this.demands.push(demand);
  }

  /** The junctions whose dice are wanted. Throws where dice are wanted and there may be none. */
  settle(): Set<number> {
    const wanted = new Set<Junction>();
    for (const { junction, builtin, at, refusal } of this.demands) {
      const { hasPool, number } = junction;
      if (hasPool && number) {
        throw inputError(
          { code: 'pool-or-number', builtin, where: number.where, place: placeText(number.at), takesNumbers: !refusal },
          at,
        );
      }
      if (hasPool) wanted.add(junction);
      else if (refusal) throw refusal();
    }
    // A set's iterator also visits what is added on the way.
    for (const { sources } of wanted) for (const source of sources) wanted.add(source);
    return new Set([...wanted].map(({ index }) => index));
  }
}
