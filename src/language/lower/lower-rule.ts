import { usedFirst, type LoadedFile } from '../load-files.js';
import { parseWholeTerm } from '../parse/parse-term.js';
import type { Term } from '../parse/syntax.js';
import { allTerms } from '../parse/walk.js';
import type { Program } from '../program.js';
import type { Statement } from '../statements.js';
import type { Probe } from '../rule.js';
import type { ShapeReader } from '../shape.js';
import { textOf, wholeOf } from '../source.js';
import { warnOfSumTest } from './check-dice.js';
import { asCondition, asNumber } from './coerce.js';
import { Junctions } from './junctions.js';
import { choosingOf, lowerAims } from './lower-aim.js';
import { withSums } from './pool-sums.js';
import type { ProgramBuilder } from './program-builder.js';
import { Declared, lowerFile } from './lower-file.js';
import { lowerCondition, lowerScalar } from './lower-typed.js';
import type { Scope } from './scope.js';
import { gatherSymbols } from './symbols.js';
import { constant, numberType, settledType } from './value.js';

/** From parsed files to the program that the engines read. `dice` take the place of die parameters' defaults. */
export function lowerRule(
  file: LoadedFile,
  probes: readonly Probe[],
  dice: ReadonlyMap<string, Term>,
  shape: ShapeReader,
): { declared: Declared; program: Program } {
  const symbols = gatherSymbols(file);
  // Once a name keeps its dice, another that is given `pool(name)` may turn out to need them too.
  for (let keeping = new Set<number>(); ;) {
    const declared = new Declared(shape, new Junctions(keeping), symbols, dice);
    const program = lowerProgram(declared, file, probes);
    const wanted = new Set([...keeping, ...declared.builder.junctions.settle()]);
    if (wanted.size === keeping.size) return { declared, program };
    keeping = wanted;
  }
}

function lowerProgram(declared: Declared, file: LoadedFile, probes: readonly Probe[]): Program {
  const { builder } = declared;
  const { statements: trial, value: scope } = builder.capture(() => lowerFile(declared, file, true));
  for (const bare of [file.bare, ...declared.givenDice.values()])
    if (bare?.kind === 'compare') warnOfSumTest(builder, bare);
  builder.choices.settle();
  builder.firstSlotAfterTrial = builder.slots.length;
  const readable = new Set([...declared.outputs, ...(builder.mover ? [builder.mover] : [])].map(({ slot }) => slot));
  const aims = builder.capture(() => lowerAims(declared, readable, scope));
  const hidden = builder.capture(() => probes.map((probe) => lowerProbe(builder, probe, readable, scope)));
  builder.choices.settle();

  const slots = builder.slots.map(({ name, type }) => ({ name, type: settledType(type) }));
  const outputs = [...declared.outputs, ...hidden.value].map((o) => ({ ...o, type: slots[o.slot]!.type }));
  const body: Statement[] = [
    ...declared.opening,
    { kind: 'block', label: builder.trialLabel, body: withSums(builder, trial), at: wholeOf(file.source) },
    ...withSums(builder, [...aims.statements, ...hidden.statements]),
  ];
  const sources = usedFirst(file).map(({ source }) => source);
  const diceAndDecks = declared.diceAndDecks.finish(sources, (played) => withSums(builder, played));
  return {
    slots,
    pools: builder.pools.length,
    ...diceAndDecks,
    body,
    ...choosingOf(declared, aims.value),
    ...(builder.mover && { mover: builder.mover }),
    outputs,
  };
}

function lowerProbe(
  builder: ProgramBuilder,
  probe: Probe,
  readable: ReadonlySet<number>,
  scope: Scope,
): Declared['outputs'][0] {
  const parse = (span: Probe['expression']): Term => {
    const term = parseWholeTerm(span);
    warnOfDivision(builder, term);
    return term;
  };
  const { expression: at } = probe;
  const term = parse(at);
  const slot = builder.newSlot(null, numberType);
  const { statements, value } = builder.outsidePlay(
    'measure',
    () => {
      const result = lowerScalar(builder, term, scope);
      builder.slots[slot]!.type = result.type;
      if (probe.expect === 'boolean') return asCondition(result, at);
      return probe.expect === 'number' ? asNumber(builder, result, at) : result.expression;
    },
    readable,
  );
  const yes: Statement[] = [...statements, { kind: 'assign', slot, value, at }];
  if (!probe.given) builder.emitAll(yes);
  else {
    const condition = parse(probe.given);
    const given = builder.outsidePlay('measure', () => lowerCondition(builder, condition, scope), readable);
    builder.emitAll(given.statements);
    if (statements.length === 0) {
      builder.emit({
        kind: 'assign',
        slot,
        value: { kind: 'conditional', condition: given.value, yes: value, no: constant(0) },
        at,
      });
    } else {
      const no: Statement[] = [{ kind: 'assign', slot, value: constant(0), at }];
      builder.emit({ kind: 'if', condition: given.value, yes, no, at: probe.given });
    }
  }
  const name = probe.name ?? textOf(at) + (probe.given ? ` given ${textOf(probe.given)}` : '');
  return { name, label: null, slot };
}

function warnOfDivision(builder: ProgramBuilder, term: Term): void {
  for (const part of allTerms(term)) {
    if (part.kind !== 'arithmetic' || !part.rest.some(({ operator }) => operator === '/')) continue;
    builder.warn({ code: 'measure-rounds-down' }, part.at);
  }
}
