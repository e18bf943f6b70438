import { inputError } from '../diagnostic.js';
import type { Term, TermOf } from '../parse/syntax.js';
import type { Expression, Statement } from '../statements.js';
import { spanning } from '../source.js';
import { asList, asPool, asScalar, eitherType } from './coerce.js';
import { setPool } from './hold-value.js';
import type { ProgramBuilder } from './program-builder.js';
import { longestChain, lowerSteps } from './lower-arithmetic.js';
import { lowerCall } from './lower-call.js';
import { lowerDice } from './lower-dice.js';
import { lowerList, pickList } from './lower-list.js';
import { lowerLookup } from './lower-lookup.js';
import { lowerModified, lowerSymbol } from './lower-pool.js';
import { lowerTerrain, mapNamed } from './lower-squares.js';
import { lowerCondition, lowerNumber, lowerScalar } from './lower-typed.js';
import { refuseNamedSquare } from './named-square.js';
import { readName } from './names.js';
import type { Scope } from './scope.js';
import { itemOf } from './slot-lists.js';
import { booleanType, constant, isList, numberType, read, scalar, scalarFrom } from './value.js';
import type { AnyList, Scalar, Type, Value } from './value.js';

/** Emits the statements that a term needs, and gives what it then stands for. */
export function lowerTerm(builder: ProgramBuilder, term: Term, scope: Scope): Value {
  return builder.visit(term.at, (): Value => {
    const { at } = term;
    switch (term.kind) {
      case 'number':
        return scalar(numberType, constant(term.value));
      case 'boolean':
        return scalar(booleanType, constant(Number(term.value)));
      case 'choice':
        return { kind: 'scalar', ...builder.choices.mention(term.text, at) };
      case 'name':
        return readName(builder, term, scope);
      case 'list':
        return lowerList(builder, term, scope);
      case 'item': {
        const map = mapNamed(term.list, scope);
        if (map) return lowerTerrain(builder, map, term, scope);
        const list = asList(lowerTerm(builder, term.list, scope), term.list.at, 'item');
        return scalar(numberType, itemOf(list, lowerNumber(builder, term.index, scope), at));
      }
      case 'call':
        return lowerCall(builder, term, scope);
      case 'negate': {
        const zero: Term = { kind: 'number', value: 0, at };
        return lowerSteps(builder, zero, [{ operator: '-', operand: term.operand }], at, scope);
      }
      case 'not':
        return scalar(booleanType, { kind: 'not', operand: lowerCondition(builder, term.operand, scope) });
      case 'arithmetic':
        return lowerSteps(builder, term.first, term.rest, at, scope);
      case 'and':
      case 'or':
        return lowerJoined(builder, term.kind, term.operands, scope);
      case 'compare':
        return lowerCompare(builder, term, scope);
      case 'conditional':
        return lowerConditional(builder, term, scope);
      case 'lookup':
        return lowerLookup(builder, term, scope);
      case 'dice':
        return lowerDice(builder, term, scope);
      case 'modified':
        return lowerModified(builder, term, scope);
      case 'symbol':
        return lowerSymbol(builder, term, scope);
    }
  });
}

function lowerJoined(builder: ProgramBuilder, kind: 'and' | 'or', operands: readonly Term[], scope: Scope): Scalar {
  let left = lowerCondition(builder, operands[0]!, scope);
  operands.slice(1).forEach((operand, index) => {
    const { statements, value: right } = builder.capture(() => lowerCondition(builder, operand, scope));
    if (statements.length === 0 && index % longestChain < longestChain - 1) {
      left = { kind, left, right };
      return;
    }
    const slot = builder.newSlot(null, booleanType);
    const at = spanning(operands[0]!.at, operands[index]!.at);
    const goOn = [...statements, { kind: 'assign', slot, value: right, at: operand.at } as const];
    const decided = [{ kind: 'assign', slot, value: constant(kind === 'or' ? 1 : 0), at } as const];
    builder.emit({
      kind: 'if',
      condition: left,
      yes: kind === 'and' ? goOn : decided,
      no: kind === 'and' ? decided : goOn,
      at,
    });
    left = read(slot);
  });
  return scalar(booleanType, left);
}

function lowerCompare(builder: ProgramBuilder, term: TermOf<'compare'>, scope: Scope): Scalar {
  const { comparison, at } = term;
  const sides = [term.left, term.right];
  if (sides.some((each) => each.kind === 'name' && each.text === builder.mover?.name))
    for (const each of sides) refuseNamedSquare(each, scope);
  const types: Type[] = [];
  const side = (operand: Term) => (): Expression => {
    if (operand.kind === 'choice') builder.choices.noteTested(operand.at);
    const { type, expression } = lowerScalar(builder, operand, scope);
    types.push(type);
    return expression;
  };
  const [left, right] = builder.inOrder(at, [side(term.left), side(term.right)]);
  const quoted = sides.find((each) => each.kind === 'choice');
  if (quoted && builder.symbols.includes(quoted.text) && types.some(({ kind }) => kind === 'number'))
    throw inputError({ code: 'symbol-as-value', name: quoted.text }, quoted.at);
  const type = eitherType(builder, types[0]!, types[1]!, at);
  if (type.kind === 'choice' && comparison !== '==' && comparison !== '!=') builder.choices.needOrder(type, at);
  return scalar(booleanType, { kind: 'compare', comparison, left, right });
}

function lowerConditional(builder: ProgramBuilder, term: TermOf<'conditional'>, scope: Scope): Value {
  const condition = lowerCondition(builder, term.condition, scope);
  const junction = builder.junctions.next();
  const { at } = term.condition;
  if (junction.keepsDice) {
    const pool = builder.newPool();
    const give = (part: Term): Statement[] =>
      builder.capture(() =>
        setPool(builder, pool, asPool(builder, lowerTerm(builder, part, scope), part.at, 'if'), part.at),
      ).statements;
    builder.emit({ kind: 'if', condition, yes: give(term.yes), no: give(term.no), at });
    return pool;
  }
  const branch = (part: Term): { statements: Statement[]; value: Scalar | AnyList } =>
    builder.capture(() => {
      const value = lowerTerm(builder, part, scope);
      builder.junctions.feed(junction, value, { kind: 'if' }, part.at);
      return isList(value) ? value : asScalar(builder, value, part.at);
    });
  const [yes, no] = [branch(term.yes), branch(term.no)];
  if (isList(yes.value) && isList(no.value)) {
    return pickList(builder, condition, { ...yes, value: yes.value }, { ...no, value: no.value }, term);
  }
  const [first, second] = [asScalar(builder, yes.value, term.yes.at), asScalar(builder, no.value, term.no.at)];
  const type = eitherType(builder, first.type, second.type, term.at);
  if (yes.statements.length + no.statements.length === 0) {
    return scalarFrom(junction, type, { kind: 'conditional', condition, yes: first.expression, no: second.expression });
  }
  const slot = builder.newSlot(null, type);
  yes.statements.push({ kind: 'assign', slot, value: first.expression, at: term.yes.at });
  no.statements.push({ kind: 'assign', slot, value: second.expression, at: term.no.at });
  builder.emit({ kind: 'if', condition, yes: yes.statements, no: no.statements, at });
  return scalarFrom(junction, type, read(slot));
}
