// Random rules on which an engine once failed, made as small as they would go.
import { expect, test } from 'vitest';
import { solve } from '../../src/exact/index.js';
import { firstOutput, fractions } from '../exact/solving.js';
import { cellOf } from '../support/cell.js';

// In each, the key is 0 and no row holds it.
test.each([
  'let p = 0d4\nwhile d2 == 1 { p = lookup p { 2..: p } }\nfor f in 1..4 { n += count(p > f) * d2 }',
  'let p = lookup 0 { 6..: d3 }\nfor f in 1..2 { n = count(p == f) }',
])('a gap that leaves a pool unset is reported as a gap: %j', (lines) => {
  const { program, setting } = cellOf(`output n = 0\n${lines}`);
  const cause = expect.objectContaining({ code: 'lookup-gap' });
  expect(() => solve(program, setting, { budget: 0.02 })).toThrow(
    expect.objectContaining({ diagnostic: expect.objectContaining({ cause }) }),
  );
});

// By hand: `b` is the second roll of `a`, and keeps those dice whatever `a` is given later.
test.each([
  ['n = len(b)', { 2: '1/1' }],
  ['a = 3d2; n = highest(b)', { 1: '1/4', 2: '3/4' }],
  ['let c = pool(b); a = d2; n = len(pool(c, a))', { 3: '1/1' }],
  ['n = len(pool(b, d2))', { 3: '1/1' }],
])('`pool` of one name that is assigned twice gives its dice: %s', (lines, chances) => {
  const output = firstOutput(`output n = 0; let a = d2; a = 2d2; let b = pool(a); ${lines}`);
  expect(Object.fromEntries(fractions(output))).toEqual(chances);
});

// By hand: of the three hands of two cards, one is a pair of 2s, which scores 4, and the others score 1 + 1.
test.each([
  ['min(2, len(c))', { 2: '2/3', 4: '1/3' }],
  ['len(c) - 1', { 2: '2/3', 4: '1/3' }],
  ['len(c)', { 5: '1/1' }],
])('a face loop has all the cards of a draw whose size is %s', (size, chances) => {
  const loop = 'for f in 1..3 { n += count(p == f) * count(p == f) }';
  const output = firstOutput(`deck c { 2 of 2; 1 of 3 }\noutput n = 0\nlet p = draw(c, ${size})\n${loop}`);
  expect(Object.fromEntries(fractions(output))).toEqual(chances);
});
