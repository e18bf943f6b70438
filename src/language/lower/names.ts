import type { NameGuess } from '../../messages/index.js';
import { inputError, type DiagnosticError } from '../diagnostic.js';
import { nearest } from '../nearest.js';
import type { Word } from '../parse/syntax.js';
import type { ProgramBuilder } from './program-builder.js';
import type { Meaning, Scope, Variable } from './scope.js';
import { needSight, type Restriction } from './restriction.js';
import { read, scalar, scalarFrom, type PoolValue, type SlotListValue, type Value } from './value.js';

export function meaningOf(name: Word, scope: Scope, symbols: readonly string[] = []): Meaning {
  const entry = scope.find(name.text);
  if (entry) return entry.meaning;
  if (symbols.includes(name.text) && !isDeclaredLater(name))
    throw inputError({ code: 'symbol-as-value', name: name.text }, name.at);
  throw unknownName(name, scope.names());
}

export function readName(builder: ProgramBuilder, name: Word, scope: Scope): Value {
  const meaning = meaningOf(name, scope, builder.symbols);
  switch (meaning.kind) {
    case 'param':
      return meaning.value;
    case 'list':
      return meaning;
    case 'absent':
      throw notBrought(name);
    case 'function':
      throw inputError({ code: 'function-not-called', name: name.text }, name.at);
    case 'die':
      throw inputError({ code: 'die-not-rolled', name: name.text }, name.at);
    case 'deck':
      throw inputError({ code: 'deck-not-drawn', name: name.text }, name.at);
    case 'map':
      throw inputError({ code: 'map-not-read', name: name.text }, name.at);
    case 'pool':
    case 'slots':
      checkRead(builder, name, meaning);
      return meaning;
    case 'variable':
      checkRead(builder, name, meaning);
      return readVariable(builder, meaning, name);
  }
}

function readVariable(builder: ProgramBuilder, { type, slot, junction, dice }: Variable, { at }: Word): Value {
  // A measure sees an output as it is reported, so that asking for one never changes how the trial is played.
  if (slot < builder.firstSlotAfterTrial) {
    return scalar(type, read(slot), dice || junction?.hasPool ? { how: { kind: 'output' }, at } : undefined);
  }
  return dice ?? (junction ? scalarFrom(junction, type, read(slot)) : scalar(type, read(slot)));
}

/** Whether it was made before the restriction began. */
export function isOutside(held: Variable | PoolValue | SlotListValue, { firstSlot, firstPool }: Restriction): boolean {
  if (held.kind === 'pool') return held.pool < firstPool;
  return (held.kind === 'slots' ? held.slots.first : held.slot) < firstSlot;
}

function checkRead(builder: ProgramBuilder, name: Word, held: Variable | PoolValue | SlotListValue): void {
  const slot = held.kind === 'variable' ? held.slot : -1;
  const fixed = builder.fixedSlots.has(slot) && slot >= builder.firstSlotAfterTrial;
  needSight(
    builder.restriction,
    name.at,
    name.text,
    // A die is played apart from the trial, so it cannot see even a slot that never changes.
    (restriction) =>
      isOutside(held, restriction) && !restriction.readable.has(slot) && !(fixed && restriction.part !== 'die'),
  );
}

export function notBrought(name: Word): DiagnosticError {
  return inputError({ code: 'name-not-brought-by-use', name: name.text }, name.at);
}

/** `otherwise` stands where nothing in the name itself suggests what went wrong. */
export function unknownName(name: Word, known: readonly string[], otherwise?: NameGuess): DiagnosticError {
  const isFile = name.at.source.text.includes('\n');
  const guess = guessAt(name, known) ?? otherwise ?? { kind: isFile ? 'undeclared' : 'no-value' };
  return inputError({ code: 'unknown-name', name: name.text, guess }, name.at);
}

const truthsInFrench = new Map([
  ['vrai', 'true'],
  ['faux', 'false'],
]);

function guessAt({ text, at }: Word, known: readonly string[]): NameGuess | null {
  const [, count, die] = /^(.+?)([dw]\d+)$/i.exec(text) ?? [];
  if (count && die && known.includes(count)) return { kind: 'dice-count', count, die };
  const [, sides] = /^d(.+)$/i.exec(text) ?? [];
  if (sides && known.includes(sides)) return { kind: 'die-sides', sides };
  if (isDeclaredLater({ text, at })) return { kind: 'declared-later' };
  const near = nearest(text, [...known, 'true', 'false']) ?? truthsInFrench.get(text.toLowerCase());
  if (near !== undefined) return { kind: 'mistyped', nearest: near };
  return /^[dw]\d/i.test(text) ? { kind: 'dice-modifier' } : null;
}

function isDeclaredLater({ text, at }: Word): boolean {
  const declaration = new RegExp(
    `^[ \\t]*(?:param|output|let|choose|mover|function|die|deck)[ \\t]+${text}(?![\\p{L}\\d_])`,
    'mu',
  );
  return declaration.test(at.source.text.slice(at.end));
}
