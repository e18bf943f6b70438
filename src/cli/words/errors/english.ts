import { inEnglish, type Catalogue } from '../../../messages/index.js';
import { quoted } from '../quoted.js';

const keepOne = 'Keep one.';

export const english = {
  'unknown-command': (fields: { word: string; isRule: boolean; nearest?: string; commands: readonly string[] }) => [
    `There is no command \`${fields.word}\`.`,
    fields.isRule
      ? `For its odds, run \`tumble odds ${quoted(fields.word)}\`.`
      : (inEnglish.didYouMean(fields.nearest) ??
        `The command comes first, and is one of: ${fields.commands.join(', ')}.`),
  ],
  /** `param` is the name that it would have as a rule's parameter, where the command takes any. */
  'unknown-flag': ({
    command,
    flag,
    nearest,
    param,
  }: {
    command: string;
    flag: string;
    nearest?: string;
    param?: string;
  }) => [
    `\`tumble ${command}\` has no flag \`${flag}\`.`,
    inEnglish.didYouMean(nearest) ??
      `\`tumble ${command} --help\` lists its flags.${param ? ` A rule's parameter is set without dashes: \`${param}=3\`.` : ''}`,
  ],
  'flag-needs-value': ({ flag, command }: { flag: string; command?: string }) => [
    `\`--${flag}\` needs a value.`,
    command && `See \`tumble ${command} --help\`.`,
  ],
  'unreadable-command-line': ({ command }: { command: string }) => [
    'This command line cannot be read.',
    `See \`tumble ${command} --help\`.`,
  ],
  'flag-given-twice': ({ flag }: { flag: string }) => [`\`--${flag}\` is given twice.`, keepOne],
  'flag-value-not-offered': (fields: { flag: string; text: string; nearest?: string; choices: readonly string[] }) => [
    `\`--${fields.flag}\` cannot be \`${fields.text}\`.`,
    [inEnglish.didYouMean(fields.nearest), `It takes ${fields.choices.join(', ')}.`].filter(Boolean).join(' '),
  ],
  'flag-out-of-range': ({ flag, text, least, most }: { flag: string; text: string; least: number; most: number }) => [
    `\`--${flag}\` cannot be \`${text}\`.`,
    `Give a whole number from ${least} to ${inEnglish.numeral(most)}.`,
  ],
  'flags-clash': ({ first, second }: { first: string; second: string }) => [
    `\`--${first}\` and \`--${second}\` cannot go together.`,
    keepOne,
  ],
  'precision-flag-clashes': ({ other }: { other: '--trials' | '--method exact' }) => [
    `\`--precision\` decides the number of trials, so it cannot go with \`${other}\`.`,
    keepOne,
  ],

  'command-needs-rule': () => [
    'Name a rule.',
    'A rule is a roll such as `2d6`, a `.rule` file, or a name from `tumble rules`.',
  ],
  'unquoted-expression': ({ expression }: { expression: string }) => [
    'A space starts another rule, and this sign is left on its own.',
    `Put the whole expression in quotes: \`${quoted(expression)}\`.`,
  ],
  'spaced-assignment': ({ name }: { name: string }) => [
    `A space parts \`${name}\` from its value.`,
    `Leave no space around the \`=\`, as in \`${name}=3\`.`,
  ],
  'flag-needs-chart': ({ flag }: { flag: string }) => [`\`--${flag}\` is for a chart.`, 'Add `--chart odds.png`.'],
  'winner-flags': () => [
    'A chart of winners takes `--among`, and either `--lowest` or `--highest`.',
    'Name an axis and a measure, as in `--among pace --lowest rounds`.',
  ],
  'unknown-chart-extension': () => [
    'A chart is written as SVG, PNG or Vega-Lite.',
    'End its name in `.svg`, `.png` or `.vl.json`.',
  ],
  'unknown-workbook-extension': () => ['A workbook is written in the format of Excel.', 'End its name in `.xlsx`.'],
  'diff-has-no-chart': () => [
    'The two sides have no figure in common, so there is no chart.',
    'Leave out `--chart` to see what each has.',
  ],
  'embed-needs-document': () => ['Name a document.', 'As in `tumble embed rules.md`.'],
  'init-given-two-folders': () => ['A project has one folder.', 'If its name has spaces, put it in quotes.'],
  'rules-given-two-rules': () => ['`tumble rules` describes one rule at a time.', 'For odds, use `tumble odds`.'],
  'source-flag-needs-rule': () => ['`--source` needs a rule.', 'For example: `tumble rules low-ceiling/run --source`.'],
  'trials-flag-needs-until': () => [
    '`--trials` is for a search.',
    'Add `--until`, or choose another trial with `--seed`.',
  ],
  'tune-needs-subject': () => ['Name a rule or an analysis to tune.', '`tumble tune --help` has examples.'],
  'tune-given-two-rules': ({ extra }: { extra: string }) => [
    `One rule is tuned at a time, and \`${extra}\` would be a second.`,
    'Put a goal or an expression in quotes, and leave no space in `name=value`.',
  ],
  'tune-needs-vary': () => ['Say what to vary.', 'Add a parameter and the values to try: `--vary dc=1..30`.'],
  'workbench-given-file': () => [
    '`workbench` takes no rule and no file.',
    'Open your files from the page. To write the page itself, use `--out FILE`.',
  ],
  'port-flag-with-out': () => ['`--out` serves nothing, so it takes no `--port`.', keepOne],
  'page-name-not-html': () => ["The page's name ends in `.html`.", 'Try `--out tumble.html`.'],

  'tumble-failed': ({ reason }: { reason: string }) => [
    `Tumble itself failed: ${reason}`,
    'This is not your mistake. Please report it, with what you ran.',
  ],
} satisfies Catalogue;
