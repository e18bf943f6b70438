import { operandsOf, type Comparison, type Expression } from '../../language/index.js';
import { holds } from '../numbers/comparison.js';
import { isInterval } from '../numbers/intervals.js';
import { compile, slotsIn, slotsOf } from './expression.js';
import { safeMagnitude, type Evaluate } from './frame.js';
import { isSum, slopeOf, type Slopes } from './slope.js';
import type { PoolStep, PlanStep } from './step.js';

/** No more steps than this are copied for one pool step. */
const mostSteps = 200;

const cache = new WeakMap<PoolStep, PlanStep | null>();

/**
 * A copy of the steps after a pool step with one answer. Playing it also lowers `frame.slack`: how much higher the roll
 * could be and still lead to the same state. So all the faces that pass a check are played as one. Null where no two
 * rolls can lead to one state in that way.
 */
export function stepsTrackingSlack(step: PoolStep): PlanStep | null {
  let first = cache.get(step);
  if (first === undefined) {
    const isOneNumber = step.slots.length === 1 && step.poolsAfter.length === 0;
    cache.set(step, (first = isOneNumber ? new SlackTracker().from(step.next, new Map([[step.slots[0]!, 1]])) : null));
  }
  return first;
}

class SlackTracker {
  private readonly copies = new Map<PlanStep, Map<string, PlanStep | null>>();
  private size = 0;

  /** Null if the roll is still live at the next join point, whichever way play goes. */
  from(step: PlanStep, slopes: Slopes): PlanStep | null {
    const live = [...slopes].filter(([register]) => step.live.includes(register));
    if (live.length === 0) return step;
    if (!this.copies.has(step)) this.copies.set(step, new Map());
    const [copies, key] = [this.copies.get(step)!, live.join()];
    if (!copies.has(key)) copies.set(key, this.size++ < mostSteps ? this.copy(step, new Map(live)) : null);
    return copies.get(key)!;
  }

  private copy(step: PlanStep, slopes: Slopes): PlanStep | null {
    if (step.kind === 'assign') {
      const after = new Map(slopes).set(step.slot, slopeOf(step.expression, slopes));
      if (after.get(step.slot) === 0) after.delete(step.slot);
      const next = this.from(step.next, after);
      return next && { ...step, evaluate: tracking(step.expression, slopes), next };
    }
    if (step.kind !== 'branch' || slopeOf(step.expression, slopes) !== 0) return null;
    const [yes, no] = [this.from(step.yes, slopes), this.from(step.no, slopes)];
    if (!yes && !no) return null;
    const condition = tracking(step.expression, slopes);
    const evaluate: Evaluate = (frame) => {
      const outcome = condition(frame);
      if (!(outcome === 0 ? no : yes)) frame.slack = 0;
      return outcome;
    };
    return { ...step, evaluate: yes && no ? condition : evaluate, yes: yes ?? step.yes, no: no ?? step.no };
  }
}

/** Compiles an expression so that it also lowers the slack: to 0 if it uses the roll other than to add or compare. */
function tracking(expression: Expression, slopes: Slopes): Evaluate {
  if (expression.kind === 'slot' || !slotsOf(expression).some((slot) => slopes.has(slot))) return compile(expression);
  if (expression.kind === 'element' && slotsIn(expression.list).some((slot) => slopes.has(slot))) {
    const item = compile(expression);
    return (frame) => item(frame) + (frame.slack = 0);
  }
  const part = (operand: Expression): Evaluate => tracking(operand, slopes);
  if (expression.kind === 'compare') {
    const { left, comparison, right } = expression;
    return trackingComparison(part(left), comparison, part(right), slopeOf(left, slopes) - slopeOf(right, slopes));
  }
  const evaluate = compile(expression, part);
  if (operandsOf(expression).every((operand) => slopeOf(operand, slopes) === 0)) return evaluate;
  const steepness = isSum(expression) ? Math.max(Math.abs(slopeOf(expression, slopes)), 1) : Infinity;
  return (frame) => {
    const value = evaluate(frame);
    // The slack ends before a sum could reach `safeMagnitude`, so that no overflow is skipped.
    frame.slack = Math.max(0, Math.min(frame.slack, Math.floor((safeMagnitude - 1 - Math.abs(value)) / steepness))) | 0;
    return value;
  };
}

function trackingComparison(left: Evaluate, comparison: Comparison, right: Evaluate, slope: number): Evaluate {
  const [direction, steepness] = [slope < 0 ? -1 : 1, Math.abs(slope)];
  const tieIsAsBefore = holds(0, comparison, 0) === holds(-direction, comparison, 0);
  const tieIsAsAfter = holds(0, comparison, 0) === holds(direction, comparison, 0);
  return (frame) => {
    const a = left(frame);
    const b = right(frame);
    if (isInterval(a) || isInterval(b)) {
      frame.slack = 0;
      return frame.intervals.compare(a, comparison, b);
    }
    const toTie = direction > 0 ? b - a : a - b;
    if (slope !== 0 && (toTie > 0 || (toTie === 0 && !tieIsAsAfter))) {
      const room = Math.floor((toTie > 0 && !tieIsAsBefore ? toTie - 1 : toTie) / steepness);
      if (room < frame.slack) frame.slack = room | 0;
    }
    return holds(a, comparison, b) ? 1 : 0;
  };
}
