// Means are worked out by hand or by listing every roll, unless a comment names a source.
import { describe, expect, test } from 'vitest';
import { isRulePath } from '../../../src/language/index.js';
import { distance, meanOf, oddsOf, offered, open, saidOf } from './odds.js';

const mean = (text, dialect?, params?) => meanOf(oddsOf(text, dialect, params));
const bestOfTwoD20 = 553 / 40;
const bestThreeOfFour = 15869 / 1296;

test.each([
  ['/r 1d20+5', 15.5],
  ['/gmroll 1d20+5 Roll for Initiative', 15.5],
  ['!roll 2d6', 7],
  ['[[2d6]]', 7],
  ['[[/r 2d6 # damage]]', 7],
  ['[[1d4]]d6', 8.75],
  ['1d20+5[STR]', 15.5],
  ['1d20 + 5 [STR mod] + 1d4[bless] # attack', 18],
  ['/r [4, 5][1] + d[1,2] + 1[luck]', 6.5],
  ['{1d20,1d20}kh1', bestOfTwoD20],
  ['{d8,d6,d10}kh2', 355 / 32],
  ['{2d6+1d8+1d10}k2', 527 / 45],
  ['3d6!p', 12],
  ['4d6d1', bestThreeOfFour],
  ['5d6>=4f1', 5 / 3],
  ['floor(1d6/2)', 1.5],
  ['2d20kh1', bestOfTwoD20],
  ['1d20+5>=15', 11 / 20],
  ['d20+d4>=15', 17 / 40],
  ['d20 > 15', 1 / 4],
  ['2d6>=7', 7 / 12],
  ['2d6ro<=2', 25 / 3],
  ['5d6cs>=4', 2.5],
  ['d6 / 2', 1.5],
])('%s is read without a word', (text, expected) => {
  expect(mean(text)).toBeCloseTo(expected, 9);
  expect(open(text).warnings).toEqual([]);
});

test.each([
  ['1d20cs>19+5', 5.05, 15.5],
  ['2d6ro<2', 47 / 6, 25 / 3],
  ['/r 2d6ro<2', 47 / 6, 25 / 3],
  ['3d6!>4', 15.75, 21],
  ['5d10>7', 1 - 21 / 1e5, 2],
  ['2d6kh1>=5+3', 0, 3 + 20 / 36],
  ['2*2d6dl1>=6-1', 32 / 36, (2 * 11) / 36 - 1],
  ['d20>15', 5 / 20, 6 / 20],
  ['1d20+5>15', 10 / 20, 11 / 20],
  ['5d6>4f1', 5 / 6, 5 / 3],
  ['2d6!=4', 11 / 12, 8.4],
  ['1d6ro1ro2', 101 / 24, 25 / 6],
])('%s keeps its meaning, and the warning gives both', (text, here, inRoll20) => {
  expect(saidOf(text).cause.code).toBe('read-otherwise-elsewhere');
  for (const own of [mean(text), mean(text, 'tumble'), mean(offered(text, /reads it as/))])
    expect(own).toBeCloseTo(here, 9);
  for (const other of [mean(text, 'roll20'), mean(offered(text))]) expect(other).toBeCloseTo(inRoll20, 9);
  expect(open(text, 'tumble').warnings).toEqual([]);
});

test('Roll20 explodes before it keeps', () => {
  expect(mean('4d6kh3!')).toBeCloseTo(15.04, 2);
  expect(mean('4d6kh3!', 'roll20')).toBeCloseTo(12.8, 1);
  expect(offered('4d6kh3!')).toBe('4d6!kh3');
});

test("AnyDice's `12d(3d6)` rolls twelve totals", () => {
  expect(mean('12d(3d6)kh6')).toBeCloseTo(48.93, 2);
  // From Icepool's notebook on ability scores.
  expect(mean(offered('12d(3d6)kh6'))).toBeCloseTo(76.441554, 6);
});

test('a bare `r` is refused, with what each tool means by it', () => {
  expect(mean(offered('2d6r<2', /Roll20, write/))).toBeCloseTo(9, 9);
  expect(mean(offered('2d6r<2', /Foundry, write/))).toBeCloseTo(47 / 6, 9);
});

// The examples of the "Dice Specification" in Roll20's Dice Reference.
test.each([
  ['3d6>3', 2],
  ['10d6<4', 20 / 3],
  ['3d6>3f1', 1.5],
  ['10d6<4f>5', 10 / 3],
  ['3d6!', 12.6],
  ['3d6!>5', 15.75],
  ['5d6!!', 21],
  ['5d6!!5', 21],
  ['5d6!p', 20],
  ['5d6!p>5', 23.75],
  ['2d10r<2', 13],
  ['8d6r', 32],
  ['8d6r2r4r6', 24],
  ['2d10ro<2', 12.6],
  ['8d6sd', 28],
  ['4dF', 0],
  ['{3d20+5}>21', 0.75],
  ['{2d6!}>4', 1.2],
  ['{1d6+1, 1d6+2}>6', 5 / 6],
  ['{[[2d6]]+1}>8', 7 / 12],
  ['(1+2)d(2*3)', 10.5],
  ['ceil(1d6/2)', 2],
  ['round(1d6/4)', 1],
  ['floor(1d4*1.5)', 3.5],
  ['floor(1d2/2+1d2/2)', 1.25],
  ['ceil(6/1d4)', 13 / 4],
  ['abs(1d4-3)', 1],
  ['1d6%2', 0.5],
  ['2d6r1!', 10],
])('in Roll20, %s', (text, expected) => expect(mean(text, 'roll20')).toBeCloseTo(expected, 9));

// Foundry's "Dice Modifiers", and the comments of its `Die` class.
test.each([
  ['1d10r1', 5.95],
  ['1d20r<10', 12.975],
  ['1d20rr<3', 11.5],
  ['5d10x10', 275 / 9],
  ['6d10xo10', 36.3],
  ['2d20kh', bestOfTwoD20],
  ['4d6d', bestThreeOfFour],
  ['1d6min2', 11 / 3],
  ['20d20cs>10', 10],
  ['6d6cf<=3', 3],
  ['6d6even', 3],
  ['3d5odd', 1.8],
  ['6d6cs>3df', 0],
  ['5d10cs>=6df=1', 2],
  ['1d6df<3', 16 / 6],
  ['1d6sf<3', 15 / 6],
  ['6d6ms>12', 9],
  ['{2d6,7}kh', 7 + 35 / 36],
  ['{4d6}kh3', 14],
])('in Foundry, %s', (text, expected) => expect(mean(text, 'foundry')).toBeCloseTo(expected, 9));

test.each([
  ['roll20', '1d6/2'],
  ['roll20', '2d6ro1!'],
  ['roll20', '4d6!pkh3'],
  ['roll20', '5d6>3f<3'],
  ['roll20', '(1d6-3)%2'],
  ['foundry', '5d10x2>=8'],
  ['foundry', '4d6min2cs>=2'],
] as const)('what cannot be said is refused: %s, %s', (dialect, text) => {
  expect(saidOf(text, dialect)).toMatchObject({ severity: 'error', cause: { code: 'roll-not-translated' } });
});

test("a sheet's values are parameters, and a parameter named L is taken away", () => {
  expect(mean('1d20+@{selected|str}+?{Bonus|0}', 'roll20', { str: 3, Bonus: 1 })).toBeCloseTo(14.5, 9);
  expect(mean('1d20+@abilities.str.mod', 'foundry', { abilities_str_mod: 3 })).toBeCloseTo(13.5, 9);
  expect(mean('(dice)d10!>10>8f1', 'roll20', { dice: 9 })).toBeCloseTo(2, 9);
  expect(mean('4d6-L', undefined, { L: 2 })).toBeCloseTo(12, 9);
});

test('a letter that drops a die says so, and how to take a parameter away', () => {
  expect(mean('4d6-L')).toBeCloseTo(bestThreeOfFour, 9);
  expect(saidOf('4d6-L')).toMatchObject({ severity: 'note', cause: { code: 'letter-drops-die', letter: 'L' } });
  expect(mean('4d6 - L', undefined, { L: 2 })).toBeCloseTo(12, 9);
});

test('a word that changes a roll is not taken for a remark', () => {
  for (const text of ['/r 1d20 adv', '/r 4d6 kh', '/r 4d6 drop lowest']) expect(saidOf(text).severity).toBe('error');
});

test('a chat command is no path, and a path is no chat command', () => {
  expect(['/r 1d20', '/r/x', '/r x.rule'].map(isRulePath)).toEqual([false, true, true]);
});

test.each([
  ['1d6+1d8+1d12 k2', 6931 / 576],
  ['[middle 1 of 5d20]', 10.5],
  ['[absolute d6 - d6]', 35 / 18],
  ['3d[explode d6]', 12.6],
  ['[highest 2 of 2d6 and 1d8]', 2689 / 288],
  ['[3d6 contains 6]', 91 / 216],
  ['d4d6', 8.75],
])('the hint for %s has its odds', (text, expected) => expect(mean(offered(text))).toBeCloseTo(expected, 9));

test.each([
  ['[highest 3 of 5d[explode d10]]', '5d10!!kh3'],
  ['[middle 1 of 4d6]', 'nth(4d6, 2)'],
  ['{1,2}@4d6', '4d6kh2'],
  ['nd6', '(n)d6'],
  ['output 3d6', 'output total = 3d6'],
  ['output d6 = 6', 'output total = d6 == 6'],
  ['output x = {d8, d6}kh1 label "Best"', 'max(d8, d6)'],
])('the hint for %s is %s', (text, expected) => expect(offered(text)).toBe(expected));

describe('in a rule file', () => {
  const warned = (text) => open(text).warnings.map(({ cause }) => `${cause.dice} ${cause.comparison} ${cause.value}`);

  test('a sum that is compared with what is meant for one die draws a warning', () => {
    expect(warned('let roll = 3d6\noutput x = (roll >= 5) - (roll == 1)')).toEqual(['roll >= 5', 'roll == 1']);
    expect(warned('output hits = 5d10>7')).toEqual(['5d10 > 7']);
    expect(distance(oddsOf('output hits = 5d10>7'), oddsOf('5d10 > 7'))).toBe(0);
  });

  test.each([
    'output x = 2d6 <= 6',
    'output x = 2d6 == 2',
    'output x = 3d6 <= 4',
    'output x = 2d20kh1 >= 2',
    'output x = 2d6ro<2',
    'let roll = 3d6\noutput x = count(roll >= 5) - count(roll == 1)',
    'let roll = 3d6\nroll -= 2\noutput x = roll == 1',
    'let roll = 3d6\nfunction one(roll) { return roll == 1 }\noutput x = one(d6)',
  ])('%j draws none', (text) => expect(warned(text)).toEqual([]));
});
