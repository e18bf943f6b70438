import type { FixedValues } from './fixed.js';
import type { Program } from './program.js';
import { Recent } from './recent.js';

/**
 * Something about a cell that its program is written for: a list's length, or the faces and copies of a die or a deck.
 * A cell's shape is the value of each part that the program reads, and the text of each die parameter. All else about
 * the cell is left to its `Setting`, so that a sweep over it needs no second program.
 */
export interface ShapePart<Value> {
  /** The same in every lowering of the rule. */
  readonly name: string;
  /** Plain data. It throws a DiagnosticError if the cell's values make no sense for this part. */
  valueIn(cell: FixedValues): Value;
}

/** How lowering learns a cell's shape. Each part that it reads counts, so it must read only what the program needs. */
export interface ShapeReader {
  /** Null while the rule is being checked, before there is a cell. */
  read<Value>(part: ShapePart<Value>): Value | null;
}

/** Stands for every cell while a rule is checked, and notes which parts its program reads. */
export class UnknownShape implements ShapeReader {
  readonly parts = new Map<string, ShapePart<unknown>>();

  read(part: ShapePart<unknown>): null {
    this.parts.set(part.name, part);
    return null;
  }
}

/** Far more shapes than a sweep has. Past it, the one used longest ago is dropped, and is lowered again if need be. */
export const mostShapesKept = 256;

/**
 * A rule's programs, for one text of each die parameter. Cells of one shape get the very same object, by which the
 * engines find their work on it.
 */
export class ProgramsByShape {
  private readonly programs = new Recent<Program>(mostShapesKept);

  /**
   * `checked` was lowered with `unknown`, and serves every cell if it read no part. A cell's setting comes from that
   * lowering, so `lower` must number parameters and lists in the same way whatever the shape.
   */
  constructor(
    private readonly unknown: UnknownShape,
    private readonly checked: Program,
    private readonly lower: (shape: ShapeReader) => Program,
  ) {}

  programFor(cell: FixedValues): Program {
    if (this.unknown.parts.size === 0) return this.checked;
    const shape = new Map([...this.unknown.parts].map(([name, part]) => [name, part.valueIn(cell)]));
    return this.programs.get([...shape.values()], () => this.lower(readerOf(shape)));
  }
}

function readerOf(shape: ReadonlyMap<string, unknown>): ShapeReader {
  return {
    read<Value>({ name }: ShapePart<Value>): Value {
      // Cells that differ in this part would wrongly share the program.
      if (!shape.has(name)) throw new Error('Lowering read a part of the shape that checking the rule did not.');
      return shape.get(name) as Value;
    },
  };
}
