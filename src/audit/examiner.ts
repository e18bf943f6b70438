import { allowedOptions, evaluate, situationOf, type RollDie } from '../trace/index.js';
import { Agenda, type DecisionStop } from './agenda.js';
import { figureRanges, pastOverflow, type AimRange } from './aim-range.js';
import { addClaim, errorsAllowed, Worths, hasNoBest, rounding, type Situations } from './claims.js';
import { Routes } from './endings.js';
import type { FindingList } from './findings.js';
import { isFault, type Game, type Position } from './game.js';
import { LookAhead, type Prospect } from './look-ahead.js';
import { sample, sampledSlack } from './sample.js';

/** For what follows one option. */
const workPerOption = 3_000_000;
/** A worth counts as tested only if an error of this share of it, or of 1, would have shown. */
const sharp = 1e-3;

/** Holds what the strategy says of one situation to what the rule allows there, and to what follows each option. */
export class Examiner {
  readonly agenda: Agenda;
  /** The situations in which every option was tested sharply. */
  readonly tested = new Set<number>();
  private readonly lookAhead: LookAhead;
  private readonly ranges: readonly AimRange[];
  private readonly byPick = new Routes();
  private readonly byFirstTied = new Routes();
  /** By situation: where it is, for those that were tested. */
  private readonly rows = new Map<number, { point: number; row: number; firstTied: number }>();

  constructor(
    private readonly game: Game,
    private readonly situations: Situations,
    private readonly found: FindingList,
    private readonly rollDie: RollDie,
    private readonly workLimit: number,
  ) {
    this.agenda = new Agenda(game, situations.count);
    this.lookAhead = new LookAhead(game, this.arrive);
    this.ranges = figureRanges(game);
  }

  /** Null where the strategy has no such situation, which is a finding. */
  stopAt(position: Position): DecisionStop | null {
    const choose = this.game.chooseAt(position);
    const { point } = choose;
    const seen = situationOf(choose, position.trial);
    const row = this.situations.rowOf(point, seen);
    this.game.work += 4 + seen.length;
    if (row >= 0) return { position, point, row, situation: this.situations.numberOf(point, row) };
    this.found.add({ code: 'audit-situation-missing', ...this.found.where(point, seen) });
    return null;
  }

  testStart(): void {
    const { game, found } = this;
    const claim = new Worths(this.ranges.length);
    game.strategy.worth.forEach(({ value, error }, figure) => {
      claim.values[figure] = value;
      claim.slack[figure] = errorsAllowed * error + rounding * Math.abs(value);
    });
    const prospect = this.prospectOf(() => game.start(this.rollDie));
    this.compare(claim, prospect, (figures) => found.add({ code: 'audit-wrong-start', ...figures }));
  }

  /** Says whether the stop was worth testing. */
  consider(stop: DecisionStop): boolean {
    return this.agenda.consider(stop, () => this.test(stop));
  }

  private test({ position, point, row, situation }: DecisionStop): void {
    const { game, found } = this;
    const claims = game.strategy.points[point]!;
    const where = (): ReturnType<FindingList['where']> => found.where(point, this.situations.seenIn(point, row));
    const first = claims.starts[row]!;
    const places = new Map(
      Array.from(claims.options.subarray(first, claims.starts[row + 1]), (o, i) => [o, first + i]),
    );
    const allowed = allowedOptions(game.choosing.points[point]!, position.trial);
    game.work += 40 + 10 * allowed.length;

    let [firstTied, isSharp] = [-1, true];
    for (const option of allowed) {
      const place = places.get(option);
      places.delete(option);
      if (place === undefined)
        found.add({ code: 'audit-option-missed', ...where(), option: found.option(point, option) });
      if (place === undefined || game.work > this.workLimit) {
        isSharp = false;
        if (firstTied < 0 && place !== undefined && claims.best[place]) firstTied = place;
        continue;
      }
      const claim = new Worths(this.ranges.length);
      addClaim(claim, 1, claims, place, position.trial);
      const prospect = this.prospectOf(() => game.after(position, option, this.rollDie));
      const wasSharp = this.compare(claim, prospect, (figures) =>
        found.add({ code: 'audit-wrong-worth', ...where(), option: found.option(point, option), ...figures }),
      );
      isSharp &&= wasSharp;
      if (place === claims.picked[row]) this.byPick.note(situation, prospect);
      if (firstTied < 0 && claims.best[place]) {
        firstTied = place;
        this.byFirstTied.note(situation, prospect);
      }
    }
    for (const option of places.keys()) {
      found.add({ code: 'audit-option-forbidden', ...where(), option: found.option(point, option) });
    }
    if (isSharp) this.tested.add(situation);
    this.rows.set(situation, { point, row, firstTied });
  }

  /**
   * Waiting for ever is worth whatever it is said to be, one step ahead. So the picks must be seen to lead to the end, and
   * may pass over an earlier option that is as good only where the first ones do not.
   */
  testEndings(): void {
    const { found, situations } = this;
    const [endless, ending] = [new Set(this.byPick.surelyEndless()), this.byFirstTied.surelyEnding()];
    for (const [situation, { point, row, firstTied }] of this.rows) {
      const claims = this.game.strategy.points[point]!;
      if (hasNoBest(claims, row)) continue;
      const { picked, options, ends, error } = claims;
      const pick = picked[row]!;
      const isStuck = endless.has(situation) && ends[pick]! > errorsAllowed * error;
      if (!isStuck && (pick === firstTied || !ending.has(situation))) continue;
      const fields = {
        ...found.where(point, situations.seenIn(point, row)),
        picked: found.option(point, options[pick]!),
      };
      if (isStuck) found.add({ code: 'audit-never-ends', ...fields });
      else found.add({ code: 'audit-tie-misbroken', ...fields, option: found.option(point, options[firstTied]!) });
    }
  }

  private prospectOf(start: () => Position): Prospect {
    const { game, lookAhead } = this;
    const listed = lookAhead.prospectOf(start(), game.work + workPerOption);
    if (listed.rest <= sampledSlack) return listed;
    const sampled = sample(game, start, workPerOption, this.ranges, this.arrive, lookAhead.emptyProspect());
    if (!sampled) return listed;
    // A sample shows what can follow, but not what cannot.
    sampled.rest += Number.MIN_VALUE;
    return sampled;
  }

  /** Says whether the comparison was sharp. */
  private compare(
    claim: Worths,
    { values, slack, rest }: Prospect,
    complain: (figures: { aim: string | null; claimed: number; found: number }) => void,
  ): boolean {
    let isSharp = true;
    for (const [figure, range] of this.ranges.entries()) {
      const [least, most] = this.game.hasOverflowed ? pastOverflow(range) : range;
      const [claimed, margin] = [claim.values[figure]!, claim.slack[figure]! + slack[figure]!];
      // An aim without limit, away from best play. Nothing more is claimed of such an option.
      if (Math.abs(claimed) === Infinity) break;
      const [low, high] = [values[figure]! + rest * least - margin, values[figure]! + rest * most + margin];
      if (!(claimed >= low && claimed <= high))
        complain({ aim: this.found.aim(figure), claimed, found: values[figure]! });
      isSharp &&= high - low <= sharp * Math.max(1, Math.abs(claimed));
    }
    return isSharp;
  }

  private readonly arrive = (prospect: Prospect, position: Position, chance: number): void => {
    const { game } = this;
    try {
      if (game.instructions[position.next]!.kind === 'end') {
        [1, ...game.choosing.aims.map(({ value }) => evaluate(value, position.trial))].forEach((value, figure) => {
          prospect.values[figure]! += chance * value;
          prospect.slack[figure]! += chance * rounding * Math.abs(value);
        });
        prospect.canEnd = true;
        return;
      }
      const stop = this.stopAt(position);
      if (!stop) return void (prospect.rest += chance);
      const claims = game.strategy.points[stop.point]!;
      addClaim(prospect, chance, claims, claims.picked[stop.row]!, position.trial);
      prospect.next.push(stop.situation);
      this.agenda.offer(stop);
    } catch (error) {
      if (!isFault(error)) throw error;
      game.noteOverflow(error);
      prospect.rest += chance;
    }
  };
}
