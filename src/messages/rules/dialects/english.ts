import type { Catalogue } from '../../catalogue.js';
import { asCode, tidied, toolNames } from './variants.js';
import type { ChatTool, Obstacle, SpelledReading, ReadingDifference } from './variants.js';

const differences: Readonly<Record<ReadingDifference, string>> = {
  inclusive: 'Here `<` and `>` leave out the number, and in Roll20 they include it.',
  successes: 'Here a comparison tests the sum, and in Roll20 it counts the dice that meet it.',
  'test-first': 'Here a comparison comes after the arithmetic around it, and in Roll20 before.',
  critical: 'Here `cs` counts successes, and in Roll20 it only marks criticals.',
  order: 'Here modifiers apply from left to right, and Roll20 explodes and rerolls before it keeps or drops.',
  together: 'Here each reroll or explosion has its turn, and in Roll20 they all apply to every new die.',
  'not-equal': 'Here `!=` means "is not", and in Roll20 it explodes the dice on that number.',
  fraction: 'Here `/` rounds down, and Roll20 and Foundry keep the fraction.',
  'rolled-sides':
    'Here one roll gives the sides of all the dice, and in AnyDice each die is a roll of what is in brackets.',
};

const named = (tools: SpelledReading['tools']): string => tools.map((tool) => toolNames[tool]).join(' and ');

function offers(readings: readonly SpelledReading[]): string[] {
  return readings.flatMap(({ tools, text }) => {
    if (text === null) return [];
    if (tools.length === 0) return [`Write ${asCode(text)}.`];
    return [`For its meaning in ${named(tools)}, write ${asCode(text)}.`];
  });
}

/** For rolls from Roll20, Foundry and chat bots. */
export const english = {
  'read-as': ({ tool, text, mayMultiply }: { tool: ChatTool; text: string; mayMultiply: boolean }) => [
    tidied(`This ${toolNames[tool]} roll is read as ${asCode(text)}.`),
    mayMultiply ? 'There, `x` explodes the dice. To multiply, write `*`.' : undefined,
  ],
  'letter-drops-die': ({ letter, text }: { letter: 'L' | 'H'; text: string }) => [
    tidied(
      `\`-${letter}\` drops the ${letter === 'L' ? 'lowest' : 'highest'} die, so this roll is read as ${asCode(text)}.`,
    ),
    `To take away a parameter called \`${letter}\`, put spaces around the sign: \` - ${letter}\`.`,
  ],
  'roll-after-comment-sign': ({ times, roll }: { times: string; roll: string }) => [
    `Here \`#\` starts a comment, so this is only the number ${times}. Some chat bots take it to repeat a roll.`,
    `For the odds of each roll, write \`${roll}\` alone.`,
  ],
  'read-otherwise-elsewhere': (fields: {
    own: string;
    readings: readonly SpelledReading[];
    differences: readonly ReadingDifference[];
  }) => [
    [
      `This roll means something else in ${named(fields.readings.flatMap(({ tools }) => tools))}.`,
      ...fields.differences.map((each) => differences[each]),
    ].join(' '),
    tidied([`Tumble reads it as ${asCode(fields.own)}.`, ...offers(fields.readings)].join(' ')),
  ],
  'chat-notation': () => "This is a chat roller's notation, which Tumble cannot take here as it stands.",
  'write-instead': ({ readings }: { readings: readonly SpelledReading[] }) => tidied(offers(readings).join(' ')),
  'in-roll20-it-means': ({ text }: { text: string }) => tidied(`In Roll20, this roll means ${asCode(text)}.`),
  'not-in-dialect': ({ tool }: { tool: ChatTool }) =>
    `From here on, Tumble cannot read this as a ${toolNames[tool]} roll.`,
  'roll-not-translated': ({ tool, obstacle, part }: { tool: ChatTool; obstacle: Obstacle; part: string }) => {
    const name = toolNames[tool];
    switch (obstacle) {
      case 'fraction':
        return [
          `${name} keeps fractions, and Tumble has whole numbers only.`,
          'Say how to round: put the division inside `floor(…)`, `ceil(…)` or `round(…)`.',
        ];
      case 'total-or-dice':
        return [
          `In ${name}, this \`${part}\` may test each die or the total.`,
          'For each die, write as in `{3d6+1}>4`. For the total, write as in `{[[3d6+1]]}>10`.',
        ];
      case 'unsayable':
        return [
          `Tumble's dice notation cannot say what \`${part}\` does to this ${name} roll.`,
          'Write it in a rule file, where a loop can play the dice one by one.',
        ];
      case 'foreign':
      case 'ambiguous':
        return [
          `Tumble knows no meaning for \`${part}\` in this ${name} roll.`,
          'Check which tool the roll comes from.',
        ];
    }
  },
  'dialect-not-applied': ({ name }: { name: string }) => [
    `\`${name}\` keeps its own meaning, whatever the dialect.`,
    'A dialect applies only to a roll that is given by itself.',
  ],
} satisfies Catalogue;
