import { describe, expect, test } from 'vitest';
import { fractionText, settingText } from '../../src/analysis/index.js';
import { tune, tuneTargets } from '../../src/balance/index.js';
import { renderDiagnostic } from '../../src/language/index.js';
import { analysisOf, asked, crookedWorkers, goalOf, varied } from './asked.js';

// Expected figures are worked by hand: d20 >= n has the chance (21 − n)/20.

async function tuned(rule: string, set: string, vary: string, goal: string, options = {}) {
  return tune(asked(rule, set, { varied: vary }), varied(vary), await goalOf(goal), options);
}

async function answer(rule: string, vary: string, goal: string, set = '') {
  const { status, best, nearest, ties, shown, passedOver } = (await tuned(rule, set, vary, goal)).rows[0]!;
  return {
    status,
    best: best && settingText(best.setting),
    nearest: nearest && settingText(nearest.setting),
    exact: best?.figure.exact && fractionText(best.figure.exact),
    ties: ties.map(settingText),
    shown: shown.map(({ setting }) => settingText(setting)),
    passedOver: passedOver.map(({ setting, reason }) => `${settingText(setting)} ${reason}`),
  };
}

describe('a goal', () => {
  test('warns once of a die that it tries, however many runs hold it', async () => {
    const codes: string[] = [];
    const onWarning = ({ cause }) => codes.push(cause.code);
    const rule = 'param weapon = d6\noutput damage = roll(weapon)';
    await tuned(rule, '', 'weapon=d6,2d6ro<2', 'mean(damage) = 8', { onWarning });
    expect(codes).toEqual(['read-otherwise-elsewhere']);
  });

  test('finds the DC of the low-ceiling run, with its neighbours', async () => {
    // At +4 against DCs 4 to 8: 1 × 1 × 19/20 × 18/20 × 17/20.
    expect(await answer('low-ceiling/run', 'base_dc=1..30', 'P(crossed) = 70%', 'bonus=4 squares=5')).toMatchObject({
      status: 'near',
      best: 'base_dc=4',
      exact: '2907/4000',
      shown: [2, 3, 4, 5, 6].map((dc) => `base_dc=${dc}`),
    });
  });

  test.each([
    ['P(value) = 70%', 'met', 'dc=7'],
    ['value = 70%', 'met', 'dc=7'],
    ['P(value) >= 70%', 'met', 'dc=7'],
    ['P(value) > 70%', 'met', 'dc=6'],
    ['P(value) >= 71%', 'met', 'dc=6'],
    ['P(value) <= 74%', 'met', 'dc=7'],
    ['P(value) < 70%', 'met', 'dc=8'],
    ['70% <= P(value)', 'met', 'dc=7'],
    ['60% <= P(value) <= 90%', 'met', 'dc=6'],
    ['P(value) = 71%', 'near', 'dc=7'],
  ])('%s is %s by %s', async (goal, status, best) => {
    expect(await answer('d20 >= dc', 'dc=1..20', goal)).toMatchObject({ status, best, ties: [] });
  });

  test('ties are decided on fractions, where doubles would break them', async () => {
    for (let dc = 2; dc <= 20; dc++) {
      const goal = `P(value) = ${(21 - dc) * 5 + 2.5}%`;
      expect(await answer('d20 >= dc', 'dc=1..20', goal)).toMatchObject({ best: `dc=${dc - 1}`, ties: [`dc=${dc}`] });
    }
  });

  test('assumes nothing is monotonic', async () => {
    expect(await answer('2d6 == n', 'n=2..12', 'P(value) = 5/36')).toMatchObject({ best: 'n=6', ties: ['n=8'] });
  });

  test('a value that is not near is still named, but one that misses an inequality is no answer', async () => {
    expect(await answer('d20 >= dc', 'dc=15..20', 'P(value) = 70%')).toMatchObject({ status: 'far', best: 'dc=15' });
    expect(await answer('d20 >= dc', 'dc=15..20', 'P(value) >= 31%')).toMatchObject({
      status: 'unmet',
      best: null,
      nearest: 'dc=15',
    });
  });

  test('gives a row for each cell of a sweep', async () => {
    const { rows } = await tuned('d20 + bonus >= dc', 'bonus=0..3', 'dc=1..30', 'P(value) = 70%');
    expect(rows.map(({ place, best }) => [place.get('bonus'), best?.setting.get('dc')])).toEqual(
      [0, 1, 2, 3].map((bonus) => [bonus, 7 + bonus]),
    );
  });

  test('passes over what is refused, never ends or has no value', async () => {
    const rule = `param dc = 5 in 1..21\nrequire dc != 3 "Not three."\noutput tries = 1\nwhile d20 < dc { tries += 1 }`;
    expect(await answer(rule, 'dc=1,3,11,21,22', 'mean(tries given tries > 1) = 3')).toMatchObject({
      best: 'dc=11',
      passedOver: ['dc=1 no_value', 'dc=3 refused', 'dc=21 never_ends', 'dc=22 refused'],
    });
  });

  test('varies two parameters around a `require` that joins them', async () => {
    const rule = `param a = 1\nparam b = 2\nrequire a < b "In order."\nlet r = d10\noutput inside = r >= a and r <= b`;
    const found = await answer(rule, 'a=1..4 b=1..4', 'P(inside) = 30%');
    expect(found).toMatchObject({ best: 'a=1 b=3', ties: ['a=2 b=4'] });
    expect(found.passedOver).toHaveLength(10);
  });

  test('stops where the exact solver gives up, if exact figures were asked for', async () => {
    const options = { budget: 1e-6, method: 'exact' };
    await expect(tuned('50d10kh25 >= n', '', 'n=1..2', 'P(value) = 50%', options)).rejects.toThrow(
      'The exact solver gave up',
    );
  });

  test('a figure whose bounds straddle the limit meets no inequality', async () => {
    // The sd of d6! is √10.64, or 3.26190128606001…, which the solver only bounds.
    const found = await answer('d6! * n', 'n=1,2', 'sd(value) >= 3.26190128606');
    expect(found).toMatchObject({ best: 'n=2', passedOver: ['n=1 undecided'] });
  });

  test('a failed cross-check gives no figure', async () => {
    const { rows, crosscheck } = await tuned('d20 >= dc', '', 'dc=1..20', 'P(value) = 70%', {
      workers: crookedWorkers,
    });
    expect([rows, crosscheck.status]).toEqual([[], 'failed']);
    expect(crosscheck.disagreements.map(({ cell }) => cell).join()).toContain('dc=7');
  });

  test.each([
    ['', 'base_dc=1..5', 'P(crossed) = 70', 'Did you mean `70%`?'],
    ['', 'base_cd=1..5', 'P(crossed) = 70%', 'Did you mean `base_dc`?'],
    ['base_dc=1..3', 'base_dc=1..5', 'P(crossed) = 70%', 'both swept and varied'],
    ['', 'base_dc=1,2,1', 'P(crossed) = 70%', 'the value 1 twice'],
    ['squares=-1', 'base_dc=1..5', 'P(crossed) = 70%', '`squares` cannot be -1'],
    ['bonus=1..999', 'base_dc=1..999', 'P(crossed) = 70%', 'the limit is 100,000'],
  ])('refuses %s --vary %s --goal %s', async (set, vary, goal, message) => {
    await expect(tuned('low-ceiling/run', set, vary, goal)).rejects.toThrow(message);
  });
});

describe('targets', () => {
  const check = (targets: string) =>
    analysisOf(
      `rule: d20 + bonus * step >= dc\nset: { dc: 15, step: 1 }\nsweep: { bonus: 0..5 }\ntargets:\n${targets}`,
    );

  test('ranks by targets met, then by shortfall', async () => {
    const analysis = await check(
      '- { where: { bonus: 0 }, expect: "value = 40%" }\n- { where: { bonus: 5 }, expect: "value >= 90%" }',
    );
    const { ranking, ties, current } = await tuneTargets(analysis, varied('dc=10..16 step=1..2'));
    // 40% needs DC 13, and 90% then needs +10. Next: one target met and the other 5 points off.
    expect(
      ranking.slice(0, 2).map(({ setting, rank, met, shortfall }) => [settingText(setting), rank, met, shortfall]),
    ).toEqual([
      ['dc=13 step=2', 1, 2, 0],
      ['dc=12 step=2', 2, 1, 0.05],
    ]);
    expect([ties, current.get('dc')]).toEqual([[], 15]);
  });

  test('among equals the smallest change comes first', async () => {
    const analysis = await check('- { where: { bonus: 0 }, expect: "50% <= value <= 60%" }');
    const { ranking, ties } = await tuneTargets(analysis, varied('dc=1..20'));
    expect([settingText(ranking[0]!.setting), ...ties.map(settingText)]).toEqual(['dc=11', 'dc=10', 'dc=9']);
    expect(ranking.slice(0, 4).map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
  });

  test('a failed cross-check gives no ranking', async () => {
    const analysis = await check('- { expect: "value >= 50%" }');
    const { ranking, crosscheck } = await tuneTargets(analysis, varied('dc=9..12'), { workers: crookedWorkers });
    expect([ranking, crosscheck.status]).toEqual([[], 'failed']);
  });

  test('refuses to vary what a target picks by', async () => {
    const analysis = await check('- { where: { dc: 15 }, expect: "value >= 50%" }');
    await expect(tuneTargets(analysis, varied('dc=9..12'))).rejects.toThrow('picks its cells by it');
  });
});

test.each(['both', 'simulate'] as const)(
  'a fault names the setting that was tried, by the method %s',
  async (method) => {
    const analysis = await analysisOf('rule: d6 / n\nset: { n: 2 }\ntargets: [{ expect: mean(value) > 1 }]');
    const { diagnostic } = await tuneTargets(analysis, varied('n=1,0'), { method }).catch((error) => error);
    const [english, french] = (['en', 'fr'] as const).map(
      (lang) => renderDiagnostic(diagnostic, { lang }).split('\n')[0],
    );
    expect(english).toMatch(/error: .* zero\. \(While trying n=0\.\)$/);
    expect(french).toMatch(/erreur\s: .* zéro\. \(En essayant n=0\.\)$/);
  },
);
