import { describe, expect, it } from 'vitest';
import { commandWord, tableFileName } from '../../../src/workbench/page/dialogs/file-names.js';
import { withTarget } from '../../../src/workbench/project/edits.js';
import { amountText, inOtherCells } from '../../../src/workbench/project/formulas.js';
import { analystOf, figuresOf, opening, sceneOf, silently, typed } from '../in-place.js';

const few = 'trials: 1000\n';
const lowCeiling = () => ({ ...opening(), analysis: opening().analysis + few });
const cell = (values = {}) => new Map<string, string>(Object.entries(values));

async function find(project, param: string, goal: string, { held = {}, from = '', to = '' } = {}) {
  const answer = await analystOf().tune(silently, sceneOf(project), { param, goal, from, to, held: cell(held) });
  const [row] = answer.rows;
  const offered = row.tried
    .filter(({ rank }) => rank !== 'neighbour')
    .map(({ value, figure }) => `${value}: ${figure}`);
  return { ...answer, ...row, offered };
}

describe('Find a DC', () => {
  it('tries negative values', async () => {
    // One square at DC 5: at −2, a 7 or more passes.
    const found = await find(lowCeiling(), 'bonus', 'crossed = 70%', { held: { squares: '1' } });
    expect(found).toMatchObject({ status: 'met', offered: ['-2: 70.0%'], atEnd: false });
  });

  it('offers the hardest of the DCs that tie, and names the others', async () => {
    const found = await find(typed('d20 + 5 >= dc', few), 'dc', 'P(value) >= 100%');
    expect(found).toMatchObject({ offered: ['6: 100%'], asGood: ['-10..5'] });
    expect(found.tried).toContainEqual({ value: '7', figure: '95.0%', rank: 'neighbour' });
  });

  it('offers both ends of a tie that lies inside the range', async () => {
    // 12 to 14, over 3 and rounded down, all ask a d6 for 4.
    const found = await find(typed('d6 >= dc / 3', `set: { dc: 9 }\n${few}`), 'dc', 'P(value) = 50%');
    expect(found).toMatchObject({ offered: ['12: 50.0%', '14: 50.0%'], asGood: ['13'] });
  });

  it('goes further while the answer lies at an end, unless that end was typed', async () => {
    const project = typed('d100 >= dc', few);
    expect((await find(project, 'dc', 'P(value) = 25%')).offered).toEqual(['76: 25.0%']);
    expect(await find(project, 'dc', 'P(value) = 25%', { to: '40' })).toMatchObject({
      offered: ['40: 61.0%'],
      atEnd: true,
    });
  });

  it('goes further where all the first values tie', async () => {
    // Nothing up to DC 41 can fail, and a 7 or more comes up 70% of the time.
    expect((await find(typed('d20 + 40 >= dc', few), 'dc', 'P(value) = 70%')).offered).toEqual(['47: 70.0%']);
  });

  it('keeps clear of values that the roll cannot take', async () => {
    const found = await find(typed('d(sides)', few), 'sides', 'mean(value) = 5.5');
    expect(found).toMatchObject({ offered: ['10: 5.50'], range: { min: 1 } });
  });

  it('finds the highest figure, with best play found for each value', async () => {
    // A 1 to 3 is rerolled for 3.5 + gift: at gift 1, (4.5 × 4 + 5 + 6) / 6. At gift 2, (5.5 × 5 + 6) / 6, less 4.
    const rule = `param gift = 0 in 0..3
      output kept = d6
      aim highest kept
      choose again
      if again { kept = d6 + gift }
      if gift > 1 { kept -= 4 }`;
    const found = await find(typed(rule, few), 'gift', 'highest mean(kept)');
    expect(found).toMatchObject({ offered: ['1: 4.83'], atBest: true, range: { min: 0, max: 3 } });
  });
});

describe('One trial', () => {
  const play = (project, until: string, held = {}) =>
    analystOf().trace(silently, sceneOf(project), { held: cell(held), until, turn: 0 });

  it.each([
    ['the opening view', opening(), 'result == "stopped"'],
    ['a coin', typed('d2'), 'value >= 2'],
    ['a sure thing', typed('d6 > 0'), 'value'],
  ])('suggests a trial that %s has', async (_, project, condition) => {
    expect((await figuresOf(project)).condition).toBe(condition);
    expect((await play(project, condition)).heading).toContain(condition);
  });

  it('looks in other cells for what the middle one cannot give, and says where it played', async () => {
    // At +1, no roll misses DC 7 by more than 5. Over six squares, DC 10 can be.
    const { outputs, place } = await play(opening(), 'result == "bumped"');
    expect([outputs.at(-1)!.text, place]).toEqual(['bumped', 'Acrobatics bonus: 1 · Zone width (squares): 6']);
  });

  it('stays in a cell that is held', async () => {
    const project = typed('d2 + b', 'sweep: { b: 0..2 }');
    expect(await play(project, 'value == 4', { b: '0' })).toMatchObject({ heading: null, place: 'B: 0' });
  });

  it('tells a choice apart from an `if`', async () => {
    const project = typed('output kept = d6\naim highest kept\nchoose again\nif again { kept = d6 }');
    const { lines, atBest } = await play(project, '');
    expect(lines.filter(({ kind }) => kind === 'choice').map(({ place }) => place!.line)).toEqual([3]);
    expect([atBest, lines.find(({ depth }) => depth === 1)!.text]).toEqual([
      true,
      expect.stringContaining('3.50 with true'),
    ]);
  });
});

describe('what the fields write', () => {
  it.each([
    ['1', 'chance', '1%'],
    ['1.5', 'chance', '1.5%'],
    ['0,125', 'chance', '0.125%'],
    ['72,5 %', 'chance', '72.5%'],
    ['1/6', 'chance', '1/6'],
    ['−1,3', 'number', '-1.3'],
    ['1,250', 'number', '1,250'],
  ] as const)('reads %j, for a %s, as %j', (text, unit, amount) => expect(amountText(text, unit)).toBe(amount));

  it('compares with other cells, whatever they are called', async () => {
    const project = typed(
      'param b = 0\noutput value = d4 + b',
      'roster: [{ name: "Tom, the elder", b: 0 }, { name: Ada, b: 2 }]',
    );
    // The averages are 2.5 and 4.5.
    const targets = [
      `value - ${inOtherCells('mean(value) + 1', { axis: 'name', value: 'Tom, the elder' })} <= 1`,
      `value <= 1.5 * ${inOtherCells('value', { axis: 'name', summary: 'min' })}`,
    ];
    const aimed = [...targets, targets[0]!].reduce((edited, each) => withTarget(edited, each, new Map()), project);
    expect((await figuresOf(aimed)).targets.map(({ status }) => status)).toEqual(['met', 'missed']);
  });
});

describe('exports', () => {
  it('give a table the caption that it has on screen', async () => {
    const scene = sceneOf(typed('d2\nd4', `${few}charts: [{ type: distribution, view: at_least }]`));
    const analyst = analystOf();
    for (const format of ['html', 'tsv', 'markdown', 'bbcode', 'latex', 'typst'] as const)
      expect((await analyst.exported(silently, scene, format)).split('\n')[0]).toContain(
        'Chance of this result or more',
      );
    expect(tableFileName('odds', 'Chance (at least) · bonus=−2')).toBe('odds.chance-at-least-bonus--2.csv');
  });

  it('say where a table of both versions is held', async () => {
    const keys = `${few}sweep: { a: 1..2 }\ncharts: [{ type: distribution, where: { a: 2 } }]`;
    const [project, pinned] = ['d2', 'd4'].map((die) => typed(`param a = 1\noutput x = ${die} + a`, keys));
    const copied = await analystOf().exported(silently, sceneOf(project, { pinned }), 'tsv');
    expect(copied.split('\n').slice(0, 3)).toEqual(['Chance of each result · A: 2', '', 'X\tPinned\tNow']);
  });

  it('keep a caption in one cell of a spreadsheet', async () => {
    const rule = 'param a = 1\noutput x = d2 + a';
    const measures = `measures: { m: { formula: mean(x), label: '"Big" hits; all' } }`;
    const scene = sceneOf(typed(rule, `${few}${measures}\nsweep: { a: 1..2 }\ncharts: [{ type: bar }]`));
    expect(await analystOf().exported(silently, scene, 'tsv')).toMatch(/^"""Big"" hits; all"\n\nA\t/);
  });

  it.each([
    ['run.yaml', 'run.yaml'],
    ['ma règle (1).yaml', '"ma règle (1).yaml"'],
    ["it's $5.yaml", `'it'\\''s $5.yaml'`],
    ['-x.yaml', './-x.yaml'],
  ])('write %j in a command as %s', (file, word) => expect(commandWord(file)).toBe(word));
});
