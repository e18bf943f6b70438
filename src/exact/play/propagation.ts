import { entryBytes, productCost } from '../budget.js';
import { CommonDenominator } from '../numbers/common-denominator.js';
import { isInterval } from '../numbers/intervals.js';
import { faceCountOf } from '../plan/face-count.js';
import { safeMagnitude } from '../plan/frame.js';
import { stepsTrackingSlack } from '../plan/slack.js';
import {
  neverEndsSink,
  unresolvedSink,
  type BlockDieStep,
  type RepeatSumStep,
  type PoolStep,
  type LoopStep,
  type PlanStep,
  type JoinPoint,
} from '../plan/step.js';
import { endOfRun, weightBetween } from '../pools/running-sums.js';
import type { StepOutcomes } from '../pools/step-outcomes.js';
import { mergeTails } from '../states/merge-tails.js';
import type { Pass, ReachedStates } from '../states/pass.js';
import { StateTable, type WeightedState } from '../states/state-table.js';
import { FaceCounts } from './face-counts.js';
import type { StepSolvers } from './step-solvers.js';
import { fewestTerms, playSums } from './wide-sums.js';

/** Rounded weights keep this many bits, so that even the least of them lies below the smallest double. */
const roundedBits = 1300;

/** Carries a distribution over states from one step to the ends, starting from the state in the registers. */
export class Propagation implements ReachedStates {
  readonly denominator: CommonDenominator;
  /** The states that reached each end. */
  readonly ended: StateTable[] = [];
  private readonly waiting: StateTable[] = [];

  constructor(
    private readonly pass: Pass & StepSolvers,
    start: PlanStep,
    /** A join point to treat as an end. */
    private readonly until?: JoinPoint,
  ) {
    this.denominator = new CommonDenominator(pass.budget);
    this.follow(start, 1n);
    for (let table = this.takeEarliest(); table; table = this.takeEarliest()) {
      const { point } = table;
      if (table.hasInterval) table = this.tableOf(point, this.withTailsMerged(table.rows()));
      if (point.kind === 'pool' || point.kind === 'repeat-sum') this.branchOut(point, table);
      else if (point.kind === 'block-die' && pass.blockDice.pays(point, table)) this.branchOut(point, table);
      else if (point.kind === 'block-die') this.resume(table, point.otherwise);
      else if (point.kind === 'loop') this.loop(point, table);
      else if (point.kind === 'merge') this.resume(table, point.next);
      else point.kind satisfies 'end';
    }
  }

  private withTailsMerged(rows: readonly WeightedState[]): WeightedState[] {
    const { tolerance, frame, budget } = this.pass;
    return mergeTails(rows, tolerance, frame.intervals, budget);
  }

  private follow(start: PlanStep, weight: bigint): void {
    const table = this.advance(start);
    this.addWeight(table, table.rowOf(this.pass.frame.registers), weight);
  }

  addWeight(table: StateTable, row: number, weight: bigint, cost = 0): void {
    const { denominator, pass } = this;
    table.weights.add(row, weight);
    pass.budget.spend(cost + 0.5 + denominator.bits / 1500);
    if ((row & 255) === 255) pass.budget.checkMemory(row * entryBytes(denominator.bits, table.states.width));
  }

  /** Plays the state in the registers up to its next join point. */
  advance(start: PlanStep): StateTable {
    const { frame, budget } = this.pass;
    const { registers } = frame;
    let cost = 1;
    let step = start;
    for (;;) {
      if (step.kind === 'assign') {
        registers[step.slot] = step.evaluate(frame);
        cost += step.cost;
        step = step.next;
      } else if (step.kind === 'branch') {
        const condition = step.evaluate(frame);
        cost += step.cost;
        step = condition === 0 ? step.no : condition === 1 || !isInterval(condition) ? step.yes : unresolvedSink;
      } else if (step.kind === 'update') {
        step.run(frame);
        cost += step.cost;
        step = step.next;
      } else if (step.kind === 'gap') {
        const value = step.evaluate(frame);
        frame.fail({ kind: 'gap', value: isInterval(value) ? undefined : value }, step.at);
        step = step.next;
      } else break;
    }
    const table = this.tableAt(step);
    // Wide states take longer to copy, and a large table misses the processor's cache.
    budget.spend(cost + step.columns.length / 5 + (table.states.size > 100_000 ? 3 : 0));
    return table;
  }

  isAlone(table: StateTable): boolean {
    const { waiting } = this;
    return (
      waiting.includes(table) &&
      waiting.every(({ states, point }) => states.size === 0 || point.rank < table.point.rank)
    );
  }

  private tableAt(point: JoinPoint): StateTable {
    const tables = point.kind === 'end' || point === this.until ? this.ended : this.waiting;
    for (let i = 0; i < tables.length; i++) if (tables[i]!.point === point) return tables[i]!;
    this.pass.budget.spend(7 + tables.length);
    const table = new StateTable(point, this.denominator);
    tables.push(table);
    return table;
  }

  private takeEarliest(): StateTable | undefined {
    const { waiting } = this;
    let earliest = waiting.pop();
    for (let i = 0; i < waiting.length; i++) {
      if (waiting[i]!.point.rank > earliest!.point.rank) earliest = waiting.splice(i, 1, earliest!)[0];
    }
    return earliest;
  }

  private tableOf(point: JoinPoint, rows: readonly WeightedState[]): StateTable {
    const table = new StateTable(point, this.denominator);
    for (const { values, weight } of rows) table.weights.add(table.states.numberOf(values), weight);
    return table;
  }

  private resume(table: StateTable, next: PlanStep): void {
    for (let row = 0; row < table.states.size; row++) {
      table.load(row, this.pass.frame.registers);
      this.follow(next, table.weights.get(row));
    }
  }

  /** Splits the weight of each waiting state among the outcomes of the step. */
  private branchOut(step: PoolStep | RepeatSumStep | BlockDieStep, table: StateTable): void {
    const { denominator, pass } = this;
    if (step.kind === 'pool' && table.states.size >= fewestTerms && !table.hasInterval) {
      const faceCount = faceCountOf(step);
      if (faceCount && new FaceCounts(faceCount.left, this, pass).play(step, table)) return;
    }
    const summed =
      step.kind === 'pool' && table.states.size >= fewestTerms
        ? playSums(step, table, denominator, pass, this.follow.bind(this))
        : null;
    for (let row = 0; row < table.states.size; row++) {
      if (summed?.has(row)) continue;
      table.load(row, pass.frame.registers);
      const outcomes =
        step.kind === 'pool'
          ? pass.poolOutcomes(step)
          : step.kind === 'repeat-sum'
            ? pass.repeatSums.outcomesOf(step)
            : pass.blockDice.outcomesOf(step);
      if (!outcomes) {
        table.load(row, pass.frame.registers);
        this.follow((step as RepeatSumStep | BlockDieStep).otherwise, table.weights.get(row));
        continue;
      }
      const share = denominator.divide(table.weights.get(row), outcomes.total);
      if (denominator.bits > 256) pass.budget.spend(4 * productCost(denominator.bits - outcomes.bits, outcomes.bits));
      if (outcomes.unknown > 0n) this.follow(unresolvedSink, share * outcomes.unknown);
      if (outcomes.unending) this.follow(neverEndsSink, share * outcomes.unending);
      this.followOutcomes(step, outcomes, table, row, share);
    }
  }

  /** Neighbouring outcomes often lead to one state, as the faces that pass a check do. They are then added as one. */
  private followOutcomes(
    step: PoolStep | RepeatSumStep | BlockDieStep,
    outcomes: StepOutcomes,
    from: StateTable,
    row: number,
    share: bigint,
  ): void {
    const { weights, answers, evidence, bits } = outcomes;
    const { frame, budget } = this.pass;
    const { registers } = frame;
    const tracking = step.kind === 'pool' && weights.length > 2 ? stepsTrackingSlack(step) : null;
    const isWhole = share === 1n;
    const product = this.denominator.bits > 256 && !isWhole ? productCost(this.denominator.bits - bits, bits) : 0;
    const cost = product + bits / 1500;
    const { slots } = step;
    const start = tracking ?? step.next;
    let table: StateTable | null = null;
    let target = 0;
    let first = 0;
    for (let outcome = 0, next = 1; outcome <= weights.length; outcome = next++) {
      let nextTable = null;
      let nextTarget = 0;
      if (outcome < weights.length) {
        from.load(row, registers);
        for (let i = 0; i < answers.length; i++) registers[slots[i]!] = answers[i]![outcome]!;
        if (evidence) registers[(step as PoolStep).register] = evidence[outcome]!;
        frame.slack = safeMagnitude;
        nextTable = this.advance(start);
        nextTarget = nextTable.rowOf(registers);
        if (tracking && frame.slack > 0 && !isInterval(answers[0]![outcome]!)) {
          next = endOfRun(answers[0]!, outcome, answers[0]![outcome]! + frame.slack, budget);
        }
        if (nextTable === table && nextTarget === target) continue;
      }
      if (table) {
        const weight = weightBetween(outcomes, first, outcome, budget);
        this.addWeight(table, target, isWhole ? weight : weight === 1n ? share : share * weight, cost);
      }
      table = nextTable;
      target = nextTarget;
      first = outcome;
    }
  }

  private loop(step: LoopStep, table: StateTable): void {
    const { denominator, pass } = this;
    const { registers } = pass.frame;
    for (const { rows, untouched } of groupedByUntouched(step, table)) {
      const entries = rows.map((row) => ({ values: table.states.tuple(row), weight: table.weights.get(row) }));
      const { total, bits, endings, rounded } = pass.loops.solve(step, entries);
      if (rounded && denominator.bits < roundedBits) denominator.grow(1n << BigInt(roundedBits + 64));
      const weight = rows.reduce((sum, row) => sum + table.weights.get(row), 0n);
      const share = rounded ? weight : denominator.divide(weight, total);
      for (const { end, columns, rows } of endings) {
        pass.budget.prepay(rows.length * productCost(rounded ? denominator.bits : denominator.bits - bits, bits));
        for (const { values, weight } of rows) {
          step.untouched.forEach((column, i) => (registers[column] = untouched[i]!));
          columns.forEach((column, i) => (registers[column] = values[i]!));
          this.follow(step.exits.get(end) ?? end, rounded ? (share * weight) >> BigInt(bits) || 1n : share * weight);
        }
      }
    }
  }
}

/** The rows that enter a loop, grouped by the values that it neither reads nor changes. */
function groupedByUntouched(step: LoopStep, table: StateTable): { rows: number[]; untouched: number[] }[] {
  const places = step.untouched.map((column) => step.columns.indexOf(column));
  const found = new Map<string, { rows: number[]; untouched: number[] }>();
  for (let row = 0; row < table.states.size; row++) {
    const untouched = places.map((place) => table.states.flat[row * step.columns.length + place]!);
    const key = untouched.join();
    if (!found.has(key)) found.set(key, { rows: [], untouched });
    found.get(key)!.rows.push(row);
  }
  return [...found.values()];
}
