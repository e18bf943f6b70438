import type { Expression, Program, Rule, ValueType } from '../language/index.js';
import { evaluate } from './evaluate.js';
import type { Trial } from './trial.js';
import type { TraceWords } from './words/index.js';

/** How tightly each form binds, which decides where brackets are needed. */
const precedence = { conditional: 0, or: 1, and: 2, not: 3, compare: 4, sum: 5, product: 6, value: 7 };

/** An expression with values in place of its names, and `…` for what was not evaluated. */
export interface Working {
  readonly text: string;
  readonly precedence: number;
  /** Whether only parameters and plain numbers had a part in it, so that it comes out the same every time. */
  readonly fixed: boolean;
}

const number: ValueType = { kind: 'number' };
const boolean: ValueType = { kind: 'boolean' };
const unneeded: Working = { text: '…', precedence: precedence.value, fixed: true };
const longest = 200;

/** Shows the working of a trial's expressions, as it stands at the moment. */
export class Workings {
  /** What stands for each unnamed slot: the working that filled it. */
  private readonly parts = new Map<number, Working>();
  private readonly paramTypes: readonly ValueType[];

  constructor(
    rule: Rule,
    private readonly program: Program,
    private readonly trial: Trial,
    private readonly words: TraceWords,
  ) {
    this.paramTypes = rule.params.flatMap(({ type }) =>
      type.kind === 'list' || type.kind === 'die' || type.kind === 'map' ? [] : [type],
    );
  }

  remember(slot: number, working: Working): void {
    this.parts.set(slot, working);
  }

  ofValue(value: number, type: ValueType, fixed = false): Working {
    const text =
      type.kind === 'choice'
        ? `"${type.choices[value]}"`
        : type.kind === 'boolean'
          ? this.words[value ? 'true' : 'false']
          : String(value);
    return { text, precedence: precedence.value, fixed };
  }

  /** A constant has no type of its own, so it takes the one that its place expects. */
  of(expression: Expression, expected: ValueType): Working {
    const value = (fixed: boolean): Working =>
      this.ofValue(evaluate(expression, this.trial), this.typeOf(expression) ?? expected, fixed);
    switch (expression.kind) {
      case 'constant':
      case 'param':
      case 'length':
        return value(true);
      case 'slot':
        return this.parts.get(expression.slot) ?? value(false);
      case 'item':
        return value(this.of(expression.index, number).fixed);
      case 'abs':
        return joined(precedence.value, 'abs(', this.of(expression.operand, number), ')');
      case 'not':
        return joined(
          precedence.not,
          `${this.words.not} `,
          bracketed(precedence.value, this.of(expression.operand, boolean)),
        );
      case 'arithmetic':
        return this.ofArithmetic(expression);
      case 'compare': {
        const type = this.typeOf(expression.left) ?? this.typeOf(expression.right) ?? number;
        const side = (operand: Expression): Working =>
          bracketed(precedence.sum, this.of(operand, type.kind === 'boolean' ? this.truthOrNumber(operand) : type));
        return joined(precedence.compare, side(expression.left), ` ${expression.comparison} `, side(expression.right));
      }
      case 'and':
      case 'or': {
        const { kind, left, right } = expression;
        const goesOn = evaluate(left, this.trial) === (kind === 'and' ? 1 : 0);
        const side = (operand: Expression): Working => bracketed(precedence[kind], this.of(operand, boolean));
        return joined(precedence[kind], side(left), ` ${this.words[kind]} `, goesOn ? side(right) : unneeded);
      }
      case 'conditional': {
        const { words } = this;
        const holds = evaluate(expression.condition, this.trial);
        const taken = bracketed(
          precedence.or,
          this.of(holds ? expression.yes : expression.no, this.typeOf(expression) ?? expected),
        );
        const [yes, no] = holds ? [taken, unneeded] : [unneeded, taken];
        const condition = bracketed(precedence.or, this.of(expression.condition, boolean));
        return joined(precedence.conditional, `${words.if} `, condition, ` ${words.then} `, yes, ` ${words.else} `, no);
      }
      case 'element':
      case 'cards-left':
        return value(false);
    }
  }

  private ofArithmetic({ operator, left, right }: Expression & { kind: 'arithmetic' }): Working {
    const [a, b] = [this.of(left, number), this.of(right, number)];
    if (operator === 'min' || operator === 'max') return joined(precedence.value, `${operator}(`, a, ', ', b, ')');
    const own = operator === '+' || operator === '-' ? precedence.sum : precedence.product;
    return joined(own, bracketed(own, a), ` ${operator} `, bracketed(b.text.startsWith('-') ? Infinity : own + 1, b));
  }

  /** True or false may be compared with any number. */
  private truthOrNumber(operand: Expression): ValueType {
    return [0, 1].includes(evaluate(operand, this.trial)) ? boolean : number;
  }

  typeOf(expression: Expression): ValueType | null {
    switch (expression.kind) {
      case 'constant':
        return null;
      case 'param':
        return this.paramTypes[expression.index]!;
      case 'slot':
        return this.program.slots[expression.slot]!.type;
      case 'conditional': {
        const [yes, no] = [this.typeOf(expression.yes), this.typeOf(expression.no)];
        // Where one branch is true or false, the other may be any number.
        return yes?.kind === 'boolean' || no?.kind === 'boolean' ? null : (yes ?? no);
      }
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return boolean;
      case 'item':
        return expression.terrains ? { kind: 'choice', choices: expression.terrains } : number;
      case 'length':
      case 'arithmetic':
      case 'abs':
      case 'element':
      case 'cards-left':
        return number;
    }
  }
}

function joined(own: number, ...pieces: (string | Working)[]): Working {
  const text = pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');
  const fixed = pieces.every((piece) => typeof piece === 'string' || piece.fixed);
  return { text: text.length > longest ? `${text.slice(0, longest)}…` : text, precedence: own, fixed };
}

/** In brackets, unless it binds at least that tightly. */
function bracketed(least: number, working: Working): Working {
  return working.precedence >= least ? working : joined(precedence.value, '(', working, ')');
}

/** Whether there is more to it than a value. */
export function hasSteps({ text, precedence: own }: Working): boolean {
  return own < precedence.value || text.endsWith(')') || text.endsWith('…');
}
