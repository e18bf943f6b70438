import type { Dialect } from '../messages/index.js';
import { compileRule } from './compile.js';
import { DiagnosticError, inputError, warning } from './diagnostic.js';
import { mapFileEnding } from './maps/battle-map.js';
import { nearest } from './nearest.js';
import { chatCommand } from './notation/chat/unwrap.js';
import { openExpression } from './notation/open-expression.js';
import { revisedRule } from './notation/revised-rule.js';
import { plainText } from './plain-text.js';
import type { Rule, RuleFiles } from './rule.js';
import { textOf, type Source, type Span } from './source.js';

/** Whether a reference is a file's path, and not a shipped name or an expression. */
export function isRulePath(reference: string): boolean {
  if (/\.(?:rule|ya?ml|txt)$/i.test(reference)) return true;
  return /^(?:\.{1,2}[\\/]|[\\/]|[a-z]:[\\/])/i.test(reference) && !chatCommand.test(plainText(reference));
}

/** Opens what a user gave as a rule: a path from `from`, a shipped name, or an expression, which alone has a dialect. */
export function openRule(
  reference: Span,
  from: Source | null,
  files: RuleFiles,
  paramNames: Iterable<string> = [],
  dialect?: Dialect,
): Rule {
  const text = textOf(reference).trim();
  const name = plainText(text);
  if (isRulePath(text)) {
    const rule = ruleIn(files.open(text, from, reference), files);
    if (!dialect || dialect === 'tumble') return rule;
    const unapplied = warning({ code: 'dialect-not-applied', name: text }, reference);
    return revisedRule(rule, ({ warnings }) => ({ warnings: [unapplied, ...warnings] }));
  }
  const looksLikeName = /^(?![dw]\d)\p{L}[\p{L}\d_-]*(?:[\\/][\p{L}\d_-]*)*$/iu.test(name);
  if (looksLikeName && files.shippedNames().includes(name)) return ruleIn(files.open(name, from, reference), files);
  try {
    return openExpression(reference, [...paramNames], files, dialect);
  } catch (error) {
    if (error instanceof DiagnosticError && mapFileEnding.test(text))
      throw inputError({ code: 'data-given-as-rule', file: text }, reference);
    // `nd6` has a hint of its own.
    const isDice = /^(?:\p{L}|\p{Lu}+)d\d+$/u.test(name);
    if (looksLikeName && !isDice && error instanceof DiagnosticError)
      throw noSuchRule(name, files.shippedNames(), reference);
    throw error;
  }
}

function ruleIn(source: Source, files: RuleFiles): Rule {
  const rule = files.compiled?.get(source.name) ?? compileRule(source, files);
  files.compiled?.set(source.name, rule);
  return rule;
}

export function noSuchRule(name: string, shipped: readonly string[], at?: Span): DiagnosticError {
  const inFolder = shipped.filter((candidate) => candidate.split('/').includes(name.replace(/\/$/, '')));
  const near = inFolder.length > 0 ? inFolder : [nearest(name, shipped) ?? []].flat();
  const path = `./${name.replace(/\.rule$/, '')}.rule`;
  const remedies = near.length > 0 ? [] : [{ code: 'list-shipped-rules' } as const];
  return inputError({ code: 'no-shipped-rule', name, near, path }, at, { remedies });
}
