import type { Expression, Span } from '../../language/index.js';
import type { Budget } from '../budget.js';
import { compile, partsOf, slotExpression, slotsOf } from './expression.js';
import type { Evaluate } from './frame.js';
import { examiningNumbers } from './lists/updates.js';
import { answerSlotsOf, namesIn, poolExpressionsOf, type PoolStatement } from './pool-statements.js';
import type { Registers } from './registers.js';
import { rolesIn } from './roles.js';
import type {
  AssignStep,
  BranchStep,
  PoolStep,
  EndStep,
  GapStep,
  LoopStep,
  MergeStep,
  PlanStep,
  Update,
  UpdateStep,
} from './step.js';
import { stepsFrom } from './step.js';

/** Bounds the statements in one pool step, and the assignments moved past it, so that planning stays quick. */
const mostJoined = 32;

/** So few are quicker to put in their places than to sort in with the rest. */
const fewRegisters = 8;

/** Makes steps, last first, and works out what is live before each. */
export class StepBuilder {
  private rank = 0;
  private readonly families = new Map<number, Set<PoolStatement>>();
  private readonly compiled = new Map<Expression, { evaluate: Evaluate; slots: number[]; cost: number }>();

  constructor(
    private readonly registers: Registers,
    private readonly budget: Budget,
  ) {}

  assign(slot: number, expression: Expression, next: PlanStep): AssignStep {
    // A value that is only handed on, as a function's result is, goes straight to its last slot.
    if (next.kind === 'assign' && next.expression.kind === 'slot' && next.expression.slot === slot)
      if (!next.next.live.includes(slot)) return this.assign(next.slot, expression, next.next);
    const { evaluate, slots, cost } = this.compile(expression);
    return { kind: 'assign', live: this.liveBefore(next.live, [slot], slots), slot, expression, evaluate, cost, next };
  }

  update(update: Update, next: PlanStep): UpdateStep {
    const read = update.onlyAdds ? [...update.reads, ...update.changes] : update.reads;
    return { kind: 'update', live: this.liveBefore(next.live, update.sets, read), ...update, next };
  }

  branch(expression: Expression, yes: PlanStep, no: PlanStep): BranchStep {
    const { evaluate, slots, cost } = this.compile(expression);
    const live = this.liveBefore(yes.live, [], [...no.live, ...slots]);
    return { kind: 'branch', live, expression, evaluate, cost, yes, no };
  }

  gap(expression: Expression, at: Span, next: PlanStep): GapStep {
    const { evaluate, slots } = this.compile(expression);
    return { kind: 'gap', live: this.liveBefore(next.live, [], slots), expression, evaluate, at, next };
  }

  end(live: readonly number[]): EndStep {
    return { kind: 'end', rank: -1, live, columns: this.columns(live) };
  }

  merge(live: readonly number[], next: PlanStep): MergeStep {
    return { kind: 'merge', rank: this.rank++, live, columns: this.columns(live), next };
  }

  loop(body: PlanStep, again: EndStep, exits: ReadonlyMap<EndStep, PlanStep>): LoopStep {
    const { live, columns } = again;
    const { counters, untouched } = rolesIn(body, again);
    const pools = columns.filter((column) => this.registers.isPool(column));
    return { kind: 'loop', rank: this.rank++, live, columns, body, again, exits, pools, counters, untouched };
  }

  /** `start` plays a `for` turn by turn. It comes back as it is, unless the turns can be added up at once. */
  repeatSum(
    start: PlanStep,
    body: PlanStep,
    turn: MergeStep,
    after: PlanStep,
    { slot, bound, at }: { slot: number; bound: number; at: Span },
  ): PlanStep {
    const { counters, untouched, inputs } = rolesIn(body, turn);
    const [counter] = counters;
    if (counter === undefined || untouched.length + inputs.length + 1 < turn.columns.length || inputs.includes(slot))
      return start;
    const [left, right] = [slotExpression(counter), slotExpression(slot)];
    const next = this.assign(counter, { kind: 'arithmetic', operator: '+', left, right, at }, after);
    const { live } = start;
    const fields = { rank: this.rank++, live, columns: this.columns(live) };
    return { kind: 'repeat-sum', ...fields, body, turn, counter, inputs, slots: [slot], bound, next, otherwise: start };
  }

  /** `otherwise` plays a block with the whole state. It comes back as it is if the block reads an earlier pool. */
  blockDie(body: PlanStep, end: EndStep, next: PlanStep, otherwise: PlanStep): PlanStep {
    const [inputs, { live }] = [body.live, otherwise];
    if (inputs.some((input) => this.registers.isPool(input) || !live.includes(input))) return otherwise;
    // The block alone does not know what else must move with the items of a list that it sorts.
    if ([...stepsFrom(body)].some((step) => step.kind === 'update' && step.sorts)) return otherwise;
    const fields = { rank: this.rank++, live, columns: this.columns(live) };
    return { kind: 'block-die', ...fields, body, end, inputs, slots: end.columns, next, otherwise };
  }

  /** Joins a later step on the same pools if it can, so that one sweep over the faces answers both. */
  pool(statement: PoolStatement, next: PlanStep): PoolStep | UpdateStep {
    const between: AssignStep[] = [];
    let later = next;
    for (; later.kind === 'assign' && between.length < mostJoined; later = later.next) between.push(later);
    const step =
      later.kind === 'pool' && this.canJoin(statement, between, later)
        ? this.joinedStep(statement, this.movedBefore(later, between))
        : this.joinedStep(statement, this.emptyStep(this.registerOf(statement), next));
    const isUsedUp = (made: PoolStatement): boolean => made.kind !== 'derive' || !step.poolsAfter.includes(made.pool);
    const update = statement.kind === 'derive' && step.statements.every(isUsedUp) && examiningNumbers(step.statements);
    return update ? this.update(update, step.next) : step;
  }

  /** What is live before a step that reads some registers and then writes some. Both lists are in rising order. */
  liveBefore(after: readonly number[], written: readonly number[], read: readonly number[]): number[] {
    this.budget.spend(after.length + read.length);
    const live = after.filter((register) => !written.includes(register));
    if (read.length > fewRegisters) return [...new Set(live.concat(read))].sort((a, b) => a - b);
    for (const register of read) {
      const place = live.findLastIndex((other) => other <= register);
      if (live[place] !== register) live.splice(place + 1, 0, register);
    }
    return live;
  }

  private canJoin(statement: PoolStatement, between: readonly AssignStep[], later: PoolStep): boolean {
    if (later.register !== this.registerOf(statement) || later.statements.length >= mostJoined) return false;
    // These end a step: what follows needs the dice that they list, or may never be reached.
    if (statement.kind === 'settle' || statement.kind === 'next-die') return false;
    if (statement.kind === 'roll' && this.registers.mayNotEnd(statement)) return false;
    if (later.statements[0]!.kind === 'next-die') return false;
    const written = [...between.map(({ slot }) => slot), ...answerSlotsOf(statement)];
    const touched = [...written, ...between.flatMap(({ expression }) => this.compile(expression).slots)];
    return (
      later.slots.every((slot) => !touched.includes(slot)) &&
      later.expressions.every((expression) => this.compile(expression).slots.every((slot) => !written.includes(slot)))
    );
  }

  /** The same step, played before the assignments that came just before it. */
  private movedBefore(step: PoolStep, assignments: readonly AssignStep[]): PoolStep {
    if (assignments.length === 0) return step;
    const next = assignments.reduceRight(
      (rest, { slot, expression }) => this.assign(slot, expression, rest),
      step.next,
    );
    return step.statements.reduceRight(
      (later, statement) => this.joinedStep(statement, later),
      this.emptyStep(step.register, next),
    );
  }

  private emptyStep(register: number, next: PlanStep): PoolStep {
    const { registers, families } = this;
    const pools = registers.poolsHeldBy(register, next.live);
    if (registers.isMixed(register) && !families.has(register)) families.set(register, new Set());
    return {
      kind: 'pool',
      rank: -1,
      live: next.live,
      columns: [],
      statements: [],
      expressions: [],
      evaluators: [],
      slots: [],
      register,
      poolsBefore: pools,
      poolsAfter: pools,
      mixed: families.get(register) ?? null,
      next,
    };
  }

  /** The step with one more statement at its start. */
  private joinedStep(statement: PoolStatement, later: PoolStep): PoolStep {
    const { registers } = this;
    const { register } = later;
    const expressions = poolExpressionsOf(statement);
    const compiled = expressions.map((expression) => this.compile(expression));
    const { read, set } = namesIn(statement, registers.firstDeck);
    // Settling at the end of a turn deals with whatever is live there, and needs nothing itself.
    const pools = statement.kind === 'settle' && statement.purpose === 'turn' ? [] : read;
    const slots = answerSlotsOf(statement);
    const live = this.liveBefore(
      later.live,
      set.map((name) => registers.ofPool(name)).concat(slots),
      pools.map((name) => registers.ofPool(name)).concat(...compiled.map((each) => each.slots)),
    );
    this.families.get(register)?.add(statement);
    return {
      kind: 'pool',
      rank: this.rank++,
      live,
      columns: this.columns(live),
      statements: [statement].concat(later.statements),
      expressions: expressions.concat(later.expressions),
      evaluators: compiled.map(({ evaluate }) => evaluate).concat(later.evaluators),
      slots: slots.concat(later.slots),
      register,
      poolsBefore: registers.poolsHeldBy(register, live),
      poolsAfter: later.poolsAfter,
      mixed: later.mixed,
      next: later.next,
    };
  }

  private registerOf(statement: PoolStatement): number {
    const { read, set } = namesIn(statement, this.registers.firstDeck);
    return this.registers.ofFamily(read[0] ?? set[0]!);
  }

  private columns(live: readonly number[]): number[] {
    return [...new Set(live.map((register) => this.registers.holding(register)))];
  }

  private compile(expression: Expression): { evaluate: Evaluate; slots: number[]; cost: number } {
    let known = this.compiled.get(expression);
    if (!known) {
      known = { evaluate: compile(expression), slots: slotsOf(expression), cost: partsOf(expression).length / 8 };
      this.compiled.set(expression, known);
    }
    return known;
  }
}
