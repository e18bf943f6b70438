import type { Catalogue } from '../../catalogue.js';
import { someOf } from '../some-of.js';

export const english = {
  'in-cell': ({ cell }: { cell: string }) => `(In the cell ${cell}.)`,
  'under-setting': ({ setting }: { setting: string }) => `(While trying ${setting}.)`,
  'no-rule-asked': () => ['There is no rule to work out.', 'Name one, or write dice such as `2d6 + 3`.'],
  'rule-against-itself': ({ name }: { name: string }) => [
    `\`${name}\` is compared with itself.`,
    'Name each rule once.',
  ],
  'assigned-twice': ({ name }: { name: string }) => [`\`${name}\` is given twice.`, 'Keep one.'],
  'commas-between-values': () => 'To try several values, put commas between them.',
  'axis-name-taken': ({ name, axis }: { name: string; axis: 'rules' | 'characters' }) => [
    axis === 'rules'
      ? `\`${name}\` already names the axis of rules.`
      : `\`${name}\` already names the axis of characters.`,
    'Rename the parameter.',
  ],
  'set-and-in-roster': ({ name }: { name: string }) => [
    `\`${name}\` is set, but every character has its own.`,
    'Leave it out here, or in the roster.',
  ],
  'swept-over-nothing': ({ name }: { name: string }) => `\`${name}\` is swept over no values.`,
  'set-and-swept': ({ name }: { name: string }) => [`\`${name}\` is both set and swept.`, 'Keep one of the two.'],
  'swept-and-in-roster': ({ name }: { name: string }) => [
    `\`${name}\` is swept, but the roster gives it too.`,
    'Leave it out of one of the two.',
  ],
  'sets-named-as-parameter': ({ axis }: { axis: string }) => [
    `\`${axis}\` is a parameter, so it cannot also name sets of values.`,
    'Give it a range or a list of values, or give the sets another name.',
  ],
  'sets-name-not-a-word': ({ axis }: { axis: string }) => [
    `\`${axis}\` cannot name sets of values.`,
    'Use one word, such as `route` or `escape_route`.',
  ],
  'also-in-sets': ({ name, axis, place }: { name: string; axis: string; place: 'sweep' | 'roster' | 'vary' }) => [
    `\`${name}\` is ${{ sweep: 'swept', roster: 'in the roster', vary: 'varied' }[place]}, but a set of \`${axis}\` gives it too.`,
    'Leave it out of one of the two.',
  ],
  'in-two-axes-of-sets': ({ name, axes }: { name: string; axes: readonly [string, string] }) => [
    `Sets of both \`${axes[0]}\` and \`${axes[1]}\` give \`${name}\`.`,
    'Leave it out of one of the two.',
  ],
  'set-and-in-sets': ({ name, axis }: { name: string; axis: string }) => [
    `\`${name}\` is set, but every set of \`${axis}\` has its own.`,
    'Leave it out here, or in the sets.',
  ],
  'axis-value-twice': ({ name, value }: { name: string; value: string }) => [
    `\`${name}\` is given the value ${value} twice.`,
    'Remove one.',
  ],
  'values-never-together': () => 'No cell has all of these values together.',
  'only-these-values': ({ name, values }: { name: string; values: readonly string[] }) =>
    `In this analysis, \`${name}\` is only ever ${someOf(values, 12)}.`,
  'no-cell-has-name': ({ name }: { name: string }) => `Nothing is called \`${name}\`.`,
  'trial-of-two-rules': ({ other }: { other: string }) => [
    'One trial is played by one rule.',
    `Leave out \`${other}\`.`,
  ],
  'trial-of-sweep': ({ name }: { name: string }) => [
    `One trial has one value of \`${name}\`.`,
    'Give it a single value.',
  ],
} satisfies Catalogue;
