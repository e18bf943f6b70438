import type { Ratio } from '../exact/index.js';
import type { BattleMap, Diagnostic, Legend, Note, ParamValue, Span, Strategy, ValueType } from '../language/index.js';
import type { Message } from '../messages/index.js';
import type { Route } from '../trace/index.js';
import type { Analysis, Language, LeftOutColumn, Method, OutputPair, ParamValues } from './analysis.js';

/** All that was found out about an analysis. Labels and notes are already in the analysis's language. */
export interface Results {
  /** With its own titles and labels translated. */
  readonly analysis: Analysis;
  /** The same before translation. */
  readonly written: Analysis;
  /** The analysis's title, or else its rule's title or name. */
  readonly title: string;
  /** With its figures filled in, as the titles are. Null if there is none, or it does not fit the values given. */
  readonly answer: string | null;
  /** What the answer and the titles quote, by the text between their braces. */
  readonly quotes: ReadonlyMap<string, Quote>;
  readonly method: Method;
  /** `rule` and a roster's `name` where they apply, then the swept parameters. */
  readonly axes: readonly Axis[];
  /** The parameters that are on no axis and are the same in every cell. */
  readonly fixed: readonly FixedParam[];
  readonly measures: readonly Measure[];
  /** Of all the rules together, without the hidden ones. */
  readonly outputs: readonly OutputInfo[];
  /** Every combination of the axes; the last axis changes fastest. */
  readonly cells: readonly CellResult[];
  readonly crosscheck: CrosscheckSummary;
  /** The rulings and assumptions that hold in at least one cell. */
  readonly notes: readonly Note[];
  readonly targets: readonly TargetResult[];
  /** The analysis's own, its rules', and those of the run. */
  readonly warnings: readonly Diagnostic[];
}

/** A formula's figure in each cell, or the name of a parameter or an axis. */
export type Quote = { readonly unit: Measure['unit']; readonly figures: readonly Figure[] } | { readonly name: string };

export interface AxisValues {
  readonly name: string;
  readonly values: readonly ParamValue[];
}

export interface Axis extends AxisValues {
  readonly label: string;
  /** How each value reads to a person: translated choices, yes and no. */
  readonly valueLabels: readonly string[];
}

export interface FixedParam {
  readonly name: string;
  readonly label: string;
  readonly value: ParamValue;
  readonly valueLabel: string;
  /** Whether the user set it. */
  readonly set: boolean;
}

export interface Measure {
  readonly name: string;
  readonly label: string;
  readonly formula: string;
  /** A `chance` is shown as a percentage. */
  readonly unit: 'chance' | 'number';
}

export interface OutputInfo {
  readonly name: string;
  readonly label: string;
  readonly type: ValueType;
  /** How each choice, or false and true, reads to a person. Empty for a number. */
  readonly valueLabels: ReadonlyMap<string | boolean, string>;
}

/** What it takes to find a cell by its values. */
export interface PlacedCell {
  /** For each axis, an index into its values. */
  readonly position: readonly number[];
  /** Every parameter of its rule. */
  readonly params: ParamValues;
}

export interface CellResult extends PlacedCell {
  /** Its rule's `name` in the analysis. */
  readonly rule: string;
  /** What its figures rest on. A `simulated` one must be labelled as not cross-checked wherever it is shown. */
  readonly basis: 'cross-checked' | 'exact' | 'simulated';
  /** Null where it was not simulated. */
  readonly trials: number | null;
  /** The chance that play never ends; null where it was not solved. */
  readonly neverEnds: number | null;
  /** The roster's columns that may be meant for its parameters. They must be named wherever its figures are shown. */
  readonly leftOut?: readonly LeftOutColumn[];
  /** Every measure, by name. One that has no value here is all nulls. */
  readonly measures: ReadonlyMap<string, Figure>;
  /** Its own rule's outputs, by name. */
  readonly outputs: ReadonlyMap<string, OutputResult>;
  /** Those of the analysis's pairs of outputs that its rule has. */
  readonly pairs?: readonly PairResult[];
  /** Where its figures are those of best play. */
  readonly bestPlay?: BestPlayResult;
  /** Where its rule has a mover. */
  readonly ground?: MapResult;
}

/** The map that the mover is on. The rest is null unless a `map` chart or a strategy's table asks for it. */
export interface MapResult {
  readonly map: BattleMap;
  readonly legend: Legend;
  readonly route: Route | null;
  /** By square: the chance that play ends there. */
  readonly ends: ReadonlyMap<number, Figure> | null;
  readonly reach: {
    /** The first aim as it is written, if it is a number to be kept low. */
    readonly cost: string | null;
    /** Each square that can be reached, but for the start. */
    readonly squares: ReadonlyMap<number, SquareReach>;
    /** The squares that were also solved and played as the only goal. */
    readonly crossChecked: readonly number[];
  } | null;
}

/** What it takes to get to a square, were it the only goal. */
export interface SquareReach {
  readonly chance: Figure;
  /** The average of the first aim. Null unless that is a cost, and the square is sure to be reached. */
  readonly cost: Figure | null;
}

export interface BestPlayResult {
  /** Whether the options were compared as fractions. */
  readonly exact: boolean;
  /** How many situations that best play meets have options that are tied only as far as their bounds can tell. */
  readonly closeTies: number;
  /** Only where the analysis has a table or a chart of it. */
  readonly strategy: Strategy | null;
  /** In how many of the strategy's situations the cross-check tested every option. Null where it did not run. */
  readonly audit: { readonly situations: number; readonly tested: number } | null;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The fields of a method that did not run, or that found no value, are null. */
export interface Figure {
  /** The exact solver's figure. */
  readonly value: number | null;
  /** The same as a fraction, only where it is exact. It may not be in lowest terms. */
  readonly exact: Ratio | null;
  /** Where the solver has no fraction: what the figure surely lies between. They stay where `value` is in `doubt`. */
  readonly bounds: Interval | null;
  readonly simulated: number | null;
  /** The 95% interval of `simulated`. It stays where that is in `doubt`. */
  readonly interval: Interval | null;
  /**
   * Why no one number is given for a figure that may well have a value: its range holds a `step`, is too `wide`, or is
   * `unbounded`, as after a division by what may be 0.
   */
  readonly doubt?: 'step' | 'wide' | 'unbounded';
  /** It compares cells, and one of them was only simulated. It must be labelled so, whatever its own cell's basis. */
  readonly unchecked?: true;
}

export interface OutputResult {
  /** Null where the cell was not solved. */
  readonly unresolved: number | null;
  /** Where a number's unresolved rest surely lies, if that is known. Either end may be infinite. */
  readonly rest?: Interval;
  /** Null for a choice, and where play may never end. */
  readonly mean: Figure | null;
  /** The values that can occur or were rolled, in rising (or declared) order. */
  readonly distribution: readonly Outcome[];
}

export interface Outcome {
  readonly value: number | boolean | string;
  readonly probability: number | null;
  readonly exact: Ratio | null;
  readonly count: number | null;
}

/** Two outputs of the same trial. */
export interface PairResult extends Pick<OutputResult, 'unresolved'> {
  readonly outputs: OutputPair;
  /** For each output, where it surely lies in the unresolved rest, if anything is known of that. */
  readonly rest?: readonly [Interval, Interval];
  /** The pairs of values that can occur or were rolled, in the order of the first output and then of the second. */
  readonly distribution: readonly PairOutcome[];
}

export interface PairOutcome extends Omit<Outcome, 'value'> {
  readonly values: readonly [Outcome['value'], Outcome['value']];
}

export interface CrosscheckSummary {
  /** `skipped` where no cell was both solved and simulated. */
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly comparisons: number;
  /** Trials of all cells together. */
  readonly trials: number;
  /** The smallest error in a chance that would have been caught, where that is hardest (near 50%), if any. */
  readonly smallestError: number | null;
  /** How many cells were simulated only. */
  readonly uncheckedCells: number;
  /** Each names the cell, the outcome and both figures. Past a hundred, the last one counts the rest. */
  readonly disagreements: readonly Message[];
}

export interface TargetWords {
  /** The target as a person reads it: what it expects, and where. */
  readonly text: string;
  /** The figure found; for a miss, the cell and by how much. */
  readonly detail: string;
  /** What a labelled trend expects. It is typed in English words, where other targets are formulas. */
  readonly trend?: string;
}

/** Its own `text` and `detail` are in the analysis's language, as a report needs them. */
export interface TargetResult extends TargetWords {
  readonly status: 'met' | 'missed' | 'undecided';
  /** For a front end that speaks another language than the analysis. */
  readonly worded: Readonly<Record<Language, TargetWords>>;
  /** How far off it is at worst, in its measure's own unit: 0 when met, Infinity where a figure has no value. */
  readonly shortfall: number;
  readonly at: Span;
}
