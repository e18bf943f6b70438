import type { Aim } from '../decisions.js';
import { inputError } from '../diagnostic.js';
import type { Program } from '../program.js';
import { placeText } from '../source.js';
import type { Declared } from './lower-file.js';
import { lowerNumber } from './lower-typed.js';
import type { Scope } from './scope.js';

/** Lowers the rule's `aim`, wherever its line stands, as of the end of the trial. `readable` has the outputs' slots. */
export function lowerAims({ builder, aim }: Declared, readable: ReadonlySet<number>, scope: Scope): Aim[] {
  return (aim?.aims ?? []).map(({ end, value: term }) => {
    if (term.kind === 'call' && ['P', 'mean'].includes(term.name.text) && !scope.find(term.name.text))
      throw inputError({ code: 'measure-in-aim', name: term.name.text }, term.name.at);
    const { statements, value } = builder.outsidePlay('aim', () => lowerNumber(builder, term, scope), readable);
    builder.emitAll(statements);
    return { end, value, at: term.at };
  });
}

/** What a program says of its decisions, once choices are settled. */
export function choosingOf({ builder, aim, params }: Declared, aims: readonly Aim[]): Pick<Program, 'choosing'> {
  const held = builder.decisions.params();
  if (!held[0]) {
    if (aim) builder.warn({ code: 'aim-without-choose' }, aim.at);
    return {};
  }
  for (const { name, at } of held) {
    const twin = params.find(({ param }) => param.name === name);
    if (twin) throw inputError({ code: 'decision-named-like-parameter', name, place: placeText(twin.param.at) }, at);
  }
  if (!aim) throw inputError({ code: 'choose-without-aim', name: held[0].name }, held[0].at);
  const poolNames = builder.pools.map(({ name }) => name);
  return { choosing: { decisions: builder.decisions.decisions(), points: builder.decisions.points, aims, poolNames } };
}
