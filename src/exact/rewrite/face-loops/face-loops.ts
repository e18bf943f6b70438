import type { Comparison, Expression, Statement } from '../../../language/index.js';
import { staysInside } from '../../plan/block-die.js';
import { canFault } from '../../plan/expression.js';
import { faultlessPlace } from '../../plan/faultless.js';
import { allStatements } from '../../plan/statements.js';
import { constant, StatementBuilder } from '../build.js';
import type { CellConstants } from '../cell-constants.js';
import type { Rewriting, AddedSlot } from '../rewriting.js';
import { isLoop, Usage, withBodies, withReplacements, type Loop, type Replacements } from '../usage.js';
import { withQueriesAfter } from './postpone.js';
import { countersOf, lineOf, type LoopCounter } from './progress.js';
import { runningAnswer } from './running-answers.js';
import { SweptPools, type SweptPool } from './swept-pools.js';

type Count = Statement & { kind: 'examine'; query: { kind: 'count' } };

/** How many faces one turn may look at, or pass. */
const widestWindow = 8;
/** Other queries make a sweep visit every face, however few the loop looks at. */
const mostFacesForOthers = 100;
/** Each sweep reads the whole body again. */
const mostSweeps = 20;
/** No loop that can be solved gets from here to a face. Within it, places cannot overflow. */
const farthestStart = 2 ** 27;

const mirrored = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/**
 * Turns each loop that counts a pool's faces in order, as `for face in 1..10 { … count(p == face) … }` does, into a
 * sweep. The pool is still rolled, for its faults alone, and nothing is asked of it.
 */
export function withFaceSweeps(body: readonly Statement[], rewriting: Rewriting): readonly Statement[] {
  for (let sweeps = 0; sweeps < mostSweeps; sweeps++) {
    const loops = allStatements(body).filter((loop): loop is Loop => isLoop(loop) && countsIn(loop).length > 0);
    const swept =
      loops.length > 0 && (withOneSweep(body, loops, rewriting) ?? withLaterQueries(body, loops, rewriting));
    if (!swept) break;
    body = swept;
  }
  return body;
}

function countsIn({ body }: Loop): Count[] {
  const statements = allStatements(body);
  const rolled = new Set(statements.flatMap((inner) => ('pool' in inner && inner.kind === 'roll' ? inner.pool : [])));
  return statements.filter(
    (inner): inner is Count => inner.kind === 'examine' && inner.query.kind === 'count' && !rolled.has(inner.pool),
  );
}

function withOneSweep(
  body: readonly Statement[],
  loops: readonly Loop[],
  rewriting: Rewriting,
): readonly Statement[] | null {
  const [usage, fixed] = [new Usage(body), rewriting.fixedIn(body)];
  for (const loop of loops) {
    for (const counter of countersOf(loop, usage, fixed)) {
      const replacements = sweepOf(loop, counter, usage, fixed, rewriting);
      if (replacements) return withReplacements(body, replacements);
    }
  }
  return null;
}

function withLaterQueries(
  body: readonly Statement[],
  loops: readonly Loop[],
  rewriting: Rewriting,
): readonly Statement[] | null {
  for (const loop of loops.slice(0, mostSweeps)) {
    const moved = withQueriesAfter(body, loop, new Set(countsIn(loop).map(({ pool }) => pool)));
    const swept = moved !== body && withOneSweep(moved, [loop], rewriting);
    if (swept) return swept;
  }
  return null;
}

function sweepOf(
  loop: Loop,
  counter: LoopCounter,
  usage: Usage,
  fixed: CellConstants,
  rewriting: Rewriting,
): Replacements | null {
  const counts = countsIn(loop).flatMap((count) => {
    const line = lineOf(count.query.test.value, count, { loop, counter, usage, fixed });
    return line?.slope && !usage.poolSetters[count.pool]?.some((setter) => usage.isInside(setter, loop))
      ? { count, ...line }
      : [];
  });
  const slope = counts[0]?.slope;
  if (!slope || counts.some((other) => other.slope !== slope)) return null;
  const [direction, stride] = [Math.sign(slope * counter.step), Math.abs(slope * counter.step)];
  const offsets = counts.map(({ offset }) => offset * direction);
  const lead = offsets.reduce((a, b) => Math.max(a, b));
  if (stride > widestWindow || offsets.some((offset) => lead - offset >= widestWindow)) return null;

  const build = new StatementBuilder(faultlessPlace(loop.at));
  const sweep = new SweptPools(loop, direction, usage, fixed, rewriting);
  if (!counts.every(({ count }) => sweep.add(count.pool))) return null;
  const replacements: Replacements = new Map();
  /** The slots that start at 0, and the statements that keep them up to date. */
  const [zeroed, updates]: [AddedSlot[], Statement[]] = [[], []];
  const start: Statement[] = [];

  for (const name of new Set(counts.map(({ count }) => count.pool))) {
    const pool = sweep.pools.get(name)!;
    const behind = offsets.map((offset, i) => (counts[i]!.count.pool === name ? lead - offset : -1));
    // The counts of the latest faces, the latest first, and of all faces so far.
    const window = Array.from({ length: Math.max(...new Set(behind)) + 1 }, () => rewriting.newSlot());
    const seen = rewriting.newSlot();
    zeroed.push(...window, seen);
    updates.push(...window.map((slot, i) => build.assign(slot, window[i - 1] ?? pool.shown)).reverse());
    updates.push(
      pool.size
        ? build.assign(seen, build.calculate('-', pool.size, pool.ahead!))
        : build.update(seen, '+', pool.shown),
    );
    for (const [i, { count }] of counts.entries()) {
      if (behind[i]! < 0) continue;
      const { comparison, value } = count.query.test;
      const answer = counted(
        direction > 0 ? comparison : mirrored[comparison],
        window.slice(0, behind[i]! + 1),
        seen,
        pool,
        build,
      );
      if (!answer) return null;
      const own = new StatementBuilder(count.at);
      replacements.set(count, () => [
        ...(canFault(value) ? [own.assign(rewriting.newSlot(), value)] : []),
        build.assign(count, answer),
      ]);
    }
  }

  // Every other use of these pools must be a query that can wait until the sweep has ended.
  const late: Statement[] = [];
  for (const [name, pool] of sweep.pools) {
    for (const reader of usage.poolReaders[name]!) {
      if (replacements.has(reader) || sweep.around.has(reader)) continue;
      if (reader.kind === 'derive' && usage.follows(reader, loop) && sweep.add(reader.pool)) continue;
      if (reader.kind !== 'examine') return null;
      if (reader.query.kind === 'size' && pool.size) {
        replacements.set(reader, () => [build.assign(reader, pool.size!)]);
        continue;
      }
      const running =
        usage.isSurelyAfter(loop, reader) &&
        runningAnswer(reader.query, pool, sweep, { build, fixed, newSlot: () => rewriting.newSlot() });
      if (!running) return null;
      zeroed.push(...running.slots);
      late.push(...running.step);
      replacements.set(reader, () => [build.assign(reader, running.slots[0]!)]);
    }
  }
  if (late.length > 0 && (sweep.last - sweep.first > mostFacesForOthers || !staysInside([loop]))) return null;

  const step = (): Statement[] => relabelled([...sweep.step, ...updates, ...late], rewriting);
  const { place, first, last } = sweep;
  const stepsUpTo = (to: Expression): Statement => {
    const [label, { slot }, from] = [rewriting.newLabel(), rewriting.newSlot(), build.calculate('+', place, 1)];
    return { kind: 'for', label, slot, from, to, body: step(), at: build.at };
  };
  const reach = Math.floor(farthestStart / Math.abs(slope));
  const before = rewriting.newSlot();
  start.push(
    build.assign(
      before,
      build.calculate(
        '+',
        build.calculate('*', build.clamp(counter.first, -reach, reach), slope * direction),
        lead - stride,
      ),
    ),
    ...zeroed.map((slot) => build.assign(slot, 0)),
    build.assign(place, build.calculate('min', before, first - 1)),
    stepsUpTo(build.calculate('min', before, last + widestWindow)),
  );
  replacements.set(loop, (changed) => [
    ...start,
    { ...(changed as Loop), body: [...Array.from({ length: stride }, step).flat(), ...(changed as Loop).body] },
    ...(late.length > 0 ? [build.update(place, 'max', first - 1), stepsUpTo(constant(last))] : []),
  ]);
  for (const [setter, { before, after }] of sweep.around)
    replacements.set(setter, (same) => [...before, same, ...after]);
  return replacements;
}

/** A count, by places, against the oldest face of the window. Null if it needs the dice to come and those are unknown. */
function counted(
  comparison: Comparison,
  window: readonly AddedSlot[],
  seen: AddedSlot,
  { size }: SweptPool,
  build: StatementBuilder,
): Expression | null {
  const [equal, less] = [window.at(-1)!, build.calculate('-', seen, ...window)];
  const atMost = build.calculate('-', seen, ...window.slice(0, -1));
  switch (comparison) {
    case '==':
      return equal;
    case '<':
      return less;
    case '<=':
      return atMost;
    case '!=':
      return size && build.calculate('-', size, equal);
    case '>=':
      return size && build.calculate('-', size, less);
    case '>':
      return size && build.calculate('-', size, atMost);
  }
}

/** A copy to put in another place. Plans tell statements apart by identity, and loops by their labels. */
function relabelled(body: readonly Statement[], rewriting: Rewriting): Statement[] {
  const copy = (statement: Statement): Statement =>
    statement.kind === 'for' ? { ...statement, label: rewriting.newLabel() } : { ...statement };
  return [...withBodies(body, (statements) => statements.map(copy))];
}
