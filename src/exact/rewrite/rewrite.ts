import type { Program, Setting, Statement } from '../../language/index.js';
import { withCappedCounters } from './capped-counters.js';
import { withFaceSweeps } from './face-loops/face-loops.js';
import { withoutFixedBranches } from './fixed-branches.js';
import { withNetSymbols } from './net-symbols.js';
import { withRepeatsAsPools } from './repeated-dice.js';
import { Rewriting } from './rewriting.js';
import { withStretchesAsBlocks } from './stretches.js';
import { allStatements } from '../plan/statements.js';
import { isLoop } from './usage.js';

interface ProgramVariant {
  readonly rewriting: Rewriting;
  readonly program: Program;
}

/** How many rewritten forms of one program are kept, each with its plans. */
const mostVariants = 32;

const variants = new WeakMap<Program, ProgramVariant[]>();

/**
 * A cell that is quicker to solve, and has the same faults and the same distribution for each output. Cells that are
 * rewritten alike get the same program, and so share its plans.
 */
export function rewritten(program: Program, setting: Setting): { program: Program; setting: Setting } {
  const known = variants.get(program) ?? [];
  let variant = known.find(({ rewriting }) => rewriting.servesFor(setting));
  if (!variant) {
    variant = variantOf(program, setting);
    variants.set(program, [variant, ...known].slice(0, mostVariants));
  }
  const { tables } = variant.rewriting;
  return { program: variant.program, setting: { ...setting, lists: [...setting.lists, ...tables] } };
}

function variantOf(program: Program, setting: Setting): ProgramVariant {
  const rewriting = new Rewriting(program, setting);
  const rewrite = (original: readonly Statement[], results: readonly number[]): readonly Statement[] => {
    const body = withNetSymbols(withoutFixedBranches(original, rewriting), results, rewriting);
    if (!allStatements(body).some(isLoop)) return body;
    const swept = withFaceSweeps(body, rewriting);
    return withStretchesAsBlocks(withRepeatsAsPools(swept, results, rewriting), rewriting);
  };
  program.dice.forEach((die, number) => {
    if (die.kind === 'expression') rewriting.dice[number] = { ...die, body: rewrite(die.body, [die.slot]) };
  });
  const body = rewrite(
    setting.tables ? withCappedCounters(rewriting) : program.body,
    program.outputs.map(({ slot }) => slot),
  );
  const { slots, pools, dice, symbols, faces } = rewriting;
  return { rewriting, program: { ...program, slots, pools, dice, symbols, faces, body } };
}
