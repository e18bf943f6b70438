import { dataOf, editAnalysis, mapOf, parseAnalysis, put } from './analysis-document.js';
import { isRuleFile, withFile, type Project, type ProjectAndPin } from './project.js';

export function withPinToggled({ project, pinned }: ProjectAndPin): ProjectAndPin {
  return { project, pinned: pinned ? null : project };
}

export function swapped(work: ProjectAndPin): ProjectAndPin {
  return work.pinned ? { ...work, project: work.pinned, pinned: work.project } : work;
}

/** The pinned project, with the measures and characters that were added since. They are questions, and not changes. */
export function askedAlike(pinned: Project, project: Project): Project {
  const [now, then] = [parseAnalysis(project.analysis), parseAnalysis(pinned.analysis)];
  if (!now || !then) return pinned;
  const keys = mapOf(dataOf(now.contents));
  const lacksCharacters = now.has('roster') && !then.has('roster');
  const measures = [...mapOf(keys.get('measures'))].filter(([name]) => !then.hasIn(['measures', name]));
  if (!lacksCharacters && measures.length === 0) return pinned;

  const asked = editAnalysis(pinned, (document) => {
    for (const [name, measure] of measures) put(document, ['measures', name], measure);
    for (const key of lacksCharacters ? ['roster', 'columns'] : [])
      if (keys.has(key)) put(document, [key], keys.get(key)!);
  });
  if (!lacksCharacters) return asked;
  const sheets = project.files.filter(
    (file) => !isRuleFile(file) && !pinned.files.some(({ name }) => name === file.name),
  );
  return sheets.reduce(withFile, asked);
}
