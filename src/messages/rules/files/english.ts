import type { Catalogue } from '../../catalogue.js';
import { didYouMean, numeral } from '../../english-style.js';
import { typed } from '../quoting.js';

/** For a rule as a whole, and the files that it is made of. */
export const english = {
  'no-shipped-rule': ({ name, near, path }: { name: string; near: readonly string[]; path: string }) => [
    `There is no shipped rule \`${name}\`.`,
    near.length > 0
      ? `Did you mean ${near.map(typed).join(' or ')}?`
      : `A file of your own is \`${path}\`, and a roll is \`2d6\`.`,
  ],
  'data-given-as-rule': ({ file }: { file: string }) => [
    `${file} is not a rule.`,
    `Give a map to its parameter, as in \`ground=${file}\`.${/\.map$/i.test(file) ? '' : ' Give a table of characters as a roster.'}`,
  ],
  'rule-file-too-large': ({ file, megabytes }: { file: string; megabytes: number }) => [
    `${file} is too large: the limit is ${megabytes} MB a file.`,
    'Split it with `use`.',
  ],
  'expression-too-long': ({ megabytes }: { megabytes: number }) =>
    `This expression is too long: the limit is ${megabytes} MB.`,
  'program-too-large': ({ limit }: { limit: number }) => [
    `This rule is too large once each call is written out: the limit is ${numeral(limit)} terms.`,
    'Call a function in a loop, not many times over.',
  ],
  'rule-without-output': () => [
    'This rule has no output.',
    'Declare what to report: `output hit = d20 >= 10`. A file of shared parts is for `use` alone.',
  ],
  'second-rule-title': () => ['A file holds one rule.', 'Remove this line.'],
  'circular-use': ({ files }: { files: readonly string[] }) => [
    `These files use each other in a circle: ${files.join(' uses ')}.`,
    'Move what they share to a third file.',
  ],
  'rule-translation-unused': ({ nearest }: { nearest?: string }) => [
    'The rule has no such text, so this translation is not used.',
    didYouMean(nearest) ?? 'Copy the title, label, choice or note exactly.',
  ],
} satisfies Catalogue;
