import type { Expression, SlotList, Span } from '../../language/index.js';
import type { Evaluate, EvaluationFrame } from './frame.js';
import type { PoolStatement } from './pool-statements.js';

/**
 * A plan is a graph of steps. One state runs through assignments and branches on its own, until it meets a *join
 * point*. There it waits, and is merged with every state that has the same values in the live registers.
 */
export type PlanStep = AssignStep | UpdateStep | BranchStep | GapStep | JoinPoint;
export type JoinPoint = PoolStep | RepeatSumStep | BlockDieStep | MergeStep | LoopStep | EndStep;

interface Liveness {
  /** The slots and pools whose values are needed from here on, in rising order. */
  readonly live: readonly number[];
}

interface JoinPointFields extends Liveness {
  /** Join points earlier in the rule have higher ranks, and are played first. */
  readonly rank: number;
  /** The registers that make up a state here. Linked pools share one, so there may be fewer than are live. */
  readonly columns: readonly number[];
}

export interface AssignStep extends Liveness {
  readonly kind: 'assign';
  readonly slot: number;
  readonly expression: Expression;
  readonly evaluate: Evaluate;
  readonly cost: number;
  readonly next: PlanStep;
}

/** Work on a list that changes, or a decision. It may write several slots, or one that only the state decides. */
export interface Update {
  readonly reads: readonly number[];
  /** The slots that it surely assigns. */
  readonly sets: readonly number[];
  /** Those that it may change. If it `onlyAdds` to them, they are not among the `reads`. */
  readonly changes: readonly number[];
  readonly onlyAdds: boolean;
  /** The list, if it only puts all its items in order. */
  readonly sorts?: SlotList;
  readonly cost: number;
  readonly run: (frame: EvaluationFrame) => void;
}

export interface UpdateStep extends Liveness, Update {
  readonly kind: 'update';
  readonly next: PlanStep;
}

export interface BranchStep extends Liveness {
  readonly kind: 'branch';
  readonly expression: Expression;
  readonly evaluate: Evaluate;
  readonly cost: number;
  readonly yes: PlanStep;
  readonly no: PlanStep;
}

export interface GapStep extends Liveness {
  readonly kind: 'gap';
  readonly expression: Expression;
  readonly evaluate: Evaluate;
  readonly at: Span;
  readonly next: PlanStep;
}

/** Statements that follow one another, on the pools and decks of one family. */
export interface PoolStep extends JoinPointFields {
  readonly kind: 'pool';
  readonly statements: readonly PoolStatement[];
  /** The expressions in the statements, in order. */
  readonly expressions: readonly Expression[];
  readonly evaluators: readonly Evaluate[];
  /** Where the answers go. */
  readonly slots: readonly number[];
  /** The register for the evidence on these pools. The next two say which pools are live before and after. */
  readonly register: number;
  readonly poolsBefore: readonly number[];
  readonly poolsAfter: readonly number[];
  /** For a family of mixed pools: all the statements that the plan has on it. Otherwise null. */
  readonly mixed: ReadonlySet<PoolStatement> | null;
  readonly next: PlanStep;
}

/** The start of a `for` whose turns are independent, identically distributed, and only add to one counter. */
export interface RepeatSumStep extends JoinPointFields {
  readonly kind: 'repeat-sum';
  readonly body: PlanStep;
  readonly turn: MergeStep;
  readonly counter: number;
  /** The columns that a turn reads. */
  readonly inputs: readonly number[];
  /** The loop's own slot. It holds the lower bound before, and what all turns gain after. */
  readonly slots: readonly [number];
  readonly bound: number;
  /** Adds that gain to the counter. */
  readonly next: PlanStep;
  /** Plays the turns one by one. */
  readonly otherwise: PlanStep;
}

/** The start of a block, such as a function's body, whose results depend on only a part of the state. */
export interface BlockDieStep extends JoinPointFields {
  readonly kind: 'block-die';
  /** The block on its own. It reads `inputs`, and leaves its results in `slots`, which are the columns of `end`. */
  readonly body: PlanStep;
  readonly end: EndStep;
  readonly inputs: readonly number[];
  readonly slots: readonly number[];
  readonly next: PlanStep;
  /** Plays the block with the whole state. */
  readonly otherwise: PlanStep;
}

/** The end of a turn of a `for`. */
export interface MergeStep extends JoinPointFields {
  readonly kind: 'merge';
  next: PlanStep;
}

/** The end of the trial, or of one turn of a `loop`. */
export interface EndStep extends JoinPointFields {
  readonly kind: 'end';
}

export interface LoopStep extends JoinPointFields {
  readonly kind: 'loop';
  /** One turn, which ends at `again` or at one of the exits. */
  readonly body: PlanStep;
  readonly again: EndStep;
  /** Each way out, and where play goes on. */
  readonly exits: ReadonlyMap<EndStep, PlanStep>;
  /** Columns that the loop only adds to. */
  readonly counters: readonly number[];
  /** Columns that the loop neither reads nor changes. */
  readonly untouched: readonly number[];
  /** Columns that hold the evidence on a pool, which is a code with no order. */
  readonly pools: readonly number[];
}

/** Where play goes that never ends. */
export const neverEndsSink: EndStep = { kind: 'end', rank: -1, live: [], columns: [] };

/** Where play goes when it depends on which value in an interval is the true one. Its weight is unresolved. */
export const unresolvedSink: EndStep = { kind: 'end', rank: -1, live: [], columns: [] };

/** Every step that play can reach from one, inside loops too, without going past `last`. */
export function stepsFrom(start: PlanStep, last?: PlanStep): Set<PlanStep> {
  const steps = new Set([start]);
  for (const step of steps) if (step !== last) for (const next of successorsOf(step)) steps.add(next);
  return steps;
}

function successorsOf(step: PlanStep): PlanStep[] {
  switch (step.kind) {
    case 'assign':
    case 'update':
    case 'gap':
    case 'pool':
    case 'merge':
      return [step.next];
    case 'branch':
      return [step.yes, step.no];
    case 'repeat-sum':
    case 'block-die':
      return [step.otherwise];
    case 'loop':
      return [step.body, ...step.exits.values()];
    case 'end':
      return [];
  }
}
