import type { Decision } from './decisions.js';
import type { Diagnostic } from './diagnostic.js';
import type { BattleMap, Legend } from './maps/battle-map.js';
import type { WrittenMap } from './maps/read-map.js';
import type { ParamValue } from './param-value.js';
import type { Output, Program, Setting } from './program.js';
import type { ValueType } from './statements.js';
import type { Source, Span } from './source.js';

export type { ParamValue };

export interface Param {
  readonly name: string;
  readonly label: string | null;
  readonly type:
    | ValueType
    | { readonly kind: 'list' }
    | { readonly kind: 'die' }
    | { readonly kind: 'map'; readonly legend: Legend };
  /**
   * Set on a decision, which is held like a parameter. Its `type` is then a choice: `best`, the options that have a name,
   * `random` and `first`. One among numbers also takes a number.
   */
  readonly decision?: { readonly options: Decision['type'] };
  /** The default, and what follows `in`, as written. A map's default is on one line. */
  readonly defaultText: string;
  readonly allowedText: string | null;
  readonly at: Span;
}

export interface Note {
  readonly kind: 'ruling' | 'assumption';
  readonly text: string;
  /** Its `when` condition, as written. */
  readonly when: string | null;
}

/** A value for a parameter, and where the user gave it. */
export interface Given {
  readonly value: ParamValue;
  /** A map whose `value` is only its name. */
  readonly map?: WrittenMap;
  /** For a map: squares that take the place of its goals, to ask what it takes to get elsewhere. */
  readonly goals?: readonly number[];
  readonly at?: Span;
}

/** A rule with a value for every parameter: one cell. */
export interface Binding {
  /** Every parameter, in the order declared, and then what each decision is held to. */
  readonly params: ReadonlyMap<string, ParamValue>;
  /** For each number or list that has an `in`: the least and the greatest that it allows. */
  readonly ranges: ReadonlyMap<string, { readonly min: number; readonly max: number }>;
  /** By parameter. */
  readonly maps: ReadonlyMap<string, BattleMap>;
  /** Cells of one shape share this very object, so that the engines can share their work on it. */
  readonly program: Program;
  readonly setting: Setting;
  /** The rulings and assumptions whose `when` holds. */
  readonly notes: readonly Note[];
  /** About the dice that were given as values, and the numbers that decisions are held to. */
  readonly warnings: readonly Diagnostic[];
}

export interface Rule {
  /** From `rule "…"`. */
  readonly title: string | null;
  /** The comment that opens the file. */
  readonly description: string | null;
  /** Its parameters, and then its decisions. */
  readonly params: readonly Param[];
  /** As written. Each breaks the ties of the one before. Empty unless the rule chooses. */
  readonly aims: readonly { readonly end: 'highest' | 'lowest'; readonly text: string }[];
  /** From `mover here on ground`. A probe may read its name. */
  readonly mover: { readonly name: string; readonly map: string } | null;
  readonly notes: readonly Note[];
  /** The rule's own, then a hidden one for each probe. They are the same, in this order, in every cell's program. */
  readonly outputs: readonly Output[];
  /** How many of `outputs` are the rule's own. */
  readonly ownOutputs: number;
  /** The rule's own text, then each file that it uses. */
  readonly sources: readonly Source[];
  readonly warnings: readonly Diagnostic[];
  /** For each language: a title, label, name, choice or note as written, and its translation. */
  readonly translations: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** Fills in defaults. Throws a DiagnosticError on an unknown name, a wrong value or a failed `require`. */
  bind(given: ReadonlyMap<string, Given>): Binding;
  /** The same rule, with a hidden output for each probe, evaluated when the trial has ended. */
  withProbes(probes: readonly Probe[]): Rule;
  /** The rule and all that it uses, as the text of one file. */
  asOneFile(): string;
}

/** An expression without dice over a rule's outputs and parameters. */
export interface Probe {
  /** What messages call the hidden output. The default is the expression's text. */
  readonly name?: string;
  readonly expression: Span;
  /** Where this is false, the expression is not evaluated, and the hidden output is 0. */
  readonly given?: Span;
  /** `boolean` refuses all else, and `number` refuses a choice. Either way the output keeps its own type. */
  readonly expect: 'boolean' | 'number' | 'any';
}

/** How a rule reaches the files that it uses. The edge supplies it. */
export interface RuleFiles {
  /**
   * Finds a shipped rule by name, or a `.rule` file by its path from the source `from`. One file always comes back
   * under one `name`. Throws a DiagnosticError, pointing at `at`, if there is none.
   */
  open(reference: string, from: Source | null, at?: Span): Source;
  /** The shipped rules, such as `brawl/engage`, without the parts. */
  shippedNames(): readonly string[];
  /** Where no file can change: the rules compiled so far, by their source's name, so that each is compiled once. */
  readonly compiled?: Map<string, Rule>;
}
