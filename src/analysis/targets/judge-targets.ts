import type { Language } from '../analysis.js';
import type { Cell } from '../cells/bind-cells.js';
import { judgeRelation, rangeOfFigure } from './comparison.js';
import type { FigureTable } from '../measures/figure-table.js';
import { comparesCells } from '../measures/formula.js';
import { ownTranslation } from '../own-texts.js';
import type { Plan } from '../plan.js';
import { differenceOf, rangeAt, rangeOfInterval, type Range } from '../measures/range.js';
import { zero } from '../ratio.js';
import type { Figure, TargetResult, TargetWords } from '../results.js';
import { expectedText, targetDetail, targetText, type Check, type SideFigure } from './target-wording.js';
import type { PlannedTarget } from './plan-targets.js';

type Status = TargetResult['status'];

export function judgeTargets(plan: Plan, table: FigureTable): TargetResult[] {
  return plan.targets.map((target, index) => {
    const checks = checksOf(target, table);
    const status = worstStatus(checks.map((check) => check.status));
    const failing = checks.filter((check) => check.status !== 'met');
    const { label } = plan.written.targets[index]!;
    const wordsIn = (lang: Language): TargetWords => ({
      text: label === null ? targetText(target, lang) : (ownTranslation({ ...plan.written, lang }, label) ?? label),
      detail: targetDetail(target, checks, status, plan.axes, lang),
      ...(label !== null && target.trend && { trend: expectedText(target, lang) }),
    });
    const worded = { en: wordsIn('en'), fr: wordsIn('fr') };
    return {
      ...worded[plan.analysis.lang],
      worded,
      status,
      shortfall: failing.reduce((worst, { gap }) => Math.max(worst, gap), 0),
      at: target.target.expect,
    };
  });
}

export function worstStatus(statuses: readonly Status[]): Status {
  return statuses.includes('missed') ? 'missed' : statuses.includes('undecided') ? 'undecided' : 'met';
}

function checksOf({ cases, sides, relations }: PlannedTarget, table: FigureTable): Check[] {
  const known = new Map<Cell, Figure[]>();
  const figuresIn = (cell: Cell): Figure[] => {
    if (!known.has(cell))
      known.set(
        cell,
        sides.map(({ formula }) => table.toJudge(formula, cell)),
      );
    return known.get(cell)!;
  };
  return cases.flatMap(({ cell, before }) =>
    relations.map((relation, index) => {
      const left = { cell, side: sides[index]!, figure: figuresIn(cell)[index]! };
      const right = before
        ? { cell: before, side: sides[0]!, figure: figuresIn(before)[0]! }
        : { cell, side: sides[index + 1]!, figure: figuresIn(cell)[index + 1]! };
      const [first, second] = rangesToJudge(left, right, table);
      const order = (['<', '=', '>'] as const).find((each) => judgeRelation(first, each, second) === 'met');
      const { value, simulated } = differenceOf(left.figure, right.figure);
      const gap = Math.abs(value ?? simulated ?? Infinity);
      return { left, right, status: judgeRelation(first, relation, second), order, gap };
    }),
  );
}

/** Sides that compare cells may hold the same figure, so it is their difference that is held against 0. */
function rangesToJudge(left: SideFigure, right: SideFigure, table: FigureTable): [Range | null, Range | null] {
  if (!comparesCells(left.side.formula) && !comparesCells(right.side.formula))
    return [rangeOfFigure(left.figure), rangeOfFigure(right.figure)];
  const { figure, isConstant } = table.gap([left.side.formula, left.cell], [right.side.formula, right.cell]);
  return [isConstant ? rangeOfInterval(figure.interval) : rangeOfFigure(figure), rangeAt(zero)];
}
