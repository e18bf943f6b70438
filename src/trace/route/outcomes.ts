import type { Strategy } from '../../language/index.js';
import { playToDecision } from '../decisions.js';
import { evaluate } from '../evaluate.js';
import { diceOfTrial, type RollDie } from '../generator.js';
import { rowOf, situationOf, type ChooseStatement } from '../tables.js';
import { OutOfSteps, type Trial } from '../trial.js';
import type { RouteStep } from './route-types.js';

/** One way that play can go from a decision to the next, or to the end. */
export interface PlayBranch {
  /** With its next option picked. Null once play has ended. */
  readonly trial: Trial | null;
  readonly point: number | null;
  readonly situation: readonly number[];
  readonly steps: readonly RouteStep[];
  /** For each roll: how many of the steps come before it. */
  readonly rolls: readonly number[];
  readonly chance: number;
  /** The chance that play ends, then each aim, with its sign changed if it is to be `lowest`. */
  readonly worth: readonly number[];
}

/** Dice with no more ways to fall than this are tried in every way. Others are rolled this many times. */
const mostPlays = 240;
const tooMany = new Error('Too many ways to list.');

/** Lists what can follow a decision under one strategy. */
export class Outcomes {
  /** In statements played. */
  work = 0;

  constructor(
    private readonly strategy: Strategy,
    private readonly start: number,
  ) {}

  /** Those that lead to the same situation by the same steps are one. */
  after(trial: Trial): PlayBranch[] {
    const alike = new Map<string, PlayBranch>();
    for (const outcome of this.everyWay(trial) ?? this.someWays(trial)) {
      const key = JSON.stringify([outcome.point, outcome.situation, outcome.steps]);
      const known = alike.get(key);
      alike.set(key, known ? { ...known, ...together([known, outcome]) } : outcome);
    }
    return [...alike.values()];
  }

  /** Counts off the dice like an odometer. */
  private everyWay(trial: Trial): PlayBranch[] | null {
    const shown: { side: number; readonly sides: number }[] = [];
    const found: PlayBranch[] = [];
    do {
      let [rolled, ways] = [0, 1];
      const rollDie: RollDie = (sides) => {
        if ((ways *= sides) > mostPlays) throw tooMany;
        return (shown[rolled++] ??= { side: 1, sides }).side;
      };
      try {
        found.push(...this.play(trial, rollDie).map((outcome) => ({ ...outcome, chance: 1 / ways })));
      } catch (error) {
        if (error === tooMany) return null;
        throw error;
      }
      while (shown.length > 0 && shown.at(-1)!.side === shown.at(-1)!.sides) shown.pop();
    } while (shown.length > 0 && shown.at(-1)!.side++);
    return found;
  }

  /** The dice are the same at every check, so that a route depends on no seed. The lowest and highest rolls are added, lest a long shot be missed. */
  private someWays(trial: Trial): PlayBranch[] {
    const rolled = Array.from({ length: mostPlays }, (_, turn) => this.play(trial, diceOfTrial(1, turn))).flat();
    const extremes = [(): number => 1, (sides: number): number => sides].flatMap((extreme) => {
      // Dice that explode or are rolled again must come to an end.
      let left = 60;
      const others = diceOfTrial(1, 0);
      return this.play(trial, (sides) => (left-- > 0 ? extreme(sides) : others(sides)));
    });
    return [
      ...rolled.map((outcome) => ({ ...outcome, chance: 1 / mostPlays })),
      ...extremes.map((outcome) => ({ ...outcome, chance: 1e-9 })),
    ];
  }

  /** None where play goes on too long without a decision. */
  private play(from: Trial, rollDie: RollDie): Omit<PlayBranch, 'chance'>[] {
    const { slot, manner, manners } = from.program.mover!;
    const steps: RouteStep[] = [];
    const rolls = new Set<number>();
    const trial = from.copy((sides) => {
      rolls.add(steps.length);
      return rollDie(sides);
    });
    let here = from.waitsAt ? from.slots[slot]! : this.start;
    trial.onAssign = (assigned) => {
      if (assigned !== slot || trial.slots[slot] === here) return;
      here = trial.slots[slot]!;
      steps.push({ to: here, manner: manners[trial.slots[manner]!] ?? null });
    };
    try {
      const choose = playToDecision(trial);
      return [{ steps, rolls: [...rolls], ...(choose ? this.decided(choose, trial) : this.ended(trial)) }];
    } catch (error) {
      if (error instanceof OutOfSteps) return [];
      throw error;
    } finally {
      this.work += 20 + trial.work;
    }
  }

  private decided(choose: ChooseStatement, trial: Trial): Pick<PlayBranch, 'trial' | 'point' | 'situation' | 'worth'> {
    const { situations, count, picked, options, ends, toCome, soFar } = this.strategy.points[choose.point]!;
    const situation = situationOf(choose, trial);
    const place = picked[rowOf(situation, situations, count)];
    if (place === undefined) throw new Error('The strategy does not know a situation that play reached.');
    const aims = toCome.map((worth, aim) => worth[place]! + ends[place]! * evaluate(soFar[aim]!, trial));
    trial.slots[choose.slot] = options[place]!;
    return { trial, point: choose.point, situation, worth: [ends[place]!, ...this.signed(aims)] };
  }

  private ended(trial: Trial): Pick<PlayBranch, 'trial' | 'point' | 'situation' | 'worth'> {
    const aims = trial.program.choosing!.aims.map(({ value }) => evaluate(value, trial));
    return { trial: null, point: null, situation: [], worth: [1, ...this.signed(aims)] };
  }

  private signed(aims: readonly number[]): number[] {
    return this.strategy.played.program.choosing!.aims.map(({ end }, aim) => (end === 'lowest' ? -1 : 1) * aims[aim]!);
  }
}

/** Their chance, and their average worth. */
export function together(outcomes: readonly PlayBranch[]): Pick<PlayBranch, 'chance' | 'worth'> {
  const chance = outcomes.reduce((sum, outcome) => sum + outcome.chance, 0);
  const average = (figure: number): number =>
    outcomes.reduce((sum, outcome) => sum + outcome.chance * outcome.worth[figure]!, 0) / chance;
  return { chance, worth: outcomes[0]!.worth.map((_, figure) => average(figure)) };
}

/** Above 0 if the first is better. Each figure breaks the ties of the one before. */
export function compareWorths(first: readonly number[], second: readonly number[]): number {
  // The slack stays finite, or a worth with no limit would tie with every other.
  const slackAt = (value: number): number => 1e-12 * Math.min(Math.abs(value), Number.MAX_VALUE);
  const figure = first.findIndex((value, each) => Math.abs(value - second[each]!) > slackAt(value));
  return figure < 0 ? 0 : first[figure]! - second[figure]!;
}
