import { bind, checkConstants } from './bind.js';
import { inputError, type Diagnostic } from './diagnostic.js';
import { atGivenDie, dieText, givenDie, warningsOfDie, withGivenDice, type GivenDie } from './die-text.js';
import { limits } from './limits.js';
import { loadFiles, usedFirst, type LoadedFile } from './load-files.js';
import { lostSymbolsIn } from './lost-symbols.js';
import { numberlessSetsIn } from './numberless-faces.js';
import type { Declared } from './lower/lower-file.js';
import { lowerRule } from './lower/lower-rule.js';
import { withPastedHint } from './notation/hints.js';
import { testsAgainstPoolsIn } from './notation/pool-tests.js';
import { sumTestsIn } from './notation/sum-tests.js';
import { asOneFile } from './one-file.js';
import { parseWholeTerm } from './parse/parse-term.js';
import type { Item, Term } from './parse/syntax.js';
import { allTerms } from './parse/walk.js';
import type { Program } from './program.js';
import { Recent } from './recent.js';
import { withRenamedSymbols } from './renamed-symbols.js';
import type { Given, Probe, Rule, RuleFiles } from './rule.js';
import { mostShapesKept, ProgramsByShape, UnknownShape } from './shape.js';
import { textOf, wholeOf, type Source, type Span } from './source.js';
import { gatherTranslations } from './translations.js';

/** Parses and checks a rule file. Throws a DiagnosticError at its first mistake. */
export function compileRule(source: Source, files: RuleFiles): Rule {
  const rule = withPastedHint(() => ruleOf(loadFiles(source, files), []));
  if (rule.ownOutputs > 0) return rule;
  throw inputError({ code: 'rule-without-output' }, { source, start: 0, end: 0 });
}

/**
 * A bare expression, as a rule with the one output `value`. Those of `paramNames` that it uses are parameters: dice
 * where it gives them to `roll`, and else numbers.
 */
export function compileExpression(text: Source | Span, paramNames: Iterable<string> = []): Rule {
  const span = 'source' in text ? text : wholeOf(text);
  if (span.end - span.start > limits.fileBytes)
    throw inputError({ code: 'expression-too-long', megabytes: limits.fileBytes / 1e6 });
  const bare = parseWholeTerm(span);
  const names = new Map(allTerms(bare).flatMap((term) => (term.kind === 'name' ? [[term.text, term.at]] : [])));
  const rolled = allTerms(bare).flatMap((term) =>
    term.kind === 'call' && term.name.text === 'roll' ? term.args.slice(0, 1) : [],
  );
  const defaultOf = (name: string, at: Span): Term =>
    rolled.some((term) => term.kind === 'name' && term.text === name)
      ? parseWholeTerm(wholeOf({ name, text: 'd6' }))
      : { kind: 'number', value: 0, at };
  const plain = { label: null, allowed: null, at: span };
  const items: Item[] = [...new Set(paramNames)].flatMap((name) => {
    const at = names.get(name);
    return at ? [{ ...plain, kind: 'param', name: { text: name, at }, value: defaultOf(name, at) }] : [];
  });
  items.push({ ...plain, kind: 'output', name: { text: 'value', at: span }, value: bare });
  return ruleOf({ source: span.source, description: null, texts: new Set(), uses: new Map(), items, bare }, []);
}

/** A rule that is lowered and checked for all cells whose die parameters have these texts. */
interface CheckedRule {
  readonly declared: Declared;
  readonly program: Program;
  readonly programs: ProgramsByShape;
  /** For each die parameter that was given a value. */
  readonly dieWarnings: ReadonlyMap<string, readonly Diagnostic[]>;
}

function checkRule(file: LoadedFile, probes: readonly Probe[], dice: ReadonlyMap<string, Term>): CheckedRule {
  const unknown = new UnknownShape();
  const { declared, program } = lowerRule(file, probes, dice, unknown);
  checkConstants(declared);
  const programs = new ProgramsByShape(unknown, program, (shape) => lowerRule(file, probes, dice, shape).program);
  const names = declared.params.map(({ param }) => param.name);
  const dieWarnings = new Map(
    [...dice].map(([name, term]) => [name, warningsOfDie(term, declared.builder.warnings, names)]),
  );
  return { declared, program, programs, dieWarnings };
}

function ruleOf(file: LoadedFile, probes: readonly Probe[]): Rule {
  const byDefault = checkRule(file, probes, new Map());
  const { declared, program } = byDefault;
  const byDice = new Recent<CheckedRule>(mostShapesKept);
  const dieParams = declared.params.map(({ param }) => param).filter(({ type }) => type.kind === 'die');
  const diceIn = (given: ReadonlyMap<string, Given>): GivenDie[] =>
    dieParams.flatMap(({ name, defaultText }) => {
      const die = given.has(name) && givenDie(name, given.get(name)!);
      return die && die.text !== dieText(defaultText) ? [die] : [];
    });
  const checkedFor = (dice: readonly GivenDie[]): CheckedRule => {
    if (dice.length === 0) return byDefault;
    const texts = dice.map(({ name, text }) => [name, text]);
    return byDice.get(texts, () => withGivenDice(dice, (terms) => checkRule(file, probes, terms)));
  };
  const files = usedFirst(file);
  const { translations, warnings } = gatherTranslations(files);
  return {
    title: declared.title,
    description: file.description,
    params: [
      ...declared.params.map(({ param }) =>
        file.bare && param.type.kind !== 'die' ? { ...param, defaultText: '0' } : param,
      ),
      ...declared.builder.decisions.params(),
    ],
    aims: program.choosing?.aims.map(({ end, at }) => ({ end, text: textOf(at) })) ?? [],
    mover: program.mover ? { name: program.mover.name, map: program.mover.map } : null,
    notes: declared.notes.map(({ note }) => note),
    ownOutputs: declared.outputs.length,
    outputs: program.outputs,
    sources: [file, ...files.slice(0, -1)].map(({ source }) => source),
    warnings: [
      ...declared.builder.warnings,
      ...lostSymbolsIn(program),
      ...numberlessSetsIn(program, declared.diceAndDecks),
      ...warnings,
      ...files.flatMap(({ items, bare }) => (bare ? [] : sumTestsIn(items))),
      ...files.flatMap(({ items }) => testsAgainstPoolsIn(items)),
    ],
    translations,
    bind(given) {
      const dice = diceIn(given);
      const checked = checkedFor(dice);
      const binding = bind(checked.declared, translations, checked.programs, given);
      const ofDice = dice.flatMap((die) => checked.dieWarnings.get(die.name)!.map((each) => atGivenDie(each, die)));
      return { ...binding, warnings: [...ofDice, ...binding.warnings] };
    },
    withProbes: (more) => ruleOf(file, [...probes, ...more]),
    asOneFile() {
      const renamed = withRenamedSymbols(file, declared);
      return renamed ? ruleOf(renamed, []).asOneFile() : asOneFile(file, declared);
    },
  };
}
