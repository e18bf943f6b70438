import { slotsOf } from './expression.js';
import type { PlanStep, PoolStep } from './step.js';

/** A pool step that rolls `left` dice, counts some, and lowers `left` by that count, as each step of a sweep does. */
export interface FaceCount {
  readonly left: number;
  /** What follows that. Up to the next join points, it neither reads nor assigns `left`. */
  readonly next: PlanStep;
}

export function faceCountOf(step: PoolStep): FaceCount | null {
  const [[roll, examine, third], { next: lowering }] = [step.statements, step];
  if (step.mixed) return null;
  if (roll?.kind !== 'roll' || examine?.kind !== 'examine' || third || examine.query.kind !== 'count') return null;
  if (lowering.kind !== 'assign' || lowering.expression.kind !== 'arithmetic' || step.poolsAfter.length > 0)
    return null;
  const { slot: left, expression, next } = lowering;
  const isPlain = roll.pool === examine.pool && roll.dice.modifiers.length === 0 && examine.slot !== left;
  const expected = [left, left, examine.slot];
  const isLowering =
    expression.operator === '-' &&
    [roll.dice.count, expression.left, expression.right].every(
      (part, i) => part.kind === 'slot' && part.slot === expected[i],
    );
  if (!isPlain || !isLowering || step.expressions.slice(1).flatMap(slotsOf).includes(left)) return null;
  return leavesAlone(next, left) ? { left, next } : null;
}

/** Whether play from a step to the next join points neither reads nor assigns a slot. */
export function leavesAlone(start: PlanStep, slot: number): boolean {
  const following = new Set([start]);
  for (const later of following) {
    if (later.kind === 'update' || later.kind === 'gap') return false;
    if (later.kind !== 'assign' && later.kind !== 'branch') continue;
    if (slotsOf(later.expression).includes(slot) || (later.kind === 'assign' && later.slot === slot)) return false;
    if (later.kind === 'assign') following.add(later.next);
    else following.add(later.yes).add(later.no);
  }
  return true;
}
