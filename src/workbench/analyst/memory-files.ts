import type { AnalysisFiles } from '../../analysis/index.js';
import { inputError, isRulePath, noSuchRule, type Source, type Span } from '../../language/index.js';
import { fileOf, isWorkbookName, type SheetFile } from '../../sheet/index.js';
import { bytesOf } from '../project/file-bytes.js';
import { baseName, type ProjectFile } from '../project/project.js';
import { shippedBeside, type Shipped } from '../project/shipped.js';

const shippedMark = 'shipped:';

/** A project's files, as if they lay in one folder, and the shipped rules. */
export function memoryFiles(files: readonly ProjectFile[], shipped: Shipped): AnalysisFiles {
  const shippedNames = (): string[] => shipped.rules.flatMap(({ name, title }) => (title ? [name] : []));
  const openShipped = (name: string, at?: Span): Source => {
    const text = shipped.rules.find((rule) => rule.name === name)?.text;
    if (text === undefined) throw noSuchRule(name, shippedNames(), at);
    return { name: `${shippedMark}${name}.rule`, text };
  };
  const openOwn = (path: string, at?: Span): Source => {
    const name = baseName(path).normalize();
    const file = files.find((each) => each.name === name);
    if (!file) throw inputError({ code: 'file-not-opened', file: name }, at);
    // The command would look in that folder, and not find what was saved.
    if (/[\\/]/.test(path.replace(/^\.[\\/]/, ''))) {
      throw inputError({ code: 'file-in-other-folder', file: name }, at);
    }
    return file;
  };
  return {
    compiled: new Map(),
    shippedNames,
    shippedMaps: () =>
      new Map(shipped.maps?.map(({ name, text }) => [name, { name: `${shippedMark}${name}.map`, text }])),
    open(reference, from, at) {
      if (!isRulePath(reference)) return openShipped(reference, at);
      if (!/\.rule$/i.test(reference)) throw inputError({ code: 'opened-rule-misnamed' }, at);
      if (!from?.name.startsWith(shippedMark)) return openOwn(reference, at);
      return openShipped(shippedBeside(from.name.slice(shippedMark.length), reference), at);
    },
    openRoster: (path, _from, at) => sheetFileOf(openOwn(path, at)),
  };
}

export function sheetFileOf(file: ProjectFile): SheetFile {
  return isWorkbookName(file.name) ? fileOf(file.name, bytesOf(file)) : file;
}
