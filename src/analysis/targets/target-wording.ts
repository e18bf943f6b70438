import type { Language } from '../analysis.js';
import type { Cell } from '../cells/bind-cells.js';
import { cellName } from '../cells/cell-names.js';
import { figuresOf } from '../measures/formula.js';
import { differenceOf, signOf } from '../measures/range.js';
import type { Axis, Figure, TargetResult } from '../results.js';
import { plainTextOf } from '../typed/spans.js';
import { amountText, gapText, hasAmount, type TargetPhrases } from './amounts.js';
import { judgeRelation, rangeOfFigure } from './comparison.js';
import type { PlannedTarget, Side } from './plan-targets.js';
import { filterText } from './unjudged-values.js';
import { english } from './words/english.js';
import { french } from './words/french.js';

/** One side of a target, in one cell. */
export interface SideFigure {
  readonly cell: Cell;
  readonly side: Side;
  readonly figure: Figure;
}

export interface Check {
  readonly left: SideFigure;
  readonly right: SideFigure;
  readonly status: TargetResult['status'];
  /** Of the left side to the right, where that is known. */
  readonly order: '<' | '=' | '>' | undefined;
  /** How far apart the two are; Infinity where one has no value. */
  readonly gap: number;
}

const signs = { '<': '<', '<=': '≤', '=': '=', '!=': '≠', '>=': '≥', '>': '>' };

const phrases: Readonly<Record<Language, TargetPhrases>> = { en: english, fr: french };

/** For a target that has no label. */
export function targetText(target: PlannedTarget, lang: Language): string {
  const [expected, where] = [expectedText(target, lang), filterText(target.judged)];
  return where ? phrases[lang].where(expected, where) : expected;
}

export function expectedText({ target, sides, relations, trend }: PlannedTarget, lang: Language): string {
  const say = phrases[lang];
  const [first, ...others] = sides.map((side) => sideText(side, say));
  const written = plainTextOf(target.expect).replace(/\s+/g, ' ');
  return trend
    ? say.trend({ ...trend, written, measure: first!, relation: relations[0]! })
    : [first, ...others.map((side, index) => `${signs[relations[index]!]} ${side}`)].join(' ');
}

function sideText({ at, formula }: Side, say: TargetPhrases): string {
  const text = plainTextOf(at).replace(/\s+/g, ' ');
  return formula.kind === 'number' ? say.typedNumber(text) : text;
}

/** The figures found; for a target that fails, its worst cell and by how much. */
export function targetDetail(
  target: PlannedTarget,
  checks: readonly Check[],
  status: Check['status'],
  axes: readonly Axis[],
  lang: Language,
): string {
  const say = phrases[lang];
  const measured = new Set(target.sides.filter(isMeasured));
  const figures = checks.flatMap(({ left, right }) => [left, right]).filter(({ side }) => measured.has(side));
  const failing = checks.filter((check) => check.status === status);
  const detail = status === 'met' ? metDetail(target, checks, say) : failureDetail(target, failing, axes, say);
  const unchecked = figures.some(({ figure }) => !figure.bounds && figure.value === null && hasAmount(figure));
  const found = unchecked ? say.simulated(detail) : detail;
  return target.unjudged.size > 0 ? say.neverWorkedOut(found, filterText(target.unjudged)) : found;
}

function isMeasured({ formula }: Side): boolean {
  return figuresOf(formula).length > 0;
}

function metDetail({ sides, unit }: PlannedTarget, checks: readonly Check[], say: TargetPhrases): string {
  const all = checks.flatMap(({ left, right }) => [left, right]);
  const positionOf = ({ figure: { value, simulated, bounds, interval } }: SideFigure): number =>
    value ?? simulated ?? (bounds ?? interval)!.low;
  const spreads = sides.filter(isMeasured).map((side) => {
    const sorted = all
      .filter((each) => each.side === side)
      .sort((a, b) => positionOf(a) - positionOf(b) || order(a, b));
    const [least, greatest] = [sorted[0]!, sorted.at(-1)!].map(({ cell, figure }) => {
      const limits = all.filter((each) => each.cell === cell && each.side !== side).map((each) => each.figure);
      return amountText(figure, unit, say, limits);
    });
    return least === greatest ? least! : say.spread(least!, greatest!);
  });
  return say.against(spreads);
}

/** Tells apart two figures that a double does not. */
function order(a: SideFigure, b: SideFigure): number {
  return signOf(differenceOf(a.figure, b.figure)) ?? 0;
}

function failureDetail(
  target: PlannedTarget,
  failing: readonly Check[],
  axes: readonly Axis[],
  say: TargetPhrases,
): string {
  const worst = failing.reduce((a, b) => (b.gap > a.gap ? b : a));
  const detail = checkDetail(target, worst, axes, say);
  const [failed, all] = [new Set(failing.map(({ left }) => left.cell)).size, target.cases.length];
  if (all === 1) return detail;
  return target.trend ? say.inSteps(detail, failed, all) : say.inCells(detail, failed, all);
}

function checkDetail({ trend, unit }: PlannedTarget, check: Check, axes: readonly Axis[], say: TargetPhrases): string {
  const empty = [check.left, check.right].find(({ figure }) => !hasAmount(figure));
  if (empty)
    return (empty.figure.doubt ? say.inDoubt : say.noValue)(sideText(empty.side, say), cellName(axes, empty.cell));

  const [found, other] = trend || !isMeasured(check.left.side) ? [check.right, check.left] : [check.left, check.right];
  const placed = ({ figure, cell }: SideFigure, limits: Figure[] = []): string =>
    say.at(amountText(figure, unit, say, limits), cellName(axes, cell));
  const [own, limit] = [found, other].map(({ figure }) => rangeOfFigure(figure));
  const isAbove = check.order === (found === check.left ? '>' : '<') || judgeRelation(own!, '>=', limit!) === 'met';
  const [higher, lower] = isAbove ? [found, other] : [other, found];
  const gap = gapText(higher.figure, lower.figure, unit, say);
  const isEqual = check.order === '=';
  const hasNoInterval = check.status === 'undecided' && !(own && limit);
  if (trend) {
    const [from, to] = [placed(found), placed(other)];
    if (check.status === 'undecided')
      return hasNoInterval ? say.noInterval(say.step(from, to)) : say.stepTooClose(from, to);
    if (isEqual) return say.noChange(from, to);
    return gap === null ? say.step(from, to) : (isAbove ? say.fall : say.rise)(from, to, gap);
  }
  const limitText = amountText(other.figure, unit, say);
  if (hasNoInterval) return say.noInterval(placed(found));
  if (check.status === 'undecided') return say.tooClose(placed(found), limitText);
  if (isEqual) return say.onLimit(placed(found));
  const text = placed(found, [other.figure]);
  return gap === null ? text : (isAbove ? say.above : say.below)(text, gap, limitText);
}
