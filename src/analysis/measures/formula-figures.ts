import type { Cell } from '../cells/bind-cells.js';
import { ratioOf, ratioToNumber } from '../ratio.js';
import type { Figure } from '../results.js';
import { Evaluator } from './evaluator.js';
import type { Solved } from './exact-figure.js';
import type { Expansion, PlacedReading } from './expansion.js';
import { joined, unlessInDoubt, type Figures, type SimulatedHalf, type SolvedHalf } from './findings.js';
import type { Evaluation } from './formula.js';
import { exactly, intervalOf, isPoint, rangeAt, rangeOfInterval } from './range.js';
import { ReadingCounter } from './reading-counter.js';

/** What the trials give, for formulas with one number of simulated figures. */
interface TrialEvaluators {
  readonly values: Evaluator;
  readonly intervals: Evaluator;
  readonly withoutInterval: ReadingCounter;
}

/** Carries figures through a formula: fractions and bounds from the solver, and intervals from the trials. */
export class FormulaFigures {
  private readonly bounds: Evaluator;
  private readonly values: Evaluator;
  private readonly trials = new Map<string, TrialEvaluators>();
  private readonly all = new ReadingCounter(() => true);
  private readonly unsolved = new ReadingCounter(({ cell }) => !this.figuresIn(cell).findings.solution);
  private readonly unsampled = new ReadingCounter(({ cell }) => !this.figuresIn(cell).findings.sample);

  constructor(
    private readonly figuresIn: (cell: Cell) => Figures,
    private readonly cancels: boolean,
    private readonly risk: number,
  ) {
    this.bounds = new Evaluator((each) => enclosureOf(this.solved(each)), 'outwards', cancels ? 'sure' : null);
    this.values = new Evaluator((each) => solvedPoint(this.solved(each)), 'nearest');
  }

  /** A formula that the solver can work out gets a simulated half too only `withTrials`. */
  of(expansion: Expansion, withTrials: boolean): Figure {
    // A formula without figures is exact whichever engine ran.
    const isSolved = this.unsolved.in(expansion) === 0;
    const isSimulated = !isSolved || (withTrials && this.unsampled.in(expansion) === 0);
    if (expansion.kind === 'figure') return this.figuresIn(expansion.cell).ofReading(expansion.reading, isSimulated);
    const solved = isSolved ? this.solvedHalf(expansion) : null;
    return joined(solved, isSolved, () => (isSimulated ? this.simulatedHalf(expansion) : null));
  }

  /** Whether the figures that were only simulated all cancel, so that an interval of no width is a true equality. */
  isConstant(expansion: Expansion): boolean {
    return this.evaluatorsFor(expansion).intervals.isConstant(expansion);
  }

  private solved({ cell, reading }: PlacedReading): Solved | null {
    return this.figuresIn(cell).solved(reading);
  }

  private solvedHalf(expansion: Expansion): SolvedHalf | null {
    const range = this.bounds.of(expansion);
    if (range === 'none') return null;
    if (range === 'unbounded') return { value: null, exact: null, bounds: null, doubt: 'unbounded' };
    if (isPoint(range)) return Number.isFinite(ratioToNumber(range.low)) ? exactly(range.low) : null;
    const value = numberAt(this.values.of(expansion));
    return value === null ? null : unlessInDoubt({ ...range, value, exact: null, bounds: intervalOf(range) });
  }

  private simulatedHalf(expansion: Expansion): SimulatedHalf | null {
    const { values, intervals, withoutInterval } = this.evaluatorsFor(expansion);
    const simulated = numberAt(values.of(expansion));
    if (simulated === null) return null;
    if (withoutInterval.in(expansion) > 0) return { simulated, interval: null };
    const range = intervals.of(expansion);
    if (typeof range === 'string') return { simulated, interval: null, doubt: 'unbounded' };
    const interval = { low: ratioToNumber(range.low), high: ratioToNumber(range.high) };
    return { simulated, interval, doubt: range.holdsStep ? 'step' : undefined };
  }

  /** Where only some of the cells were solved, those give their solved figures, and the others their estimates. */
  private evaluatorsFor(expansion: Expansion): TrialEvaluators {
    const isSolved = ({ cell }: PlacedReading): boolean => this.figuresIn(cell).findings.solution !== null;
    const unsolved = this.unsolved.in(expansion);
    const estimated = unsolved || this.all.in(expansion);
    const key = `${unsolved > 0} ${estimated}`;
    if (!this.trials.has(key)) {
      // Bonferroni: if each of k intervals misses a k-th as often, all hold together at least 95% of the time. That
      // needs no independence between them.
      const risk = this.risk / Math.max(1, estimated);
      const known = (each: PlacedReading, what: 'value' | 'range'): Evaluation => {
        if (unsolved > 0 && isSolved(each)) return (what === 'value' ? solvedPoint : enclosureOf)(this.solved(each));
        const estimate = this.figuresIn(each.cell).estimated(each.reading, risk);
        return what === 'value' ? pointAt(estimate?.value) : (rangeOfInterval(estimate?.interval ?? null) ?? 'none');
      };
      const intervals = new Evaluator((each) => known(each, 'range'), 'outwards', this.cancels ? 'likely' : null);
      this.trials.set(key, {
        values: new Evaluator((each) => known(each, 'value'), 'nearest'),
        intervals,
        withoutInterval: new ReadingCounter((each) => intervals.of(each) === 'none'),
      });
    }
    return this.trials.get(key)!;
  }
}

function numberAt(point: Evaluation): number | null {
  const value = typeof point === 'string' ? NaN : ratioToNumber(point.low);
  return Number.isFinite(value) ? value : null;
}

function pointAt(value: number | null | undefined): Evaluation {
  return typeof value === 'number' ? rangeAt(ratioOf(value)) : 'none';
}

function solvedPoint(solved: Solved | null): Evaluation {
  return solved?.exact ? rangeAt(solved.exact) : pointAt(solved?.value);
}

function enclosureOf(solved: Solved | null): Evaluation {
  if (!solved) return 'none';
  if (solved.exact) return rangeAt(solved.exact);
  const range = rangeOfInterval(solved.bounds);
  return range ? { ...range, square: solved.square, holdsStep: solved.holdsStep } : 'unbounded';
}
