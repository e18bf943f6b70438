import type { Expression, Statement } from '../../language/index.js';
import { slotExpression, slotsOf } from '../plan/expression.js';
import { faultlessPlace } from '../plan/faultless.js';
import { Amounts } from '../plan/lists/amounts.js';
import { isSlot, ProgramUses } from '../plan/lists/uses.js';
import { StatementBuilder } from './build.js';
import type { AddedSlot, Rewriting } from './rewriting.js';
import { withReplacements, type Replacements } from './usage.js';

type CountWrite = Statement & { kind: 'assign' };

/**
 * A decision may see a rising count only up to a cap, as under `aim highest rounds <= 3`. It is given a copy that stops
 * there. The loop then has few states, and the count itself stays a counter, whose mean is a fraction.
 */
export function withCappedCounters(rewriting: Rewriting): readonly Statement[] {
  const uses = new ProgramUses(rewriting.program);
  const copies = new Map<string, AddedSlot | null>();
  const replacements: Replacements = new Map();
  const added = new Map<Statement, Statement[]>();

  const newCopy = (slot: number, cap: number): AddedSlot | null => {
    const writes = uses.writes.of(slot);
    if (uses.isListed(slot) || !writes.every((write) => write.kind === 'assign')) return null;
    const changes = writes.filter(({ value }) => slotsOf(value).includes(slot));
    const rises = new Map(changes.map((change) => [change, riseOf(change, uses)]));
    if (rises.size === 0 || [...rises.values()].includes(null)) return null;
    const copy = rewriting.newSlot();
    for (const write of writes) {
      const build = new StatementBuilder(faultlessPlace(write.at));
      const rise = rises.get(write);
      const value = rise ? build.calculate('+', copy, rise) : slotExpression(slot);
      added.set(write, [...(added.get(write) ?? []), build.assign(copy, build.calculate('min', value, cap))]);
      replacements.set(write, (same) => [same, ...added.get(write)!]);
    }
    return copy;
  };
  /** A floor may stand between the cap and the count. */
  const under = (part: Expression, cap: number): Expression => {
    if (isBound(part, 'max')) return { ...part, left: under(part.left, cap) };
    if (part.kind !== 'slot') return part;
    const key = `${part.slot} ${cap}`;
    if (!copies.has(key)) copies.set(key, newCopy(part.slot, cap));
    return copies.get(key) ?? part;
  };

  for (const choose of uses.statements) {
    if (choose.kind !== 'choose' || !uses.placeOf(choose).outer.some(({ kind }) => kind === 'loop')) continue;
    const sees = choose.sees.map((seen) =>
      isBound(seen, 'min') ? { ...seen, left: under(seen.left, seen.right.value) } : seen,
    );
    replacements.set(choose, () => [{ ...choose, sees }]);
  }
  return added.size === 0 ? rewriting.program.body : withReplacements(rewriting.program.body, replacements);
}

function isBound(
  part: Expression,
  operator: 'min' | 'max',
): part is Expression & { kind: 'arithmetic'; right: { kind: 'constant'; value: number } } {
  return part.kind === 'arithmetic' && part.operator === operator && part.right.kind === 'constant';
}

/** What an assignment adds to its slot, if that cannot be negative in any cell. Otherwise null. */
function riseOf({ slot, value }: CountWrite, uses: ProgramUses): Expression | null {
  if (value.kind !== 'arithmetic' || value.operator !== '+' || !isSlot(value.left, slot)) return null;
  const amounts = new Amounts(uses);
  const isSure = !slotsOf(value.right).includes(slot) && amounts.isSure(value.right);
  return isSure && amounts.params.size + amounts.lists.size === 0 ? value.right : null;
}
