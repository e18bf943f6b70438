import { warning, type Diagnostic } from './diagnostic.js';
import { poolsFedBy, readsThatMiss, simpleStatementsOf } from './pool-flow.js';
import type { Program } from './program.js';
import type { Statement } from './statements.js';

/** Warns where a symbol is read from dice that can bear none, such as a list's items or a die made from an expression. */
export function lostSymbolsIn(program: Program): Diagnostic[] {
  const { symbols, dice } = program;
  if (symbols.length === 0) return [];
  const mayBear = (statement: Statement): boolean => {
    if (statement.kind !== 'roll') return statement.kind === 'draw';
    const { faces } = statement.dice;
    return faces.kind === 'own' && dice[faces.die]!.kind === 'faces';
  };
  const statements = simpleStatementsOf(program);
  const reads = statements.flatMap((statement) => {
    const { kind, at } = statement;
    if (kind === 'examine' && statement.query.kind === 'symbol')
      return [{ pool: statement.pool, symbol: statement.query.symbol, at }];
    if (kind === 'derive' && statement.from.kind === 'bearing')
      return [{ pool: statement.from.pool, symbol: statement.from.symbol, at }];
    return [];
  });
  return readsThatMiss(reads, poolsFedBy(statements, mayBear)).map(({ symbol, at }) =>
    warning({ code: 'symbols-lost', name: symbols[symbol]! }, at),
  );
}
