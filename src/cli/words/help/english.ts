import { limits } from '../../../language/index.js';

export interface HelpPage {
  /** What follows the command's name. */
  readonly takes: string;
  readonly summary: string;
  readonly details: string;
  /** A command line without `tumble`, and what it does. */
  readonly examples: readonly (readonly [line: string, purpose: string])[];
}

const pages = {
  odds: {
    takes: 'RULE… [name=value…]',
    summary: 'Give the odds of a roll or a rule',
    details:
      'RULE is an expression in quotes, a .rule file, or a name from `tumble rules`. ' +
      'Several are compared side by side. ' +
      'A range or a series (bonus=-2..5, pace=walk,run) sweeps a parameter; a list goes in brackets (zones=[3,3]).',
    examples: [
      ['odds "d20 + 5 >= 15"', 'The chance to pass a check'],
      ['odds d20 2d10 2d20kh1 --view at-least --chart dice.svg', 'Three rolls side by side, and their chart'],
      ['odds "d20 + bonus >= dc" bonus=0..5 dc=10,15,20', 'A grid, from names of your own'],
      [
        'odds low-ceiling/run bonus=-2..5 squares=1..6 --measure "P(crossed)" --format markdown',
        'A table for a rulebook',
      ],
      ['odds brawl/engage --roster party.csv', 'The odds of each character'],
    ],
  },
  strategy: {
    takes: 'RULE [name=value…]',
    summary: 'Tell a player what to do, and what each other option would cost',
    details:
      'RULE is a .rule file, or a name from `tumble rules`, that has decisions. ' +
      'The table has only the names that matter, and is followed by the options that are never best. ' +
      'A swept parameter is one more name in the table.',
    examples: [
      ['strategy low-ceiling/best-crossing bonus=5 squares=8', 'When to run'],
      ['strategy low-ceiling/best-crossing bonus=5 squares=8 --format markdown', 'A table for a rulebook'],
      [
        'strategy low-ceiling/best-crossing bonus=0..8 squares=4,8,12 --chart pace.svg',
        'The best pace at the start, as a chart',
      ],
    ],
  },
  report: {
    takes: '[FILE|FOLDER…]',
    summary: 'Run analyses, cross-check them, and write their tables and charts',
    details:
      'By default it reads analyses/ and writes reports/. ' + 'Where there is no analyses/, it runs the shipped ones.',
    examples: [
      ['report', 'Every analysis in analyses/, into reports/'],
      ['report analyses/run.yaml --trials 10M --out sharper', 'One analysis, with more trials'],
      ['report --lang fr --html --out rapports', 'In French, with a page to share'],
      ['report --watch', 'Follow your edits'],
    ],
  },
  tune: {
    takes: 'RULE|ANALYSIS [name=value…] --vary name=values [--goal GOAL]',
    summary: 'Find the DC, or any other value, that gives the odds you want',
    details:
      'It solves every value exactly, and cross-checks the figures that it gives. ' +
      'For a rule too large to solve, --method simulate spends its trials on the closest values. ' +
      'A sweep or a roster gives a table. ' +
      'An analysis needs no --goal: the settings are then ranked by how well they meet its targets.',
    examples: [
      ['tune low-ceiling/run bonus=4 squares=5 --vary base_dc=1..30 --goal "P(crossed) = 70%"', 'The DC for 70%'],
      ['tune "d20 + bonus >= dc" bonus=0..10 --vary dc=1..30 --goal "P(value) >= 65%" --csv', 'A DC for each bonus'],
      ['tune analyses/run.yaml --vary base_dc=1..10 --vary dc_step=0..2', 'The settings that best meet its targets'],
    ],
  },
  check: {
    takes: '[FILE|FOLDER…]',
    summary: 'Fail on a missed target, a stale report or a failed cross-check',
    details:
      'By default it reads analyses/ and compares with reports/, where it writes nothing. ' +
      'Each analysis is run with the flags that made its report. ' +
      'On GitHub it also writes a job summary, and annotates the line of a missed target.',
    examples: [
      ['check', 'Every analysis in analyses/, against reports/'],
      ['check analyses/run.yaml', 'One analysis'],
      ['check --junit odds.xml', 'For a CI system that shows test results'],
    ],
  },
  diff: {
    takes: '[OLD] [NEW] [name=value…]',
    summary: 'Show what a change does to the odds, largest shifts first',
    details:
      'OLD and NEW are rules or analyses. ' +
      'Name one with --after to compare two settings, or with --against to compare with a git revision (by default, all of analyses/). ' +
      'A name=value on its own holds on both sides.',
    examples: [
      ['diff low-ceiling/run bonus=0..8 squares=1..6 --after base_dc=4 --chart easier.svg', 'What a lower DC does'],
      ['diff "d20 + 3 >= dc" "2d10 + 3 >= dc" dc=5..20', 'Two rules'],
      ['diff --against main --format markdown', 'Every analysis against the main branch, for a pull request'],
    ],
  },
  init: {
    takes: '[FOLDER]',
    summary: 'Start a project: a rule, an analysis with targets, and a GitHub workflow',
    details: 'By default it uses the current folder. ' + 'It never overwrites a file.',
    examples: [
      ['init my-game', 'In a new folder'],
      ['init', 'Here, beside what is already there'],
    ],
  },
  embed: {
    takes: 'FILE…',
    summary: 'Keep the odds, tables and charts in your documents current',
    details:
      'In Markdown, HTML, LaTeX and Typst, it refreshes what stands between two comments, and changes nothing else:\n\n' +
      '  <!-- tumble value "d20 + 5 >= 15" -->55.0%<!-- /tumble -->\n' +
      '  <!-- tumble table analyses/run.yaml through --><!-- /tumble -->\n' +
      '  <!-- tumble chart 3d6 theme:print --><!-- /tumble -->\n\n' +
      'Paths start from the document, and pictures are written beside it.',
    examples: [
      ['embed rules.md', 'Refresh a document'],
      ['embed regles.tex regles.typ --lang fr', 'Two documents, in French'],
      ['embed rules.md README.md --check', 'In CI: fail if a figure is stale'],
    ],
  },
  rules: {
    takes: '[RULE]',
    summary: 'List the shipped rules, or describe one',
    details: '',
    examples: [
      ['rules', 'What there is to start from'],
      ['rules low-ceiling/run', 'Its parameters, outputs, rulings and assumptions'],
      ['rules brawl/engage --source > my-engage.rule', 'A copy to change'],
    ],
  },
  trace: {
    takes: 'RULE [name=value…]',
    summary: 'Tell one trial line by line, with each die and each decision',
    details: 'The cross-check cannot see a rule that was written down wrongly. ' + 'Watching it played can.',
    examples: [
      ['trace low-ceiling/run bonus=2', 'One run under a low ceiling'],
      ['trace low-ceiling/run --until \'result == "bumped"\'', 'One that ends in a bump'],
      ['trace 4d6ro1kh3 --seed 7', 'Which dice were rerolled, and which were kept'],
    ],
  },
  workbench: {
    takes: '',
    summary: 'Use Tumble in a browser, with sliders',
    details:
      'It serves one page to this machine alone, until Ctrl-C. ' +
      'The same page, written to a file, works from disk or from any static host.',
    examples: [
      ['workbench', 'Serve it at http://127.0.0.1:4620/'],
      ['workbench --out tumble.html', 'A file to keep, to send or to publish'],
    ],
  },
} satisfies Record<string, HelpPage>;

export type CommandName = keyof typeof pages;

export const english = {
  about: 'Tumble works out the odds of a tabletop rule exactly, and checks them by rolling it millions of times.',
  more: 'For more, run `tumble COMMAND --help`. For the version, `tumble --version`. En français\u00a0: `tumble --lang fr`.',
  headings: { commands: 'Commands:', options: 'Options:', examples: 'Examples:' },
  colon: ': ',
  pages: pages as Readonly<Record<CommandName, HelpPage>>,
  /** What stands for a flag's value. */
  values: {
    number: 'N',
    file: 'FILE',
    folder: 'DIR',
    formula: 'FORMULA',
    outputs: 'OUTPUT,OUTPUT',
    percent: 'PERCENT',
    axis: 'AXIS',
    revision: 'REV',
    condition: 'CONDITION',
    goal: 'GOAL',
    measure: 'MEASURE',
    assignment: 'NAME=VALUE',
    sweep: 'NAME=VALUES',
    column: 'HEADING=NAME',
    name: 'NAME',
  },
  flags: {
    help: 'Show this page',
    lang: 'Language of messages, labels and figures. Without it, messages follow your locale',
    messagesLang: 'Language of messages. Without it, they follow your locale',
    embedLang: 'Language of messages, and of figures and labels where the document names none',
    initLang: 'Language of messages, and of the comments and labels that it writes',
    threads: 'Threads to use (default: one for each core). No figure depends on it',
    budget: "Multiply the exact solver's limits on work and memory by N",
    maxSteps: `Most turns of loops in one trial (default: ${limits.steps})`,
    trials: 'Trials for each cell, such as 1e6, 1_000_000 or 1M (default: 1M)',
    seed: 'Seed of the dice (default: 1)',
    method: 'Only both, the default, is cross-checked',
    precision: 'In place of --trials, roll until the intervals are this narrow, such as 0.1%',
    measure: 'A figure to give, such as "P(crossed)" or "hurt=mean(damage)"',
    roster: 'Characters in a .csv, .xlsx or .ods file, one cell for each',
    party: 'Characters in such a file as one cell: each column fills a list',
    column: "What a spreadsheet's column holds: a parameter, name, or ignore",
    dialect: 'The tool that the rolls were written for',
    decimals: 'Decimals to round to',
    theme: "The chart's colours",
    dpi: 'Dots an inch of a PNG (default: 192)',
    together: 'Two outputs against each other: the first down, the second across',
    view: 'Show distributions this way, even in a sweep',
    simulated: 'Also show the simulated figures',
    oddsJson: 'Print every figure as JSON',
    oddsFormat: 'Print tables to paste',
    xlsx: 'Also write the tables as a workbook, for Excel or LibreOffice',
    oddsChart: 'Also draw a chart, as .svg, .png or .vl.json',
    decision: 'Only this decision',
    when: 'Only the situations in which a name has these values. May be repeated',
    allRows: 'Leave out no row, no hand and no option',
    strategyJson: 'Print every row as JSON',
    strategyChart: 'Also draw the best option, or the map, as .svg, .png or .vl.json',
    squares: 'The figure in each square of a map',
    across: 'The name or swept parameter that runs across the chart',
    down: 'The one that runs down it',
    among: 'Chart which value of this axis wins, by --lowest or --highest',
    lowest: 'With --among: the lowest of this measure wins',
    highest: 'With --among: the highest of this measure wins',
    reportOut: 'Where to write (default: reports)',
    html: 'Also write each report as one offline page, index.html',
    watch: 'Keep running, and redo a report when its files change',
    vary: 'A parameter and the values to try. May be repeated',
    goal: 'Such as "P(crossed) = 70%", "a <= 0.8 * b" or "lowest mean(rounds)"',
    tuneJson: 'Print the answer as JSON',
    tuneFormat: 'Print the answer as a table',
    csv: 'The same as --format csv',
    checkOut: 'Where the reports are (default: reports)',
    junit: 'Also write the results as JUnit XML',
    before: 'A value for the first side only. May be repeated',
    after: 'A value for the second side only. May be repeated',
    against: 'Take the first side from this git branch, tag or commit',
    top: 'Most shifts to list in each table (default: 10)',
    diffJson: 'Print every shift as JSON',
    diffFormat: 'Markdown suits a pull request',
    diffDraw: 'The measure that --chart draws (default: the one that moved most)',
    diffChart: 'Also draw the difference, as .svg, .png or .vl.json',
    check: 'Write nothing, and exit 1 if anything is stale',
    source: 'Print the rule as one file, with all that it uses',
    until: 'Find a trial whose outputs meet this',
    traceJson: 'Print the lines, the decisions and the outputs as JSON',
    traceTrials: 'Most trials to search with --until',
    workbenchOut: 'Write the page as one HTML file, and serve nothing',
    port: 'The port to serve on (default: 4620; 0 takes any that is free)',
  },
};

export type HelpWords = typeof english;
