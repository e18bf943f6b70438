// In prize.rule the player takes 2 gold, or a d4 plus `edge`, after seeing the d4: 11/4 at an edge of 0, and 7/2 at 1.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { games } from '../report/advice/games.js';
import { distFolder, scratchFolder, tumble } from '../support/tumble.js';

const analysis = `rule: ../prize.rule
trials: 2000
measures: { gold: mean(gold) }
charts: []
strategies: [{ decision: door }]
targets: [{ expect: gold > 2.5 }]
`;

function project() {
  const cwd = scratchFolder({ 'prize.rule': games['prize.rule'], 'analyses/prize.yaml': analysis });
  const typed = (line: string, ...more: string[]) => tumble([...line.split(' '), ...more], { cwd });
  return { cwd, typed, json: (line, ...more) => JSON.parse(typed(`${line} --trials 2000 --json`, ...more).stdout) };
}

it('odds, tune and diff work under best play', () => {
  const { json } = project();
  const odds = json('odds prize.rule edge=0,1 --threads 2');
  expect([odds.crosscheck.status, ...odds.cells.map(({ outputs }) => outputs.gold.mean.exact)]).toEqual([
    'passed',
    '11/4',
    '7/2',
  ]);
  expect(json('tune prize.rule --vary edge=-2..3', '--goal', 'mean(gold) = 3.5').rows[0].best).toEqual({ edge: 1 });
  const { shifts } = json('diff prize.rule --after door=left --measure mean(gold)').comparisons[0];
  expect(shifts[0]).toMatchObject({ before: 2.75, after: 2 });
});

it('report and check work under best play', () => {
  const { cwd, typed } = project();
  expect([typed('report').status, typed('check').status]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, 'reports/prize/README.md'), 'utf8')).toContain('Never best: “cellar”.');
  writeFileSync(join(cwd, 'prize.rule'), games['prize.rule'].replace('highest gold', 'lowest gold'));
  expect(typed('check').status).toBe(1);
});

it('strategy gives the measures that are asked for', () => {
  // The player takes a 3 or a 4, and otherwise 2 gold.
  const { cells } = project().json('strategy prize.rule', '--measure', 'rich=P(gold >= 3)');
  expect(cells[0].measures.rich.exact).toBe('1/2');
});

it('strategy prints tables to paste, and draws its chart', () => {
  const { cwd, typed } = project();
  const { status, stdout } = typed('strategy prize.rule --when luck=3..4 --format csv --chart a.vl.json --trials 2000');
  expect([status, stdout.split('\n')[1]]).toEqual([0, 'window,100%,1.00 to 2.00,1.00 to 2.00,3.00 to 4.00,best']);
  expect(JSON.parse(readFileSync(join(cwd, 'a.vl.json'), 'utf8')).description).toContain('window: 2 of 2');
});

it('the library gives what the command prints', async () => {
  const { cwd, json } = project();
  const { odds, strategy } = await import(pathToFileURL(join(distFolder, 'index.js')).href);
  const [rule, options] = [join(cwd, 'prize.rule'), { trials: 2000, signal: new AbortController().signal, threads: 1 }];
  const { decisions, text, svg } = await strategy(rule, { ...options, format: 'markdown', chart: { x: 'luck' } });
  expect(decisions).toEqual(json('strategy prize.rule').decisions);
  expect([text, svg]).toEqual([expect.stringMatching(/\| 3 or 4 +\| window /), expect.stringContaining('<svg')]);
  expect((await odds(rule, { trials: 2000 })).cells[0].outputs.gold.mean.exact).toBe('11/4');
  await expect(strategy(rule, { format: 'pdf' })).rejects.toThrow('`format`');
});
