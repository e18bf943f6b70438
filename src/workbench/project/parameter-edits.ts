import type { Document } from 'yaml';
import type { Control } from '../analyst/protocol.js';
import { dataOf, drop, editAnalysis, listOf, put, textOf, type Data } from './analysis-document.js';
import { markCaptions } from './captions.js';
import { valueData } from './edits.js';
import type { Project } from './project.js';

// A parameter's control writes its one entry under `set` or `sweep`, and nothing else. Charts that name the parameter
// stay as they are written: the analyst fits them to whatever the axes are.

/** `usual` is the value that the parameter has while the analysis gives it none. */
type Parameter = Pick<Control, 'name' | 'usual'>;

/** Gives a parameter one value. Null leaves it to the rule. */
export function withValue(project: Project, parameter: Parameter, value: string | null): Project {
  return editAnalysis(project, (document) => {
    const { name, usual } = parameter;
    noteChange(document, parameter, [value === null ? usual : textOf(valueData(value))]);
    drop(document, ['sweep', name]);
    if (value === null) drop(document, ['set', name]);
    else put(document, ['set', name], valueData(value));
  });
}

export function withSweep(project: Project, parameter: Parameter, values: Data): Project {
  return editAnalysis(project, (document) => {
    noteChange(document, parameter, listOf(values).map(textOf));
    drop(document, ['set', parameter.name]);
    put(document, ['sweep', parameter.name], values);
  });
}

/** The rule's text has just been given another default. That is the latest word, so no `set` may override it. */
export function withNewDefault(project: Project, parameter: Parameter, value: string): Project {
  return editAnalysis(project, (document) => {
    if (document.hasIn(['sweep', parameter.name])) return;
    noteChange(document, parameter, [value]);
    drop(document, ['set', parameter.name]);
  });
}

/** `values` holds one value, or those of a sweep. */
function noteChange(document: Document, { name, usual }: Parameter, values: readonly string[]): void {
  const swept = listOf(dataOf(document.getIn(['sweep', name]))).map(textOf);
  const before = swept.length > 0 ? swept : [textOf(dataOf(document.getIn(['set', name]))) || usual];
  const endsOf = (each: readonly string[]): string[] => each.flatMap((value) => value.split('..'));
  // A title may name the ends of a range, or say "by bonus" of a parameter that no longer varies.
  const lost = endsOf(before).filter((value) => swept.length === 0 || !endsOf(values).includes(value));
  const named = swept.length > 0 && endsOf(values).length === 1 ? [...endsOf(before), `by ${name}`] : lost;
  markCaptions(document, name, { from: before.join(', '), to: values.join(', '), named });
}
