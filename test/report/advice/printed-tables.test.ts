// A reader who knows only the printed words plays each game, and must pick what the optimiser's own arrays hold.
// It reads the game's variables off a trial by their names, and shares nothing with the code that merges rows.
import { expect, it } from 'vitest';
import { allowedOptions, diceOfTrial, partOf, playToDecision, situationOf, Trial } from '../../../src/trace/index.js';
import { printed, solvedAtBest } from './games.js';

const diceText = (dice) => dice.map(({ number }) => number).sort((a, b) => b - a).join(', ') || 'none'; // prettier-ignore
const total = (text) => text.split(', ').reduce((sum, number) => sum + Number(number), 0);

function meets(condition, value) {
  if (condition === 'any') return true;
  if (typeof value === 'string') return condition.split(/\d/.test(value) ? ' / ' : ', ').includes(value);
  return condition.split(', ').some((item) => {
    const [from, to = from] = item.match(/\d+/g).map(Number);
    return (value >= from || item.endsWith('or less')) && (value <= to || item.endsWith('or more'));
  });
}

/** What a row tells a player to take among these options, if anything. */
function taken(words, options) {
  const text = words.replace(/^keep /, '');
  const ofSize = (size) => options.filter((option) => option !== 'none' && option.split(', ').length === Number(size));
  const highest = (parts) => parts.toSorted((a, b) => total(b) - total(a))[0];
  const alike = /^(?:the highest die|(\d+) alike)/.exec(text);
  if (alike) return highest(ofSize(alike[1] ?? 1).filter((part) => new Set(part.split(', ')).size === 1));
  const [, size, least] = /^the highest (\d+) dice, if they total (\d+) or more$/.exec(text) ?? [];
  if (size) return highest(ofSize(size).filter((part) => total(part) >= Number(least)));
  return text.split(' / ').find((each) => options.includes(each));
}

function advised({ header, rows, notes }, sees, options) {
  const column = header.indexOf('How often') - 1;
  const fitting = rows.filter(
    (row) =>
      row[0] !== 'otherwise' && row.slice(0, column).every((condition, at) => meets(condition, sees(header[at]))),
  );
  if (notes[0]?.startsWith('Go down')) return fitting.map((row) => taken(row[column], options)).find(Boolean);
  expect(fitting.length).toBeLessThan(2);
  return fitting[0]?.[column].replace(/^keep /, '');
}

function look(trial, name) {
  const { slots, choosing } = trial.program;
  const pool = choosing.poolNames.indexOf(name);
  if (pool >= 0) return diceText(trial.pools[pool]);
  const slot = slots.findIndex((each) => each.name === name);
  return slots[slot].type.choices?.[trial.slots[slot]] ?? trial.slots[slot];
}

const named = (names) => (trial, title) => look(trial, names[title] ?? title.toLowerCase().replaceAll(' ', '_'));
const ofHand = (trial, title) =>
  title.startsWith('Turn') ? trial.met : title.endsWith('how many') ? look(trial, 'hand').split(',').length : look(trial, 'hand'); // prettier-ignore
const ofCards = (trial, title) => trial.deck(0).left.filter((face) => face === (title.includes(' red ') ? 0 : 1)).length; // prettier-ignore

/** Every other trial strays at random, to meet situations that best play does not. */
function* decisionsIn({ played: { program, setting }, points }, trials) {
  const indexes = points.map(({ count, seen, situations }) => {
    const rowOf = (row) => situations.subarray(row * seen.length, (row + 1) * seen.length).join();
    return new Map(Array.from({ length: count }, (_, row) => [rowOf(row), row]));
  });
  for (let number = 1; number <= trials; number++) {
    const [trial, stray] = [new Trial(program, setting, diceOfTrial(1, number), 1e6), diceOfTrial(2, number)];
    trial.met = 0;
    for (let choose; (choose = playToDecision(trial));) {
      trial.met++;
      const [point, { options, picked, visits }] = [program.choosing.points[choose.point], points[choose.point]];
      const row = indexes[choose.point].get(situationOf(choose, trial).join());
      const { choices } = program.choosing.decisions[point.decision].type;
      const text = (option) =>
        point.from === null
          ? (choices?.[option] ?? `${option}`)
          : diceText(partOf(trial.pools[point.from], option, []).dice);
      const allowed = allowedOptions(point, trial);
      yield { trial, options: allowed.map(text), pick: text(options[picked[row]]), isMet: visits[row] > 0 };
      trial.slots[choose.slot] =
        number % 2 === 0 && stray(3) === 1 ? allowed[stray(allowed.length) - 1] : options[picked[row]];
    }
  }
}

it.each([
  ['examples/pig goal=48', named({})],
  ['low-ceiling/best-crossing bonus=5 squares=8', named({})],
  ['low-ceiling/best-crossing bonus=7 zones=[6,9] gap=2 speed=3 walk_dc=14', named({})],
  ['low-ceiling/best-crossing bonus=3,4,5,8 squares=5,6,12', named({})],
  ['chips.rule', named({})],
  ['reroll.rule', ofHand],
  ['alike.rule dice=4', ofHand],
  ['aside.rule start=4', ofHand],
  ['cards.rule pairs=8', ofCards],
])('the tables of %s give the pick of the strategy, short or whole', async (line, read) => {
  const results = await solvedAtBest(line);
  const [[short], [whole]] = [false, true].map((whole) => printed(results, { whole }).tables);
  const isCut = short.notes.some((note) => note.startsWith('Left out'));
  const otherwise = short.rows.find(([first]) => first === 'otherwise')?.[short.header.indexOf('How often') - 1];
  const [wrong, picks] = [[], new Set()];
  for (const { params, bestPlay } of results.cells) {
    for (const { trial, options, pick, isMet } of decisionsIn(
      bestPlay.strategy,
      Math.ceil(120 / results.cells.length),
    )) {
      const sees = (title) => params.get(results.axes.find(({ label }) => label === title)?.name) ?? read(trial, title);
      const briefly = advised(short, sees, options) ?? (isMet ? otherwise : undefined);
      const isRight = briefly === pick || (briefly === undefined && (isCut || !isMet));
      if (!isRight || advised(whole, sees, options) !== pick) wrong.push({ options, pick, briefly });
      picks.add(pick);
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(picks.size).toBeGreaterThan(1);
});
