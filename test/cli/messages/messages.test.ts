import { expect, test } from 'vitest';
import { commands } from '../../../src/cli/commands/index.js';
import { failureOf } from '../../../src/cli/failure.js';
import { parseCommandLine } from '../../../src/cli/parse-command-line.js';
import { UsageError } from '../../../src/cli/usage-error.js';
import { english } from '../../../src/cli/words/errors/english.js';
import { languages } from '../../../src/messages/index.js';

async function errorOf(line) {
  try {
    const { command, args } = await parseCommandLine(line.split(' '), commands, 'en');
    await command.run(args);
  } catch (error) {
    return error;
  }
  throw new Error(`\`${line}\` was accepted.`);
}

const mistakes = [
  'odd',
  '2d6',
  'frobnicate',
  '--lang',
  '--lang fr odds --lang en',
  'odds d6 --trails 5',
  'odds d6 --bonus 5',
  'init --force',
  'odds d6 --seed',
  'odds d6 --method exakt',
  'odds d6 --budget 0',
  'odds d6 --json --format csv',
  'odds d6 --precision 1% --trials 5',
  'odds',
  'odds d6 + 1',
  'odds low-ceiling/run bonus = 3',
  'odds d6 --dpi 300',
  'odds d6 --chart a.svg --lowest value',
  'odds d6 --chart a.gif',
  'odds d6 --xlsx a.ods',
  'diff d6 d6>3 --trials 100 --threads 1 --chart a.svg',
  'embed',
  'init my game',
  'rules a b',
  'rules --source',
  'trace d6 --trials 5',
  'tune',
  'tune d6 d8',
  'tune d6',
  'workbench a.rule',
  'workbench --out a.html --port 1',
  'workbench --out a.rule',
];

test('each mistake on the command line is told in both languages', async () => {
  const errors = new Map();
  for (const line of mistakes) errors.set(`tumble ${line}`, await errorOf(line));
  errors.set('(any other refusal by the parser)', new UsageError({ code: 'unreadable-command-line', command: 'odds' }));
  errors.set('(a fault of our own)', new TypeError('x is undefined'));
  const told = [...errors].map(([line, error]) => [line, ...languages.map((lang) => failureOf(error, lang).text), '']);
  await expect(told.flat().join('\n')).toMatchFileSnapshot('mistakes.txt');
  const codes = new Set([...errors.values()].map((error) => error.mistake?.code ?? 'tumble-failed'));
  expect([...codes].sort()).toEqual(Object.keys(english).sort());
});

const help = async (words, lang) => (await parseCommandLine(words, commands, lang)).text;

test.each(commands)('the French help of $name has every flag, and no line of the English', async ({ name, flags }) => {
  const [inEnglish, inFrench] = [await help([name, '--help'], 'en'), await help(['--lang', 'fr', 'help', name], 'fr')];
  for (const flag of new Set(['lang', ...Object.keys(flags)])) expect(inFrench).toContain(`  --${flag} `);
  const shared = inFrench.split('\n').filter((line) => inEnglish.split('\n').includes(line));
  expect(shared.filter((line) => line !== '' && !line.includes('tumble '))).toEqual([]);
});
