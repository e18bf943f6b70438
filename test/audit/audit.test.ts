import { describe, expect, test } from 'vitest';
import { auditStrategy } from '../../src/audit/index.js';
import { optimise } from '../../src/strategy/index.js';
import { cellOf } from '../support/cell.js';
import {
  misreading,
  missingOption,
  misvaluing,
  picking,
  reroll,
  reversingAim,
  spoiling,
  type Fault,
} from './planting.js';

function audited(rule: string, fault: Fault = (sound) => sound, params = {}, seed = 1) {
  const { program, setting } = cellOf(rule, params);
  return auditStrategy(program, setting, fault(optimise)(program, setting), { seed });
}

const codesOf = (rule: string, fault: Fault) => [...new Set(audited(rule, fault).findings.map(({ code }) => code))];

/** The optimiser solves a rule that differs in one piece of text, and hands back the right one to be played. */
const solving =
  (rule: string, right: string, wrong: string, { playsIt = false } = {}): Fault =>
  (sound) =>
  (program, setting) => {
    const other = cellOf(rule.replace(right, wrong));
    const strategy = sound(other.program, other.setting);
    if (playsIt) return strategy;
    const { program: played } = sound(program, setting).played;
    return {
      ...strategy,
      played: { program: played, setting: { ...setting, tables: strategy.played.setting.tables } },
    };
  };

const pig = `output turns = 0
aim lowest turns
let banked = 0
while banked < 20 {
  turns += 1
  let risked = 0
  while banked + risked < 20 {
    choose move in ["roll", "bank"] where move == "roll" or risked > 0
    if move == "bank" { break }
    let die = d6
    if die == 1 {
      risked = 0
      break
    }
    risked += die
  }
  banked += risked
}`;

const waiting = `output prize = 0
aim highest prize
while true {
  choose move in ["wait", "go", "leave"]
  if move != "wait" { break }
}
prize = d6`;

/** Best play takes the sure 5, unless it knows what the second decision is worth. */
const detour = `output prize = 5
aim highest prize
choose explore
if explore {
  choose door in 1..2
  prize = door * 3
}`;

const gamble = (roll: string) => `output won = false
aim highest won
choose bold
won = if bold then ${roll} else d2 == 1`;

describe('a sound strategy passes, and is tested in every situation', () => {
  test.each([
    ['a second roll', reroll],
    ['a counter, and play that goes round', pig],
    ['waiting that ties', waiting],
    ['exploding dice', 'output n = 0\naim highest n\nchoose many\nn = if many then 5d6! else 20'],
    ['dice made from an expression', `die stat = 4d6kh3\n${gamble('roll(stat, 3)kh2 >= 27')}`],
    [
      'an aim without limit, where best play never goes',
      'output ok = true\noutput n = 0\naim highest ok, then highest n\nchoose risk\nif risk {\nok = d2 == 1\nwhile true {\nchoose more\nif not more { break }\nn += 1\n}\n}',
    ],
    ['a hundred dice', gamble('100d6 > 349')],
    [
      'a fight after the decision',
      `output rounds = 0\naim lowest rounds\nchoose heavy\nlet hp = 12\nwhile hp > 0 {\nrounds += 1\nif d20 >= 8 + 4 * heavy { hp -= if heavy then d12 else d8 }\n}`,
    ],
    [
      'play that may never end',
      'output n = 0\naim highest n\nchoose risk in 1..3\nif d6 <= risk mod 3 + 1 { while true { n = d2 } }\nn = risk',
    ],
    [
      'parts of a pool',
      'output set = 0\naim highest set\nlet hand = 3d4\nchoose kept from hand\nset = largest_set(pool(kept, (3 - len(kept))d4))',
    ],
    [
      'a deck',
      'deck cards {\n3 of 1..4\n}\noutput total = 0\naim highest total\ntotal = sum(draw(cards, 2))\nwhile total < 9 {\nchoose more\nif not more { stop }\ntotal += draw(cards)\n}\nif total > 9 { total = 0 }',
    ],
  ])('%s', (_, rule) => {
    const { findings, tested, situations } = audited(rule);
    expect([findings, tested]).toEqual([[], situations]);
    expect(situations).toBeGreaterThan(0);
  });
});

describe('a planted fault is caught', () => {
  test.each<[string, string, Fault, string]>([
    ['the wrong end of the aim', reroll, reversingAim(0), 'audit-better-option'],
    [
      'a second aim ignored',
      'output a = d6\noutput b = 0\naim highest a, then highest b\nchoose up\nif up { b = 1 }',
      reversingAim(1),
      'audit-better-option',
    ],
    ['a missed option', reroll, missingOption(1), 'audit-option-missed'],
    [
      'a `where` ignored',
      `${reroll.replace('again\n', 'again where not again or score > 1\n')}`,
      misreading(({ points }) => ({ points: [{ ...points[0], where: null }] })),
      'audit-option-forbidden',
    ],
    ['a worth that is out by a millionth', reroll, misvaluing(5, 1, -1e-6), 'audit-wrong-worth'],
    [
      'a worth understated where best play never goes',
      detour,
      solving(detour, 'door * 3', 'door * 2'),
      'audit-wrong-worth',
    ],
    ['a chance misjudged in a loop', pig, solving(pig, 'die == 1', 'die == 2'), 'audit-wrong-worth'],
    ['waiting for ever', waiting, picking(null, 0), 'audit-never-ends'],
    ['the last of a tie', 'output n = d6\naim highest n\nchoose idle', picking(null, 1), 'audit-tie-misbroken'],
    [
      'a rule altered on its way to the engines',
      reroll,
      solving(reroll, '{ score = d6', '{ score = d8', { playsIt: true }),
      'audit-rule-altered',
    ],
    [
      'a table that differs from the picks',
      reroll,
      spoiling(({ played }) => played.setting.tables![0].picks.fill(0)),
      'audit-other-pick-played',
    ],
    [
      'a situation left out',
      reroll,
      spoiling(({ points }) => points[0].situations.fill(9, 0, 1)),
      'audit-situation-missing',
    ],
    ['a worse option called a tie', reroll, spoiling(({ points }) => points[0].best.fill(1)), 'audit-false-tie'],
    [
      'a wrong worth at the start',
      reroll,
      spoiling(({ worth }) => Object.assign(worth[1], { value: 4.2 })),
      'audit-wrong-start',
    ],
    ['a worth that is not a number', reroll, misvaluing(5, 1, NaN), 'audit-wrong-worth'],
  ])('%s', (_, rule, fault, code) => {
    expect(audited(rule).findings).toEqual([]);
    expect(codesOf(rule, fault)).toContain(code);
  });

  test('a situation that leaves out something that matters', () => {
    // The decision is made to see a 6 whatever was rolled, so every position has the situation of a 6.
    const blind = spoiling(({ played }) => {
      JSON.stringify(played.program.body, (key, value) => {
        if (value?.kind === 'choose') value.sees = [{ kind: 'constant', value: 6 }];
        return key === 'at' ? undefined : value;
      });
    });
    expect(codesOf(reroll, blind)).toContain('audit-wrong-worth');
  });
});

describe('where too much follows an option to list', () => {
  const rule = gamble('12d12kh6 >= 57');

  test('it is sampled, and not counted as tested', () => {
    expect(audited(rule)).toMatchObject({ findings: [], situations: 1, tested: 0 });
  });

  test('a gross fault is still caught, alike for one seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => audited(rule, misvaluing(null, 1, -0.2), {}, seed).findings);
    expect(first.map(({ code }) => code)).toContain('audit-wrong-worth');
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('a rare, large prize that no sample meets is no false alarm', () => {
    const jackpot =
      'output n = 0\naim highest n\nchoose bold\nn = if not bold then 1 else if 12d12kh6 == 72 then 100000 else 0';
    expect(audited(jackpot).findings).toEqual([]);
  });
});

// Three high faces overflow, 8 times in 125. That is for the engines to report, and is no sign of a wrong strategy.
test('an aim that can overflow draws no finding', () => {
  const rule = `die huge {
1 of 1
5 of 2, star: -1
2 of 16777216..16777217, moon: 2
}
output n = 0
let dice = roll(huge, 3)
choose way in [3, 0]
n = dice * 7 * 7
aim highest n`;
  expect(audited(rule).findings).toEqual([]);
});
