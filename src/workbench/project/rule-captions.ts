import { editAnalysis } from './analysis-document.js';
import { markCaptions, ruleMark } from './captions.js';
import { checkOf } from './link.js';
import type { Project } from './project.js';

/** What changes no figure: a comment, a label, a note and their translations. */
const prose =
  /\b(?:label|rule|ruling|assume)\s+"[^"\n]*"|\btranslate\s+\w+\s*\{(?:"[^"\n]*"|[^"}])*\}|("[^"\n]*")|#.*/g;

/** Marks the captions that an edit of the rule may have made false: conclusions, and titles that name a number or a die that went. */
export function withRuleEdited(project: Project, before: string, after: string): Project {
  if (!/title|answer|description/.test(project.analysis)) return project;
  const [old, fresh] = [tokensOf(before), tokensOf(after)];
  const count = (tokens: readonly string[], token: string): number => tokens.filter((each) => each === token).length;
  const named = [...new Set(old)].filter((token) => /^\d*d?\d/.test(token) && count(fresh, token) < count(old, token));
  const change = { from: checksumOf(old), to: checksumOf(fresh), named };
  return editAnalysis(project, (document) => markCaptions(document, ruleMark, change));
}

function tokensOf(rule: string): string[] {
  return rule.replace(prose, '$1').match(/[\p{L}\d_]+|\S/gu) ?? [];
}

function checksumOf(tokens: readonly string[]): string {
  return checkOf(new TextEncoder().encode(tokens.join(' ')));
}
