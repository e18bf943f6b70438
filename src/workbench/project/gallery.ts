import type { Language } from '../../analysis/index.js';
import { dataOf, mapOf, parseAnalysis, textOf } from './analysis-document.js';
import { wordsIn } from '../words/index.js';
import { assemble, rollsFile } from './assemble.js';
import { isRuleFile, type Project } from './project.js';
import { isRuleText, rollsOf } from './rolls.js';
import type { Shipped } from './shipped.js';
import { firstSet, firstShown, newAnalysis, openingAnalysis, openingRule, someRolls } from './starters.js';

export type GallerySection = 'rolls' | 'low-ceiling' | 'brawl' | 'examples' | 'decisions' | 'questions';

export interface Example {
  readonly id: string;
  readonly section: GallerySection;
  readonly title: string;
  open(): Project;
}

export function galleryOf(shipped: Shipped, lang: Language): Example[] {
  const opener = (analysis: string) => () => assemble(analysis, [], shipped);
  const rolls = someRolls.map(({ id, analysis }): Example => {
    return { id, section: 'rolls', title: wordsIn[lang].rollTitles[id], open: opener(newAnalysis(analysis)) };
  });
  const rules = shipped.rules.flatMap(({ name, title, text }): Example[] => {
    const folder = (['low-ceiling', 'brawl'] as const).find((each) => name.startsWith(`${each}/`)) ?? 'examples';
    const play = playChartOf(text);
    const section = play ? 'decisions' : folder;
    const keys = play ?? (firstShown[name] && `type: distribution, value: ${firstShown[name]}`);
    const chart = keys ? `charts:\n  - { name: chart, ${keys} }\n` : '';
    const analysis =
      name === openingRule ? openingAnalysis : newAnalysis(`rule: ${name}\n${firstSet[name] ?? ''}${chart}`);
    return title ? [{ id: name, section, title: title[lang], open: opener(analysis) }] : [];
  });
  const questions = shipped.analyses.map(({ name, text }): Example => {
    return { id: `${name}.yaml`, section: 'questions', title: titleIn(text, lang) || name, open: opener(text) };
  });
  return [...rolls, ...rules, ...questions];
}

/** A shipped rule with a map opens on its route, and one with a decision on what to do. */
function playChartOf(rule: string): string | null {
  if (/^mover /m.test(rule)) return 'type: map, squares: none';
  return /^aim /m.test(rule) ? 'type: strategy' : null;
}

/** What a list of drafts calls a project. */
export function titleOf({ analysis, files }: Project, lang: Language): string {
  const { name = '', text = '' } = files.find(isRuleFile) ?? {};
  const rolls = isRuleText(text) ? [] : rollsOf(text).map((roll) => roll.label ?? roll.text);
  const title = /^rule\s+"(.*)"/m.exec(text)?.[1];
  const translated = title && text.split(`translate ${lang} {`)[1]?.split(`"${title}":`)[1]?.split('"')[1];
  return (
    titleIn(analysis, lang) ||
    translated ||
    title ||
    rolls.join(', ') ||
    (name === rollsFile ? wordsIn[lang].myRule : name)
  ).slice(0, 120);
}

function titleIn(analysis: string, lang: Language): string {
  const data = mapOf(dataOf(parseAnalysis(analysis)?.contents));
  const title = textOf(data.get('title'));
  return textOf(mapOf(mapOf(data.get('translate')).get(lang)).get(title)) || title;
}
