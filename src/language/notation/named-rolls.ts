import type { Item, Line, Term } from '../parse/syntax.js';
import { allLines, allTerms, lastAssignments, termsOf } from '../parse/walk.js';

/** Gives what a name stands for, if it is never assigned again. Any other term stands for itself. */
export type MeaningOf = (term: Term) => Term | undefined;

/** Hands `read` all the terms of each line in turn, with what the names mean there. */
export function readEachLine(items: readonly Item[], read: (terms: Term[], meaningOf: MeaningOf) => void): void {
  const assigned = lastAssignments(items);
  const visit = (item: Item, rolls: Map<string, Term>): void => {
    const terms = item.kind === 'output' ? [item.value] : isLine(item) ? termsOf(item) : [];
    read(
      terms.flatMap((term) => allTerms(term)),
      (term) => (term.kind === 'name' ? rolls.get(term.text) : term),
    );
    if (item.kind === 'for' || item.kind === 'choose') rolls.delete(item.name.text);
    if (item.kind !== 'let' && item.kind !== 'output') return;
    if (assigned.has(item.name.text)) rolls.delete(item.name.text);
    else rolls.set(item.name.text, item.value);
  };
  const outer = new Map<string, Term>();
  for (const item of items) {
    if (item.kind === 'function') {
      const inner = new Map(outer);
      for (const { text } of item.args) inner.delete(text);
      for (const line of allLines(item.body)) visit(line, inner);
    } else for (const each of isLine(item) ? allLines([item]) : [item]) visit(each, outer);
  }
}

function isLine(item: Item): item is Line {
  return ['let', 'choose', 'assign', 'if', 'repeat', 'for', 'while', 'return', 'call'].includes(item.kind);
}
