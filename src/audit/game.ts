import { DiagnosticError, type ChoicePoint, type Choosing, type Strategy } from '../language/index.js';
import { evaluate, OutOfSteps, play, Trial, type RollDie } from '../trace/index.js';
import { flatten, type FlatInstruction } from './instructions.js';
import { findNeeds, listVariables, namedIn, variable, type FutureNeeds, type Variables } from './needs.js';

/** A trial under way. */
export interface Position {
  readonly trial: Trial;
  /** The instruction that is played next. */
  next: number;
}

/** Why play stopped: it may also have gone long round a loop, or met a fault. */
export type Pause = 'chance' | 'choose' | 'end' | 'looping' | 'fault';

/** Past this much work, play pauses at the next turn of a loop, so that one that never ends is noticed. */
const workAtOnce = 700;
/** Of explosions and rerolls, and of the loops inside a die. */
export const mostSteps = 5000;

/** The program that the engines play, in a form that can be stopped at any roll, copied and compared. */
export class Game {
  readonly instructions: readonly FlatInstruction[];
  readonly needs: FutureNeeds;
  /** All the work that the audit has done, in about the time that one statement takes. */
  work = 0;
  /** Some play has overflowed. The optimiser may have counted it at its full size, which the engines then refuse. */
  hasOverflowed = false;
  private readonly listed = new Map<Variables, ReturnType<typeof listVariables>>();
  private readonly neededAt: ReturnType<typeof listVariables>[] = [];

  /** `choosing` is the rule's own, and not the optimiser's copy of it. */
  constructor(
    readonly choosing: Choosing,
    readonly strategy: Strategy,
  ) {
    const { body, slots } = strategy.played.program;
    const flat = flatten(body, slots.length);
    this.instructions = flat.instructions;
    this.needs = findNeeds(flat.instructions, (instruction) => {
      if (instruction.kind === 'end') return namedIn(choosing.aims);
      if (instruction.kind !== 'choose') return 0n;
      const { point } = instruction;
      return namedIn(strategy.points[point]!.soFar) | readByOptions(choosing.points[point]!, flat.slots);
    });
  }

  start(rollDie: RollDie): Position {
    const { program, setting } = this.strategy.played;
    return { trial: new Trial(program, setting, rollDie, mostSteps), next: 0 };
  }

  copy({ trial, next }: Position, rollDie = trial.rollDie): Position {
    this.work += 3 + (trial.slots.length >> 4) + 20 * trial.program.decks.length;
    return { trial: trial.copy(rollDie), next };
  }

  /** A copy of a position at a `choose`, in which that option has been taken. */
  after(position: Position, option: number, rollDie?: RollDie): Position {
    const copy = this.copy(position, rollDie);
    copy.trial.slots[this.chooseAt(copy).slot] = option;
    copy.next++;
    return copy;
  }

  chooseAt({ next }: Position): Extract<FlatInstruction, { kind: 'choose' }> {
    return this.instructions[next] as Extract<FlatInstruction, { kind: 'choose' }>;
  }

  /** To `list`, play stops before a roll; to `sample`, it rolls. Both pass over what no aim or decision rests on. */
  advance(position: Position, purpose: 'list' | 'sample' | 'replay'): Pause {
    const { trial } = position;
    const before = trial.work;
    try {
      for (;;) {
        const place = position.next;
        const instruction = this.instructions[place]!;
        if (instruction.kind === 'end' || instruction.kind === 'choose') return instruction.kind;
        if (instruction.kind === 'jump') {
          trial.work++;
          position.next = instruction.unless && evaluate(instruction.unless, trial) ? place + 1 : instruction.to;
          if (position.next <= place && trial.work - before > workAtOnce) return 'looping';
          continue;
        }
        if (this.needs.matters[place] || purpose === 'replay') {
          if (purpose === 'list' && (instruction.kind === 'roll' || instruction.kind === 'draw')) return 'chance';
          play([instruction], trial);
        }
        position.next++;
      }
    } catch (error) {
      this.noteOverflow(error);
      if (isFault(error)) return 'fault';
      throw error;
    } finally {
      this.work += 1 + trial.work - before;
    }
  }

  noteOverflow(error: unknown): void {
    this.hasOverflowed ||= error instanceof DiagnosticError && error.diagnostic.cause.code === 'number-overflows';
  }

  /** Two positions with the same key have the same future. */
  keyOf({ trial, next }: Position, variables?: Variables): string {
    const { slot, pool, deck } = variables === undefined ? this.needed(next) : this.list(variables);
    const parts: (number | string | undefined)[] = [next];
    for (const index of slot) parts.push(trial.slots[index]);
    for (const index of pool) parts.push(keyOfPool(trial.pools[index] ?? []));
    for (const index of deck) parts.push(Int32Array.from(trial.deck(index).left).sort().join(' '));
    const key = parts.join();
    this.work += 6 + key.length;
    return key;
  }

  private needed(place: number): ReturnType<typeof listVariables> {
    return (this.neededAt[place] ??= this.list(this.needs.before[place]!));
  }

  private list(variables: Variables): ReturnType<typeof listVariables> {
    if (!this.listed.has(variables)) this.listed.set(variables, listVariables(variables));
    return this.listed.get(variables)!;
  }
}

export function keyOfPool(dice: Trial['pools'][number]): string {
  return dice
    .map(({ number, face }) => (face === null ? `${number}` : `${number}#${face}`))
    .sort()
    .join(' ');
}

/** The rule's own faults are the engines' to report. The audit only leaves such play unjudged. */
export function isFault(error: unknown): boolean {
  return error instanceof DiagnosticError || error instanceof OutOfSteps;
}

function readByOptions({ options, where, slot }: ChoicePoint, slots: number): Variables {
  if (!where) return namedIn(options);
  const { instructions } = flatten(where.body, slots);
  const { before } = findNeeds(instructions, ({ kind }) => (kind === 'end' ? namedIn(where.condition) : 0n));
  // `allowedOptions` plays all of the test, so even what its answer does not rest on must have a value.
  const set = instructions.reduce((all, each) => all | setBy(each), variable('slot', slot));
  return namedIn(options) | ((before[0]! | (namedIn(where.body) & ~set)) & ~variable('slot', slot));
}

function setBy(instruction: FlatInstruction): Variables {
  if (instruction.kind === 'derive') return variable('pool', instruction.pool);
  return instruction.kind === 'assign' || instruction.kind === 'examine' ? variable('slot', instruction.slot) : 0n;
}
