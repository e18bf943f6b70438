import type { ReadingDifference } from '../../../messages/index.js';
import { atom, called, HeldRolls, joined, literal, literalValue, negated, times } from '../tumble-text.js';
import type { TumbleText } from '../tumble-text.js';
import { comparisonOf, foreign, unsayable, Untranslatable, type ChatWriter, type RollOrigin } from './dice-plan.js';
import { addendsOf, allRolls, hasDice, type ChatRoll, type ChatRollOf } from './tree.js';
import { writeDice } from './write-dice.js';
import { isTotal, writeGroup } from './write-group.js';

/** Roll20 and Foundry keep fractions until something rounds them. Tumble has none, so the divisor is carried apart. */
interface Quotient {
  readonly top: TumbleText;
  readonly bottom: number;
}

/** Writes a roll in Tumble's words, as one dialect means it. Throws Untranslatable. */
export class DialectWriter implements ChatWriter {
  readonly held: HeldRolls;
  readonly differences = new Set<ReadingDifference>();
  private readonly isOwn: boolean;

  constructor(
    readonly dialect: ChatWriter['dialect'],
    readonly evidence: RollOrigin,
    source: string,
  ) {
    this.held = new HeldRolls(source);
    this.isOwn = dialect === 'tumble' || dialect === 'anydice';
  }

  whole(roll: ChatRoll): TumbleText {
    const { top, bottom } = this.quotient(roll);
    if (bottom === 1) return top;
    const value = literalValue(top);
    if (value === null || value % bottom !== 0) throw this.fraction();
    return literal(value / bottom);
  }

  private fraction(): Untranslatable {
    this.differences.add('fraction');
    return new Untranslatable('fraction', '/');
  }

  private quotient(roll: ChatRoll): Quotient {
    switch (roll.kind) {
      case 'number':
        if (this.isOwn && roll.bottom > 1) throw foreign({ written: '.' });
        return { top: literal(roll.top), bottom: roll.bottom };
      case 'name':
        return whole(atom(roll.name));
      case 'bracketed':
        return this.quotient(roll.operand);
      case 'negate': {
        const { top, bottom } = this.quotient(roll.operand);
        return { top: negated(top), bottom };
      }
      case 'arithmetic': {
        const result = this.arithmetic(roll);
        // With several dice, the greater difference is that they are counted.
        if ([roll.left, roll.right].some(isTestedDice) && !this.differences.has('successes'))
          this.differences.add('test-first');
        return result;
      }
      case 'compare':
        return whole(this.comparison(roll));
      case 'call':
        return this.call(roll);
      case 'dice':
        return whole(writeDice(roll, this).text);
      case 'group':
        return whole(writeGroup(roll, this));
    }
  }

  /** Each over one divisor. */
  private alike(rolls: readonly ChatRoll[]): { tops: TumbleText[]; bottom: number } {
    const parts = rolls.map((roll) => this.quotient(roll));
    const bottom = parts.reduce((all, each) => (all % each.bottom === 0 ? all : all * each.bottom), 1);
    return { tops: parts.map((each) => times(each.top, bottom / each.bottom)), bottom };
  }

  private arithmetic({ sign, left, right, tight }: ChatRollOf<'arithmetic' | 'compare'>): Quotient {
    if (sign === '+' || sign === '-') {
      const { tops, bottom } = this.alike([left, right]);
      return { top: joined(tops[0]!, sign, tops[1]!), bottom };
    }
    if (sign === '%') {
      if (this.isOwn) throw new Untranslatable(this.evidence === 'typed' ? 'ambiguous' : 'foreign', sign);
      // `%` and `mod` part ways below zero.
      if (mayBeNegative(left) || mayBeNegative(right)) throw unsayable({ written: sign });
      return whole(joined(this.whole(left), 'mod', this.whole(right)));
    }
    const [a, b] = [this.quotient(left), this.quotient(right)];
    if (sign === '*') return { top: joined(a.top, sign, b.top), bottom: a.bottom * b.bottom };
    const spelledAsTumble = this.evidence === 'typed' && !tight && a.bottom * b.bottom === 1;
    if (this.isOwn || spelledAsTumble) return whole(joined(a.top, sign, b.top));
    const divisor = literalValue(b.top);
    if (!divisor) throw this.fraction();
    this.differences.add('fraction');
    return { top: times(a.top, b.bottom * Math.sign(divisor)), bottom: a.bottom * Math.abs(divisor) };
  }

  private comparison({ sign, left, right, tight }: ChatRollOf<'arithmetic' | 'compare'>): TumbleText {
    if (this.isOwn && sign === '=') throw new Untranslatable('ambiguous', sign);
    const inRoll20 = this.dialect === 'roll20' && (this.evidence === 'chosen' || (tight && !hasDice(right)));
    const ofTotal = inRoll20 && this.testsTotal(left);
    if (inRoll20 && !ofTotal && this.evidence === 'chosen') throw new Untranslatable('total-or-dice', sign);
    const { tops } = this.alike([left, right]);
    return joined(tops[0]!, ofTotal || sign === '=' ? comparisonOf(sign, this) : sign, tops[1]!);
  }

  /** Roll20 adds the rest of a sum to each die before it tests them. With one die, that comes to the total. */
  private testsTotal(left: ChatRoll): boolean {
    const dice = addendsOf(left).filter(({ roll }) => hasDice(roll));
    const [only] = dice.map(({ roll }) => roll);
    if (dice.length === 1 && only?.kind === 'dice') {
      return writeDice(only, new DialectWriter('roll20', 'chosen', '')).form === 'one';
    }
    return this.evidence !== 'typed' && isTotal(left);
  }

  private call({ name, args }: ChatRollOf<'call'>): Quotient {
    if (!['floor', 'ceil', 'round'].includes(name)) {
      const { tops, bottom } = this.alike(args);
      return { top: called(name, ...tops), bottom };
    }
    if (this.isOwn) throw foreign({ written: name });
    let inside = args[0]!;
    while (inside.kind === 'bracketed') inside = inside.operand;
    if (inside.kind === 'arithmetic' && inside.sign === '/' && inside.right.kind !== 'number' && name !== 'round') {
      const [top, bottom] = this.alike([inside.left, inside.right]).tops;
      return whole(name === 'floor' ? joined(top!, '/', bottom!) : negated(joined(negated(top!), '/', bottom!)));
    }
    const { top, bottom } = this.quotient(inside);
    if (bottom === 1) return whole(top);
    // Halves round up, so `round` adds half the divisor, and `ceil` all of it but 1.
    const added = name === 'floor' ? 0 : name === 'ceil' ? bottom - 1 : Math.floor(bottom / 2);
    return whole(joined(added === 0 ? top : joined(top, '+', literal(added)), '/', literal(bottom)));
  }
}

function whole(top: TumbleText): Quotient {
  return { top, bottom: 1 };
}

/** Dice with a modifier, and a comparison that Roll20 takes for another. Nobody means that by `d20>=10+5`. */
function isTestedDice(roll: ChatRoll): boolean {
  return roll.kind === 'dice' && roll.modifiers.length > 1 && roll.modifiers.some(({ letters }) => letters === '');
}

function mayBeNegative(roll: ChatRoll): boolean {
  return allRolls(roll).some(
    (each) =>
      each.kind === 'name' ||
      each.kind === 'negate' ||
      (each.kind === 'arithmetic' && each.sign === '-') ||
      (each.kind === 'dice' && each.sides === 'fudge') ||
      ('modifiers' in each && each.modifiers.some(({ letters }) => /^(?:[ds]?f|ms|max)$/.test(letters))),
  );
}
