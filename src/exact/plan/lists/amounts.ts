import type { Expression, Statement } from '../../../language/index.js';
import { addsFaces } from '../queries.js';
import type { ProgramUses } from './uses.js';

/** A larger constant or parameter may be meant to overflow, so no shortcut rests on it. */
export const largestAmount = 1_000_000;

/** Proves that numbers are not negative, given that the `params` and `lists` which it notes are not. */
export class Amounts {
  readonly params = new Set<number>();
  readonly lists = new Set<number>();
  /** A slot is taken to be sure while its own assignments are looked at. One that proves not to be ends the search. */
  private readonly assumed = new Set<number>();

  constructor(private readonly uses: ProgramUses) {}

  isSure(expression: Expression): boolean {
    switch (expression.kind) {
      case 'constant':
        return expression.value >= 0 && expression.value <= largestAmount;
      case 'param':
        return Boolean(this.params.add(expression.index));
      case 'item':
        return Boolean(this.lists.add(expression.list));
      case 'slot':
        return this.isSureSlot(expression.slot);
      case 'arithmetic': {
        const { operator, left, right } = expression;
        if (operator === 'max' && [left, right].some((side) => side.kind === 'constant' && this.isSure(side)))
          return true;
        return operator !== '-' && this.isSure(left) && this.isSure(right);
      }
      case 'conditional':
        return this.isSure(expression.yes) && this.isSure(expression.no);
      case 'element':
        return false;
      case 'length':
      case 'cards-left':
      case 'abs':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return true;
    }
  }

  private isSureSlot(slot: number): boolean {
    if (this.assumed.has(slot)) return true;
    // A long chain of assignments would otherwise use up the call stack.
    if (this.assumed.size > 100 || this.uses.isListed(slot)) return false;
    this.assumed.add(slot);
    return this.uses.writes.of(slot).every((write) => {
      if (write.kind !== 'examine') return write.kind === 'assign' && this.isSure(write.value);
      if (!addsFaces(write.query)) return true;
      return (
        write.query.kind !== 'symbol' && this.uses.poolWrites.of(write.pool).every((roll) => this.isSureRoll(roll))
      );
    });
  }

  private isSureRoll(roll: Statement): boolean {
    if (roll.kind !== 'roll' || roll.dice.modifiers.some(({ kind }) => kind === 'clamp')) return false;
    const { faces } = roll.dice;
    if (faces.kind !== 'own') return faces.kind === 'sides' || Boolean(this.lists.add(faces.list));
    const { dice, faces: declared } = this.uses.program;
    const die = dice[faces.die]!;
    return die.kind === 'faces' ? die.rows.every(({ face }) => declared[face]!.number >= 0) : this.isSureSlot(die.slot);
  }
}
