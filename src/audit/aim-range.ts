import { largestNumber, smallestNumber, type Expression } from '../language/index.js';
import type { Game } from './game.js';

export type AimRange = readonly [low: number, high: number];

const anyNumber: AimRange = [smallestNumber, largestNumber];
const trueOrFalse: AimRange = [0, 1];

function spanning(values: readonly number[]): AimRange {
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0);
  return [Math.max(low, smallestNumber), Math.min(high, largestNumber)];
}

/**
 * What one trial can count for, towards the chance of ending and towards each aim. Each range holds 0, which is what an
 * endless trial counts for.
 */
export function figureRanges({ instructions, choosing, strategy }: Game): AimRange[] {
  const { program, setting } = strategy.played;
  const ofSlots = new Map<number, AimRange>();

  function ofSlot(slot: number): AimRange {
    if (program.slots[slot]?.type.kind === 'boolean') return trueOrFalse;
    if (ofSlots.has(slot)) return ofSlots.get(slot)!;
    // A slot that is worked out from itself may grow to any size.
    ofSlots.set(slot, anyNumber);
    const ends = instructions.flatMap((each) => {
      if (each.kind === 'assign') return each.slot === slot ? rangeOf(each.value) : [];
      if (each.kind === 'examine' || each.kind === 'choose') return each.slot === slot ? anyNumber : [];
      return each.kind === 'store' && slot >= each.list.first && slot < each.list.first + each.list.length
        ? anyNumber
        : [];
    });
    ofSlots.set(slot, spanning(ends));
    return ofSlots.get(slot)!;
  }

  function rangeOf(expression: Expression): AimRange {
    switch (expression.kind) {
      case 'constant':
        return spanning([expression.value]);
      case 'param':
        return spanning([setting.params[expression.index]!]);
      case 'item':
        return spanning(setting.lists[expression.list]!);
      case 'slot':
        return ofSlot(expression.slot);
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return trueOrFalse;
      case 'conditional':
        return spanning([...rangeOf(expression.yes), ...rangeOf(expression.no)]);
      case 'arithmetic': {
        const [[a, b], [c, d]] = [rangeOf(expression.left), rangeOf(expression.right)];
        if (expression.operator === '+') return spanning([a + c, b + d]);
        if (expression.operator === '-') return spanning([a - d, b - c]);
        return expression.operator === '*' ? spanning([a * c, a * d, b * c, b * d]) : anyNumber;
      }
      case 'abs':
      case 'length':
      case 'element':
      case 'cards-left':
        return anyNumber;
    }
  }

  return [trueOrFalse, ...choosing.aims.map(({ value }) => rangeOf(value))];
}

/** A figure that may be any 32-bit number may be far larger where play overflows. */
export function pastOverflow([least, most]: AimRange): AimRange {
  const { MAX_SAFE_INTEGER: far } = Number;
  return [least <= anyNumber[0] ? -far : least, most >= anyNumber[1] ? far : most];
}
