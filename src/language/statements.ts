// What a program's body is made of. `program.ts` gives the whole, and the rules that hold throughout.
import type { Span } from './source.js';

export type ValueType =
  | { readonly kind: 'number' }
  | { readonly kind: 'boolean' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] };

/**
 * A list that changes: a run of slots, whose length is fixed for a shape. They are also read and assigned as plain
 * slots, and all are assigned before any is read.
 */
export interface SlotList {
  readonly name: string | null;
  readonly first: number;
  readonly length: number;
}

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** `/` rounds down, and `mod` has the sign of its right side. */
export type Operator = '+' | '-' | '*' | '/' | 'mod' | 'min' | 'max';

export type Expression =
  /** `lengthOf` is set where the number is the length of that list, and so is not written in the rule. */
  | { readonly kind: 'constant'; readonly value: number; readonly lengthOf?: number }
  | { readonly kind: 'param'; readonly index: number }
  | { readonly kind: 'slot'; readonly slot: number }
  /** Only while a rule is checked or bound. A cell's program has a constant in its place. */
  | { readonly kind: 'length'; readonly list: number }
  /** Counted from 1. Faults: `index`. A map's list has `terrains`, by which a trace names the item. */
  | {
      readonly kind: 'item';
      readonly list: number;
      readonly index: Expression;
      readonly at: Span;
      readonly terrains?: readonly string[];
    }
  /** An item of a list that changes, counted from 1. Faults: `index`. */
  | { readonly kind: 'element'; readonly list: SlotList; readonly index: Expression; readonly at: Span }
  | { readonly kind: 'cards-left'; readonly deck: number }
  /** Faults: `overflow`, `division`. A minus sign is `0 - x`. */
  | {
      readonly kind: 'arithmetic';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
      readonly at: Span;
    }
  /** Faults: `overflow`. */
  | { readonly kind: 'abs'; readonly operand: Expression; readonly at: Span }
  | { readonly kind: 'compare'; readonly comparison: Comparison; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'not'; readonly operand: Expression }
  /** These three evaluate only what they need. Their conditions are always 0 or 1. */
  | { readonly kind: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'conditional'; readonly condition: Expression; readonly yes: Expression; readonly no: Expression };

/** Blocks and loops have a label, unique in the program, by which `exit` leaves them. */
export type Statement =
  | { readonly kind: 'assign'; readonly slot: number; readonly value: Expression; readonly at: Span }
  /** Assigns an item, counted from 1. The index is evaluated first (fault: `index`), and then the value. */
  | {
      readonly kind: 'store';
      readonly list: SlotList;
      readonly index: Expression;
      readonly value: Expression;
      readonly at: Span;
    }
  /** Faults: `dice`, `sides`, `endless`; `overflow` if a `!!` die does not fit, even one that is never used. */
  | { readonly kind: 'roll'; readonly pool: number; readonly dice: Dice; readonly at: Span }
  /** Takes cards out of a deck, each card that is left as likely as another. 0 or less draws none. Faults: `deck-short`. */
  | {
      readonly kind: 'draw';
      readonly pool: number;
      readonly deck: number;
      readonly count: Expression;
      readonly at: Span;
    }
  /** Makes the deck full again. Pools keep the cards that they hold. */
  | { readonly kind: 'shuffle'; readonly deck: number; readonly at: Span }
  /** Each die of the pool, which stays as it is, returns one matching card that is out. Faults: `card-not-out`. */
  | { readonly kind: 'put-back'; readonly deck: number; readonly pool: number; readonly at: Span }
  /** Sets a pool from others, and may be one of those that it reads. Faults: `dice`, for a `join` past `limits.dice`. */
  | { readonly kind: 'derive'; readonly pool: number; readonly from: Derivation; readonly at: Span }
  /** Asks something of a pool, which stays as it is. Faults: `overflow`, if the true answer does not fit. */
  | { readonly kind: 'examine'; readonly slot: number; readonly pool: number; readonly query: Query; readonly at: Span }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly yes: readonly Statement[];
      readonly no: readonly Statement[];
      /** The condition as written. */
      readonly at: Span;
    }
  /** `slot` goes from `from` to `to`, both included and evaluated once. The body never assigns `slot`. */
  | {
      readonly kind: 'for';
      readonly label: number;
      readonly slot: number;
      readonly from: Expression;
      readonly to: Expression;
      readonly body: readonly Statement[];
      readonly at: Span;
    }
  /** `slot` takes each die's number, from the highest down. The body sets neither `pool` nor `slot`. A turn is a step. */
  | {
      readonly kind: 'each';
      readonly label: number;
      readonly slot: number;
      readonly pool: number;
      readonly body: readonly Statement[];
      readonly at: Span;
    }
  /** Runs until an `exit`. `while c { … }` is `loop { if c {} else { exit } … }`. */
  | { readonly kind: 'loop'; readonly label: number; readonly body: readonly Statement[]; readonly at: Span }
  /** A function's body, which `return` leaves, or the whole trial, which `stop` leaves. */
  | { readonly kind: 'block'; readonly label: number; readonly body: readonly Statement[]; readonly at: Span }
  | {
      readonly kind: 'exit';
      readonly label: number;
      /** Null where the designer wrote none, as at the end of a `while`. */
      readonly keyword: 'break' | 'return' | 'stop' | null;
      readonly at: Span;
    }
  /**
   * Sets `slot` to the pick, in the setting's table for `point`, of the row that `sees` gives. A missing row is Tumble's
   * own failure. `sees` is empty until a strategy is found, and no engine plays the program before then.
   */
  | {
      readonly kind: 'choose';
      readonly point: number;
      readonly slot: number;
      readonly sees: readonly Expression[];
      readonly at: Span;
    }
  /** A decision held to `random` or `first` has no option: the fault `no-option`. */
  | { readonly kind: 'no-option'; readonly decision: string; readonly at: Span }
  /** Play reached a gap in a `lookup`: the fault `gap`, with this value. */
  | { readonly kind: 'gap'; readonly value: Expression; readonly at: Span };

/** Its expressions are all evaluated once, in the order written, before any die is rolled. */
export interface Dice {
  /** 0 or less rolls none. More than `limits.dice` is the fault `dice`. */
  readonly count: Expression;
  readonly faces: Faces;
  /** Applied in order, each to the pool that the one before left. */
  readonly modifiers: readonly Modifier[];
}

export type Faces =
  /** 1 to `sides`. Fewer than 1 is the fault `sides`, whatever the count. */
  | { readonly kind: 'sides'; readonly sides: Expression }
  /** Each item is as likely as another; items may repeat, or be negative. An empty list is the fault `sides`. */
  | { readonly kind: 'listed'; readonly list: number }
  /** One of the program's `dice`. Such a roll takes only the modifiers `keep`, `drop` and `clamp`. */
  | { readonly kind: 'own'; readonly die: number };

export interface FaceTest {
  readonly comparison: Comparison;
  readonly value: Expression;
}

/**
 * A modifier tests each die's value as it stands (after `!!`, its total). A *fresh* die is a plain roll of the
 * pool's faces, untouched by earlier modifiers. Where every face meets the test of an `explode` or of a `reroll`
 * that is not `once`, the roll is the fault `endless`, whatever the count and the dice.
 */
export type Modifier =
  | PoolModifier
  /**
   * Each die that meets the test (null: equals the top face) brings a fresh die, which may explode in turn.
   * It joins the pool, or with `compound` is added to the die that brought it.
   */
  | { readonly kind: 'explode'; readonly compound: boolean; readonly test: FaceTest | null }
  /** Each die that meets the test is replaced by a fresh one: once, or until it no longer does. */
  | { readonly kind: 'reroll'; readonly once: boolean; readonly test: FaceTest };

/** The modifiers that need no fresh die, and so apply to any pool. */
export type PoolModifier =
  /** Goes by rank (see `faces.ts`). A count below 0 is 0; one past the pool's size is all of it. */
  | { readonly kind: 'keep' | 'drop'; readonly end: 'highest' | 'lowest'; readonly count: Expression }
  /** `min` raises each die's number to the bound; `max` lowers it. The die keeps its face. */
  | { readonly kind: 'clamp'; readonly side: 'min' | 'max'; readonly bound: Expression };

/** A pool made from others. Its expressions are evaluated once, in the order written. `faces.ts` defines rank and match. */
export type Derivation =
  /** One pool alone is a copy, and no part at all is an empty pool. */
  | { readonly kind: 'join'; readonly parts: readonly JoinedPart[] }
  | { readonly kind: 'modify'; readonly pool: number; readonly modifier: PoolModifier }
  /** The dice whose number meets the test. */
  | { readonly kind: 'meeting'; readonly pool: number; readonly test: FaceTest }
  /** The dice whose amount of the symbol is other than 0. */
  | { readonly kind: 'bearing'; readonly pool: number; readonly symbol: number }
  /** Less one matching die for each die of `other` that has one. Of two that match, the lower in rank goes. */
  | { readonly kind: 'without'; readonly pool: number; readonly other: number }
  /** The dice whose number shows at least that many times. */
  | { readonly kind: 'matching'; readonly pool: number; readonly times: Expression }
  /** For each number that shows, the die that ranks highest. */
  | { readonly kind: 'unique'; readonly pool: number }
  /**
   * The part with that number, from 1 to the pool's `parts`. Parts whose dice match are one part, which takes the higher
   * in rank of dice that match. Fewer dice come first; then the part whose dice rank higher, compared from the top.
   */
  | { readonly kind: 'part'; readonly pool: number; readonly number: Expression };

/** A number, and each item of a list, joins as one plain die. A list that changes comes as its slots, each a `number`. */
export type JoinedPart =
  | { readonly kind: 'pool'; readonly pool: number }
  | { readonly kind: 'number'; readonly value: Expression }
  | { readonly kind: 'list'; readonly list: number };

/** Every query but `parts` gives 0 on a pool of no dice. */
export type Query =
  | { readonly kind: 'sum' }
  /** How many dice. */
  | { readonly kind: 'size' }
  /** The total of the dice's amounts of one symbol. */
  | { readonly kind: 'symbol'; readonly symbol: number }
  | { readonly kind: 'count'; readonly test: FaceTest }
  /** How many dice have one of these faces, as indexes into the program's `faces`. */
  | { readonly kind: 'among'; readonly faces: readonly number[] }
  /** How many different parts it has, from no dice to all of them. */
  | { readonly kind: 'parts' }
  /** The sum of that many dice from one end. A count below 0 is 0; one past the pool's size is all of it. */
  | { readonly kind: 'highest' | 'lowest'; readonly count: Expression }
  /** The die of that rank, where 1 is the highest; 0 if there is none. */
  | { readonly kind: 'nth'; readonly rank: Expression }
  /** Most dice of one value; most consecutive whole numbers that all show. */
  | { readonly kind: 'largest_set' | 'longest_straight' }
  /** Pairs this pool (left) with `other` (right) from the top; spare dice are ignored. They may be one pool. */
  | { readonly kind: 'count_pairs'; readonly comparison: Comparison; readonly other: number };
