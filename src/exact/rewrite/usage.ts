import type { Statement } from '../../language/index.js';
import { staysInside } from '../plan/block-die.js';
import { slotsOf } from '../plan/expression.js';
import { footprintOf } from '../plan/footprint.js';
import { namesIn } from '../plan/pool-statements.js';
import { allStatements, expressionsOf } from '../plan/statements.js';

export type Loop = Statement & { kind: 'for' | 'each' | 'loop' };

export function isLoop(statement: Statement): statement is Loop {
  return statement.kind === 'for' || statement.kind === 'each' || statement.kind === 'loop';
}

/** The slots that the statement itself, apart from those inside it, may assign. */
export function slotsWritten(statement: Statement): readonly number[] {
  return footprintOf(statement).slots ?? [];
}

export function slotsRead(statement: Statement): number[] {
  return expressionsOf(statement).flatMap(slotsOf);
}

/** The pools that the statement itself reads and sets. */
export function poolsIn(statement: Statement): { read: number[]; set: number[] } {
  if (statement.kind === 'each') return { read: [statement.pool], set: [] };
  const { onPools } = footprintOf(statement);
  if (!onPools) return { read: [], set: [] };
  const { read, set } = namesIn(onPools, Infinity);
  return { read: [...new Set(read)].filter(Number.isFinite), set: set.filter(Number.isFinite) };
}

/** The same statements with `change` applied to each list of them, innermost first. What is unchanged is not copied. */
export function withBodies(
  body: readonly Statement[],
  change: (body: readonly Statement[], owner: Statement | null) => readonly Statement[],
  owner: Statement | null = null,
): readonly Statement[] {
  const inner = body.map((statement): Statement => {
    if (statement.kind === 'if') {
      const [yes, no] = [withBodies(statement.yes, change, statement), withBodies(statement.no, change, statement)];
      return yes === statement.yes && no === statement.no ? statement : { ...statement, yes, no };
    }
    const { labelled } = footprintOf(statement);
    if (!labelled) return statement;
    const changed = withBodies(labelled.body, change, statement);
    return changed === labelled.body ? statement : { ...labelled, body: changed };
  });
  const result = change(inner, owner);
  return result.length === body.length && result.every((statement, i) => statement === body[i]) ? body : result;
}

/** What takes the place of a statement. It is given the statement with the changes inside it already made. */
export type Replacements = Map<Statement, (statement: Statement) => readonly Statement[]>;

export function withReplacements(body: readonly Statement[], replacements: Replacements): readonly Statement[] {
  if (replacements.size === 0) return body;
  const inside = (inner: readonly Statement[]): readonly Statement[] => withReplacements(inner, replacements);
  return body.flatMap((statement) => {
    const { labelled } = footprintOf(statement);
    const changed =
      statement.kind === 'if'
        ? { ...statement, yes: inside(statement.yes), no: inside(statement.no) }
        : labelled
          ? { ...labelled, body: inside(labelled.body) }
          : statement;
    return replacements.get(statement)?.(changed) ?? changed;
  });
}

/** The `if`, loop or block that holds a statement, and the list of them in which it stands. */
interface StatementHome {
  readonly owner: Statement | null;
  readonly body: readonly Statement[];
}

/** Which statements of a body use each slot and pool. Each list is in the order written. */
export class Usage {
  readonly statements: readonly Statement[];
  readonly slotWriters: Statement[][] = [];
  readonly slotReaders: Statement[][] = [];
  readonly poolSetters: Statement[][] = [];
  readonly poolReaders: Statement[][] = [];
  private readonly places = new Map<Statement, number>();
  private readonly loops = new Map<Statement, Loop>();
  private homes: Map<Statement, StatementHome> | undefined;

  constructor(private readonly body: readonly Statement[]) {
    this.statements = allStatements(body);
    this.statements.forEach((statement, place) => {
      this.places.set(statement, place);
      const { read, set } = poolsIn(statement);
      for (const slot of slotsWritten(statement)) (this.slotWriters[slot] ??= []).push(statement);
      for (const slot of new Set(slotsRead(statement))) (this.slotReaders[slot] ??= []).push(statement);
      for (const pool of set) (this.poolSetters[pool] ??= []).push(statement);
      for (const pool of read) (this.poolReaders[pool] ??= []).push(statement);
      if (isLoop(statement)) for (const inner of allStatements(statement.body)) this.loops.set(inner, statement);
    });
  }

  /** The innermost loop that holds the statement. */
  loopAround(statement: Statement): Loop | undefined {
    return this.loops.get(statement);
  }

  isInside(statement: Statement, loop: Loop): boolean {
    const around = this.loopAround(statement);
    return around !== undefined && (around === loop || this.isInside(around, loop));
  }

  isBefore(statement: Statement, other: Statement): boolean {
    return this.places.get(statement)! < this.places.get(other)!;
  }

  /** Whether `later` stands after `statement` in the same list, or inside one that does. So play cannot skip `statement`. */
  follows(statement: Statement, later: Statement): boolean {
    const { owner, body } = this.homeOf(later);
    if (body === this.homeOf(statement).body) return this.isBefore(statement, later);
    return owner !== null && this.follows(statement, owner);
  }

  /** As `follows`, but `statement` may also stand in a function that cannot return before it. */
  isSurelyAfter(statement: Statement, later: Statement): boolean {
    if (this.follows(statement, later)) return true;
    const { owner, body } = this.homeOf(statement);
    const isReached = owner?.kind === 'block' && staysInside(body.slice(0, body.indexOf(statement) + 1));
    return isReached && this.isSurelyAfter(owner, later);
  }

  /** The assignment of a slot that has no other. Since a slot is assigned before it is read, every read follows it. */
  definitionOf(slot: number): (Statement & { kind: 'assign' }) | null {
    const [first, second] = this.slotWriters[slot] ?? [];
    return first?.kind === 'assign' && !second ? first : null;
  }

  private homeOf(statement: Statement): StatementHome {
    if (this.homes) return this.homes.get(statement)!;
    const homes = (this.homes = new Map<Statement, StatementHome>());
    withBodies(this.body, (body, owner) => {
      for (const inner of body) homes.set(inner, { owner, body });
      return body;
    });
    return homes.get(statement)!;
  }
}
