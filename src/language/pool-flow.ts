import type { Program } from './program.js';
import type { Span } from './source.js';
import type { Statement } from './statements.js';

/** Every statement of a program that holds no other, wherever it is played. */
export function simpleStatementsOf({ dice, body, choosing }: Program): Statement[] {
  const tests = choosing?.points.map(({ where }) => where?.body ?? []) ?? [];
  const bodies = [body, ...tests, ...dice.flatMap((die) => (die.kind === 'expression' ? [die.body] : []))];
  return bodies.flatMap(allStatements);
}

/** The pools that some `isSource` statement fills, and all that are made from those. */
export function poolsFedBy(statements: readonly Statement[], isSource: (statement: Statement) => boolean): Set<number> {
  const fed = new Set<number>();
  const madeFrom = new Map<number, number[]>();
  for (const statement of statements) {
    const fills = statement.kind === 'roll' || statement.kind === 'draw' || statement.kind === 'derive';
    if (fills && isSource(statement)) fed.add(statement.pool);
    if (statement.kind !== 'derive') continue;
    for (const source of statement.from.kind === 'join' ? statement.from.parts : [statement.from]) {
      if (!('pool' in source)) continue;
      if (!madeFrom.has(source.pool)) madeFrom.set(source.pool, []);
      madeFrom.get(source.pool)!.push(statement.pool);
    }
  }
  // A set's iterator also visits what is added on the way.
  for (const pool of fed) for (const made of madeFrom.get(pool) ?? []) fed.add(made);
  return fed;
}

/** One read for each place in the text that never reads one of those pools. A function's calls share their places. */
export function readsThatMiss<Read extends { pool: number; at: Span }>(
  reads: readonly Read[],
  pools: ReadonlySet<number>,
): Read[] {
  const placeOf = ({ source, start, end }: Span): string => `${source.name}:${start}:${end}`;
  const missing = new Map(reads.map((read) => [placeOf(read.at), read]));
  for (const { pool, at } of reads) if (pools.has(pool)) missing.delete(placeOf(at));
  return [...missing.values()];
}

function allStatements(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => {
    switch (statement.kind) {
      case 'if':
        return allStatements([...statement.yes, ...statement.no]);
      case 'for':
      case 'each':
      case 'loop':
      case 'block':
        return allStatements(statement.body);
      case 'assign':
      case 'store':
      case 'roll':
      case 'draw':
      case 'shuffle':
      case 'put-back':
      case 'derive':
      case 'examine':
      case 'exit':
      case 'choose':
      case 'no-option':
      case 'gap':
        return [statement];
      default:
        return statement satisfies never;
    }
  });
}
