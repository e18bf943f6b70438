import { warning, type Diagnostic } from '../diagnostic.js';
import type { Item, Term, TermOf } from '../parse/syntax.js';
import { textOf } from '../source.js';
import { readEachLine } from './named-rolls.js';

/** Warns where `count` or `keep` tests each die against the sum of like dice: `keep(action != hurt)`. */
export function testsAgainstPoolsIn(items: readonly Item[]): Diagnostic[] {
  const ownFunctions = new Set(items.flatMap((item) => (item.kind === 'function' ? [item.name.text] : [])));
  const builtins = ['count', 'keep'].filter((name) => !ownFunctions.has(name));
  const warnings: Diagnostic[] = [];
  readEachLine(items, (terms, meaningOf) => {
    for (const term of terms) {
      const test = term.kind === 'call' && builtins.includes(term.name.text) ? term.args[0] : undefined;
      if (test?.kind !== 'compare') continue;
      const [tested, against] = [meaningOf(test.left), meaningOf(test.right)];
      if (tested?.kind !== 'dice' || against?.kind !== 'dice' || !mayBeSeveral(against)) continue;
      // With other sides, as in `count(4d20 > 2d6)`, the sum is a likely target.
      if (sidesOf(tested) !== sidesOf(against)) continue;
      warnings.push(warning({ code: 'each-die-against-sum', dice: textOf(test.right.at) }, test.right.at));
    }
  });
  return warnings;
}

function mayBeSeveral({ count, modifiers, successes }: TermOf<'dice'>): boolean {
  if (successes || modifiers.some(({ kind }) => kind === 'keep' || kind === 'drop')) return false;
  return count.kind !== 'number' || count.value > 1;
}

function sidesOf({ faces }: { faces: Term }): number | string {
  return faces.kind === 'number' ? faces.value : textOf(faces.at);
}
