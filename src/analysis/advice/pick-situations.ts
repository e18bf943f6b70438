import { inputError, nearest, type Decision, type Span } from '../../language/index.js';
import type { Analysis, StrategyRequest } from '../analysis.js';
import { pickSomeCells } from '../cells/find-cells.js';
import type { CellResult, Results } from '../results.js';
import { meetsCondition } from './conditions.js';
import { readStrategy, type PlaceSituations } from './read-strategy.js';
import { DiceShown } from './shown-dice.js';

/** One cell's situations for one decision. */
export interface CellSituations {
  readonly cell: CellResult;
  readonly places: readonly PlaceSituations[];
}

/** The decisions that are played at best in the cells that a request picks; or only the one that it names. */
export function decisionsAsked(results: Results, request: StrategyRequest): Decision[] {
  const { decision: name, at } = request;
  checkDecision(name, results.analysis, at);
  const open = new Map<string, Decision>();
  for (const { bestPlay } of cellsAsked(results, request)) {
    const { decisions = [], points = [] } = bestPlay?.strategy?.played.program.choosing ?? {};
    for (const decision of decisions.filter((_, index) => points.some((point) => point.decision === index)))
      if ((name ?? decision.name) === decision.name && !open.has(decision.name)) open.set(decision.name, decision);
  }
  if (open.size === 0)
    throw inputError({ code: 'decision-is-held', name: name ?? decisionNames(results.analysis)[0]! }, at);
  return [...open.values()];
}

export function decisionNames({ rules }: Analysis): string[] {
  return [...new Set(rules.flatMap(({ rule }) => rule.params.flatMap(({ name, decision }) => (decision ? name : []))))];
}

/** Throws unless some rule has this decision, or without a name, any. */
export function checkDecision(name: string | undefined, analysis: Analysis, at?: Span): void {
  const known = decisionNames(analysis);
  if (known.length === 0) throw inputError({ code: 'nothing-to-decide' }, at);
  if (name !== undefined && !known.includes(name))
    throw inputError({ code: 'unknown-decision', name, nearest: nearest(name, known), known }, at);
}

/** For each decision, the situations that a request picks. Cells and places that have none are left out. */
export function situationsAsked(
  results: Results,
  request: StrategyRequest,
  decisions: readonly Decision[],
): CellSituations[][] {
  const shown = new DiceShown();
  const cells = cellsAsked(results, request);
  const all = decisions.map(({ name }) =>
    leastHeld(cells, name).map((cell) => {
      const strategy = cell.bestPlay?.strategy;
      return { cell, places: strategy ? readStrategy(strategy, name, shown) : [] };
    }),
  );
  const known = factNames(all.flat());
  for (const name of request.when?.keys() ?? []) checkFact(name, known, request.at);
  const picked = all.map((ofDecision) =>
    ofDecision
      .map(({ cell, places }) => ({ cell, places: places.flatMap((place) => narrowed(place, request)) }))
      .filter(({ places }) => places.length > 0),
  );
  if (request.when?.size && picked.flat().length === 0) throw inputError({ code: 'situation-never-met' }, request.at);
  return picked;
}

export function factNames(cells: readonly CellSituations[]): string[] {
  return [...new Set(cells.flatMap(({ places }) => places.flatMap(({ facts }) => facts.map(({ name }) => name))))];
}

/** All that a request's decision may rest on, but for swept parameters. */
export function namesRestedOn(results: Results, request: StrategyRequest): string[] {
  return factNames(situationsAsked(results, request, decisionsAsked(results, request).slice(0, 1)).flat());
}

export function checkFact(name: string, known: readonly string[], at?: Span): void {
  if (!known.includes(name)) throw inputError({ code: 'unknown-fact', name, nearest: nearest(name, known), known }, at);
}

/** A held option leaves a decision only where it is not allowed, which would muddle a table of best play. */
function leastHeld(cells: readonly CellResult[], decision: string): readonly CellResult[] {
  const free = cells.filter(({ params }) => params.get(decision) === 'best');
  return free.length > 0 ? free : cells;
}

function cellsAsked(results: Results, { where, at }: StrategyRequest): CellResult[] {
  return pickSomeCells(results, where, { code: 'strategy-matches-no-cell' }, at);
}

/** Where a decision does not rest on a name, it is the same for every value of it. */
function narrowed(place: PlaceSituations, { when }: StrategyRequest): PlaceSituations[] {
  const tests = place.facts.flatMap((fact, column) => {
    const wanted = when?.get(fact.name);
    return wanted === undefined ? [] : [{ column, meets: meetsCondition(fact, wanted) }];
  });
  const situations = place.situations.filter(({ values }) =>
    tests.every(({ column, meets }) => meets(values[column]!)),
  );
  return situations.length > 0 ? [{ ...place, situations }] : [];
}
