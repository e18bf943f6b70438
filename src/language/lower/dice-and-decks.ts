import { inputError } from '../diagnostic.js';
import type { FaceRow } from '../faces.js';
import type { Fixed } from '../fixed.js';
import type { DeclarationOf, Term, Word, WrittenFaces } from '../parse/syntax.js';
import type { OwnDie, Program } from '../program.js';
import type { Statement } from '../statements.js';
import type { Source } from '../source.js';
import { asList, asNumber } from './coerce.js';
import { DistinctFaces, facesIn, type FaceTable } from './face-tables.js';
import { lowerNumber } from './lower-typed.js';
import type { ProgramBuilder } from './program-builder.js';
import type { DieOrDeck, Scope } from './scope.js';
import { warnOfNameAsSymbol } from './symbols.js';
import { constant, isList, numberType } from './value.js';

type LoweredDie = OwnDie & { readonly kind: 'expression' };

/** The dice and decks that a rule declares, and its die parameters. */
export class DiceAndDecks {
  private readonly dice: (FaceTable | LoweredDie)[] = [];
  private readonly decks: FaceTable[] = [];
  private readonly tables: FaceTable[] = [];

  constructor(private readonly builder: ProgramBuilder) {}

  declare({ kind, name, rows, value }: DeclarationOf<'die' | 'deck'>, scope: Scope): DieOrDeck {
    // `die fudge = [-1, 0, 1]` lists its faces, as a deck does.
    if (kind === 'die' && value && !isWrittenList(value, scope)) return this.declareExpression(name, value, scope);
    const list = value && this.lowerListed(value, scope);
    const table: FaceTable = { kind, name, list, rows: rows.map((row) => this.lowerRow(row, scope)) };
    this.tables.push(table);
    return { kind, index: (kind === 'die' ? this.dice : this.decks).push(table) - 1 };
  }

  /** One die, which shows the sum of an expression. */
  declareExpression(name: Word, term: Term, scope: Scope): DieOrDeck {
    const { builder } = this;
    const { statements, value } = builder.outsidePlay('die', () => {
      const shown = builder.lowerTerm(term, scope);
      if (isList(shown)) throw inputError({ code: 'die-from-list', name: name.text }, term.at);
      return asNumber(builder, shown, term.at);
    });
    const slot = builder.newSlot(null, numberType);
    const body: Statement[] = [...statements, { kind: 'assign', slot, value, at: term.at }];
    return { kind: 'die', index: this.dice.push({ kind: 'expression', name: name.text, body, slot }) - 1 };
  }

  /** Whether it has several rows, and none gives a number. That holds in every cell. */
  hasOnlySymbols({ kind, index }: DieOrDeck): boolean {
    const table = (kind === 'die' ? this.dice : this.decks)[index]!;
    if (table.kind === 'expression' || table.rows.length < 2) return false;
    return table.rows.every(({ from, to }) => from === to && from.value.kind === 'constant' && from.value.value === 0);
  }

  private lowerListed(term: Term, scope: Scope): FaceTable['list'] {
    const { builder } = this;
    let index = 0;
    const { statements } = builder.outsidePlay('face', () => {
      index = asList(builder.lowerTerm(term, scope), term.at, 'deck').list;
      return constant(0);
    });
    return { index, statements };
  }

  private lowerRow({ copies, numbers, symbols, at }: WrittenFaces, scope: Scope): FaceTable['rows'][number] {
    const { builder } = this;
    const fixed = (term: Term | null | undefined, otherwise = 0): Fixed =>
      builder.outsidePlay('face', () => (term ? lowerNumber(builder, term, scope) : constant(otherwise)));
    const [count, from] = [fixed(copies), fixed(numbers?.from)];
    const to = numbers?.to === numbers?.from ? from : fixed(numbers?.to);
    for (const { name } of symbols) warnOfNameAsSymbol(builder, name, scope);
    const amounts = symbols.map(({ name, amount }) => [builder.symbols.indexOf(name.text), fixed(amount, 1)] as const);
    return { copies: count, from, to, symbols: amounts, copiesAt: copies.at, at };
  }

  /** `sources` has used files before their users, and their faces rank in that order wherever the `use` stands. */
  finish(
    sources: readonly Source[],
    finished: (body: readonly Statement[]) => Statement[],
  ): Pick<Program, 'symbols' | 'faces' | 'dice' | 'decks'> {
    const { symbols, shape } = this.builder;
    const distinct = new DistinctFaces(symbols.length);
    const placeOf = ({ name }: FaceTable): number => sources.indexOf(name.at.source);
    const rows = new Map<FaceTable, FaceRow[]>();
    for (const table of this.tables.toSorted((a, b) => placeOf(a) - placeOf(b))) {
      const faces = shape.read({ name: `faces ${rows.size}`, valueIn: (cell) => facesIn(cell, table) });
      rows.set(table, distinct.rowsOf(faces ?? [], table.name));
    }
    const listed = (table: FaceTable): { name: string; rows: FaceRow[] } => ({
      name: table.name.text,
      rows: rows.get(table)!,
    });
    const dice = this.dice.map((die): OwnDie =>
      die.kind === 'expression' ? { ...die, body: finished(die.body) } : { kind: 'faces', ...listed(die) },
    );
    return { symbols, faces: distinct.faces, dice, decks: this.decks.map(listed) };
  }
}

function isWrittenList(term: Term, scope: Scope): boolean {
  const meaning = term.kind === 'name' ? scope.find(term.text)?.meaning : undefined;
  return term.kind === 'list' || (meaning?.kind === 'param' ? meaning.value : meaning)?.kind === 'list';
}
