import { inputError } from '../diagnostic.js';
import type { Term } from '../parse/syntax.js';
import { textOf } from '../source.js';
import type { Expression } from '../statements.js';
import { lowerNumber } from './lower-typed.js';
import type { ProgramBuilder } from './program-builder.js';
import type { Scope } from './scope.js';

/** A term whose place calls for a square. */
export function lowerSquare(builder: ProgramBuilder, term: Term, scope: Scope): Expression {
  refuseNamedSquare(term, scope);
  return lowerNumber(builder, term, scope);
}

/** Charts call a square `D7`. In a rule that is a die, which would give wrong odds and no other sign of the slip. */
export function refuseNamedSquare(term: Term, scope: Scope): void {
  const isDie = term.kind === 'dice';
  if (!isDie && (term.kind !== 'name' || scope.find(term.text))) return;
  const [name, letters, row] = /^(A?[A-Z])([1-9]\d?)$/.exec(textOf(term.at)) ?? [];
  if (!name) return;
  const column = [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  throw inputError({ code: 'square-by-name', name, column, row: Number(row), isDie }, term.at);
}
