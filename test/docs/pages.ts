import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from '../support/tumble.js';

function pagesUnder(folder: string) {
  const names = readdirSync(join(projectFolder, folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.md')).map((name) => `${folder}/${name.replaceAll('\\', '/')}`);
}

/** Every page of the manual, as a path from the project's folder. */
export const pages = [
  ...readdirSync(projectFolder).filter((name) => /^README.*\.md$/.test(name)),
  ...pagesUnder('docs'),
  ...pagesUnder('examples'),
];

export function readPage(page: string) {
  return readFileSync(join(projectFolder, page), 'utf8');
}

/** The text of each fenced block of that language. */
export function blocksOf(page: string, language: string) {
  return [...readPage(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
}

/** The name to save the block at `index` under: one with its ending, in the paragraph before it. */
export function fileNameOf(markdown: string, index: number, language: string) {
  const paragraph = markdown.slice(0, index).trimEnd().split('\n\n').at(-1)!;
  return new RegExp(`\`([\\w/-]+\\.${language})\``).exec(paragraph)?.[1];
}

/** The files that a page has its reader save. */
export function filesOf(page: string) {
  const markdown = readPage(page);
  const blocks = [...markdown.matchAll(/^```(csv|rule|yaml)\n([^]*?)^```/gm)];
  const named = blocks.map(({ 1: language, 2: text, index }) => [fileNameOf(markdown, index, language), text]);
  return Object.fromEntries(named.filter(([name]) => name !== undefined));
}
