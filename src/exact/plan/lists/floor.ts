import type { Comparison, Expression, Setting, SlotList, Statement } from '../../../language/index.js';
import { slotsIn } from '../expression.js';
import { Amounts, largestAmount } from './amounts.js';
import type { ProgramUses, SlotRead } from './uses.js';

/**
 * A number below which the items of a list are all alike, as the fallen are whatever the last blow took. That is so if
 * items are only compared with constants, and only lose amounts that cannot be negative.
 */
export interface ListFloor {
  readonly value: number;
  /** Whether the parameters that those amounts rest on are not negative either. */
  readonly holdsIn: (setting: Setting) => boolean;
}

export function floorOf(list: SlotList, uses: ProgramUses): ListFloor | null {
  const amounts = new Amounts(uses);
  const copies = new Set(slotsIn(list));
  const reads = uses.readsOf(list);
  let [value, loses] = [Infinity, false];
  const compares = (comparison: Comparison, bound: Expression): boolean => {
    if (bound.kind !== 'constant') return false;
    value = Math.min(value, bound.value - (comparison === '>' || comparison === '<=' ? 0 : 1));
    return true;
  };
  const onlyCounts = (user: Statement): boolean =>
    user.kind === 'examine' &&
    (user.query.kind === 'size' ||
      (user.query.kind === 'count' && compares(user.query.test.comparison, user.query.test.value)));
  const isBlind = ({ statement, part, within: [parent, ...around] }: SlotRead): boolean => {
    if (parent?.kind === 'compare') return parent.left === part && compares(parent.comparison, parent.right);
    if (!parent && statement.kind === 'derive')
      return statement.from.kind === 'join' && uses.poolReads.of(statement.pool).every(onlyCounts);
    if (!parent && statement.kind === 'assign') {
      if (!copies.has(statement.slot)) for (const read of uses.reads.of(statement.slot)) reads.push(read);
      return !uses.isListed(statement.slot) && Boolean(copies.add(statement.slot));
    }
    if (parent?.kind !== 'arithmetic' || parent.operator !== '-' || parent.left !== part) return false;
    const [bound] = around;
    const isBounded = around.length === 1 && bound!.kind === 'arithmetic' && bound!.operator === 'max';
    const isStored =
      statement.kind === 'store' &&
      statement.list.first === list.first &&
      statement.value === (isBounded ? bound : parent) &&
      statement.index !== statement.value;
    return isStored && (loses = true) && amounts.isSure(parent.right);
  };
  for (const read of reads) if (!isBlind(read)) return null;
  if (!loses || Math.abs(value) > largestAmount || [...copies].some((slot) => uses.results.has(slot))) return null;
  const isAmount = (number: number): boolean => number >= 0 && number <= largestAmount;
  const [paramsUsed, listsUsed] = [[...amounts.params], [...amounts.lists]];
  return {
    value,
    holdsIn: ({ params, lists }) =>
      paramsUsed.every((param) => isAmount(params[param]!)) && listsUsed.every((used) => lists[used]!.every(isAmount)),
  };
}
