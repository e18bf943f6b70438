import type { Ratio } from '../../exact/index.js';
import type { Cell } from '../cells/bind-cells.js';
import { settingText } from '../cells/cell-names.js';
import type { CellTable } from '../cells/find-cells.js';
import { combinations } from '../cells/list-cells.js';
import { aggregateOf } from '../comparing/over.js';
import { fractionText, ratioOf } from '../ratio.js';
import type { FormulaArithmetic, Formula, FormulaOperator } from './formula.js';
import type { Reading } from './readings.js';

export interface PlacedReading {
  readonly kind: 'figure';
  readonly cell: Cell;
  readonly reading: Reading;
}

export interface ExpandedOperation {
  readonly kind: 'operation';
  readonly operator: FormulaOperator | 'average';
  readonly operands: readonly Expansion[];
  readonly apply: FormulaArithmetic;
}

/** A formula as one cell reads it: parameters are numbers, and each figure says which cell it comes from. */
export type Expansion = PlacedReading | ExpandedOperation | { readonly kind: 'number'; readonly value: Ratio };

/** Expands formulas. Two expansions that say the same thing are one object, so a figure is known when it is met again. */
export class Expansions {
  private readonly byText = new Map<string, Expansion>();
  private readonly numbers = new Map<object, number>();
  private readonly known = new Map<Formula, Map<Cell, Expansion | null>>();
  private readonly twins = new Map<string, Cell>();

  /** Without the cells, it can expand only a formula that stays within one. */
  constructor(private readonly table: CellTable<Cell> | null = null) {}

  /** Null where the rule of some cell that it reads lacks a figure or a parameter. */
  of(formula: Formula, cell: Cell): Expansion | null {
    const known = this.known.get(formula) ?? new Map<Cell, Expansion | null>();
    this.known.set(formula, known);
    if (!known.has(cell)) known.set(cell, this.expand(formula, cell));
    return known.get(cell)!;
  }

  private expand(formula: Formula, cell: Cell): Expansion | null {
    switch (formula.kind) {
      case 'number':
        return this.number(formula.value);
      case 'param': {
        const value = cell.params.get(formula.name);
        return typeof value === 'number' || typeof value === 'boolean' ? this.number(ratioOf(Number(value))) : null;
      }
      case 'figure': {
        const reading = cell.rule.readings.get(formula.call);
        if (!reading) return null;
        const twin = this.firstTwinOf(cell);
        return this.once(`figure ${this.numbered([twin, reading])}`, { kind: 'figure', cell: twin, reading });
      }
      case 'operation': {
        const operands = formula.operands.map((operand) => this.of(operand, cell));
        return this.operation(formula.operator, operands, formula.apply);
      }
      case 'elsewhere':
        return this.of(formula.formula, this.moved(cell, formula.place));
      case 'over':
        return this.over(formula, cell);
    }
  }

  private over(formula: Formula & { kind: 'over' }, cell: Cell): Expansion | null {
    const { aggregate, axes } = formula;
    const along = (indices: readonly number[]): Cell =>
      this.moved(cell, new Map(axes.map((axis, rank) => [axis, indices[rank]!])));
    const first = along(axes.map(() => 0));
    if (first !== cell) return this.of(formula, first);
    const cells = combinations(axes.map((axis) => [...this.table!.axes[axis]!.values.keys()])).map(along);
    const operands = cells.map((each) => this.of(formula.formula, each));
    return this.operation(aggregate, operands, (known) => aggregateOf(aggregate, known));
  }

  /** Cells come in order, with the last axis changing fastest. */
  private moved({ position }: Cell, place: ReadonlyMap<number, number>): Cell {
    const { axes, cells } = this.table!;
    return cells[
      axes.reduce((sum, { values }, axis) => sum * values.length + (place.get(axis) ?? position[axis]!), 0)
    ]!;
  }

  /** Two characters with the same values, or two values of a parameter that the rule lacks, have the same figures. */
  private firstTwinOf(cell: Cell): Cell {
    if (!this.table) return cell;
    const key = `${this.numbered([cell.rule])} ${settingText(cell.binding.params)}`;
    if (!this.twins.has(key)) this.twins.set(key, cell);
    return this.twins.get(key)!;
  }

  private number(value: Ratio): Expansion {
    return this.once(fractionText(value), { kind: 'number', value });
  }

  private operation(
    operator: ExpandedOperation['operator'],
    operands: readonly (Expansion | null)[],
    apply: FormulaArithmetic,
  ): Expansion | null {
    if (!operands.every((operand) => operand !== null)) return null;
    return this.once(`${operator} ${this.numbered(operands)}`, { kind: 'operation', operator, operands, apply });
  }

  private once(text: string, expansion: Expansion): Expansion {
    if (!this.byText.has(text)) this.byText.set(text, expansion);
    return this.byText.get(text)!;
  }

  private numbered(parts: readonly object[]): string {
    for (const part of parts) if (!this.numbers.has(part)) this.numbers.set(part, this.numbers.size);
    return parts.map((part) => this.numbers.get(part)).join();
  }
}
