export type ChatTool = 'roll20' | 'foundry';

/** Whose meaning an expression has. */
export type Dialect = ChatTool | 'tumble';

/** A roll in Tumble's words, as some tools mean it. The text is an expression, the lines of a rule, or null for neither. */
export interface SpelledReading {
  /** None for Tumble's own. */
  readonly tools: readonly (ChatTool | 'anydice')[];
  readonly text: string | null;
}

/** A way in which another tool reads a roll otherwise. */
export type ReadingDifference =
  | 'inclusive'
  | 'successes'
  | 'test-first'
  | 'critical'
  | 'order'
  | 'together'
  | 'not-equal'
  | 'fraction'
  | 'rolled-sides';

/** Why a roll has no translation: the tool lacks it, it has several meanings, or Tumble's notation cannot say it. */
export type Obstacle = 'foreign' | 'ambiguous' | 'total-or-dice' | 'fraction' | 'unsayable';

export const toolNames = { roll20: 'Roll20', foundry: 'Foundry', anydice: 'AnyDice' } as const;

/** An expression stands in its sentence, and the lines of a rule below it. */
export function asCode(text: string): string {
  return text.includes('\n') ? `\n\`${text}\`\n` : `\`${text}\``;
}

/** Drops the space before a rule's lines, and the full stop after them. */
export function tidied(sentences: string): string {
  return sentences
    .replaceAll(' \n`', '\n`')
    .replace(/`\n\. ?/g, '`\n')
    .trimEnd();
}
