import { warning, type Diagnostic } from './diagnostic.js';
import type { DiceAndDecks } from './lower/dice-and-decks.js';
import { poolsFedBy, readsThatMiss, simpleStatementsOf } from './pool-flow.js';
import type { Program } from './program.js';
import type { Statement } from './statements.js';

/** Warns where sets are looked for among faces that have only symbols. Those all count 0, and so are all alike. */
export function numberlessSetsIn(program: Program, declared: DiceAndDecks): Diagnostic[] {
  if (program.symbols.length === 0) return [];
  const givesOnlySymbols = (statement: Statement): boolean => {
    if (statement.kind === 'draw') return declared.hasOnlySymbols({ kind: 'deck', index: statement.deck });
    const faces = statement.kind === 'roll' ? statement.dice.faces : null;
    return faces?.kind === 'own' && declared.hasOnlySymbols({ kind: 'die', index: faces.die });
  };
  const givesNumbers = (statement: Statement): boolean => {
    if (statement.kind === 'draw' || statement.kind === 'roll') return !givesOnlySymbols(statement);
    const from = statement.kind === 'derive' ? statement.from : null;
    return from?.kind === 'join' && from.parts.some(({ kind }) => kind !== 'pool');
  };
  const statements = simpleStatementsOf(program);
  const symbolic = poolsFedBy(statements, givesOnlySymbols);
  const reads = statements.flatMap((statement) => {
    const { kind, at } = statement;
    if (kind === 'examine' && statement.query.kind === 'largest_set') return [{ pool: statement.pool, at }];
    if (kind === 'derive' && (statement.from.kind === 'matching' || statement.from.kind === 'unique'))
      return [{ pool: statement.from.pool, at }];
    return [];
  });
  return readsThatMiss(reads, poolsFedBy(statements, givesNumbers))
    .filter(({ pool }) => symbolic.has(pool))
    .map(({ at }) => warning({ code: 'faces-lack-numbers' }, at));
}
