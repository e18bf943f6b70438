import { inputError } from '../diagnostic.js';
import type { DeclarationOf, LineOf } from '../parse/syntax.js';
import type { Expression, Statement } from '../statements.js';
import { placeText } from '../source.js';
import { choicesOf } from './choices.js';
import { factOf, lowerChoice, mapNamed } from './lower-squares.js';
import { lowerSquare } from './named-square.js';
import { meaningOf } from './names.js';
import type { ProgramBuilder } from './program-builder.js';
import type { LoweredMover, Scope } from './scope.js';
import { constant, numberType } from './value.js';

/** Declares the name that holds the mover's square, and gives the statements that put it on the start. */
export function lowerMover(builder: ProgramBuilder, line: DeclarationOf<'mover'>, scope: Scope): Statement[] {
  const { name, at } = line;
  if (builder.mover) throw inputError({ code: 'second-mover', first: placeText(builder.mover.at) }, at);
  meaningOf(line.map, scope);
  const map = mapNamed({ kind: 'name', ...line.map }, scope);
  if (!map) throw inputError({ code: 'map-needed', word: 'mover', text: line.map.text }, line.map.at);
  if (!map.legend.terrains.some(({ name, signs }) => name === 'start' && signs.length > 0)) {
    throw inputError({ code: 'legend-without-start', name: map.name }, line.map.at);
  }
  const [slot, manner] = [builder.newSlot(name.text, numberType), builder.newSlot(null, numberType)];
  scope.declare(name, { kind: 'variable', slot, type: numberType });
  builder.mover = { name: name.text, map: map.name, slot, manner, manners: [null], at };
  return [
    { kind: 'assign', slot: manner, value: constant(0), at },
    { kind: 'assign', slot, value: factOf(map, 'start', at), at },
  ];
}

/** `move here to next as pace`. */
export function lowerMove(builder: ProgramBuilder, mover: LoweredMover, line: LineOf<'assign'>, scope: Scope): void {
  const { at } = line;
  const lowerManner = (): Expression => {
    if (!line.move?.manner) return constant(0);
    const { type, expression } = lowerChoice(builder, line.move.manner, 'as', scope);
    const first = { kind: 'constant' as const, value: 0 };
    builder.choices.onceSettled(() => {
      first.value = mover.manners.length;
      mover.manners.push(...choicesOf(type));
    });
    return { kind: 'arithmetic', operator: '+', left: first, right: expression, at };
  };
  const [square, manner] = builder.inOrder(at, [() => lowerSquare(builder, line.value, scope), lowerManner]);
  builder.emit({ kind: 'assign', slot: mover.manner, value: manner, at });
  builder.emit({ kind: 'assign', slot: mover.slot, value: square, at });
}
