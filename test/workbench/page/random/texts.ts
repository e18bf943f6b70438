// What the random steps type and open. Each rule is tiny, so that a step is quick.

export const allowed = { bonus: [-1, 3], dc: [3, 7] };

/** What is tried in each control. The last of a number's is more than a rule allows. */
export const tried: Record<string, string[]> = {
  bonus: ['-1', '0', '1', '2', '3', '4'],
  dc: ['3', '4', '5', '6', '7', '8'],
  grip: ['loose', 'firm'],
  die: ['d4', 'd6', 'd2+1'],
  extras: ['1, 2', '0, 1, 1', '2, 2'],
  play: ['best', 'random', 'first', 'keep', 'again'],
};

const bonusLine = (bonus: number) => `param bonus = ${bonus} in -1..3 label "Bonus"`;
const outputs = ['output total = 0 label "Total"', 'output hit = false label "Hit"'];

export const check = ({ sides = 6, bonus = 2 as number | null, dc = 5 } = {}) =>
  [
    'rule "A check"',
    bonus === null ? '# Everyone is alike.' : bonusLine(bonus),
    `param dc = ${dc} in 3..7 label "Dc"`,
    'param grip = "loose" in ["loose", "firm"] label "Grip"',
    ...outputs,
    `total = d${sides}${bonus === null ? '' : ' + bonus'}`,
    'if grip == "firm" { total += 1 }',
    'hit = total >= dc',
  ].join('\n');

export const reroll = [
  'rule "A second roll"',
  bonusLine(0),
  'param die = d4 label "Die"',
  'param extras = [1, 2] label "Extras"',
  ...outputs,
  'aim highest total',
  'let rolled = roll(die)',
  'choose play in ["keep", "again"] label "Play"',
  'total = sum(extras) + (if play == "keep" then rolled else roll(die) + bonus)',
  'hit = total >= 6',
].join('\n');

export const crossing = [
  'rule "A crossing"',
  bonusLine(0),
  'param ground = ["S.G", "..."] label "Ground" legend {',
  '".": "floor", "~": "mud" drawn dotted, "#": "wall" drawn solid, "S": "start", "G": "goal", edge: "wall" }',
  outputs[0],
  'aim lowest total',
  'mover here on ground',
  'while ground[here] != "goal" {',
  'choose step in ["north", "east", "south", "west"] label "Step"',
  'if ground[toward(here, step)] != "wall" { move here to toward(here, step) }',
  'total += 1 + (if ground[here] == "mud" then d4 else 0) }',
  'total = total + bonus',
].join('\n');

export const rolls = ['d6 + bonus >= dc', 'd8 + bonus', 'd4', 'd10 >= dc'];
export const characters = { Ada: 3, Bo: -1 };

const few = 'version: 2\ntrials: 2000\n';

/** The rule and the analysis of each link. */
export const links = {
  check: [
    check(),
    `${few}sweep: { grip: [loose, firm] }
charts:
  - { name: firm, type: distribution, value: total, where: { grip: firm }, title: With a firm grip }
  - { name: odds, type: bar, value: hit, x: grip, title: Against DC 5, subtitle: With a bonus of 2 }
`,
  ],
  reroll: [
    reroll,
    `${few}sweep: { bonus: -1..1, play: [best, random, keep] }\ncharts: [{ name: chart, type: bar, x: bonus, series: play }]`,
  ],
  unswept: [reroll, few],
  crossing: [crossing, few],
} as const;

export const isRule = (text: string) => text.startsWith('rule');
export const isCheck = (text: string) => text.startsWith('rule "A check"');
export const defaultIn = (text: string, name: string) => new RegExp(`param ${name} = "?([-\\w]+)`).exec(text)?.[1];
export const parametersOf = (text: string) =>
  [...Object.keys(tried), 'ground', 'step'].filter((name) => new RegExp(`\\b${name}\\b`).test(text));
