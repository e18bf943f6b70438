import { cellCount, type Analysis, type Results } from '../analysis/index.js';
import { looksUpTo, race, unlessEndless } from './race.js';
import type { Givens } from './row-runs.js';
import { byScore, type Judged } from './score-setting.js';
import type { Search } from './search.js';
import { whileTrying } from './setting.js';

/** The most figures that one target reads in a cell, as `a <= b <= c` does. */
const sidesOfTarget = 3;

/** Simulates an analysis under each setting, with the most trials where they may change which meets most targets. */
export function raceSettings(
  search: Search,
  settings: readonly Givens[],
  under: (givens: Givens) => Analysis,
  judge: (givens: Givens, results: Results | null) => Judged,
): Promise<Judged[]> {
  const first = under(settings[0]!);
  const looks = looksUpTo(first.trials);
  const figures = settings.length * looks.length * cellCount(first) * first.targets.length * sidesOfTarget;
  const play = async (some: readonly Givens[], trials: number): Promise<Judged[]> => {
    const judged: Judged[] = [];
    for (const givens of some) {
      const run = unlessEndless(search.simulate({ ...under(givens), trials }, figures));
      judged.push(judge(givens, await whileTrying(givens, run)));
    }
    return judged;
  };
  return race(settings, looks, play, closeSettings);
}

/** The leader, those with a target undecided that may yet equal it, and those whose figure has had no value so far. */
function closeSettings(all: readonly Judged[]): Judged[] {
  const [leader] = all.filter((each) => 'met' in each).sort(byScore);
  return all.filter((each) => {
    if ('reason' in each) return each.reason === 'no_value';
    const undecided = each.targets.filter(({ status }) => status === 'undecided').length;
    return each === leader || (undecided > 0 && each.met + undecided >= leader!.met);
  });
}
