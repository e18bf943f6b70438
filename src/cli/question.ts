import { askAnalysis, openMaps, type Analysis } from '../analysis/index.js';
import { diskFiles, type GivenSheets, type RosterAsked } from '../host/index.js';
import { dialects, textOf } from '../language/index.js';
import type { Dialect } from '../messages/index.js';
import type { Arguments } from './arguments.js';
import type { Flags } from './command.js';
import { overridesOf } from './run-flags.js';
import { UsageError } from './usage-error.js';

export const rosterFlags = {
  roster: { value: 'file', help: 'roster' },
  party: { value: 'file', help: 'party' },
  column: { value: 'column', repeatable: true, help: 'column' },
} satisfies Flags;

export function rosterAsked(args: Arguments): RosterAsked {
  return { roster: args.spans('roster')[0], party: args.spans('party')[0], columns: args.spans('column') };
}

export const questionFlags = {
  dialect: { choices: dialects, help: 'dialect' },
  measure: { value: 'formula', repeatable: true, help: 'measure' },
  together: { value: 'outputs', repeatable: true, help: 'together' },
  ...rosterFlags,
} satisfies Flags;

/** The analysis that rules, `name=value` words and the flags above describe. */
export function analysisAsked(args: Arguments, sheets?: GivenSheets): Promise<Analysis> {
  const { subjects: rules, assignments } = args;
  if (rules.length === 0) {
    throw new UsageError({ code: 'command-needs-rule' });
  }
  const texts = rules.map(textOf);
  const sign = rules.find((at) => /^[-+*/]$/.test(textOf(at)));
  if (sign) {
    throw new UsageError({ code: 'unquoted-expression', expression: texts.join(' ') }, sign);
  }
  const parted = rules.find((at, index) => /^[\p{L}_]+$/u.test(textOf(at)) && /^=(?!=)/.test(texts[index + 1] ?? ''));
  if (parted) throw new UsageError({ code: 'spaced-assignment', name: textOf(parted) }, parted);
  const [measures, columns] = [args.spans('measure'), args.spans('column')];
  const together = args.spans('together');
  const dialect = args.choice<Dialect>('dialect');
  const files = diskFiles();
  const analysis = askAnalysis(
    { rules, dialect, assignments, measures, together, ...sheets, columns, ...overridesOf(args) },
    files,
  );
  return openMaps(analysis, files);
}
