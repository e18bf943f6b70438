import {
  cellCount,
  comparedAxes,
  firstCell,
  shownParams,
  listCells,
  meantFor,
  valueText,
  type ParamValues,
} from '../analysis/index.js';
import type { Analysis, ListedCell, Results } from '../analysis/index.js';
import { type DiagnosticError, inputError, type Given } from '../language/index.js';
import { raceSettings } from './race-settings.js';
import type { Givens } from './row-runs.js';
import {
  byScore,
  judgedBy,
  mayMeetAll,
  scaleOf,
  type Judged,
  type Score,
  type ScoredSetting,
} from './score-setting.js';
import { searching, type SearchCheck, type SearchOptions } from './search.js';
import { checkSearch, countOf, refusalOf, settingOf, settingsOf, whileTrying } from './setting.js';
import type { PassedOver, Varied } from './setting.js';

export interface RankedSetting extends ScoredSetting {
  /** Settings that do equally well share a rank. */
  readonly rank: number;
}

export interface TargetTuning {
  readonly kind: 'targets';
  readonly analysis: Analysis;
  readonly vary: Varied;
  /** The first ten. Empty if the cross-check failed. */
  readonly ranking: readonly RankedSetting[];
  /** All the other settings that do as well as the first. */
  readonly ties: readonly ParamValues[];
  /** The other settings that may meet every target, for all that the trials show. */
  readonly undecided: readonly ParamValues[];
  /** What the varied parameters are in the analysis as it stands, where that is known. */
  readonly current: ParamValues;
  readonly passedOver: readonly PassedOver[];
  readonly crosscheck: SearchCheck;
}

const settingsShown = 10;

/**
 * Judges the analysis's targets under every setting of `vary`. Most targets met ranks first, then the least shortfall.
 * Among equals, the smallest change from the current values comes first.
 */
export async function tuneTargets(
  analysis: Analysis,
  vary: Varied,
  options: SearchOptions = {},
): Promise<TargetTuning> {
  checkTargets(analysis, vary);
  const judged = onlyJudgedCells(analysis);
  checkSearch(judged, vary);
  const cells = listCells(analysis);
  const scales = await Promise.all(analysis.targets.map(scaleOf));
  const under = (givens: Givens): Analysis => ({ ...judged, set: new Map([...judged.set, ...givens]) });
  const settings = settingsOf(vary);
  const refusals = settings.map((givens) => firstRefusal(analysis, cells, givens));
  if (refusals.every(Boolean)) throw refusals[0];
  const admitted = settings.filter((_, index) => !refusals[index]);
  const current = currentSetting(analysis, vary);

  return searching(analysis, options, cellCount(judged) * countOf(vary), async (search) => {
    const isSimulated = search.method === 'simulate';
    const judge = (givens: Givens, results: Results | null): Judged => judgedBy(givens, results, scales);
    const found = isSimulated ? await raceSettings(search, admitted, under, judge) : [];
    for (const givens of isSimulated ? [] : admitted)
      found.push(judge(givens, await whileTrying(givens, search.solve(under(givens)))));
    const tried = settings.map((givens, index): Judged => {
      const refusal = refusals[index]?.diagnostic;
      return refusal ? { setting: settingOf(givens), reason: 'refused', refusal } : found.shift()!;
    });
    const scored = tried.filter((each) => 'met' in each);
    scored.sort((a, b) => byScore(a, b) || changeFrom(current, a.setting) - changeFrom(current, b.setting));
    const shown = scored.slice(0, settingsShown);
    for (const [index, { givens }] of search.method === 'both' ? shown.entries() : []) {
      // Each is a whole analysis, and only the first is likely to be printed in a rulebook.
      const trials = index === 0 ? analysis.trials : Math.ceil(analysis.trials / settingsShown);
      await search.confirm({ ...under(givens), trials }, index, shown.length);
    }

    // A simulated miss has no interval, so it orders the settings but gives them no rank.
    const areEqual = (a: Score, b: Score): boolean => (isSimulated ? a.met === b.met : byScore(a, b) === 0);
    const ranking = shown.map((each) => ({
      ...each,
      rank: 1 + shown.findIndex((other) => areEqual(other, each)),
    }));
    const others = scored.slice(1);
    const ties = others.filter((each) => areEqual(each, scored[0]!) && (!isSimulated || each.met === scales.length));
    const undecided = others.filter((each) => isSimulated && each.met < scales.length && mayMeetAll(each));
    const { crosscheck } = search;
    const answer = {
      ranking,
      ties: ties.map(({ setting }) => setting),
      undecided: undecided.map(({ setting }) => setting),
    };
    return {
      ...{ kind: 'targets', analysis, vary, current, crosscheck },
      ...(crosscheck.status === 'failed' ? { ranking: [], ties: [], undecided: [] } : answer),
      passedOver: tried.filter((each) => 'reason' in each),
    };
  });
}

function checkTargets({ targets }: Analysis, vary: Varied): void {
  if (targets.length === 0)
    throw inputError({ code: 'nothing-to-tune-for' }, undefined, { remedies: [{ code: 'give-goal' }] });
  for (const { where, expect } of targets) {
    const name = [...where.keys()].find((key) => vary.has(key));
    if (name !== undefined) throw inputError({ code: 'varied-and-in-where', name }, expect);
  }
}

/** Drops the swept values that no target looks at, which is often most of them. */
function onlyJudgedCells(analysis: Analysis): Analysis {
  const compared = comparedAxes(analysis);
  const sweep = [...analysis.sweep].map(([name, givens]): [string, readonly Given[]] => {
    if (compared.has(name) || analysis.targets.some(({ where }) => !where.has(name))) return [name, givens];
    const picked = new Set(analysis.targets.flatMap(({ where }) => where.get(name)!.map(valueText)));
    const kept = givens.filter(({ value }) => picked.has(valueText(value)));
    return [name, kept.length > 0 ? kept : givens];
  });
  return { ...analysis, sweep: new Map(sweep) };
}

/** Over all the cells, judged or not: the analysis must still run once it has the setting. */
function firstRefusal(
  analysis: Analysis,
  cells: readonly ListedCell[],
  givens: ReadonlyMap<string, Given>,
): DiagnosticError | null {
  for (const { rule, given } of cells) {
    const refusal = refusalOf(rule, new Map([...given, ...meantFor(rule, analysis, givens)]));
    if (refusal) return refusal;
  }
  return null;
}

function currentSetting(analysis: Analysis, vary: Varied): ParamValues {
  const { rule, given } = firstCell(analysis);
  return new Map(
    refusalOf(rule, given) ? [] : [...shownParams(rule.rule.bind(given), given)].filter(([name]) => vary.has(name)),
  );
}

function changeFrom(current: ParamValues, setting: ParamValues): number {
  return [...current].reduce((sum, [name, was]) => {
    const value = setting.get(name)!;
    if (typeof was === 'number' && typeof value === 'number') return sum + Math.abs(value - was);
    return sum + Number(valueText(was) !== valueText(value));
  }, 0);
}
