import { inputError, nearest, type Output, type Span } from '../../language/index.js';
import type { Analysis, Target } from '../analysis.js';
import { isOfSets } from '../cells/named-sets.js';
import type { Cell } from '../cells/bind-cells.js';
import { pickSomeCells } from '../cells/find-cells.js';
import { parseComparison, type Relation } from './comparison.js';
import { figuresOf, type Formula } from '../measures/formula.js';
import { parseFormula, type FormulaScope } from '../measures/parse-formula.js';
import { unitOf } from '../measures/measure-labels.js';
import { ratioToNumber } from '../ratio.js';
import type { Axis, Measure } from '../results.js';
import { namePattern, partOf, plainTextOf, topLevel } from '../typed/spans.js';
import { coverageOf, type Coverage } from './unjudged-values.js';

export interface Side {
  readonly at: Span;
  readonly formula: Formula;
}

/** A target whose `expect` has been read. A trend has one side, and its relation is of each cell to the one before. */
export interface Expectation {
  readonly target: Target;
  readonly sides: readonly Side[];
  readonly relations: readonly Relation[];
  readonly trend: { readonly axis: string; readonly at: Span; readonly rising: boolean } | null;
  readonly unit: Measure['unit'];
}

export interface PlannedTarget extends Expectation, Coverage {
  /** What is judged: each cell alone, or for a trend each cell with the one before it. */
  readonly cases: readonly { readonly cell: Cell; readonly before: Cell | null }[];
}

const trendPattern = new RegExp(
  String.raw`\s(?:(never)\s+|always\s+)?(rises|falls)\s+as\s+(?:the\s+)?(${namePattern})\s+(rises|falls)$`,
  'du',
);

/** The parameter that a target follows, if it is a trend. */
export function trendAxisOf({ expect }: Target): string | undefined {
  return trendPattern.exec(topLevel(plainTextOf(expect)))?.[3]!.normalize();
}

/** The formulas of a target. */
export function sidesOf({ expect }: Target): readonly Span[] {
  const trend = trendPattern.exec(topLevel(plainTextOf(expect)));
  return trend ? [partOf(expect, 0, trend.index)] : parseComparison(expect).sides;
}

export async function readExpectation(
  target: Target,
  scope: FormulaScope,
  outputs: readonly Output[],
): Promise<Expectation> {
  const { expect } = target;
  const text = topLevel(plainTextOf(expect));
  const match = trendPattern.exec(text);
  if (!match && !/[<>=≤≥≠]/.test(text)) throw inputError({ code: 'not-a-target' }, expect);
  const { sides: spans, relations } = match
    ? { sides: [partOf(expect, 0, match.index)], relations: [trendRelation(Boolean(match[1]), match[2] === 'rises')] }
    : parseComparison(expect);
  const sides: Side[] = [];
  for (const at of spans) sides.push({ at, formula: await parseFormula(at, scope) });
  const measured = sides.filter(({ formula }) => figuresOf(formula).length > 0);
  if (measured.length === 0) throw inputError({ code: 'target-measures-nothing' }, expect);
  const units = measured.map(({ formula }) => unitOf(formula, outputs));
  if (!units.includes('number')) sides.forEach(checkChance);
  // What is held against a chance, such as twice another, reads as a percentage too.
  const unit = units.includes('chance') ? 'chance' : 'number';
  const trend = match && {
    axis: match[3]!.normalize(),
    at: partOf(expect, ...match.indices![3]!),
    rising: match[4] === 'rises',
  };
  return { target, sides, relations, trend, unit };
}

function trendRelation(never: boolean, rises: boolean): Relation {
  if (never) return rises ? '<=' : '>=';
  return rises ? '>' : '<';
}

/** `through <= 90` would always be met. */
function checkChance({ formula, at }: Side): void {
  if (formula.kind !== 'number' || formula.percent || ratioToNumber(formula.value) < 2) return;
  throw inputError({ code: 'target-chance-above-one', number: plainTextOf(at) }, at);
}

export function planTarget(
  expectation: Expectation,
  analysis: Analysis,
  axes: readonly Axis[],
  cells: readonly Cell[],
): PlannedTarget {
  const { target, trend } = expectation;
  const picked = pickSomeCells({ axes, cells }, target.where, { code: 'target-matches-no-cell' }, target.expect);
  const covered = { ...expectation, ...coverageOf(target.where, { axes, cells: picked }) };
  if (!trend) return { ...covered, cases: picked.map((cell) => ({ cell, before: null })) };

  const axis = axes.findIndex(({ name }) => name === trend.axis && analysis.sweep.has(name));
  if (axis < 0) {
    const swept = [...analysis.sweep.keys()];
    const cause = { code: 'trend-not-swept', name: trend.axis, nearest: nearest(trend.axis, swept), swept } as const;
    throw inputError(cause, trend.at);
  }
  const ranks = ranksAlong(axes[axis]!, analysis, trend.at);
  const direction = trend.rising ? 1 : -1;
  const latest = new Map<string, Cell>();
  const cases = picked
    .toSorted((a, b) => direction * (ranks[a.position[axis]!]! - ranks[b.position[axis]!]!))
    .flatMap((cell) => {
      const line = cell.position.with(axis, 0).join();
      const before = latest.get(line);
      latest.set(line, cell);
      return before ? [{ cell, before }] : [];
    });
  if (cases.length > 0) return { ...covered, cases };
  throw inputError({ code: 'trend-of-one-value', name: trend.axis }, trend.at);
}

/** Choices rise in the order that the rule declares them, whatever the order of the sweep. Named sets rise as written. */
function ranksAlong({ name, values }: Axis, { rules, sweep }: Analysis, at: Span): number[] {
  if (isOfSets(sweep.get(name))) return [...values.keys()];
  const { type } = rules.flatMap(({ rule }) => rule.params).find((param) => param.name === name)!;
  if (type.kind === 'list') throw inputError({ code: 'trend-along-list', name }, at);
  if (type.kind === 'map') throw inputError({ code: 'trend-along-list', name, isMap: true }, at);
  if (type.kind === 'die') throw inputError({ code: 'trend-along-list', name, isDie: true }, at);
  return values.map((value) => (type.kind === 'choice' ? type.choices.indexOf(value as string) : Number(value)));
}
