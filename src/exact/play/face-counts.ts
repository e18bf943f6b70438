import { limits } from '../../language/index.js';
import { entryBytes, productCost } from '../budget.js';
import type { CommonDenominator } from '../numbers/common-denominator.js';
import { TupleIndex } from '../numbers/tuple-index.js';
import { faceCountOf, leavesAlone, type FaceCount } from '../plan/face-count.js';
import type { PlanStep, PoolStep } from '../plan/step.js';
import type { Pass } from '../states/pass.js';
import type { StateTable } from '../states/state-table.js';
import { PackedDice } from './packed-dice.js';
import type { StepSolvers } from './step-solvers.js';

/** What a sweep needs of a propagation. */
export interface StateMover {
  readonly denominator: CommonDenominator;
  /** Plays the state in the registers up to its next join point. */
  advance(start: PlanStep): StateTable;
  addWeight(table: StateTable, row: number, weight: bigint): void;
  /** Whether the table's states are to be played on, and no others wait to meet them. */
  isAlone(table: StateTable): boolean;
}

/** The states that are bound for one table, with 0 in place of the dice that are left. */
interface StateGroups {
  readonly table: StateTable;
  /** The table's columns, and then the number of faces that the dice can still show. */
  readonly states: TupleIndex;
  /** For each group, its `PackedDice`, and how many digits that has at most. */
  readonly packed: bigint[];
  readonly lengths: number[];
}

/** One die is counted with the chance `hits` in `faces`. */
interface CountedChance {
  readonly hits: number;
  readonly faces: number;
}

/**
 * Plays the steps of a sweep over faces, each of which counts some of the dice that are `left` and takes those away.
 * The rest of a turn does not depend on how many are left. So states that differ only in that are played as one.
 */
export class FaceCounts {
  private reached: StateGroups[] = [];
  private dice = new PackedDice(0, 1n);
  /** The memory of the groups in `reached`. */
  private bytes = 0;
  private readonly state: number[] = [];

  constructor(
    private readonly left: number,
    private readonly mover: StateMover,
    private readonly pass: Pass & StepSolvers,
  ) {}

  /** False if the step is unusual, and nothing has been played. */
  play(step: PoolStep, table: StateTable): boolean {
    const first = this.grouped(step, table);
    if (!first || !this.playOn(first)) return false;
    for (;;) {
      const [going, other] = this.reached.filter((groups) => groups.table.point.kind !== 'end');
      const goesOn = going && !other && this.mover.isAlone(going.table);
      for (const groups of this.reached) if (!goesOn || groups !== going) this.handOver(groups);
      this.reached = [];
      this.bytes = 0;
      if (!goesOn) return true;
      if (this.playOn(going)) continue;
      this.handOver(going);
      return true;
    }
  }

  private grouped(step: PoolStep, table: StateTable): StateGroups | null {
    const { frame, budget } = this.pass;
    const { denominator } = this.mover;
    const states = new TupleIndex(table.states.width + 1);
    const shares: bigint[][] = [];
    const rows: { group: number; dice: number; rolls: bigint }[] = [];
    let mostDice = 0;
    for (let row = 0; row < table.states.size; row++) {
      table.load(row, frame.registers);
      const dice = frame.registers[this.left]!;
      const chance = dice >= 0 && dice <= limits.dice && this.chanceAt(step);
      if (!chance) return null;
      const group = states.numberOf(this.stateAt(table, chance.faces));
      shares[group] ??= [];
      mostDice = Math.max(mostDice, dice);
      rows.push({ group, dice, rolls: BigInt(chance.faces) ** BigInt(dice) });
      // A division may change the denominator, so each is tried before any share is taken.
      denominator.divide(table.weights.get(row), rows[row]!.rolls);
      budget.spend(2 + productCost(denominator.bits / 2, denominator.bits / 2));
    }
    rows.forEach(({ group, dice, rolls }, row) => (shares[group]![dice] = table.weights.get(row) / rolls));
    this.dice = new PackedDice(mostDice, denominator.value);
    const lengths = shares.map(({ length }) => length);
    const digits = lengths.reduce((sum, length) => sum + length);
    budget.checkMemory((digits * this.dice.bits) / 8);
    budget.prepay(digits * productCost(this.dice.bits / 2, this.dice.bits / 2));
    return { table, states, packed: shares.map((each) => this.dice.packed(each)), lengths };
  }

  /** For the state in the registers, which is left with no dice. Null if the roll is a fault, or is not known. */
  private chanceAt(step: PoolStep): CountedChance | null {
    const { pass } = this;
    const { frame } = pass;
    frame.registers[this.left] = 1;
    const deferred = { fault: null, nearOverflow: false };
    const { total, weights, answers, endless } = frame.deferringFaults(deferred, () => pass.poolOutcomes(step));
    frame.registers[this.left] = 0;
    if (endless || deferred.fault || deferred.nearOverflow) return null;
    return { hits: Number(weights[answers[0]!.indexOf(1)] ?? 0), faces: Number(total) };
  }

  private playOn(groups: StateGroups): boolean {
    const { point } = groups.table;
    const faceCount = point.kind === 'pool' && faceCountOf(point);
    if (faceCount) return faceCount.left === this.left && this.count(point, faceCount, groups);
    if (point.kind !== 'merge' || !leavesAlone(point.next, this.left)) return false;
    groups.packed.forEach((packed, group) => {
      const faces = this.load(groups, group);
      this.add(this.mover.advance(point.next), faces, packed, groups.lengths[group]!);
      this.spendOn(1, groups.lengths[group]! / 4);
    });
    return true;
  }

  private count(step: PoolStep, { next }: FaceCount, groups: StateGroups): boolean {
    const allHits = this.hitsOf(step, groups);
    if (!allHits) return false;
    allHits.forEach((hits, group) => this.countGroup(groups, group, hits, step.slots[0]!, next));
    return true;
  }

  private countGroup(groups: StateGroups, group: number, hits: number, slot: number, next: PlanStep): void {
    const { dice, mover } = this;
    const { registers } = this.pass.frame;
    const length = groups.lengths[group]!;
    const counts = hits === 0 ? 1 : length;
    this.spendOn(counts, (counts * length) / 2);
    let packed = groups.packed[group]!;
    for (let count = 0; count < counts; count++) {
      if (count > 0) packed = dice.withCount(packed, count, hits);
      const later = this.load(groups, group) - hits;
      // After the last face no die can be left, and a count that cannot come up must not be played.
      const possible = later === 0 ? dice.noneLeft(packed) : packed;
      if (!possible) continue;
      registers[slot] = count;
      this.add(mover.advance(next), later, possible, later === 0 ? 1 : length - count);
    }
  }

  /** For each group, how many of the faces that its dice can still show are counted. Null if any is no whole number. */
  private hitsOf(step: PoolStep, groups: StateGroups): number[] | null {
    const allHits: number[] = [];
    for (let group = 0; group < groups.packed.length; group++) {
      const faces = this.load(groups, group);
      const chance = this.chanceAt(step);
      if (!chance || faces % chance.faces !== 0) return null;
      allHits.push((faces / chance.faces) * chance.hits);
    }
    return allHits;
  }

  private spendOn(states: number, digits: number): void {
    const { budget } = this.pass;
    budget.prepay(2 * states + (digits * this.dice.bits) / 1600);
    budget.checkMemory(this.bytes);
  }

  /** Adds to the group that the state in the registers belongs to. */
  private add(table: StateTable, faces: number, packed: bigint, length: number): void {
    const { reached } = this;
    let place = 0;
    while (place < reached.length && reached[place]!.table !== table) place++;
    const groups = (reached[place] ??= {
      table,
      states: new TupleIndex(table.states.width + 1),
      packed: [],
      lengths: [],
    });
    const group = groups.states.numberOf(this.stateAt(table, faces));
    const before = group < groups.lengths.length ? groups.lengths[group]! : 0;
    groups.packed[group] = before === 0 ? packed : groups.packed[group]! + packed;
    if (length <= before) return;
    groups.lengths[group] = length;
    this.bytes += entryBytes((length - before) * this.dice.bits, before === 0 ? groups.states.width : 0);
  }

  private stateAt({ point: { columns } }: StateTable, faces: number): number[] {
    const { state } = this;
    const { registers } = this.pass.frame;
    for (let i = 0; i < columns.length; i++) state[i] = registers[columns[i]!]!;
    state[columns.length] = faces;
    return state;
  }

  /** Puts a group's state in the registers, and gives the number of faces that its dice can still show. */
  private load({ table, states: { flat, width } }: StateGroups, group: number): number {
    const { registers } = this.pass.frame;
    const { columns } = table.point;
    let at = group * width;
    for (let i = 0; i < columns.length; i++) registers[columns[i]!] = flat[at++]!;
    return flat[at]!;
  }

  /** Puts each state in its table, for the propagation to play on. */
  private handOver(groups: StateGroups): void {
    const { frame, budget } = this.pass;
    const { table } = groups;
    groups.packed.forEach((packed, group) => {
      budget.spend(groups.lengths[group]! * productCost(this.dice.bits / 2, this.dice.bits / 2));
      this.dice.eachWeight(packed, this.load(groups, group), (dice, weight) => {
        frame.registers[this.left] = dice;
        this.mover.addWeight(table, table.rowOf(frame.registers), weight);
      });
    });
  }
}
