import type { Expression, PoolModifier, Statement } from '../../../language/index.js';
import { smallGcd } from '../../numbers/whole.js';
import { faultlessPlace } from '../../plan/faultless.js';
import { choosing, comparing, constant, StatementBuilder } from '../build.js';
import type { CellConstants } from '../cell-constants.js';
import type { Rewriting, AddedSlot } from '../rewriting.js';
import type { Loop, Usage } from '../usage.js';
import { weightsOfDeck, weightsOfDie, type FaceWeights } from './face-weights.js';

/** A pool in a sweep. Its expressions hold once the statements of a step have been played. */
export interface SweptPool {
  /** How many of its dice show the face that has been reached. */
  readonly shown: Expression;
  /** How many dice it has. Null where that is known only at the end. */
  readonly size: Expression | null;
  /** How many show a face that is yet to come, if the size is known. */
  readonly ahead: Expression | null;
}

/** Like dice whose faces are yet to come. */
interface UnseenDice {
  readonly left: AddedSlot;
  readonly weights: FaceWeights;
}

type SweptPoolSetter = Statement & { kind: 'roll' | 'draw' | 'derive' };

/**
 * Writes the statements that go through the faces of some pools, one face a step. Of `left` dice that show none of the
 * faces so far, the number that show the next is binomial. So a state holds only `left`, and not the earlier counts.
 */
export class SweptPools {
  /** The face that has been reached, times `direction`. So it always rises. */
  readonly place: AddedSlot;
  /** Goes on to the next face. */
  readonly step: Statement[];
  /** What must stand around each statement that sets one of the pools. */
  readonly around = new Map<Statement, { before: Statement[]; after: Statement[] }>();
  readonly pools = new Map<number, SweptPool>();
  /** The first and the last place of any die. */
  first = Infinity;
  last = -Infinity;
  private readonly build: StatementBuilder;

  constructor(
    private readonly loop: Loop,
    readonly direction: number,
    private readonly usage: Usage,
    private readonly fixed: CellConstants,
    private readonly rewriting: Rewriting,
  ) {
    this.build = new StatementBuilder(faultlessPlace(loop.at));
    this.place = rewriting.newSlot();
    this.step = [this.build.update(this.place, '+', 1)];
  }

  get face(): Expression {
    return this.direction > 0 ? this.place : this.build.calculate('-', 0, this.place);
  }

  /** Null if the pool cannot be swept. */
  add(pool: number): SweptPool | null {
    if (this.pools.has(pool)) return this.pools.get(pool)!;
    const setter = this.setterOf(pool);
    const swept = setter && (setter.kind === 'derive' ? this.derived(setter) : this.rolled(setter));
    if (swept) this.pools.set(pool, swept);
    return swept;
  }

  /** The one statement that sets a pool, if it is played anew each time that the loop is. */
  private setterOf(pool: number): SweptPoolSetter | null {
    const { usage, loop } = this;
    const [setter, second] = usage.poolSetters[pool] ?? [];
    if (!setter || second || usage.loopAround(setter) !== usage.loopAround(loop)) return null;
    if (!this.around.has(setter)) this.around.set(setter, { before: [], after: [] });
    return setter as SweptPoolSetter;
  }

  /** A slot with the value that an expression has where `setter` stands. */
  private noted(setter: Statement, value: Expression): AddedSlot {
    const slot = this.rewriting.newSlot();
    // A draw changes `len` of its deck, which its own count may read.
    this.around.get(setter)![setter.kind === 'draw' ? 'before' : 'after'].push(this.build.assign(slot, value));
    return slot;
  }

  /** A slot with the value that an expression has at this point of a step. */
  private stepped(value: Expression): AddedSlot {
    const slot = this.rewriting.newSlot();
    this.step.push(this.build.assign(slot, value));
    return slot;
  }

  private rolled(setter: SweptPoolSetter & { kind: 'roll' | 'draw' }): SweptPool | null {
    if (setter.kind === 'draw') return this.drawn(setter);
    const { modifiers } = setter.dice;
    const split = modifiers.findLastIndex(({ kind }) => kind !== 'keep' && kind !== 'drop') + 1;
    const plain = this.joined([{ ...setter, dice: { ...setter.dice, modifiers: modifiers.slice(0, split) } }], setter);
    return (modifiers.slice(split) as PoolModifier[]).reduce((pool, next) => this.selected(pool, next, setter), plain);
  }

  /** Rolls without `keep` or `drop`, as one pool. Dice that are alike in all the faces to come are counted together. */
  private joined(rolls: readonly (Statement & { kind: 'roll' })[], setter?: Statement): SweptPool | null {
    const { build, rewriting, place } = this;
    const [groups, sizes]: [UnseenDice[], Expression[]] = [[], []];
    const shown = this.stepped(constant(0));
    for (const roll of rolls) {
      const { count, modifiers } = roll.dice;
      const isPlain = modifiers.every(({ kind }) => kind === 'clamp' || kind === 'reroll');
      const weights = isPlain && weightsOfDie(roll, modifiers, this.fixed, rewriting);
      if (!weights) return null;
      const size = this.noted(setter ?? roll, build.calculate('max', count, 0));
      sizes.push(size);
      groups.push({ left: this.noted(setter ?? roll, size), weights });
    }
    const chances = groups.map(({ weights }) => this.chancesOf(weights));
    groups.forEach(({ left, weights }, i) => {
      const alike = chances.map((other, j) => (j > i ? firstAlike(chances[i]!, other) : Infinity));
      const from = Math.min(...alike);
      const [pool, found, at] = [rewriting.newPool(), rewriting.newSlot(), faultlessPlace(rolls[i]!.at)];
      const [hits, sides] = [0, 1].map((part) => this.table(weights, (at) => chances[i]!.get(at)?.[part] ?? part));
      // A lone group is quicker if nothing but its roll reads `left`: see `play/face-counts.ts`.
      const isNeeded = comparing(groups.length > 1 ? build.calculate('min', left, hits!) : hits!, '>', 0);
      const counting = build.when(isNeeded, [
        { kind: 'roll', pool, dice: { count: left, faces: { kind: 'sides', sides: sides! }, modifiers: [] }, at },
        {
          kind: 'examine',
          slot: found.slot,
          pool,
          query: { kind: 'count', test: { comparison: '<=', value: hits! } },
          at,
        },
        build.update(left, '-', found),
        build.update(shown, '+', found),
      ]);
      if (from === Infinity) return this.step.push(counting);
      const handing = [build.update(groups[alike.indexOf(from)]!.left, '+', left), build.assign(left, 0)];
      return this.step.push(build.when(comparing(place, '>=', from), handing, [counting]));
    });
    const ahead = build.calculate('+', 0, ...groups.map(({ left }) => left));
    return { shown, size: build.calculate('+', 0, ...sizes), ahead };
  }

  /** The only draw from a deck. Each card of the face is in the hand with the chance `left` in the cards to come. */
  private drawn(draw: SweptPoolSetter & { kind: 'draw' }): SweptPool | null {
    const { build, rewriting, usage } = this;
    const isAlone = usage.statements.every((other) => other === draw || !('deck' in other) || other.deck !== draw.deck);
    const weights = isAlone && !usage.loopAround(draw) && weightsOfDeck(draw.deck, rewriting);
    if (!weights) return null;
    const size = this.noted(draw, build.calculate('max', draw.count, 0));
    const [left, shown] = [this.noted(draw, size), this.stepped(constant(0))];
    const copies = this.table(weights, (place) => weights.get(place * this.direction) ?? 0);
    const later = this.table(weights, (place) => this.weightFrom(weights, place + 1));
    const [card, pool, rank, { at }] = [rewriting.newSlot(), rewriting.newPool(), rewriting.newSlot(), build];
    const sides = build.calculate('-', build.calculate('+', later, copies, 1), card);
    const body: Statement[] = [
      { kind: 'roll', pool, dice: { count: constant(1), faces: { kind: 'sides', sides }, modifiers: [] }, at },
      { kind: 'examine', slot: rank.slot, pool, query: { kind: 'sum' }, at },
      build.when(comparing(rank, '<=', left), [build.update(left, '-', 1), build.update(shown, '+', 1)]),
    ];
    this.step.push({ kind: 'for', label: -1, slot: card.slot, from: constant(1), to: copies, body, at });
    return { shown, size, ahead: left };
  }

  private derived(derive: SweptPoolSetter & { kind: 'derive' }): SweptPool | null {
    const { build } = this;
    const { from } = derive;
    if (from.kind === 'join') return this.union(from);
    const pool = from.kind === 'bearing' || from.kind === 'part' ? null : this.add(from.pool);
    if (!pool) return null;
    const unsized = (shown: Expression): SweptPool => ({ shown: this.stepped(shown), size: null, ahead: null });
    switch (from.kind) {
      case 'modify':
        return this.selected(pool, from.modifier, derive);
      case 'meeting':
        return unsized(
          choosing(comparing(this.face, from.test.comparison, this.noted(derive, from.test.value)), pool.shown, 0),
        );
      case 'matching':
        return unsized(choosing(comparing(pool.shown, '>=', this.noted(derive, from.times)), pool.shown, 0));
      case 'unique':
        return unsized(build.calculate('min', pool.shown, 1));
      case 'without': {
        // With symbols, two dice of one number need not match.
        const other = this.rewriting.program.symbols.length === 0 && this.add(from.other);
        return other ? unsized(build.calculate('max', build.calculate('-', pool.shown, other.shown), 0)) : null;
      }
      case 'bearing':
      case 'part':
        return null;
    }
  }

  private union({ parts }: (Statement & { kind: 'derive' })['from'] & { kind: 'join' }): SweptPool | null {
    const { build, usage } = this;
    const names = parts.flatMap((part) => (part.kind === 'pool' ? part.pool : []));
    if (names.length < parts.length || new Set(names).size < names.length) return null;
    const rolls = names.flatMap((name) => {
      const setter = usage.poolReaders[name]!.length === 1 ? this.setterOf(name) : null;
      const isPlain =
        setter?.kind === 'roll' && setter.dice.modifiers.every(({ kind }) => kind !== 'keep' && kind !== 'drop');
      return isPlain ? setter : [];
    });
    const others = names.filter((name) => !rolls.some(({ pool }) => pool === name));
    const pools = [...(rolls.length > 0 ? [this.joined(rolls)] : []), ...others.map((name) => this.add(name))];
    const total = (part: keyof SweptPool): Expression | null =>
      pools.every((pool) => pool?.[part]) ? build.calculate('+', 0, ...pools.map((pool) => pool![part]!)) : null;
    const shown = total('shown');
    return shown && { shown: this.stepped(shown), size: total('size'), ahead: total('ahead') };
  }

  /** The dice at one end, or all but those. */
  private selected(pool: SweptPool | null, modifier: PoolModifier, setter: Statement): SweptPool | null {
    if (!pool?.size || !pool.ahead || modifier.kind === 'clamp') return null;
    const { build } = this;
    const count = this.noted(setter, build.clamp(modifier.count, 0, pool.size));
    const others = build.calculate('-', pool.size, count);
    const size = modifier.kind === 'keep' ? count : others;
    const keepsLast = (modifier.kind === 'keep') === ((modifier.end === 'highest') === this.direction > 0);
    const keptOf = (lastDice: Expression): Expression =>
      keepsLast
        ? build.calculate('min', lastDice, size)
        : build.calculate('max', build.calculate('-', lastDice, modifier.kind === 'keep' ? others : count), 0);
    const ahead = this.stepped(keptOf(pool.ahead));
    return {
      shown: this.stepped(build.calculate('-', keptOf(build.calculate('+', pool.ahead, pool.shown)), ahead)),
      size,
      ahead,
    };
  }

  /** For each place, the chance in lowest terms that a die shows it, given that it shows none before. */
  private chancesOf(weights: FaceWeights): PlaceChances {
    return new Map(
      [...weights].map(([face, weight]) => {
        const total = this.weightFrom(weights, face * this.direction);
        const common = smallGcd(weight, total);
        return [face * this.direction, [weight / common, total / common]];
      }),
    );
  }

  private weightFrom(weights: FaceWeights, place: number): number {
    return [...weights].reduce((sum, [face, weight]) => (face * this.direction >= place ? sum + weight : sum), 0);
  }

  /** Looks up the item for the current place. All places before a die's first share one item, as do all after its last. */
  private table(weights: FaceWeights, itemAt: (place: number) => number): Expression {
    const { build } = this;
    const places = [...weights.keys()].map((face) => face * this.direction);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    [this.first, this.last] = [Math.min(this.first, first), Math.max(this.last, last)];
    const items = Array.from({ length: last - first + 3 }, (_, i) => itemAt(first - 1 + i));
    const index = build.clamp(build.calculate('+', this.place, 2 - first), 1, items.length);
    return { kind: 'item', list: this.rewriting.newTable(items), index, at: build.at };
  }
}

type PlaceChances = ReadonlyMap<number, readonly number[]>;

/** The first place from which two dice have the same chances. Infinity if that is only after both have ended. */
function firstAlike(a: PlaceChances, b: PlaceChances): number {
  const places = [...a.keys(), ...b.keys()];
  const differing = places.filter((place) => a.get(place)?.join() !== b.get(place)?.join());
  const from = Math.max(Math.min(...places) - 1, ...differing) + 1;
  return from > Math.max(...places) ? Infinity : from;
}
