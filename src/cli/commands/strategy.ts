import { squareFigures } from '../../analysis/index.js';
import type { Command } from '../command.js';
import { questionFlags, rosterFlags } from '../question.js';
import { engineFlags, langFlag, methodFlags, trialFlags } from '../run-flags.js';
import { pictureFlags, tableFormats } from './odds.js';

export const strategy: Command = {
  name: 'strategy',
  takesParams: true,
  flags: {
    decision: { value: 'name', help: 'decision' },
    when: { value: 'sweep', repeatable: true, help: 'when' },
    all: { help: 'allRows' },
    measure: questionFlags.measure,
    ...rosterFlags,
    json: { help: 'strategyJson' },
    format: { choices: tableFormats, help: 'oddsFormat' },
    decimals: { value: 'number', help: 'decimals' },
    ...langFlag,
    chart: { value: 'file', help: 'strategyChart' },
    across: { value: 'name', help: 'across' },
    down: { value: 'name', help: 'down' },
    squares: { choices: squareFigures, help: 'squares' },
    ...pictureFlags,
    ...trialFlags,
    method: methodFlags.method,
    ...engineFlags,
  },
  run: async (args) => (await import('../advice/run-strategy.js')).runStrategy(args),
};
