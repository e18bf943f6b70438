import type { Expression } from '../../language/index.js';
import { holds } from '../numbers/comparison.js';
import { firstCode, isInterval } from '../numbers/intervals.js';
import { safeMagnitude, type Evaluate, type EvaluationFrame } from './frame.js';

// Most cells are solved before V8 has optimised anything, and until then each call is dear. So an operator reads an
// operand that is a slot in place, and deals with small numbers itself.

type Calculation = Expression & { kind: 'arithmetic' };

export function compileArithmetic(expression: Calculation, left: Evaluate, right: Evaluate): Evaluate {
  const leftSlot = slotOf(expression.left);
  const rightSlot = slotOf(expression.right);
  const { operator } = expression;
  if (operator === '+' || operator === '-' || operator === '*') {
    const isSum = operator === '+';
    const isProduct = operator === '*';
    return (frame) => {
      const a = leftSlot < 0 ? left(frame) : frame.registers[leftSlot]!;
      const b = rightSlot < 0 ? right(frame) : frame.registers[rightSlot]!;
      const result = isSum ? a + b : isProduct ? a * b : a - b;
      const isSmall = a < firstCode && b < firstCode && result < safeMagnitude && result > -safeMagnitude;
      return isSmall ? result | 0 : calculated(expression, a, b, frame);
    };
  }
  if (operator === 'min' || operator === 'max') {
    const isMin = operator === 'min';
    return (frame) => {
      const a = leftSlot < 0 ? left(frame) : frame.registers[leftSlot]!;
      const b = rightSlot < 0 ? right(frame) : frame.registers[rightSlot]!;
      if (a >= firstCode || b >= firstCode) return calculated(expression, a, b, frame);
      return a < b === isMin ? a : b;
    };
  }
  return (frame) => calculated(expression, left(frame), right(frame), frame);
}

export function compileComparison(
  expression: Expression & { kind: 'compare' },
  left: Evaluate,
  right: Evaluate,
): Evaluate {
  const leftSlot = slotOf(expression.left);
  const rightSlot = slotOf(expression.right);
  const { comparison } = expression;
  const ifLess = Number(holds(0, comparison, 1));
  const ifEqual = Number(holds(0, comparison, 0));
  const ifMore = Number(holds(1, comparison, 0));
  return (frame) => {
    const a = leftSlot < 0 ? left(frame) : frame.registers[leftSlot]!;
    const b = rightSlot < 0 ? right(frame) : frame.registers[rightSlot]!;
    if (a >= firstCode || b >= firstCode) return frame.intervals.compare(a, comparison, b);
    return a < b ? ifLess : a > b ? ifMore : ifEqual;
  };
}

function slotOf(operand: Expression): number {
  return operand.kind === 'slot' ? operand.slot : -1;
}

function calculated({ operator, at }: Calculation, a: number, b: number, frame: EvaluationFrame): number {
  if (b === 0 && (operator === '/' || operator === 'mod')) return frame.fail({ kind: 'division' }, at);
  if (isInterval(a) || isInterval(b)) return frame.intervals.calculate(a, operator, b);
  switch (operator) {
    case '*':
      return frame.fit(a * b, at);
    case '/':
      return frame.fit(Math.floor(a / b), at);
    case 'mod':
      return (a - b * Math.floor(a / b)) | 0;
    case '+':
      return frame.fit(a + b, at);
    case '-':
      return frame.fit(a - b, at);
    case 'min':
      return Math.min(a, b);
    case 'max':
      return Math.max(a, b);
  }
}
