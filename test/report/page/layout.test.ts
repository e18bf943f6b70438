import { expect, it } from 'vitest';
import { frontPage, indexPage, reportFiles } from '../../../src/report/index.js';
import { run } from '../../analysis/asking.js';
import { check, exactly, madeUp } from '../made-up.js';

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

async function pagesOf(results) {
  const files = await reportFiles(results, { version: '1', html: true });
  return { markdown: String(files.get('README.md')).replace(/ +/g, ' '), html: String(files.get('index.html')) };
}

/** Each figure spells out its cell: 213 is a = 2, b = 1, c = 3. */
const swept = (a: number, b: number, c: number) =>
  madeUp({
    analysis: { charts: [] },
    measures: [{ name: 'code', label: 'Code', formula: 'x', unit: 'number' }],
    axes: Object.entries({ a, b, c }).map(([name, last]) => ({ name, label: name, values: upTo(last) })),
    cell: (a, b, c) => ({ figures: { code: exactly(100 * a + 10 * b + c, 1) } }),
  });

it('leads with the answer, as text, and doubts it when a target is missed', async () => {
  const results = { ...check({ description: 'About.', charts: [] }), answer: 'Run <b>now</b>.\n\nOr *walk*.' };
  const { markdown, html } = await pagesOf(results);
  expect(markdown).toContain('# A check\n\nRun &lt;b&gt;now&lt;/b&gt;.\n\nOr \\*walk\\*.\n\nAbout.');
  expect(html).toContain('</h1>\n<div class="answer"><p>Run &lt;b&gt;now&lt;/b&gt;.</p><p>Or *walk*.</p></div>');

  const targets = upTo(12).map((rank) => ({ text: 'a', detail: 'b', status: rank === 9 ? 'missed' : 'met' }));
  const missed = await pagesOf({ ...results, targets });
  expect(missed.markdown).toContain('walk\\*.\n\n**Not every target below is met');
  expect(missed.markdown).toContain('11 of 12 targets are met.\n\n| Result |');
});

it('lists a report by its answer, or else by its description', () => {
  const entries = [
    { name: 'a b/c', title: '<A>', answer: 'Yes & no.\n\nMore.', description: 'Hidden.', lang: 'en', html: true },
    { name: 'd', title: 'D', description: 'About.', lang: 'fr' },
  ] as const;
  expect(indexPage(entries)).toMatch(/README\.md\)\*\*\\\n {2}Yes &amp; no\.\n[^]*About\./);
  expect(frontPage(entries)).toContain(
    '<li lang="en"><h2><a href="a%20b/c/index.html">&lt;A&gt;</a></h2><p>Yes &amp; no.</p></li>\n' +
      '<li lang="fr"><h2><a href="d/README.md">D</a></h2><p>About.</p></li>',
  );
});

it('sets panels side by side, with each figure under its own headings', async () => {
  const { markdown, html } = await pagesOf(swept(2, 4, 3));
  expect(markdown).toContain('| b \\\\ a · c | 1 · 1 | 1 · 2 | 1 · 3 | 2 · 1 | 2 · 2 | 2 · 3 |');
  expect(markdown).toContain('| 4 | 141 | 142 | 143 | 241 | 242 | 243 |');
  expect(html.split('<p>a: 2</p>')[1]).toContain('<th scope="row">4</th><td>241</td><td>242</td><td>243</td>');
  expect(markdown).not.toContain('<details>');
});

it('folds a long table, and links one that is too large to print', async () => {
  const long = await pagesOf(swept(3, 7, 6));
  expect(long.markdown).toMatch(
    /<details><summary>Show the table<\/summary>\n\na: 1\n[^]*\| 7 \| 371 .*\n\n<\/details>/,
  );
  expect(long.html).toMatch(/<details>\n<summary>[^]*<td>376<\/td>[^]*<\/details>/);
  const large = await pagesOf(swept(1, 130, 2));
  expect(large.markdown).toContain('## Figures\n\n- [table.csv](table.csv): the figures of “Code · a: 1”');
});

it('words what a labelled trend expects in the page’s language', async () => {
  const results = await run(
    'rule: d6 + b\nlang: fr\ntrials: 1000\nsweep: { b: 0..1 }\ncharts: []\ntargets: [{ label: Utile, expect: value never falls as b rises }]',
    {},
  );
  expect((await pagesOf(results)).markdown).toContain('Utile\u00a0: value ne baisse jamais quand b monte');
});
