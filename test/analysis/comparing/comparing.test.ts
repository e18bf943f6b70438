import { describe, expect, it } from 'vitest';
import {
  comparedAxes,
  formatFigure,
  overrideAnalysis,
  runAnalysis,
  type Results,
} from '../../../src/analysis/index.js';
import { chartsOf, formatGrid, gridOf, tableCsv } from '../../../src/report/index.js';
import { checkAnalysis, pair, refresh } from '../../embed/in-memory.js';
import { ask, fraction, read, run, span } from '../asking.js';

const figures = ({ cells }: Results, name = 'm') => cells.map(({ measures }) => measures.get(name)!);
const fractions = (results: Results, name = 'm') => figures(results, name).map(fraction).join(' ');
const statuses = ({ targets }: Results) => targets.map(({ status }) => status);

// By hand, in quarters: 5 + bonus − dc. The cells are (0, 3), (0, 4), (1, 3), (1, 4), (2, 3) and (2, 4): 2 1 3 2 4 3.
const check = 'rule: d4 + bonus >= dc\nsweep: { bonus: 0..2, dc: [3, 4] }\nmeasures:\n  pass: P(value)\n';

describe('a formula that compares cells', () => {
  it.each([
    ['pass[bonus=0]', '1/2 1/4 1/2 1/4 1/2 1/4'],
    ['pass - pass[dc=4]', '1/4 0 1/4 0 1/4 0'],
    ['P(value) [ dc = 4, bonus = +1 ]', '1/2 1/2 1/2 1/2 1/2 1/2'],
    ['(pass * dc)[dc=4][dc=3]', '1 1 2 2 3 3'],
    ['-pass[dc=4] ^ 2', '-1/16 -1/16 -1/4 -1/4 -9/16 -9/16'],
    ['max(pass over bonus)', '1 3/4 1 3/4 1 3/4'],
    ['min(pass over dc)', '1/4 1/4 1/2 1/2 3/4 3/4'],
    ['average(pass over bonus, dc)', '5/8 5/8 5/8 5/8 5/8 5/8'],
    ['max(min(pass over dc) over bonus)', '3/4 3/4 3/4 3/4 3/4 3/4'],
    ['max(0,5 * P(value) over dc)[bonus=0]', '1/4 1/4 1/4 1/4 1/4 1/4'],
    ['max(pass[dc=4], 0.5)', '1/2 1/2 1/2 1/2 3/4 3/4'],
    ['max(1 / (dc - 3) over dc)', '     '],
  ])('works out %s', async (formula, expected) => {
    expect(fractions(await run(`${check}  m: ${formula}`))).toBe(expected);
  });

  it.each([
    ['rule: { Low die: d4, B: d6 }', '[rule=low die]', '0 1'],
    ['rule: d4 + n\nroster: [{ name: "Tom, Sr", n: 1 }, { name: Ada, n: 3 }]', '[name="Tom, Sr"]', '0 2'],
    ["rule: d4 + n\nroster: [{ name: L'Ours, n: 1 }, { name: Ada, n: 3 }]", '[name=L’Ours]', '0 2'],
    ['rule: d4 + n\nsweep: { kit: { Old hand: { n: 5 }, New: { n: 1 } } }', '[kit=Old hand]', '0 -4'],
    ['rule: ./sum.rule\nsweep: { xs: [[1, 2], [7]] }', '[xs=[1, 2]]', '0 4'],
    ['rule: ./sum.rule\nsweep: { twice: [false, true] }', '[twice=no]', '0 1'],
    ['rule: d4 + n\nset: { n: 2 }', '[n=2]', '0'],
  ])('finds the cell in %j', async (head, place, expected) => {
    const texts = {
      'sum.rule': 'param xs = [1]\nparam twice = false\noutput value = sum(xs) + (if twice then 1 else 0)',
    };
    const text = `${head}\nmeasures:\n  m: mean(value) - mean(value)${place}`;
    expect(fractions(await run(text, { method: 'exact' }, texts))).toBe(expected);
  });

  it('keeps a chance a chance, and makes a ratio of chances a number', async () => {
    const { measures } = await run(`${check}  a: pass - average(pass over dc)\n  b: pass / pass[dc=3]`);
    expect(measures.map(({ unit }) => unit)).toEqual(['chance', 'chance', 'number']);
  });

  it('spans the whole axis whatever a target picks', async () => {
    const results = await run(`${check}targets: [{ where: { bonus: 0, dc: 3 }, expect: max(pass over bonus) = 100% }]`);
    expect(statuses(results)).toEqual(['met']);
  });

  it('is asked on a command line', async () => {
    const analysis = ask('d4 + n', ['n=1,4'], ['m=mean(value) / mean(value)[n=1]']);
    expect(fractions(await runAnalysis(analysis, { method: 'exact' }))).toBe('1 13/7');
  });

  it.each([
    'value check.yaml pass[bonus=1] - pass[bonus=0] dc=4',
    'value check.yaml min(pass over bonus, dc)',
    'value "d4 + bonus >= 4" bonus=0,1 P(value)[bonus=1] - P(value)[bonus=0]',
  ])('fills the marker %s', async (request) => {
    const files = { 'check.yaml': checkAnalysis };
    expect(await refresh('a.md', `A ${pair(request)}`, { files })).toBe(`A ${pair(request, '25.0%')}`);
  });

  it('names the axes that a narrower run must keep', async () => {
    const analysis = await read(
      `${check}  m: pass[dc=3]\ntargets: [{ expect: min(pass over bonus) falls as dc rises }]`,
    );
    expect([...comparedAxes(analysis)]).toEqual(['dc', 'bonus']);
  });

  it('leaves out a target whose other cell the values given take away', async () => {
    const analysis = await read(`${check}targets:\n  - expect: pass >= pass[dc=4]\n  - expect: pass <= pass[dc=3]`);
    const { targets, warnings } = overrideAnalysis(analysis, { assignments: [span('dc=3')] });
    expect([targets, warnings.map(({ cause }) => cause.code)]).toEqual([[analysis.targets[1]], ['target-left-out']]);
  });
});

describe('the names of measures', () => {
  it('may come in any order, and `over` and `average` are free', async () => {
    const results = await run(`${check}  m: max(over over dc) + average\n  over: pass[bonus=0]\n  average: 1`);
    expect(fractions(results)).toBe('3/2 3/2 3/2 3/2 3/2 3/2');
  });

  it('hide a parameter only from the measures below them', async () => {
    const results = await run('rule: d4 + n\nset: { n: 2 }\nmeasures: { a: n, n: n * 10, b: n }');
    expect(['a', 'n', 'b'].map((name) => fractions(results, name))).toEqual(['2', '20', '20']);
  });
});

// The deviation of an exploding die is no fraction, and rises with its sides.
describe.each(['exact', 'simulate'] as const)('a cell compared with itself, by the method %s', (method) => {
  const head = `rule: d(n)!\ntrials: 5000\nroster: [{ name: A, n: 4 }, { name: Twin, n: 4 }, { name: B, n: 20 }]
measures:\n  x: sd(value)\n`;

  it.each([
    ['x[name=A] - x', 0],
    ['x / x[name=A]', 1],
    ['(x + 1 - x[name=Twin]) * 3', 3],
    ['x / min(x over name)', 1],
    ['sqrt(x) - sqrt(x)[name=A]', 0],
  ])('leaves no doubt in %s', async (formula, value) => {
    const [own, twin, other] = figures(await run(`${head}  m: ${formula}`, { method }));
    const expected = method === 'exact' ? { value, bounds: null } : { interval: { low: value, high: value } };
    expect([own, twin]).toMatchObject([expected, expected]);
    const { low, high } = other.bounds ?? other.interval!;
    expect(high).toBeGreaterThan(low);
  });

  it('decides its targets', async () => {
    const expected = ['x = x[name=A]', 'x <= min(x over name)', 'x < 1.000001 * x[name=A]', 'x < x[name=Twin]'];
    const targets = expected.map((text) => `  - { where: { name: A }, expect: "${text}" }`).join('\n');
    const results = await run(`${head}targets:\n${targets}`, { method });
    expect(statuses(results)).toEqual(['met', 'met', 'met', 'missed']);
    expect(results.targets[3].detail).toContain('exactly on the limit');
  });
});

it('prints a simulated chance less itself as 0%, and a chance that never came up as under 0.1%', async () => {
  const results = await run(`${check}  m: pass - pass[dc=3]\n  rare: P(value and dc > 9)`, { method: 'simulate' });
  const printed = ['m', 'rare'].map((name) => formatFigure(figures(results, name)[0], 'chance', { lang: 'en' }));
  expect(printed).toEqual(['0%', '<0.1%']);
});

it('tells a chance, and the multiple of another that it is held against, as percentages', async () => {
  const target = '{ where: { bonus: 1, dc: 3 }, expect: "pass >= 1.2 * pass[dc=4]" }';
  expect((await run(`${check}targets: [${target}]`)).targets[0].detail).toBe('75%, against 60%');
});

it('does not take two simulated medians that agree for equal', async () => {
  const text = 'rule: d3 + 0 * n\ntrials: 5000\nsweep: { n: [1, 2] }\ntargets:\n';
  const target = '  - { where: { n: 2 }, expect: "median(value) = median(value)[n=1]" }';
  expect(statuses(await run(text + target, { method: 'simulate' }))).toEqual(['undecided']);
});

it('labels a solved cell’s comparison with one that was only simulated', async () => {
  const results = await run(
    `rule: { Small: d4, Large: ./large.rule }\nallow_unchecked: true\ntrials: 2000
measures:\n  own: mean(value)\n  m: own[rule=Large] - own\ncharts: [{ type: bar, value: [own, m] }]`,
    { budget: 0.001 },
    {
      'large.rule':
        'let a = 0\nlet b = 1\nrepeat 12 {\n a = (a * 7 + d100) mod 9973\n b = (b * a + d100) mod 997\n}\noutput value = b mod 2',
    },
  );
  expect(results.cells.map(({ basis }) => basis)).toEqual(['cross-checked', 'simulated']);
  // The small cell gives its exact 5/2, and no doubt of its own.
  const [[gap], [, large]] = [figures(results), figures(results, 'own')];
  expect(gap).toMatchObject({ value: null, unchecked: true });
  expect(gap.interval!.low).toBeCloseTo(large.interval!.low - 2.5, 12);
  expect(tableCsv(results).split('\n')[1]).toContain('not cross-checked');
  const grid = formatGrid(gridOf(results, chartsOf(results)[0]), 'markdown', { lang: 'en' });
  expect(grid).toMatch(/Small *\| *2\.50 *\| *−[\d.]+\\?\* *\|/);
});
