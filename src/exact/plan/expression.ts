import { operandsOf, type Expression, type SlotList } from '../../language/index.js';
import { isInterval } from '../numbers/intervals.js';
import type { Evaluate } from './frame.js';
import { compileArithmetic, compileComparison } from './operators.js';

export function slotExpression(slot: number): Expression {
  return { kind: 'slot', slot };
}

/** The expression and all that is inside it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...operandsOf(part));
  return parts;
}

export function slotsIn({ first, length }: SlotList): number[] {
  return Array.from({ length }, (_, i) => first + i);
}

/** The slots that it reads, once for each time that they appear. An item of a list may be any of its slots. */
export function slotsOf(expression: Expression): number[] {
  const slots: number[] = [];
  for (const part of partsOf(expression)) {
    switch (part.kind) {
      case 'slot':
        slots.push(part.slot);
        break;
      case 'element':
        for (const slot of slotsIn(part.list)) slots.push(slot);
        break;
      case 'constant':
      case 'param':
      case 'length':
      case 'item':
      case 'cards-left':
      case 'arithmetic':
      case 'abs':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
      case 'conditional':
        break;
      default:
        part satisfies never;
    }
  }
  return slots;
}

export function canFault(expression: Expression): boolean {
  return partsOf(expression).some((part): boolean => {
    switch (part.kind) {
      case 'item':
      case 'element':
      case 'abs':
        return true;
      case 'arithmetic':
        return part.operator !== 'min' && part.operator !== 'max';
      case 'constant':
      case 'param':
      case 'slot':
      case 'length':
      case 'cards-left':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
      case 'conditional':
        return false;
    }
  });
}

/** `part` compiles the operands. */
export function compile(expression: Expression, part: (operand: Expression) => Evaluate = compile): Evaluate {
  switch (expression.kind) {
    case 'constant': {
      const value = expression.value | 0;
      return () => value;
    }
    case 'param': {
      const { index } = expression;
      return (frame) => frame.params[index]! | 0;
    }
    case 'slot': {
      const { slot } = expression;
      return (frame) => frame.registers[slot]!;
    }
    case 'length':
      return (frame) => frame.lists[expression.list]!.length;
    case 'item': {
      const index = part(expression.index);
      return (frame) => {
        const list = frame.lists[expression.list]!;
        const value = index(frame);
        if (isInterval(value)) return frame.intervals.anything();
        return (list[value - 1] ?? frame.fail({ kind: 'index', length: list.length, value }, expression.at)) | 0;
      };
    }
    case 'element': {
      const [index, { first, length }] = [part(expression.index), expression.list];
      return (frame) => {
        const value = index(frame);
        if (value >= 1 && value <= length) return frame.registers[first + value - 1]!;
        return isInterval(value)
          ? frame.intervals.anything()
          : frame.fail({ kind: 'index', length, value }, expression.at);
      };
    }
    case 'cards-left':
      throw new Error('The cards left in a deck must be given a slot before a program is planned.');
    case 'arithmetic':
      return compileArithmetic(expression, part(expression.left), part(expression.right));
    case 'abs': {
      const operand = part(expression.operand);
      return (frame) => {
        const value = operand(frame);
        return isInterval(value) ? frame.intervals.abs(value) : frame.fit(Math.abs(value), expression.at);
      };
    }
    case 'compare':
      return compileComparison(expression, part(expression.left), part(expression.right));
    case 'not': {
      const operand = part(expression.operand);
      return (frame) => {
        const value = operand(frame);
        return isInterval(value) ? frame.intervals.between(0, 1) : value === 0 ? 1 : 0;
      };
    }
    case 'and':
    case 'or': {
      const [left, right] = [part(expression.left), part(expression.right)];
      const decisive = expression.kind === 'or' ? 1 : 0;
      return (frame) => {
        const value = left(frame);
        return value === decisive ? value : isInterval(value) ? frame.intervals.between(0, 1) : right(frame);
      };
    }
    case 'conditional': {
      const [condition, yes, no] = [part(expression.condition), part(expression.yes), part(expression.no)];
      return (frame) => {
        const value = condition(frame);
        return value === 0 ? no(frame) : isInterval(value) ? frame.intervals.anything() : yes(frame);
      };
    }
  }
}
