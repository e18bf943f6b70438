import { entryBytes, productCost, type Budget } from '../../budget.js';
import { TupleIndex } from '../../numbers/tuple-index.js';
import { bitsOf, choose } from '../../numbers/whole.js';
import { totalOf, type SimpleLeaf } from '../enumerate.js';
import { joinedParts, termsOf, type PoolTerm, type TermQuery } from '../term.js';
import type { SweepNodes } from './nodes.js';
import { atHomes, StageResults } from './stage-results.js';
import type { SweepOrder } from './stages.js';

/** The ways to give dice the kinds of one stage that all have the same effect on the windows and the queries. */
export interface PlacementGroup {
  readonly effect: readonly number[];
  /** For each way: the number of what the leaves then have left, and its weight. */
  readonly lefts: number[];
  readonly ways: bigint[];
  /** Their weight once the dice left show any later kinds. It is worked out when first needed. */
  waysToEnd: bigint | null;
}

interface SweptLeaf {
  /** The weight, or the number of copies, of each kind in each stage. */
  readonly weights: readonly (readonly bigint[])[];
  /** For each stage, the sum of those in all later ones. */
  readonly later: readonly bigint[];
  /** The first leaf that is drawn from the same cards, or -1 for one that is rolled. */
  readonly stock: number;
  /** From the stage `mergesAt` on, its dice are like those of the leaf `into`, and are counted with them. */
  into: number;
  mergesAt: number;
}

/**
 * Lists the ways to place dice at each stage. They depend only on how many dice each leaf has left, which a state holds
 * as one number. At the start that is 0.
 */
export class Placements {
  readonly total: bigint;
  private readonly leaves: SweptLeaf[];
  private readonly bits: number;
  private stage = -1;
  /** What the leaves have left before this stage, and after it. */
  private before: TupleIndex;
  private after: TupleIndex;
  private results!: StageResults;
  /** The most dice that each leaf can have left after this stage. */
  private mostLeft: number[];
  private groups: PlacementGroup[][] = [];
  private laterWays: bigint[] = [];
  private rows = new Map<number, bigint[]>();
  private bytes = 0;

  constructor(
    leaves: readonly SimpleLeaf[],
    terms: readonly PoolTerm[],
    queries: readonly TermQuery[],
    private readonly nodes: SweepNodes,
    private readonly order: SweepOrder,
    private readonly budget: Budget,
  ) {
    budget.prepay(leaves.length * order.stages.length * (4 + leaves.length / 4));
    this.leaves = leaves.map((leaf) => sweptLeafOf(leaf, leaves, order));
    const roles = rolesOf(leaves, terms, queries);
    this.leaves.forEach((leaf, place) => {
      for (let other = 0; other < place; other++) {
        if (roles[other] !== roles[place] || this.leaves[other]!.stock !== leaf.stock) continue;
        const stage = firstStageAlike(leaf, this.leaves[other]!);
        if (stage < leaf.mergesAt) [leaf.into, leaf.mergesAt] = [other, stage];
      }
    });
    const sizes = leaves.map(({ most }) => most);
    // Two rolls with equal weights may still have different totals, if their rests differ.
    const merged = (this.mostLeft = atHomes(sizes, this.homesAt(0)));
    this.before = this.after = new TupleIndex(leaves.length);
    this.after.numberOf(merged);
    this.total = totalOf(
      leaves,
      leaves.map(({ kind }, i) => (kind === 'drawn' ? merged : sizes)[i]!),
    );
    this.bits = bitsOf(this.total);
  }

  nextStage(): void {
    this.stage++;
    const { stage, mostLeft } = this;
    const homes = this.homesAt(stage + 1);
    const mostShown = this.leaves.flatMap(({ weights }, leaf) =>
      Array.from({ length: this.order.breadth }, (_, kind) => (weights[stage]![kind] ? mostLeft[leaf]! : 0)),
    );
    this.results = new StageResults(this.nodes, stage, homes, mostLeft, mostShown);
    this.mostLeft = atHomes(mostLeft, homes);
    this.before = this.after;
    this.after = this.results.lefts;
    [this.groups, this.laterWays, this.rows, this.bytes] = [[], [], new Map<number, bigint[]>(), 0];
  }

  from(left: number): readonly PlacementGroup[] {
    return (this.groups[left] ??= this.listed(this.before.tuple(left)));
  }

  waysToEnd(group: PlacementGroup): bigint {
    if (group.waysToEnd !== null) return group.waysToEnd;
    const { lefts, ways } = group;
    this.budget.spend(lefts.length * productCost(this.bits / 2, this.bits / 2));
    let sum = 0n;
    for (let i = 0; i < lefts.length; i++) sum += ways[i]! * (this.laterWays[lefts[i]!] ??= this.waysLater(lefts[i]!));
    return (group.waysToEnd = sum);
  }

  private waysLater(number: number): bigint {
    const taken = this.leaves.map(() => 0);
    this.budget.spend(2 * this.leaves.length * productCost(this.bits / 2, this.bits / 2));
    return this.after.tuple(number).reduce((ways, left, leaf) => {
      const { later, stock } = this.leaves[leaf]!;
      if (left === 0) return ways;
      if (stock < 0) return ways * later[this.stage]! ** BigInt(left);
      taken[stock]! += left;
      return ways * choose(Number(later[this.stage]) - taken[stock]! + left, left);
    }, 1n);
  }

  /** The ways for each count up to `most` to show a kind, out of the dice that are left or the copies that are. */
  private waysByCount(leaf: number, kind: number, supply: number, most: number): readonly bigint[] {
    const { weights, stock } = this.leaves[leaf]!;
    const key = (supply * this.leaves.length + leaf) * this.order.breadth + kind;
    let row = this.rows.get(key);
    if (!row) this.rows.set(key, (row = [1n]));
    for (let count = row.length; count <= most; count++) {
      const factor = BigInt(supply - count + 1) * (stock < 0 ? weights[this.stage]![kind]! : 1n);
      row.push((row[count - 1]! * factor) / BigInt(count));
      this.budget.spend(2 * productCost(this.bits / 2, 0));
    }
    return row;
  }

  private listed(left: number[]): PlacementGroup[] {
    const { leaves, stage, nodes, budget, results } = this;
    const { leftPlaces, countPlaces } = results;
    const { breadth, stages } = this.order;
    const { counts } = nodes;
    const kinds = stages[stage]!.length;
    const groups = new Map<number, PlacementGroup>();
    const copies = leaves.map(({ stock, weights }, leaf) => (stock === leaf ? weights[stage]!.map(Number) : []));
    const room = leaves.map(({ later }) => Number(later[stage]));
    const active: number[] = [];
    let leftKey = 0;
    let countKey = 0;
    leaves.forEach(({ weights, stock }, leaf) => {
      leftKey += left[leaf]! * leftPlaces[leaf]!;
      const onlyWaits = stock < 0 && room[leaf]! > 0 && !weights[stage]!.some(Boolean);
      if (left[leaf]! > 0 && !onlyWaits) active.push(leaf);
    });
    const bytes = entryBytes(this.bits);
    const cost = 4 + counts.length / 4 + productCost(this.bits / 2, this.bits / 16);
    const note = (ways: bigint): void => {
      budget.spend(cost);
      budget.checkMemory((this.bytes += bytes));
      const leftNumber = results.leftNumber(left, leftKey);
      const effect = results.effectNumber(leftNumber, countKey);
      let group = groups.get(effect);
      if (!group)
        groups.set(effect, (group = { effect: results.effects[effect]!, lefts: [], ways: [], waysToEnd: null }));
      group.lefts.push(leftNumber);
      group.ways.push(ways);
    };
    const place = (depth: number, kind: number, ways: bigint): void => {
      if (depth === active.length) return note(ways);
      const leaf = active[depth]!;
      const { weights, later, stock } = leaves[leaf]!;
      const dice = left[leaf]!;
      if (kind === kinds || dice === 0) {
        if (stock < 0) return dice > 0 && room[leaf] === 0 ? undefined : place(depth + 1, 0, ways);
        if ((room[stock]! -= dice) >= 0) place(depth + 1, 0, ways);
        room[stock]! += dice;
        return;
      }
      const weight = weights[stage]![kind]!;
      if (weight === 0n) return place(depth, kind + 1, ways);
      const supply = stock < 0 ? dice : copies[stock]![kind]!;
      const most = Math.min(dice, supply);
      const isLast = later[stage] === 0n && kind === kinds - 1;
      const row = isLast ? null : this.waysByCount(leaf, kind, supply, most);
      const leftBefore = leftKey;
      const countsBefore = countKey;
      for (let count = isLast ? dice : 0; count <= most; count++) {
        const own = row ? row[count]! : stock < 0 ? weight ** BigInt(count) : choose(supply, count);
        counts[leaf * breadth + kind] = count;
        left[leaf] = dice - count;
        leftKey = leftBefore - count * leftPlaces[leaf]!;
        countKey = countsBefore + count * countPlaces[leaf * breadth + kind]!;
        if (stock >= 0) copies[stock]![kind] = supply - count;
        budget.spend(1);
        place(depth, kind + 1, count === 0 ? ways : ways === 1n ? own : ways * own);
      }
      counts[leaf * breadth + kind] = 0;
      left[leaf] = dice;
      leftKey = leftBefore;
      countKey = countsBefore;
      if (stock >= 0) copies[stock]![kind] = supply;
    };
    budget.spend(20 + 4 * leaves.length);
    counts.fill(0, 0, leaves.length * breadth);
    place(0, 0, 1n);
    return [...groups.values()];
  }

  /** For each leaf, the one that counts its dice from this stage on. */
  private homesAt(stage: number): number[] {
    const homes: number[] = [];
    this.leaves.forEach(({ into, mergesAt, stock }, leaf) => {
      // Draws are counted as sets, so they can be put together only before any card has its kind.
      homes.push(stage < mergesAt || (stock >= 0 && stage > 0) ? leaf : homes[into]!);
    });
    return homes;
  }
}

function sweptLeafOf(leaf: SimpleLeaf, leaves: readonly SimpleLeaf[], { stages }: SweepOrder): SweptLeaf {
  const byKind = new Map(
    leaf.kind === 'rolled'
      ? leaf.die.values.map((kind, i) => [kind, leaf.die.weights[i]!])
      : leaf.stock.cards.kinds.map((kind, i) => [kind, BigInt(leaf.stock.cards.counts[i]!)]),
  );
  const weights = stages.map((kinds) => kinds.map((kind) => byKind.get(kind) ?? 0n));
  const later = stages.map(() => 0n);
  for (let stage = stages.length - 1; stage > 0; stage--)
    later[stage - 1] = weights[stage]!.reduce((sum, weight) => sum + weight, later[stage]!);
  const stock = leaves.findIndex(
    (other) => leaf.kind === 'drawn' && other.kind === 'drawn' && other.stock === leaf.stock,
  );
  return { weights, later, stock, into: 0, mergesAt: Infinity };
}

/** Leaves with the same role are only ever used joined together, so it does not matter which a die belongs to. */
function rolesOf(leaves: readonly SimpleLeaf[], terms: readonly PoolTerm[], queries: readonly TermQuery[]): string[] {
  const inputs = [...queries.flatMap(termsOf), ...terms.flatMap((term) => (term.kind === 'derived' ? term.parts : []))];
  return leaves.map((leaf) => inputs.map((input) => joinedParts(input).filter((part) => part === leaf).length).join());
}

/** As a d12 that shows neither 12 nor 11 is a d10. */
function firstStageAlike(first: SweptLeaf, second: SweptLeaf): number {
  return 1 + first.weights.findLastIndex((weights, stage) => weights.some((w, i) => w !== second.weights[stage]![i]));
}
