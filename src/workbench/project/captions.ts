import { isMap, isScalar, type Document, type Scalar } from 'yaml';
import { dataOf, listOf, textOf, type Path } from './analysis-document.js';

// Words that were written for one value would mislabel the figures of another. When a control changes the value, they
// stay in the analysis under a comment, `# written for dc = 5;`. They are not shown until the value comes back.

const mark = / ?written for (\S+) = (.*?);/g;

/** Stands in a comment for the rule's text, whose value is a checksum. It is a keyword, so no parameter has that name. */
export const ruleMark = 'rule';

/** From two to twelve, in English and French. "One" is too often no number. */
const spelled = [
  ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'],
  ['deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf', 'dix', 'onze', 'douze'],
];

export const chartCaptions = ['title', 'subtitle', 'x_title', 'y_title'];

interface CaptionField {
  readonly path: Path;
  readonly text: Scalar;
}

/** `named` holds what a title would say, if it spoke of the old value. */
export function markCaptions(
  document: Document,
  name: string,
  change: { readonly from: string; readonly to: string; readonly named: readonly string[] },
): void {
  const [from, to] = [change.from, change.to].map((value) => value.replace(/[\s;]+/g, ' '));
  for (const { path, text } of captionsIn(document)) {
    const earlier = marksOf(text).get(name);
    if (earlier === to) text.comment = text.comment?.replace(mark, (all, each) => (each === name ? '' : all)) || null;
    else if (earlier === undefined && from !== to && dependsOn(String(text.value), path, name, change.named)) {
      text.comment = `${text.comment ?? ''} written for ${name} = ${from};`;
      const parent: unknown = document.getIn(path.slice(0, -1));
      if (isMap(parent)) parent.flow = false;
    }
  }
}

/** A caption that is typed anew is written for the settings as they are. */
export function unmarkCaption(document: Document, path: Path): void {
  const text: unknown = document.getIn(path, true);
  if (isScalar(text)) text.comment = text.comment?.replace(mark, '') || null;
}

/** Each with the values that it was written for, as `dc = 5`. They are empty where only the rule's text has changed. */
export function markedCaptions(document: Document): { path: Path; writtenFor: string }[] {
  return captionsIn(document).flatMap(({ path, text }) => {
    const marks = [...marksOf(text)];
    const values = marks.filter(([name]) => name !== ruleMark).map((entry) => entry.join(' = '));
    return marks.length > 0 ? [{ path, writtenFor: values.join(', ') }] : [];
  });
}

/** In that language, if the analysis has it. */
export function captionIn(document: Document, path: Path, lang: string): string {
  const text = textOf(dataOf(document.getIn(path)));
  return textOf(dataOf(document.getIn(['translate', lang, text]))) || text;
}

/**
 * A subtitle takes the place of the list of settings, and an answer draws conclusions from all of them. Other words
 * stand above that list, and mislead only if they name the old value.
 */
function dependsOn(text: string, path: Path, name: string, named: readonly string[]): boolean {
  if (text.includes(`{${name}}`)) return false;
  if (path.at(-1) === 'subtitle' || path.at(-1) === 'answer') return true;
  const prose = text.replace(/\{[^}]*\}/g, '').toLowerCase();
  const words: readonly string[] = prose.match(/\d+[.,]\d+|[\p{L}\d]+/gu) ?? [];
  return named.some((value) => {
    if (!/^-?\d+$/.test(value)) return value.length > 1 && ` ${words.join(' ')}`.includes(` ${value.toLowerCase()}`);
    const size = Math.abs(Number(value));
    return [String(size), ...spelled.map((names) => names[size - 2])].some((word) => word && words.includes(word));
  });
}

function marksOf({ comment }: Scalar): Map<string, string> {
  return new Map([...(comment ?? '').matchAll(mark)].map(([, name, value]) => [name!, value!]));
}

function captionsIn(document: Document): CaptionField[] {
  const charts = [...listOf(dataOf(document.get('charts'))).keys()];
  const paths = [
    ...['title', 'description', 'answer'].map((key) => [key]),
    ...charts.flatMap((index) => chartCaptions.map((key) => ['charts', index, key])),
  ];
  return paths.flatMap((path) => {
    const text: unknown = document.getIn(path, true);
    return isScalar(text) ? [{ path, text }] : [];
  });
}
