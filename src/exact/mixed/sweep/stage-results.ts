import { TupleIndex } from '../../numbers/tuple-index.js';
import type { SweepNodes } from './nodes.js';

/**
 * Numbers what the placements of one stage lead to: the dice that are then left, and the effect. Many placements share
 * each, so they are looked up by two *keys*, which hold the dice left and the counts as the digits of one number.
 */
export class StageResults {
  /** What the leaves have left after the stage, once like leaves are merged. */
  readonly lefts: TupleIndex;
  readonly effects: (readonly number[])[] = [];
  /** What one die adds to the keys: of each leaf if it is left, and of each leaf and kind if it shows that. */
  readonly leftPlaces: number[];
  readonly countPlaces: number[];
  /** Keys that a double cannot hold are not used. */
  private readonly keysFit: boolean;
  private readonly leftsByKey = new Map<number, number>();
  private readonly effectNumbers: TupleIndex;
  /** An effect depends on the counts, and on which leaves are spent. Lefts that agree on that share one map. */
  private readonly effectsByLeft: Map<number, number>[] = [];
  private readonly effectsBySpent = new Map<string, Map<number, number>>();

  /**
   * `mostLeft` bounds each leaf's dice before the stage, and `homes` gives the leaf that counts them after it.
   * `mostShown` bounds each of the leaves' `counts`.
   */
  constructor(
    private readonly nodes: SweepNodes,
    private readonly stage: number,
    private readonly homes: readonly number[],
    mostLeft: readonly number[],
    mostShown: readonly number[],
  ) {
    this.lefts = new TupleIndex(homes.length);
    this.effectNumbers = new TupleIndex(nodes.effect.length);
    const leftPlaces = placesOf(atHomes(mostLeft, homes));
    this.leftPlaces = homes.map((home) => leftPlaces[home]!);
    this.countPlaces = placesOf(mostShown);
    this.keysFit = Math.max(leftPlaces.at(-1)!, this.countPlaces.at(-1)!) <= Number.MAX_SAFE_INTEGER;
  }

  leftNumber(left: readonly number[], key: number): number {
    let number = this.leftsByKey.get(key);
    if (number !== undefined) return number;
    number = this.lefts.numberOf(atHomes(left, this.homes));
    if (this.keysFit) this.leftsByKey.set(key, number);
    return number;
  }

  /** For the leaves' `counts` as they stand in the nodes. */
  effectNumber(leftNumber: number, key: number): number {
    const known = (this.effectsByLeft[leftNumber] ??= this.effectsWith(leftNumber));
    let number = known.get(key);
    if (number !== undefined) return number;
    const effect = this.nodes.effectOf(this.lefts.tuple(leftNumber), this.stage);
    number = this.effectNumbers.numberOf(effect);
    this.effects[number] ??= effect.slice();
    if (this.keysFit) known.set(key, number);
    return number;
  }

  private effectsWith(leftNumber: number): Map<number, number> {
    const spent = this.lefts.tuple(leftNumber).map(Math.sign).join();
    if (!this.effectsBySpent.has(spent)) this.effectsBySpent.set(spent, new Map());
    return this.effectsBySpent.get(spent)!;
  }
}

/** The dice of each leaf, moved to the leaf that counts them. */
export function atHomes(dice: readonly number[], homes: readonly number[]): number[] {
  const moved = new Array<number>(dice.length).fill(0);
  for (let leaf = 0; leaf < dice.length; leaf++) moved[homes[leaf]!]! += dice[leaf]!;
  return moved;
}

/** The place of each digit, from the most that each holds; and then one more than the largest number. */
function placesOf(mosts: readonly number[]): number[] {
  const places = [1];
  for (let i = 0; i < mosts.length; i++) places.push(places[i]! * (mosts[i]! + 1));
  return places;
}
