import type { Expression, Program, Slot, Span, Statement } from '../../language/index.js';
import { partsOf, slotExpression } from './expression.js';
import { allStatements, expressionsOf } from './statements.js';

/**
 * The same program with a slot for the number of cards left in each deck whose `len` it takes. An expression then reads
 * nothing but slots, and a plan that only counts cards need not hold them.
 */
export function withCardCounts(program: Program): Program {
  if (program.decks.length === 0 || !allStatements(program.body).some(countsCards)) return program;
  const slots: Slot[] = [...program.slots];
  const newSlot = (): number => slots.push({ name: null, type: { kind: 'number' } }) - 1;
  const counts = new Map<number, number>();
  const body = rewritten(program.body, (part) => {
    if (part.kind !== 'cards-left') return part;
    if (!counts.has(part.deck)) counts.set(part.deck, newSlot());
    return slotExpression(counts.get(part.deck)!);
  });

  const constant = (value: number): Expression => ({ kind: 'constant', value });
  const refill = (deck: number, at: Span): Statement => {
    const value = constant(program.decks[deck]!.rows.reduce((sum, { copies }) => sum + copies, 0));
    return { kind: 'assign', slot: counts.get(deck)!, value, at };
  };
  const change = (deck: number, operator: '+' | '-', right: Expression, at: Span): Statement => {
    const slot = counts.get(deck)!;
    return { kind: 'assign', slot, value: { kind: 'arithmetic', operator, left: slotExpression(slot), right, at }, at };
  };
  const counting = (statements: readonly Statement[]): Statement[] =>
    statements.flatMap((statement): Statement[] => {
      const { at } = statement;
      switch (statement.kind) {
        case 'if':
          return [{ ...statement, yes: counting(statement.yes), no: counting(statement.no) }];
        case 'for':
        case 'each':
        case 'loop':
        case 'block':
          return [{ ...statement, body: counting(statement.body) }];
        case 'assign':
        case 'store':
        case 'roll':
        case 'derive':
        case 'examine':
        case 'exit':
        case 'choose':
        case 'no-option':
        case 'gap':
          return [statement];
        case 'shuffle':
          return counts.has(statement.deck) ? [statement, refill(statement.deck, at)] : [statement];
        case 'draw': {
          if (!counts.has(statement.deck)) return [statement];
          const drawn: Expression = {
            kind: 'arithmetic',
            operator: 'max',
            left: statement.count,
            right: constant(0),
            at,
          };
          return [statement, change(statement.deck, '-', drawn, at)];
        }
        case 'put-back': {
          if (!counts.has(statement.deck)) return [statement];
          const slot = newSlot();
          const size: Statement = { kind: 'examine', slot, pool: statement.pool, query: { kind: 'size' }, at };
          return [statement, size, change(statement.deck, '+', slotExpression(slot), at)];
        }
      }
    });
  const counted = [...[...counts.keys()].map((deck) => refill(deck, body[0]!.at)), ...counting(body)];
  return { ...program, slots, body: counted };
}

function countsCards(statement: Statement): boolean {
  return expressionsOf(statement).some((expression) => partsOf(expression).some(({ kind }) => kind === 'cards-left'));
}

/** A copy of some statements, with `change` applied to everything inside them that has a `kind`. */
function rewritten<T>(value: T, change: (part: Expression) => Expression): T {
  if (Array.isArray(value)) return value.map((item: unknown) => rewritten(item, change)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, key === 'at' ? field : rewritten(field, change)]);
  return change(Object.fromEntries(fields) as Expression) as T;
}
