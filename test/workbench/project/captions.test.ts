import { expect, it } from 'vitest';
import { parseAnalysis } from '../../../src/workbench/project/analysis-document.js';
import { markedCaptions } from '../../../src/workbench/project/captions.js';
import { withSweep, withValue } from '../../../src/workbench/project/parameter-edits.js';
import { withText } from '../../../src/workbench/project/retyping.js';
import { figuresOf, outlineOf, typed } from '../in-place.js';

const rule = 'param moves = 2 in 1..9 label "Moves"\noutput hit = 2d6 + moves >= 9 # as printed\n';
const moves = { name: 'moves', usual: '2' };
const hiddenIn = ({ analysis }) => markedCaptions(parseAnalysis(analysis)!).map(({ path }) => path.at(-1));
const retyped = (project, from: string, to: string) => {
  const { text } = project.files[0];
  return withText(project, { name: 'odds.rule', text: text.replace(from, to) }, text);
};

it.each([
  ['With two moves', ['title']],
  ['Avec deux actions', ['title']],
  ['With three friends', []],
])('knows whether %j spells out the value that was left', (title, hidden) => {
  expect(hiddenIn(withValue(typed(rule, `title: ${title}`), moves, '4'))).toEqual(hidden);
});

it.each([
  ['From 1 to 5', '1..7', ['title']],
  ['From 1 up', '1..7', []],
  ['Odds by moves', '1..7', []],
  ['Odds by moves', '3', ['title']],
])('knows whether %j holds when the sweep 1..5 becomes %s', (title, values, hidden) => {
  const project = typed(rule, `title: ${title}\nsweep: { moves: 1..5 }`);
  const edited = (values.includes('..') ? withSweep : withValue)(project, moves, values);
  expect([hiddenIn(edited), hiddenIn(withSweep(edited, moves, '1..5'))]).toEqual([hidden, []]);
});

it.each([
  ['>= 9', '>= 8', ['title', 'answer']],
  ['2d6', '3d6', ['title', 'answer']],
  ['+ moves', '- moves', ['answer']],
  ['as printed', 'see page 9', []],
  [' label "Moves"', ' label "Steps"', []],
  [' + ', '+', []],
])('hides what an edit of the rule from %j to %j may belie, until it is taken back', (from, to, hidden) => {
  const edited = retyped(typed(rule, 'version: 2\ntitle: 2d6 against 9\nanswer: It is easy.'), from, to);
  expect([hiddenIn(edited), hiddenIn(retyped(edited, to, from))]).toEqual([hidden, []]);
});

it('tells the page the hidden words, in its language', async () => {
  const project = typed(rule, 'title: Against 9\ntranslate: { fr: { Against 9: Contre 9 } }');
  const [hidden] = (await outlineOf(retyped(project, '>= 9', '>= 8'), { lang: 'fr' })).leftOut;
  expect([hidden.caption, hidden.problem.words.en.message]).toEqual([
    'Contre 9',
    'These words were written for the rule as it was before, so they are not shown.',
  ]);
});

it('does not title a chart with a file that the designer never named', async () => {
  const titleOf = async (text: string) =>
    /(My rule|Mine|odds\.rule|2d6)</.exec((await figuresOf(typed(text))).svg!)![1];
  expect([await titleOf(rule), await titleOf(`rule "Mine"\n${rule}`), await titleOf('2d6')]).toEqual([
    'My rule',
    'Mine',
    '2d6',
  ]);
});

it('names the tabs of untitled charts by what they show, and no two alike', async () => {
  const { charts } = await figuresOf(
    typed(rule, 'charts: [{ name: a, type: bar }, { name: b, type: bar, value: hit }]'),
  );
  expect(charts.map(({ title }) => title)).toEqual(['Hit', 'Hit (2)']);
});
