import { pairsOf, type Results } from '../../analysis/index.js';
import { textOf, type Note } from '../../language/index.js';
import { wordMessage } from '../../messages/index.js';
import { leftOutNotes } from '../caveat.js';
import { valueLabel } from '../chart/slice.js';
import { crosscheckLine } from '../crosscheck-line.js';
import { formatCount } from '../figure.js';
import { pairsFile } from '../pairs/pairs-csv.js';
import { pairWords } from '../pairs/words/index.js';
import { strategyBlocks } from '../advice/strategy-blocks.js';
import { words } from '../words.js';
import { paragraphsOf, type Block, type DrawnChart } from './blocks.js';
import { figureBlocks } from './figures.js';

/** The answer comes first, then the charts, then their figures, and last what those rest on. */
export function outlineOf(results: Results, charts: readonly DrawnChart[], version: string): Block[] {
  const say = words[results.analysis.lang];
  const section = (title: string, blocks: readonly Block[]): Block[] =>
    blocks.length > 0 ? [{ kind: 'heading', text: title }, ...blocks] : [];
  const table = (header: readonly string[], rows: readonly (readonly string[])[], urgent = false): Block[] =>
    rows.length > 0 ? [{ kind: 'table', header, rows, urgent }] : [];
  const notes = (kind: Note['kind'], lead: string): Block[] => {
    const items = [...new Set(results.notes.filter((note) => note.kind === kind).map(({ text }) => text))];
    return items.length > 0
      ? [
          { kind: 'paragraph', text: lead },
          { kind: 'list', items },
        ]
      : [];
  };

  const answer = paragraphsOf(results.answer);
  const met = results.targets.filter(({ status }) => status === 'met').length;
  const allMet = met === results.targets.length;
  const tally: Block[] =
    results.targets.length > 1 ? [{ kind: 'paragraph', text: say.targetsMet(met, results.targets.length) }] : [];
  const { party, lang } = results.analysis;
  const unreadColumns = [results.analysis, party].flatMap((each) => each?.unreadColumns ?? []);
  const caveats = leftOutNotes(results.cells, lang).concat(unreadColumns[0] ? say.unreadColumns(unreadColumns) : []);
  const dataFiles = [
    { names: ['tables.xlsx'], about: say.workbookFile },
    { names: ['table.csv'], about: say.tableFile },
    { names: ['distributions.csv'], about: say.distributionsFile },
    ...(pairsOf(results.analysis).length > 0
      ? [{ names: [pairsFile], about: pairWords[results.analysis.lang].file }]
      : []),
  ];
  return [
    ...(answer.length > 0
      ? [{ kind: 'answer', paragraphs: answer, warning: allMet ? null : say.answerInDoubt } as const]
      : []),
    ...[...paragraphsOf(results.analysis.description), ...caveats].map((text): Block => ({ kind: 'paragraph', text })),
    ...charts.map((chart): Block => ({ kind: 'chart', chart })),
    ...strategyBlocks(results),
    ...section(say.figures, figureBlocks(results, charts)),
    ...section(say.targets, [...tally, ...table([say.result, say.target, say.found], targetRows(results), !allMet)]),
    ...section(say.crosscheck, [
      { kind: 'paragraph', text: crosscheckLine(results) },
      { kind: 'list', items: factsOf(results, version) },
    ]),
    ...section(say.rulings, notes('ruling', say.rulingsLead)),
    ...section(say.assumptions, notes('assumption', say.assumptionsLead)),
    ...section(
      say.parameters,
      table(
        [say.parameter, say.name, say.value],
        results.fixed.map((param) => [
          param.label,
          param.name,
          valueLabel(param, param.value, param.valueLabel, results.analysis.lang),
        ]),
      ),
    ),
    ...section(
      say.measures,
      table(
        [say.measure, say.name, say.formula],
        results.measures.map(({ label, name, formula }) => [label, name, formula]),
      ),
    ),
    ...section(say.files, [{ kind: 'files', files: dataFiles }]),
  ];
}

/** A target that goes by its label also shows what it expects. */
function targetRows({ analysis, targets }: Results): string[][] {
  const { statuses, colon } = words[analysis.lang];
  return targets.map(({ status, text, detail, trend }, index) => {
    const target = analysis.targets[index];
    return [statuses[status], target?.label ? text + colon + (trend ?? textOf(target.expect)) : text, detail];
  });
}

function factsOf({ analysis: { lang, seed }, cells, crosscheck }: Results, version: string): string[] {
  const say = words[lang];
  const trials = [...new Set(cells.flatMap((cell) => cell.trials ?? []))]
    .sort((a, b) => a - b)
    .map((count) => formatCount(count, lang));
  const facts = [
    [say.cases, formatCount(cells.length, lang)],
    [say.trialsEach, trials.length > 1 ? say.between(trials[0] ?? '', trials.at(-1) ?? '') : trials[0]],
    [say.comparisons, crosscheck.comparisons > 0 ? formatCount(crosscheck.comparisons, lang) : undefined],
    [say.seed, trials.length > 0 ? String(seed) : undefined],
    [say.version, version],
  ];
  return [
    ...crosscheck.disagreements.map((each) => wordMessage(each, lang).message),
    ...facts.filter(([, value]) => value !== undefined).map((fact) => fact.join(say.colon)),
  ];
}
