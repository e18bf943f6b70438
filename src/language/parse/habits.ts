import type { Message } from '../../messages/index.js';

/** A way of writing that belongs to AnyDice, a chat roller or a programming language, and what to say of it. */
type Habit = readonly [pattern: RegExp, cause: (...groups: string[]) => Message];

/** Tried on the whole line, wherever the parser stopped. A spelling is offered only from a parsed roll: see `notation/hints.ts`. */
const anyDiceCalls: readonly Habit[] = [
  [/\[\s*explode (?:[2-9]|\d\d+)d/, () => ({ code: 'anydice-explode-pool' })],
  [
    /\[\s*(?:highest|lowest|middle|explode|absolute|count|maximum|reverse|sort) [^(]|\[[^[\]]+ contains /,
    () => ({ code: 'anydice-call' }),
  ],
];

/** The keywords that open a line, and those that stand within one, by the French that a user may write for them. */
const frenchOpeners = {
  'r[èe]gle': 'rule',
  'param[èe]tre': 'param',
  sortie: 'output',
  soit: 'let',
  si: 'if',
  sinon: 'else',
  'r[ée]p[ée]ter': 'repeat',
  pour: 'for',
  'tant que': 'while',
  fonction: 'function',
  choisir: 'choose',
};
const frenchJoiners = { et: 'and', ou: 'or', dans: 'in', sinon: 'else' };

const inFrench =
  (keyword: string) =>
  (word: string): Message => ({ code: 'keyword-in-french', word, keyword });
const frenchKeywords: readonly Habit[] = [
  ...Object.entries(frenchOpeners).map(([word, keyword]): Habit => [
    new RegExp(`^[\\s}]*␟?(${word.replace(' ', ' ␟?')})(?: +␟?[\\p{L}\\d"]| *␟?[({])`, 'iu'),
    inFrench(keyword),
  ]),
  ...Object.entries(frenchJoiners).map(([word, keyword]): Habit => [new RegExp(`␟(${word}) `), inFrench(keyword)]),
];

/** Tried on the line with ␟ standing where the parser stopped. The first that matches wins. */
const slips: readonly Habit[] = [
  [/(?<!\.)␟\.\d|\d␟,\d+\s*(?:$|[^\d,)\]\s])/, () => ({ code: 'decimal-in-rule' })],
  [/␟=[<>]/, () => ({ code: 'comparison-reversed' })],
  [/<␟>|=␟=/, () => ({ code: 'foreign-comparison' })],
  [/[*/]␟=|␟[*/]=/, () => ({ code: 'foreign-short-assignment' })],
  [/␟=/, () => ({ code: 'single-equals-compares' })],
  [/^\s*output ␟?[^=]*$|^\s*output ␟|^␟output /, () => ({ code: 'anydice-output', value: null })],
  [/^\s*␟?loop ␟?(\w+) over/, (name) => ({ code: 'anydice-loop', name })],
  [/^\s*function␟:/, () => ({ code: 'anydice-function' })],
  [/^\s*␟?result␟?:/, () => ({ code: 'anydice-result' })],
  [/^\s*␟?set ␟?"/, () => ({ code: 'anydice-set' })],
  [/^\s*␟?(\w+)\s*␟?:\s*\S/, (name) => ({ code: 'anydice-assignment', name, value: null })],
  [/[\w)}]\s*␟@|^\s*␟\{[^{}]*\}\s*@/, () => ({ code: 'anydice-position' })],
  [/\b\d*d␟\{/i, () => ({ code: 'faces-in-braces' })],
  [/[=(,] *␟\{/, () => ({ code: 'list-in-braces' })],
  [/\d +␟[dw](?:\d|\b)|\bd +␟\d/i, () => ({ code: 'space-in-dice' })],
  [/(\w+) +␟([dw]\d+)/i, (count, die) => ({ code: 'named-count-unbracketed', count, die })],
  [/[\])]␟[dw]\d/i, () => ({ code: 'computed-count-unbracketed' })],
  [/(\w+) *␟([+-])\2/, (name, sign) => ({ code: 'foreign-increment', name, sign })],
  [/[dw]\d+\S* +␟(?:k[hl]?|d[hl]|r[or]|cs)(?:[\d<>=]|$)/i, () => ({ code: 'space-before-modifier' })],
  [
    /(?<![\p{L}\d_)])(?![dD][fF]\b)([\p{L}_][\p{L}\d_]*) +␟([kd][hl]\d*)(?![\p{L}_])/u,
    (name, modifier) => ({ code: 'modifier-after-name', name, modifier }),
  ],
  [
    /(?<![\p{L}\d_])\(([\p{L}_][\p{L}\d_]*)\)␟([kd][hl]\d*)(?![\p{L}_])/u,
    (name, modifier) => ({ code: 'modifier-after-name', name, modifier }),
  ],
  [/\) +␟[kd][hl]\d*(?![\p{L}_])/u, () => ({ code: 'space-before-modifier' })],
  [/(?:\b(?:if|while) [^{}]*|\b(?:count|keep)\([^()]*)␟(?:not )?in /, () => ({ code: 'foreign-membership' })],
  [/␟&/, () => ({ code: 'foreign-sign', sign: '&', instead: 'and' })],
  [/␟\|/, () => ({ code: 'foreign-sign', sign: '|', instead: 'or' })],
  [/␟!/, () => ({ code: 'foreign-negation' })],
  [/␟%/, () => ({ code: 'foreign-percent' })],
  [/␟\^|\*␟\*/, () => ({ code: 'foreign-power' })],
  [/␟\?/, () => ({ code: 'foreign-sign', sign: '?', instead: 'if a then b else c' })],
  [/␟;/, () => ({ code: 'foreign-semicolon' })],
  [/␟\\|␟\/[/*]|\/␟[/*]/, () => ({ code: 'foreign-comment' })],
  [/␟'/, () => ({ code: 'text-in-single-quotes' })],
  [/␟…|\.\.␟\./, () => ({ code: 'range-with-three-dots' })],
  [/\b(?:elif|elseif|elsif)\b/, () => ({ code: 'foreign-else-if' })],
  [/[\d)] *␟x *[\d(]|\d␟\(/, () => ({ code: 'product-without-sign' })],
];

/** What the writer probably meant, given the text before and after the place where the parser stopped. */
export function habitNear(before: string, after: string): Message | null {
  const left = /[^\r\n]*$/.exec(before.slice(-200))?.[0] ?? '';
  const right = /^[^\r\n#]*/.exec(after.slice(0, 200))?.[0].trimEnd() ?? '';
  return firstMatch(anyDiceCalls, left + right) ?? firstMatch([...frenchKeywords, ...slips], `${left}␟${right}`);
}

function firstMatch(habits: readonly Habit[], line: string): Message | null {
  for (const [pattern, cause] of habits) {
    const match = pattern.exec(line);
    if (match) return cause(...match.slice(1).map((group) => group.replace('␟', '')));
  }
  return null;
}
