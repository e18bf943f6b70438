import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  askAnalysis,
  onlyCell,
  overrideAnalysis,
  parseGoal,
  performJobs,
  runAnalysis,
} from '../../../src/analysis/index.js';
import { tune, tuneTargets } from '../../../src/balance/index.js';
import { diffSubjects, tuneSubject } from '../../../src/host/index.js';
import { DiagnosticError, renderDiagnostic } from '../../../src/language/index.js';
import { english } from '../../../src/messages/cells/english.js';
import { languages } from '../../../src/messages/index.js';
import { chartSpec, drawSvg, tableCsv, tellStrategy } from '../../../src/report/index.js';
import { ask, filesOf, read, run, span } from '../../analysis/asking.js';
import { varied } from '../../balance/asked.js';
import { checkAnalysis, pairFor, refresh } from '../../embed/in-memory.js';
import { everything, games } from '../../report/advice/games.js';
import { git } from '../../support/git.js';

const files = {
  'a.rule':
    'param name = 0\nparam dc = 3 in 1..9\nparam zones = [1]\noutput hit = false\nhit = d4 + name >= dc + len(zones)',
  'b.rule': 'param edge = 0\noutput hit = false\nhit = d4 > edge',
  'party.csv': 'name,dc\nAda,2\nBo,3',
};
const exact = { method: 'exact' } as const;
const large = 'rule: (n)d20kh30\nsweep: { n: [1, 60] }\ntrials: 200\n';

const overBudget = { kind: 'over-budget', limit: 'work', amount: 5e8 };
const givingUp = { threads: 1, run: async (jobs) => (jobs[0].kind === 'solve' ? [overBudget] : performJobs(jobs)) };

const names = [
  { name: 'banked', values: 100 },
  { name: 'risked', values: 99 },
];
const situations = { kind: 'too-many-situations', limit: 'memory', amount: 1000, situations: 4000, names };
const tooMany = { threads: 1, run: async () => [situations] };
const ofPrize = (text) => read(`rule: ./prize.rule\n${text}`, games);

async function told(text) {
  const results = await runAnalysis(await ofPrize(text), exact);
  return tellStrategy(results, results.analysis.strategies[0]);
}

async function charted(body, keys = '') {
  const rules = { 'a.rule': `output gold = 0\naim highest gold\n${body}` };
  const results = await run(`rule: ./a.rule\ncharts: [{ type: strategy${keys} }]`, exact, rules);
  return chartSpec(results, results.analysis.charts[0]);
}

const file = (text) => read(`rule: ./a.rule\n${text}`, files);
const question = (line) => {
  const [rule, ...words] = line.split(' ');
  return ask(rule, words);
};
const warned = ({ warnings }) => warnings;
const goal = (text = 'P(hit) = 50%') => parseGoal(span(text));
const tuned = async (text, vary, aim?) => tune(await file(text), varied(vary), await goal(aim));
const tuneWords = (line, more = {}) =>
  tuneSubject({ subject: span('d20 >= dc'), vary: line.split(' ').map(span), ...more }, {});
const compared = (line, more = {}) =>
  diffSubjects({ subjects: line.split(' ').map(span), before: [], after: [], ...more }, exact);
const target = (text) => file(`sweep: { dc: [2, 3], zones: [[1], [1, 1]] }\ntargets: [${text}]`);

/** An analysis file is checked as it is read, so these charts go straight to the drawing. */
async function drawn(chart, text = 'rule: d4 + a\nsweep: { a: 1..2 }', change = (results) => results) {
  const request = { name: 'c', type: 'line', values: [], where: new Map(), ...chart };
  return drawSvg(chartSpec(change(await run(text)), request), 'c');
}

const marker = (words, name = 'book.md') =>
  refresh(name, pairFor(name, words), {
    files: {
      'check.yaml': checkAnalysis,
      'two.yaml': 'rule: d4 + a\nsweep: { a: [1, 2] }\nmeasures: { low: P(value < 3), top: P(value > 4) }',
    },
  });

/** One of the disagreements that come of replacing the simulated counts. */
async function tampered(line, change, which = -1) {
  const workers = {
    threads: 1,
    run: async (jobs) =>
      performJobs(jobs).map((result) =>
        result.kind === 'tallied' ? { ...result, tallies: [new Map(change)] } : result,
      ),
  };
  const { crosscheck } = await runAnalysis({ ...question(line), trials: 1000 }, { workers });
  return [{ severity: 'error', cause: crosscheck.disagreements.at(which) }];
}

async function inRepository(work) {
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'tumble-'))];
  git(folder, 'init');
  git(folder, 'commit', '--allow-empty', '-m', 'Empty');
  process.chdir(folder);
  try {
    return await work();
  } finally {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  }
}

/** Each is some bad input, which ends in an error or gives diagnostics. */
const sources = {
  'a question with no rule': () => askAnalysis({ rules: [] }, filesOf()),
  'd6 and d6': () => ask(['d6', 'd6']),
  'd6+a a=1 a=2': question,
  'dc=1 dc=2, over an analysis': async () =>
    overrideAnalysis(await file(''), { assignments: ['dc=1', 'dc=2'].map(span) }),
  'd6+a a=1,1': (line) => runAnalysis(question(line)),
  'd6/a a=1,0': (line) => runAnalysis(question(line), exact),
  'a sweep over nothing': () => runAnalysis({ ...question('d6+a a=1,2'), sweep: new Map([['a', []]]) }),
  'roster: party.csv\nsweep: { name: [1, 2] }': file,
  'roster: party.csv\nset: { dc: 2 }': file,
  'roster: party.csv\nsweep: { dc: [1, 2] }': file,
  'set: { dc: 2 }\nsweep: { dc: [1, 2] }': file,
  'one trial of d6 and d8': () => onlyCell(ask(['d6', 'd8'])),
  'one trial of d6+a a=1,2': () => onlyCell(question('d6+a a=1,2')),

  'past the budget': () => run(large, { budget: 1e-4 }),
  'past the budget, where simulating is allowed': () =>
    run(`${large}allow_unchecked: true`, { budget: 1e-4 }).then(warned),
  'past the limit of work, with no sweep': () =>
    runAnalysis({ ...ask('d6'), trials: 200 }, { workers: givingUp }).then(warned),
  'd2 to a precision of 1e-9': () => runAnalysis(ask('d2'), { precision: 1e-9 }),
  'd2, rolled as 2 in 900 trials': () =>
    tampered('d2', [
      [1, 100],
      [2, 900],
    ]),
  'd2, rolled once as 3': () =>
    tampered('d2', [
      [1, 500],
      [2, 499],
      [3, 1],
    ]),
  'd2, with a trial lost': () =>
    tampered('d2', [
      [1, 500],
      [2, 499],
    ]),
  'd2!, rolled as 999': () =>
    tampered(
      'd2!',
      [
        [1, 500],
        [3, 250],
        [5, 125],
        [7, 63],
        [9, 32],
        [11, 16],
        [13, 9],
        [999, 5],
      ],
      0,
    ),
  'd2+a a=0..59, always rolled as 0': () => tampered('d2+a a=0..59', [[0, 1000]]),

  '{ expect: P(hit) > 0 and P(hit) < 1 }': target,
  '{ expect: P(hit) => 0 }': target,
  '{ expect: P(hit) <> 0 }': target,
  '{ expect: P(hit) > }': target,
  '{ expect: 0 < P(hit) > 1 }': target,
  '{ expect: P(hit) }': target,
  '{ expect: 1 < 2 }': target,
  '{ expect: P(hit) <= 90 }': target,
  '{ expect: P(hit) > 0, where: { dc: 9 } }': target,
  '{ expect: P(hit) rises as name rises }': target,
  '{ expect: P(hit) rises as zones rises }': target,
  '{ expect: P(hit) rises as dc rises, where: { dc: 2 } }': target,
  '{ expect: P(hit) > 0, where: { dc: -2..3 } }': async (text) => warned(await runAnalysis(await target(text), exact)),
  'value d6 floor(2^(1/3)*4^(1/3))': marker,
  'a target for dc=3, under dc=2': async () =>
    warned(overrideAnalysis(await target('{ expect: P(hit) > 0, where: { dc: 3 } }'), { assignments: [span('dc=2')] })),
  'a target that picks by the parameters of two rules': () =>
    read('rule: { A: ./a.rule, B: ./b.rule }\ntargets: [{ expect: P(hit) > 0, where: { dc: 3, edge: 0 } }]', files),
  'P(hit)': goal,
  'P(hit) < P(not hit) < 1': goal,
  'P(hit) =': goal,
  'P(hit) = 1 / 0': goal,

  'sweep: { dc: { Easy: { name: 1 } } }': file,
  'sweep: { way out: { Easy: { dc: 1 } } }': file,
  'sweep: { way: { Easy: { dc: 1 } }, dc: [1, 2] }': file,
  'sweep: { way: { Easy: { dc: 1 } }, door: { Stuck: { dc: 2 } } }': file,
  'sweep: { way: { Easy: { dc: 1 } } }\nroster: party.csv': file,
  'sweep: { way: { Easy: { dc: 1 } } }\nset: { dc: 2 }': file,
  'tuning the dc of a named set': () => tuned('sweep: { way: { Easy: { dc: 1 } } }', 'dc=1..3'),
  'tuning nothing': () => tuned('', ''),
  'tuning dc over nothing': async () => tune(await file(''), new Map([['dc', []]]), await goal()),
  'tuning a swept dc': () => tuned('sweep: { dc: [1, 2] }', 'dc=1..3'),
  'tuning the dc of a roster': () => tuned('roster: party.csv', 'dc=1..3'),
  'tuning name=1..20000 over nine cells': () => tuned('sweep: { dc: 1..9 }', 'name=1..20000'),
  'tuning for P(hit) = 70': () => tuned('', 'dc=1..3', 'P(hit) = 70'),
  'tuning a parameter that one rule lacks': async () =>
    tune(await read('rule: { A: ./a.rule, B: ./b.rule }', files), varied('dc=1..3'), await goal()),
  'tuning past the budget': async () => tune(await file(''), varied('dc=1'), await goal(), { workers: givingUp }),
  'tuning past the budget, with allow_unchecked': async () => {
    const warnings = [];
    const options = { workers: givingUp, onWarning: (each) => warnings.push(each) };
    await tune(await file('allow_unchecked: true\ntrials: 10'), varied('dc=1'), await goal(), options);
    return warnings;
  },
  'tuning what a target picks by': async () =>
    tuneTargets(await file('targets: [{ expect: P(hit) > 0, where: { dc: 3 } }]'), varied('dc=1..3')),
  'tuning into a division by zero': async () =>
    tuneTargets(await read('rule: d6 / n\nset: { n: 2 }\ntargets: [{ expect: mean(value) > 1 }]'), varied('n=1,0')),
  'varying dc, with no values': () => tuneWords('dc', { paramNames: ['dc'] }),
  'dc=1,2 dc=3,4': tuneWords,
  'varying dc=1,2 with dc=3': () => tuneWords('dc=1,2', { assignments: [span('dc=3')] }),
  'varying dc=1,2 with no goal': () => tuneWords('dc=1,2'),

  d6: compared,
  'd4 d6 d8': compared,
  'analyses d6': compared,
  'd6 against HEAD': () => inRepository(() => compared('d6', { against: span('HEAD') })),
  'd6+a, with a=1,2 after': () => compared('d6+a', { before: [span('a=0')], after: [span('a=1,2')] }),
  'where an error in a comparison arose': () =>
    compared('low-ceiling/run d6', { measures: [span('1 +')] }).catch(({ diagnostic }) =>
      diagnostic.context.map((cause) => ({ severity: 'error', cause })),
    ),

  'a chart where b=1': () => drawn({ where: new Map([['b', [1]]]) }),
  'a chart of valeu': () => drawn({ values: ['valeu'] }),
  'a chart along speed': () => drawn({ x: 'speed' }),
  'a chart with `a` along x and as series': () => drawn({ x: 'a', series: 'a' }),
  'a chart of 201 panels': () => drawn({ facet: 'a' }, 'rule: d2 + a\nsweep: { a: 1..201 }'),
  'a chart of no measure': () => drawn({}, 'rule: d4', (results) => ({ ...results, measures: [] })),
  'a chart of a chance and a mean': () =>
    drawn({ values: ['p', 'm'] }, 'rule: d4\nmeasures: { p: P(value > 1), m: mean(value) }'),
  'a chart with a url': () => drawn({ vegaLite: { data: { url: 'figures.csv' } } }),
  'a chart coloured with a file': () => drawn({ colors: ['url(paper.png)'] }),
  'a chart with a broken expression': () => drawn({ vegaLite: { transform: [{ filter: 'nonsense(1)' }] } }),
  'a table with two columns of one name': async () => {
    const results = await run('rule: d4 + a\nsweep: { a: 1..2 }');
    return tableCsv({ ...results, axes: [{ ...results.axes[0], name: 'value' }] });
  },

  'value check.yaml pass bonus=7 dc=3': marker,
  'value check.yaml pass bonus=0': marker,
  'value d6+a a=1,2': marker,
  'value check.yaml pas bonus=0 dc=3': marker,
  'value two.yaml a=1': marker,
  'chart two.yaml nothing': marker,
  'value d6 mean(value given value > 6)': marker,
  'chart d6 format:svg': (words) => marker(words, 'book.tex'),
  'the strategy of a rule with no decision': () => file('strategies: [{}]'),
  'strategies: [{ decision: dor }]': (text) => ofPrize(text),
  'strategies: [{ where: { edge: 5 } }]': (text) => ofPrize(text),
  'strategies: [{ when: { luk: 1 } }]': (text) => told(text),
  'strategies: [{ when: { luck: 9 } }]': (text) => told(text),
  'set: { door: left }\nstrategies: [{}]': (text) => told(text),
  'charts: [{ type: strategy, value: gold }]': (text) => ofPrize(text),
  'charts: [{ type: bar, decision: door }]': (text) => ofPrize(text),
  'a chart of a decision with one situation': () => charted('choose bold\ngold = bold + d4'),
  'a chart of a decision that play never meets': () => charted('if d4 > 4 {\n  choose bold\n  gold = bold\n}'),
  'a strategy chart with too many squares': () =>
    charted(
      'for a in 1..400 {\n  choose bold\n  gold += a * bold\n}\nfor b in 1..400 {\n  choose bold\n  gold += b * bold\n}',
      ', x: a, y: b',
    ),
  'the strategies of rules with different aims': async () => {
    const rules = {
      'a.rule': games['prize.rule'],
      'b.rule': games['prize.rule'].replace('highest gold', 'lowest gold'),
    };
    return tellStrategy(await run('rule: [./a.rule, ./b.rule]\nstrategies: [{}]', exact, rules), everything);
  },
  'charts: [{ type: map }]': (text) => ofPrize(text),
  'charts: [{ type: map, x: edge }]': (text) => ofPrize(text),
  'charts: [{ type: bar, squares: ends }]': (text) => ofPrize(text),
  'chart d6 squares:ends': (words) => marker(words),
  'a rule with too many situations': () => runAnalysis(question('examples/pig'), { workers: tooMany }),
  'strategy examples/pig goal=5 when:banked': (words) => marker(words),
  'chart d6 x:value': (words) => marker(words),
  'a marker that picks by the parameters of two rules': () =>
    refresh('book.md', pairFor('book.md', 'value both.yaml a=1 rule=B'), {
      files: { 'both.yaml': 'rule: { A: d4 + a, B: d6 }\nset: { a: 1 }' },
    }),
};

async function diagnosticsOf(source, work) {
  try {
    const given = await work(source);
    if (Array.isArray(given)) return given;
  } catch (error) {
    if (error instanceof DiagnosticError) return [error.diagnostic];
    throw error;
  }
  return [];
}

it('words each diagnostic of cells, targets, tuning, charts and markers in both languages', async () => {
  const [entries, data] = [[], []];
  for (const [source, work] of Object.entries(sources)) {
    const diagnostics = await diagnosticsOf(source, work);
    expect.soft(diagnostics, source).not.toEqual([]);
    const rendered = diagnostics.flatMap((each) => languages.map((lang) => renderDiagnostic(each, { lang })));
    const remedies = diagnostics.flatMap(({ remedies = [] }) => remedies.map(({ code }) => `[${code}]`));
    entries.push([source.replace(/^/gm, '> '), ...rendered, ...remedies].join('\n'));
    data.push(JSON.stringify(diagnostics));
  }
  await expect(`${entries.join('\n\n')}\n`).toMatchFileSnapshot('./messages.txt');
  expect(Object.keys(english).filter((code) => !data.join().includes(`"code":"${code}"`))).toEqual([]);
}, 60_000);
