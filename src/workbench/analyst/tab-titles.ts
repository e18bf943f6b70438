import type { ChartRequest, Results } from '../../analysis/index.js';
import { wordsIn } from '../words/index.js';

/** One for each of the analysis's charts, and no two alike. */
export function tabTitles(results: Results): string[] {
  const titles = (results.analysis.charts ?? []).map((chart) => tabTitle(chart, results));
  return titles.map((title, rank) => {
    const namesakes = titles.slice(0, rank).filter((each) => each === title).length;
    return namesakes > 0 ? `${title} (${namesakes + 1})` : title;
  });
}

/** A chart with no title goes by what it shows. */
function tabTitle({ title, name, type, values }: ChartRequest, { analysis, measures, outputs }: Results): string {
  const words = wordsIn[analysis.lang];
  if (title !== undefined || type === 'crosscheck') return title ?? words.crosscheck;
  if (type === 'strategy') return words.play;
  if (type === 'map') return words.route;
  const named: readonly { name: string; label: string }[] = type === 'distribution' ? outputs : measures;
  const [first, second] = values.map((value) => named.find((each) => each.name === value)?.label);
  if (type !== 'distribution') return first ?? measures[0]?.label ?? name;
  return first && second ? words.pairOf(first, second) : words.distributionOf(first ?? null);
}
