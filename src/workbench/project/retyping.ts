import { blankAnalysis, rollsFile, usedPaths } from './assemble.js';
import { withNewDefault } from './parameter-edits.js';
import { baseName, isRuleFile, withFile, type Project, type ProjectFile } from './project.js';
import { isRuleText } from './rolls.js';
import { withRuleEdited } from './rule-captions.js';

/** A parameter's name and its default. A list or a map may run over several lines. */
const declaration =
  /^[\t\p{Zs}]*param[\t\p{Zs}]+([\p{L}\p{M}\d_]+)[\t\p{Zs}]*=[\t\p{Zs}]*(\[[^\]]*\]|.*?(?=\s(?:in|label)\s|#|$))/gmu;

/** Rolls, or a rule with those of `parts` that it uses, and no setting at all. */
export function projectOfText(text: string, parts: readonly ProjectFile[] = []): Project {
  const files = new Set([{ name: rollsFile, text }]);
  for (const file of files) {
    const used = usedPaths(file.text).map(baseName);
    for (const part of parts) if (part.name !== rollsFile && used.includes(part.name)) files.add(part);
  }
  return { analysis: blankAnalysis(rollsFile), files: [...files], chart: 0 };
}

/** Whether it is a rule with no `rule "…"` line. Rolls are their own title. */
export function isUntitled({ files }: Project): boolean {
  const text = files.find(isRuleFile)?.text ?? '';
  return isRuleText(text) && !/^[\t\p{Zs}]*rule[\t\p{Zs}]/mu.test(text);
}

/** Whether a text that replaces the whole of another is other work. Rolls are not, nor is a rule that has come back. */
export function isOtherWork(before: string, after: string): boolean {
  if (after.trim() === '' || !(isRuleText(before) || isRuleText(after))) return false;
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const shared = fresh.filter((line) => old.includes(line));
  return 2 * shared.length < Math.max(old.length, fresh.length);
}

/** A file with new text. `before` is its last text that was not blank. */
export function withText(project: Project, file: ProjectFile, before: string): Project {
  const old = defaultsIn(before);
  const edited = withFile(project, file);
  // A default is a setting, and is noted as one.
  const [then, now] = [withFile(project, { ...file, text: before }), edited].map(({ files }) =>
    files.filter(isRuleFile).map(({ text }) => text.replace(declaration, '')),
  );
  return [...defaultsIn(file.text)].reduce(
    (each, [name, value]) => {
      const usual = old.get(name) ?? value;
      return usual === value ? each : withNewDefault(each, { name, usual }, value);
    },
    file.text.trim() === '' ? edited : withRuleEdited(edited, then!.join('\n'), now!.join('\n')),
  );
}

function defaultsIn(text: string): Map<string, string> {
  return new Map(
    [...text.matchAll(declaration)].map(([, name, value]) => [name!, value!.trim().replace(/^"(.*)"$/, '$1')]),
  );
}

/** Lines such as `}` are in every rule. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\d]/u.test(line));
}
