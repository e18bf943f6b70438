// Every worth here was worked out by hand.
import { describe, expect, test } from 'vitest';
import { strategyOf } from '../../src/analysis/index.js';
import { trace } from '../../src/index.js';
import { wholeOf, type ParamValue } from '../../src/language/index.js';
import type { Language } from '../../src/messages/index.js';
import { allowedOptions, diceOfTrial, playToDecision, traceJson, traceTrial, Trial } from '../../src/trace/index.js';
import { cellOf } from '../support/cell.js';

function traced(text: string, { until = '', lang = 'en' as Language, params = {} as Record<string, ParamValue> } = {}) {
  const { rule, binding } = cellOf(text, params);
  const condition = until ? wholeOf({ name: 'until', text: until }) : undefined;
  return traceTrial(rule, binding, { seed: 1, lang, until: condition, strategy: strategyOf({ binding }) });
}

const told = (text: string, options = {}) =>
  traced(text, options).lines.map(({ depth, text }) => '  '.repeat(depth) + text.replaceAll('\u00a0', ' '));
const choices = (text: string, options = {}) =>
  told(text, options).filter((line) => /choose | with | avec /.test(line));

const bet = `output won = 10
aim highest won
choose bet in ["none", "small", "large", "same"] where bet != "large" or won > 10
if bet == "small" or bet == "same" { won += d4 - 2 }`;

describe('a decision', () => {
  test('is told with what each option is worth, counting what was won before', () => {
    expect(choices(bet)).toEqual([
      'choose bet → "small" (tied with "same")',
      '  average of won: 10.50 with "small"; 10.50 with "same"; 10.00 with "none"',
    ]);
    expect(choices(bet, { lang: 'fr' })).toEqual([
      'choose bet → "small" (à égalité avec "same")',
      '  moyenne de won : 10,50 avec "small" ; 10,50 avec "same" ; 10,00 avec "none"',
    ]);
  });

  test.each([
    ['none', 'choose bet → "none" (held)', 'choose bet → "none" (option imposée)'],
    ['first', 'choose bet → "none" (the first option)', 'choose bet → "none" (la première option)'],
    [
      'large',
      'choose bet → "small" (tied with "same"; "large" is not allowed here)',
      'choose bet → "small" (à égalité avec "same" ; "large" n’est pas permis ici)',
    ],
  ])('that is held to %s hides the working of the hold', (hold, english, french) => {
    expect(told(bet, { params: { bet: hold } }).slice(0, 2)).toEqual(['won = 10', english]);
    expect(told(bet, { params: { bet: hold }, lang: 'fr' })[1]).toBe(french);
  });

  test('at random tells the option that play then takes, after the roll that made the options', () => {
    const text = 'output n = 0\naim highest n\nchoose x in d6..9 where x mod 2 == 0\nn = x';
    const options = { params: { x: 'random' }, until: 'n == 8' };
    expect(told(text, options).slice(1)).toEqual([
      expect.stringMatching(/^d6 rolls \d$/),
      'choose x → 8 (at random)',
      'n = x → 8',
    ]);
  });

  test('among parts lists the six best, as chances', () => {
    const text =
      'output six = false\naim highest six\nlet hand = pool(3, 2, 1)\nchoose kept from hand\nsix = sum(kept) + d4 >= 7';
    expect(choices(text)).toEqual([
      'choose kept → {3, 2, 1}',
      '  chance of six: 100.00% with {3, 2, 1}; 75.00% with {3, 2}; 50.00% with {3, 1}; 25.00% with {3}; 25.00% with {2, 1}; 0.00% with no dice and 2 more',
    ]);
  });

  test('has a line for each aim, and as many decimals as tell the options apart', () => {
    const text =
      'output a = 1\noutput b = 0\naim lowest a, then highest b\nchoose risk\nif risk {\nb = 1\nif d1000 == 1 { a = 2 }\n}';
    expect(choices(text)).toEqual([
      'choose risk → false',
      '  average of a: 1.000 with false; 1.001 with true',
      '  average of b: 0.00 with false; 1.00 with true',
    ]);
  });

  test('says where an option may keep play from ending', () => {
    const text =
      'output n = 1\naim highest n\nchoose dive\nif dive {\nn = 8\nlet lost = d2 == 1\nwhile lost { n = 8 }\n}';
    expect(choices(text).slice(1)).toEqual([
      '  chance that play ends: 100.00% with false; 50.00% with true',
      '  average of n: 1.00 with false; 4.00 with true',
    ]);
  });

  test('is the same whatever `until` asks for', () => {
    const text = 'param low = 1\noutput kept = d6\naim highest kept\nchoose again\nif again { kept = d6 }';
    const { decisions, outputs } = traced(text, { until: 'kept == low' });
    expect([decisions.map(({ option }) => option), outputs[0].value]).toEqual([[true], 1]);
  });

  test('leaves the mover where `until` can see it', () => {
    const text = `param ground = ["SG"] legend { "S": "start", "G": "goal", "#": "wall", edge: "wall" }
output there = false
aim highest there
mover here on ground
choose go
if go and d2 == 2 { move here to toward(here, "east") }
there = ground[here] == "goal"`;
    const endsThere = (until: string) => traced(text, { until }).outputs?.[0].value;
    expect([endsThere('here == square(2, 1)'), endsThere('here == square(1, 1)')]).toEqual([true, false]);
  });

  test('comes as data in JSON and from the library', () => {
    const worth = (option: string, best: boolean, won: number) => ({ option, best, ends: 1, aims: [won] });
    const options = [worth('none', false, 10), worth('small', true, 10.5), worth('same', true, 10.5)];
    expect(JSON.parse(traceJson(traced(bet)))).toMatchObject({
      kind: 'played',
      decisions: [{ name: 'bet', line: 3, how: 'best', option: 'small', options }],
    });
    // To reach 2, any roll but a 1 will do, and nothing can be banked before it.
    const { decisions } = trace('examples/pig', { params: { goal: 2 } });
    expect(decisions![0]).toMatchObject({ option: 'roll', options: [{ aims: [expect.closeTo(1.2, 9)] }] });
    expect(trace('d6')).not.toHaveProperty('decisions');
  });
});

test('a map shows its terrains by name, and the mover its square', () => {
  const text = `param ground = ["SG"] legend {\n"S": "start"\n"G": "goal"\nedge: "wall"\n}\nmover here on ground
move here to toward(here, "east")\noutput there = ground[here] == "goal"`;
  expect(told(text)).toEqual([
    'mover here on ground → here = 101 (A1)',
    'move here to toward(here, "east") → here = 201 (B1)',
    'there = ground[here] == "goal" → "goal" == "goal" → true',
  ]);
});

test('a trial that waits inside loops can be copied, and each copy goes on by itself', () => {
  const { program, setting } = cellOf(`output total = 0\naim highest total\ndeck bag { 3 of 100 }
for i in 1..2 {\nfor x in pool(2, 1) {\nchoose n in 0..x where n != 1 or i == 1\nif n == 2 { break }\ntotal += n\n}\ntotal += draw(bag)\n}`);
  const totals = (trial: Trial): number[] => {
    const choose = playToDecision(trial);
    if (!choose) return [trial.slots[program.outputs[0].slot]];
    return allowedOptions(program.choosing!.points[choose.point], trial).flatMap((option) => {
      const copy = trial.copy(trial.rollDie);
      copy.slots[choose.slot] = option;
      return totals(copy);
    });
  };
  // The first round adds 0, 1, 1, 2 or, by the break, 0. The second has two ways to add nothing.
  expect(totals(new Trial(program, setting, diceOfTrial(1, 1), 100))).toEqual(
    [0, 1, 1, 2, 0].flatMap((n) => [200 + n, 200 + n]),
  );
});

test('a map that a function is given shows its terrains by name, and a list that hides its name does not', () => {
  const text = `param ground = ["SG"] legend { "S": "start", "G": "goal", edge: "wall" }
function is_goal(plan) { return plan[201] == "goal" }
function is_one(ground) { return ground[1] == 1 }
output both = is_goal(ground) and is_one([1, 0])`;
  const lines = told(text).join('\n');
  expect(lines).toContain('"goal" == "goal" → true');
  expect(lines).toContain('1 == 1 → true');
});
