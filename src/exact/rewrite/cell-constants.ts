import type { Expression, Setting, Statement } from '../../language/index.js';
import { Budget } from '../budget.js';
import { IntervalTable } from '../numbers/intervals.js';
import { compile, partsOf } from '../plan/expression.js';
import { EvaluationFrame, type DeferredFaults, type Evaluate } from '../plan/frame.js';
import { allStatements } from '../plan/statements.js';
import { slotsWritten } from './usage.js';

/**
 * The expressions of a body that are *fixed*: they read only parameters, lists, and slots that are assigned once from
 * those. It remembers what it was asked, so it can tell whether another cell would give the same answers.
 */
export class CellConstants {
  private readonly definitions = new Map<number, Evaluate>();
  private readonly answers = new Map<Evaluate, number | null>();
  private readonly lists = new Set<number>();
  private frame: EvaluationFrame | undefined;

  constructor(
    body: readonly Statement[],
    private readonly setting: Setting,
  ) {
    const statements = allStatements(body);
    const writes: number[] = [];
    for (const statement of statements)
      for (const slot of slotsWritten(statement)) writes[slot] = (writes[slot] ?? 0) + 1;
    for (const statement of statements) {
      if (statement.kind === 'assign' && writes[statement.slot] === 1 && this.isFixed(statement.value))
        this.definitions.set(statement.slot, compile(statement.value));
    }
  }

  isFixed(expression: Expression): boolean {
    return partsOf(expression).every((part) =>
      part.kind === 'slot' ? this.definitions.has(part.slot) : part.kind !== 'element' && part.kind !== 'cards-left',
    );
  }

  /** Null if it is not fixed, or is a fault. Ask for no more than is needed: cells that agree on it share their plans. */
  valueOf(expression: Expression): number | null {
    if (expression.kind === 'constant') return expression.value;
    if (!this.isFixed(expression)) return null;
    const evaluate = compile(expression);
    const value = unlessFault(evaluate, (this.frame ??= this.frameFor(this.setting)));
    this.answers.set(evaluate, value);
    return value;
  }

  list(list: number): readonly number[] {
    this.lists.add(list);
    return this.setting.lists[list]!;
  }

  agreesWith(other: Setting): boolean {
    for (const list of this.lists) if (other.lists[list]!.join() !== this.setting.lists[list]!.join()) return false;
    if (this.answers.size === 0) return true;
    const frame = this.frameFor(other);
    for (const [evaluate, value] of this.answers) if (unlessFault(evaluate, frame) !== value) return false;
    return true;
  }

  private frameFor(setting: Setting): EvaluationFrame {
    const frame = new EvaluationFrame(setting, 0, new IntervalTable(new Budget()));
    // A slot whose assignment is a fault is never read, so any value will do for it.
    for (const [slot, evaluate] of this.definitions) frame.registers[slot] = unlessFault(evaluate, frame) ?? 0;
    return frame;
  }
}

function unlessFault(evaluate: Evaluate, frame: EvaluationFrame): number | null {
  const deferred: DeferredFaults = { fault: null, nearOverflow: false };
  const value = frame.deferringFaults(deferred, () => evaluate(frame));
  return deferred.fault ? null : value;
}
