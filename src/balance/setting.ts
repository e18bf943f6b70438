import {
  analysisLimits,
  cellCount,
  checkDistinct,
  combinations,
  leftOutColumns,
  setsGiving,
  settingText,
} from '../analysis/index.js';
import type { Analysis, LeftOutColumn, NamedRule, ParamValues } from '../analysis/index.js';
import { DiagnosticError, inContext, inputError, nearest, type Diagnostic, type Given } from '../language/index.js';

/** The values to try, for each parameter that is varied. */
export type Varied = ReadonlyMap<string, readonly Given[]>;

/** A setting that has no part in the answer, and why. */
export interface PassedOver {
  readonly setting: ParamValues;
  readonly reason: 'refused' | 'never_ends' | 'no_value' | 'undecided';
  /** Why the rule refused it, if it did. */
  readonly refusal: Diagnostic | null;
}

export function settingOf(givens: ReadonlyMap<string, Given>): ParamValues {
  return new Map([...givens].map(([name, { value }]) => [name, value]));
}

/** The same run, whose error says which setting was being tried. Without that, the analysis would seem to be at fault. */
export async function whileTrying<Result>(givens: ReadonlyMap<string, Given>, run: Promise<Result>): Promise<Result> {
  try {
    return await run;
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    const setting = settingText(settingOf(givens));
    throw new DiagnosticError(inContext(error.diagnostic, { code: 'under-setting', setting }));
  }
}

/** Every way to give each name one of its values. The last name changes fastest. */
export function settingsOf(vary: Varied): Map<string, Given>[] {
  const lists = [...vary].map(([name, givens]) => givens.map((given) => [name, given] as const));
  return combinations(lists).map((entries) => new Map(entries));
}

/** The analysis without the values that it sets for the varied parameters. */
export function withoutVaried(analysis: Analysis, vary: Varied): Analysis {
  return { ...analysis, set: new Map([...analysis.set].filter(([name]) => !vary.has(name))) };
}

/** Where a column may be meant for a varied parameter, the values that were tried took its place. */
export function leftOutOfSearch({ analysis, vary }: { analysis: Analysis; vary: Varied }): LeftOutColumn[] {
  return leftOutColumns({ ...withoutVaried(analysis, vary), sweep: new Map([...analysis.sweep, ...vary]) });
}

export function countOf(vary: Varied): number {
  return [...vary.values()].reduce((count, { length }) => count * length, 1);
}

/** Refuses a search that could not mean what it says, or that is too large. */
export function checkSearch(analysis: Analysis, vary: Varied): void {
  if (vary.size === 0) throw inputError({ code: 'nothing-to-vary' });
  const known = [...new Set(analysis.rules.flatMap(({ rule }) => rule.params.map(({ name }) => name)))];
  for (const [name, givens] of vary) {
    const at = givens[0]?.at;
    if (!known.includes(name))
      throw inputError({ code: 'no-such-parameter', name, nearest: nearest(name, known), known }, at);
    if (givens.length === 0) throw inputError({ code: 'varied-over-nothing', name });
    if (analysis.sweep.has(name)) throw inputError({ code: 'swept-and-varied', name }, at);
    if (analysis.roster?.some(({ params }) => params.has(name)))
      throw inputError({ code: 'varied-and-in-roster', name }, at);
    const axis = setsGiving(analysis, name);
    if (axis !== undefined) throw inputError({ code: 'also-in-sets', name, axis, place: 'vary' }, at);
    checkDistinct(name, givens);
  }
  const cells = cellCount(analysis) * countOf(vary);
  if (cells > analysisLimits.cells) throw inputError({ code: 'search-too-large', cells, limit: analysisLimits.cells });
}

/** Why a rule does not take these values, if it does not: a `require`, or a parameter's `in`. */
export function refusalOf({ rule }: NamedRule, given: ReadonlyMap<string, Given>): DiagnosticError | null {
  try {
    rule.bind(given);
    return null;
  } catch (error) {
    if (error instanceof DiagnosticError) return error;
    throw error;
  }
}
