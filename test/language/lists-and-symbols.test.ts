// What no cross-check can see, since both engines read one program. Each value can be read from its rule.
import { describe, expect, test } from 'vitest';
import { compileRule, renderDiagnostic, wholeOf } from '../../src/language/index.js';
import { cellOf } from '../support/cell.js';
import { distributions } from './odds-of.js';

const lines = (text) => text.replaceAll('; ', '\n');
/** Of the last output. */
const odds = (text, params?) => distributions(cellOf(lines(text), params)).at(-1);
const ruleOf = (text, files = {}) =>
  compileRule(
    { name: 'test.rule', text: lines(text) },
    { open: (name) => ({ name, text: lines(files[name]) }), shippedNames: () => [] },
  );
const codes = ({ warnings }) => warnings.map(({ cause }) => cause.code);

describe('a lookup gives a list', () => {
  const table = 'lookup k { 1: [1, 2], 2..3: [7], 4: [] }';

  test.each([
    [1, 2, 3],
    [3, 1, 7],
    [4, 0, 0],
  ])('of any length, where a parameter picks row %i', (k, length, sum) => {
    for (const held of [`let xs = ${table}`, `param xs = ${table}`, `let xs = ${table.replace('7', '7d1')}`])
      expect(odds(`param k = 1; ${held}; output x = 100 * len(xs) + sum(xs)`, { k })).toEqual({
        [100 * length + sum]: '1',
      });
    expect(odds(`param k = 1; deck bag = ${table}; output x = len(bag)`, { k })).toEqual({ [length]: '1' });
  });

  test('as a copy, where play picks the row', () => {
    const rule = 'let a = [1, 2]; let b = lookup d3 { 1: a, 2..: [3, d2] }; a[2] = 9; output x = sum(b)';
    expect(odds(rule)).toEqual({ 3: '1/3', 4: '1/3', 5: '1/3' });
  });

  test.each([
    ['let xs = lookup d2 { 1: [1], 2: [1, 2] }', /never changes a list's length/],
    ['let xs = lookup d2 { 1: 1, 2: [1] }', /single value/],
    [`param k = 5; let xs = ${table}`, /\b5\b/],
    [`param k = 5; deck bag = ${table}`, /\b5\b/],
  ])('but not in %s', (text, message) => expect(() => odds(`${text}; output x = 1`)).toThrow(message));
});

describe('a fault in an item', () => {
  test.each(['deck bag = [1, 10 / n]', 'die own = [1, 10 / n]', 'deck bag = list(2, 10 / n)'])(
    'of %s is an error, and no face of 0',
    (text) => {
      expect(odds(`param n = 1; ${text}; output x = 1`)).toEqual({ 1: '1' });
      expect(() => odds(`param n = 0; ${text}; output x = 1`)).toThrow(/zero/);
    },
  );

  test('is not reached where the list is empty', () => {
    const rule = 'param n = 0; param gold = 12; output x = sum(list(n, gold / n))';
    expect(odds(rule)).toEqual({ 0: '1' });
    expect(odds(rule, { n: 5 })).toEqual({ 10: '1' });
  });
});

describe('symbols', () => {
  const coin = 'die coin {; 1 of heads; }';

  test('of a used file may share a name with a parameter that it cannot see', () => {
    const text = 'use "part"; param heads = 2; output x = len(keep(roll(coin, heads), heads))';
    expect(distributions(ruleOf(text, { part: coin }).bind(new Map()))).toEqual([{ 2: '1' }]);
    expect(() => ruleOf(`use "part"; ${coin}; output x = 1`, { part: 'param heads = 2' })).toThrow(/is a parameter/);
  });

  test('are renamed where, in one file, they would clash with a parameter', () => {
    const part = `${coin}; function tossed(n) { return roll(coin, n).heads }`;
    const text = 'use "part"; param heads = 2; output x = 10 * tossed(3) + len(keep(roll(coin, heads), heads))';
    const flat = ruleOf(ruleOf(text, { part }).asOneFile());
    expect(distributions(flat.bind(new Map([['heads', { value: 4 }]])))).toEqual([{ 34: '1' }]);
  });

  test.each([
    'output x = pool(d6, roll(coin))kh1.heads',
    'let r = pool(); output x = 0; repeat 2 {; x += r.heads; r = pool(r, roll(coin)); }',
    'function f(p) { return p.heads }; output x = f(2d6) + f(roll(coin))',
    'die total = roll(coin, 2).heads; output x = roll(total)',
  ])('may be found in %s', (text) => expect(codes(ruleOf(`${coin}; ${text}`))).toEqual([]));

  test.each([
    'param own = roll(coin); output x = roll(own).heads',
    'output x = [roll(coin), roll(coin)].heads',
    'output x = pool(sum(roll(coin))).heads',
    'output x = without(2d6, roll(coin)).heads',
  ])('are lost in %s', (text) => expect(codes(ruleOf(`${coin}; ${text}`))).toEqual(['symbols-lost']));
});

test.each([
  ['output x = largest_set(roll(coin, 3))', ['faces-lack-numbers']],
  ['let r = roll(coin, 3); output x = len(matching(pool(r)kh2, 2))', ['faces-lack-numbers']],
  ['output x = largest_set(pool(roll(coin, 3), d6))', []],
  ['output x = largest_set(pool(roll(coin), 1))', []],
  ['output x = largest_set(pool())', []],
  ['param n = 0; deck bag { 2 of (n), skull; 2 of gold }; output x = largest_set(draw(bag, 2))', []],
  ['function f(p) { return largest_set(p) }; output x = f(2d6) + f(roll(coin))', []],
])('sets among faces without numbers: %s draws %j', (text, expected) => {
  expect(codes(ruleOf(`die coin { 1 of heads; 1 of tails }; ${text}`))).toEqual(expected);
});

test("a loop's name may be changed without a warning, if it is then read", () => {
  expect(codes(ruleOf('output x = 0; for h in [1, 2] {; h -= d6; x += h; }'))).toEqual([]);
});

test.each([
  ['let a = 3d6; let b = 2d6; output x = count(a > b)', ['each-die-against-sum']],
  ['param n = 2; let hurt = (n)d6; output x = keep(3d6 != hurt)', ['each-die-against-sum']],
  ['let a = 3d6; let b = 2d6; output x = count(a > sum(b))', []],
  ['let a = 3d6; let b = 2d6; output x = count_pairs(a > b)', []],
  ['let target = d6; output x = count(3d6 > target)', []],
  ['output x = count(3d20 > 2d20kh1)', []],
  ['output x = count(4d20 > 2d6)', []],
  ['let fields = [6, 8, 8]; output x = count(fields == 2d6)', []],
  ['function count(won) { return won }; output x = count(3d6 > 2d6)', []],
])('each die tested against a roll: %s draws %j', (text, expected) => expect(codes(ruleOf(text))).toEqual(expected));

describe('a die that is given as a value', () => {
  const rule = ruleOf('param level = 1; param weapon = d6; output x = roll(weapon)');
  const given = (value, name = 'cell') =>
    rule.bind(new Map([['weapon', { value, at: wholeOf({ name, text: value }) }]]));

  test.each([
    ['2d6ro<2', ['read-otherwise-elsewhere']],
    ['2d6ro<2 + level', ['read-otherwise-elsewhere']],
    ['5d6 >= 4', ['sum-compared-with-face']],
    ['highest(d6, d8)', ['roll-used-as-count']],
    ['2d6ro<=2 + level', []],
    ['7', []],
  ])('%s draws %j', (text, expected) => expect(codes(given(text))).toEqual(expected));

  test('draws its warning at each place where it is given', () => {
    for (const name of ['first', 'second']) {
      const shown = renderDiagnostic(given('2d6ro<2', name).warnings[0]);
      expect(shown).toContain(`${name}:1:1: warning`);
      expect(shown).toContain('(In the die `weapon=2d6ro<2`.)');
    }
  });

  test("in a chat's notation is answered with Tumble's spelling", () => {
    expect(() => given('1d8 + 3 [fire]')).toThrow(/1d8 ?\+ ?3`/);
  });
});

describe('what is read first is not changed by what comes after', () => {
  const grow = 'let p = 2d1; function g() {; p = 5d1; return 1; }';
  const bag = 'deck bag = [1, 2, 3]';
  test.each([
    [`${grow}; output x = len(pool(p, g(), p))`, 8],
    [`${grow}; output x = pool(p)cs>=(g())`, 2],
    [`${grow}; function f(a, b) { return len(a) }; output x = f(p, g())`, 2],
    ['let a = pool(1); let b = 2d1; repeat 3 {; let t = a; a = b; b = t; }; output x = 10 * len(a) + len(b)', 21],
    ['let hp = [1, 2]; function g() {; hp[1] = 2; return 5; }; hp[hp[1]] = g(); output x = 10 * hp[1] + hp[2]', 52],
    ['let hp = [1, 2]; hp = [hp[2], hp[1]]; output x = 10 * hp[1] + hp[2]', 21],
    ['let hp = [1, 1]; hp = list(2, hp[1] + d1); output x = sum(hp)', 4],
    [`${bag}; output x = 100 * len(bag) + 10 * len(draw(bag, 2)) + len(bag)`, 321],
    [`${bag}; let hp = [0, 0, 0]; hp[len(bag)] = len(draw(bag)); output x = hp[3]`, 1],
  ])('%s', (text, value) => expect(odds(text)).toEqual({ [value]: '1' }));
});
