import { inputError } from '../diagnostic.js';
import type { Fixed } from '../fixed.js';
import { columnStride } from '../maps/battle-map.js';
import { mistypedDirection, offsetToward } from '../maps/compass.js';
import { mapFacts } from '../maps/map-lists.js';
import { operandsOf } from '../operands.js';
import type { Term, TermOf } from '../parse/syntax.js';
import type { Expression, Operator } from '../statements.js';
import { textOf, type Span } from '../source.js';
import { choicesOf, type ChoiceType } from './choices.js';
import { lowerNumber, lowerScalar } from './lower-typed.js';
import { lowerSquare } from './named-square.js';
import type { ProgramBuilder } from './program-builder.js';
import type { MapParam, Scope } from './scope.js';
import { constant, numberType, scalar, type Scalar, type Value } from './value.js';

/** The built-in functions of maps and squares, with the fewest and the most arguments of each. */
export const mapBuiltins = {
  columns: [1, 1],
  rows: [1, 1],
  squares_of: [2, 2],
  number_at: [2, 2],
  square: [2, 2],
  column: [1, 1],
  row: [1, 1],
  toward: [2, 2],
  distance: [2, 2],
} as const;

export function isMapBuiltin(name: string): name is keyof typeof mapBuiltins {
  return Object.hasOwn(mapBuiltins, name);
}

/** The map that a term names, if it names one. */
export function mapNamed(term: Term, scope: Scope): MapParam | null {
  const meaning = term.kind === 'name' ? scope.find(term.text)?.meaning : undefined;
  return meaning?.kind === 'map' ? meaning : null;
}

export function factOf({ lists }: MapParam, fact: (typeof mapFacts)[number], at: Span): Expression {
  return { kind: 'item', list: lists.facts, index: constant(mapFacts.indexOf(fact) + 1), at };
}

/** `ground[here]`. */
export function lowerTerrain(builder: ProgramBuilder, map: MapParam, term: TermOf<'item'>, scope: Scope): Scalar {
  const item = itemAt(builder, map.lists.terrains, lowerSquare(builder, term.index, scope), term.at);
  return scalar(map.terrains, { ...item, terrains: map.legend.terrains.map(({ name }) => name) });
}

export function lowerMapBuiltin(
  builder: ProgramBuilder,
  name: keyof typeof mapBuiltins,
  { args, at }: TermOf<'call'>,
  scope: Scope,
): Value {
  const [first, second] = args as [Term, Term];
  const number = (term: Term) => (): Expression => lowerNumber(builder, term, scope);
  const square = (term: Term) => (): Expression => lowerSquare(builder, term, scope);
  const work = (left: Expression, operator: Operator, right: Expression): Expression => ({
    kind: 'arithmetic',
    operator,
    left,
    right,
    at,
  });
  const map = (): MapParam => {
    const named = mapNamed(first, scope);
    if (named) return named;
    throw inputError({ code: 'map-needed', word: name, text: textOf(first.at).slice(0, 60) }, first.at);
  };
  const stride = constant(columnStride);

  switch (name) {
    case 'columns':
    case 'rows':
      return scalar(numberType, factOf(map(), name, at));
    case 'number_at':
      return scalar(numberType, itemAt(builder, map().lists.digits, square(second)(), at));
    case 'squares_of': {
      const { lists, terrains } = map();
      const terrain = builder.outsidePlay('length', () => {
        const { type, expression } = lowerChoice(builder, second, name, scope);
        builder.choices.unify(terrains, type, second.at);
        return expression;
      });
      return builder.newList({ kind: 'squares', map: lists, terrain });
    }
    case 'square': {
      const [column, row] = builder.inOrder(at, [number(first), number(second)]);
      // A row far beyond the edge must not run on into the next column.
      const within = work(work(row, 'max', constant(0)), 'min', constant(columnStride - 1));
      return scalar(numberType, work(work(column, '*', stride), '+', within));
    }
    case 'column':
    case 'row':
      return scalar(numberType, work(square(first)(), name === 'row' ? 'mod' : '/', stride));
    case 'toward': {
      const [from, offset] = builder.inOrder(at, [square(first), () => lowerOffset(builder, second, scope)]);
      return scalar(numberType, work(from, '+', offset));
    }
    case 'distance': {
      // Each square is read twice.
      const held = (term: Term) => (): Expression => {
        const value = square(term)();
        return operandsOf(value).length > 0 ? builder.store(value, term.at) : value;
      };
      const [one, other] = builder.inOrder(at, [held(first), held(second)]);
      const apart = (part: Operator): Expression => ({
        kind: 'abs',
        operand: work(work(one, part, stride), '-', work(other, part, stride)),
        at,
      });
      return scalar(numberType, work(apart('/'), 'max', apart('mod')));
    }
  }
}

/** Every number is a square: one that is not on the map reads an end of the list, which is beyond the edge. */
function itemAt(builder: ProgramBuilder, list: number, square: Expression, at: Span): Expression & { kind: 'item' } {
  const below: Expression = { kind: 'arithmetic', operator: 'min', left: square, right: builder.lengthOf(list), at };
  return {
    kind: 'item',
    list,
    index: { kind: 'arithmetic', operator: 'max', left: below, right: constant(1), at },
    at,
  };
}

export function lowerChoice(
  builder: ProgramBuilder,
  term: Term,
  word: 'squares_of' | 'toward' | 'as',
  scope: Scope,
): { type: ChoiceType; expression: Expression } {
  const { type, expression } = lowerScalar(builder, term, scope);
  if (type.kind === 'choice') return { type, expression };
  throw inputError({ code: 'choice-needed', word }, term.at);
}

/** What a step in a direction adds to a square, from a list that has an item for each choice. */
function lowerOffset(builder: ProgramBuilder, term: Term, scope: Scope): Expression {
  const { at } = term;
  const { type, expression } = lowerChoice(builder, term, 'toward', scope);
  const items: Fixed[] = [];
  builder.choices.onceSettled(() => {
    const words = choicesOf(type);
    for (const word of words) {
      const meant = mistypedDirection(word);
      if (meant) builder.warn({ code: 'direction-mistyped', word, meant }, at);
      items.push({ statements: [], value: constant(offsetToward(word)) });
    }
    if (words.every((word) => offsetToward(word) === 0)) throw inputError({ code: 'no-direction', words }, at);
  });
  const index: Expression = { kind: 'arithmetic', operator: '+', left: expression, right: constant(1), at };
  return { kind: 'item', list: builder.newList({ kind: 'items', items }).list, index, at };
}
