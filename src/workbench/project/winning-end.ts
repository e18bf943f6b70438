import type { Measure } from '../../analysis/index.js';
import type { OutputView } from '../analyst/protocol.js';
import { listOf, mapOf, textOf, type Data } from './analysis-document.js';

/** Lengths of time and prices, in English and French. */
const costs = /^(?:rounds|turns|steps|time|cost|tours|manches|temps|co[uû]t)$/i;

/** Where a winner chart starts: as another of that measure, or as the rule's aim wants, or else by the output's name. */
export function winningEnd(
  { name, formula }: Pick<Measure, 'name' | 'formula'>,
  outputs: readonly OutputView[],
  charts: Data | undefined,
): 'highest' | 'lowest' {
  for (const keys of listOf(charts).map(mapOf)) {
    const end = (['highest', 'lowest'] as const).find((key) => textOf(keys.get(key)) === name);
    if (end) return end;
  }
  const output = /^(?:mean|median|P)\(\s*([\p{L}\d_]+)\s*\)$/u.exec(formula)?.[1] ?? formula;
  return outputs.find((each) => each.name === output)?.wanted ?? (costs.test(output) ? 'lowest' : 'highest');
}
