import type { VNode } from 'preact';
import { listOf, mapOf, textOf, type Data, type Path } from '../../project/analysis-document.js';
import { withSetting } from '../../project/edits.js';
import type { Project } from '../../project/project.js';
import { optionsOf, SelectField, TextField } from '../fields.js';
import { SettingProblem } from '../setting-problem.js';
import { useWords, useWorkbench } from '../state/workbench.js';

export function Options(): VNode {
  const { workspace, layout } = useWorkbench();
  const words = useWords();
  const settings = workspace.settings.value;
  const bound = (path: Path, typing: boolean): { value: string; onChange(text: string): void } => ({
    value: textOf(
      path.reduce<Data | undefined>(
        (data, key) => (typeof key === 'number' ? listOf(data)[key] : mapOf(data).get(key)),
        settings,
      ),
    ),
    onChange(text) {
      const edit = (project: Project): Project => withSetting(project, path, text.trim() || null);
      if (typing) workspace.type(path.join(), edit);
      else workspace.edit(edit);
    },
  });
  const { index } = layout.value.chart;
  // A chart with no title of its own shows the analysis's.
  const isShared =
    index === null || (settings.has('title') && !mapOf(listOf(settings.get('charts'))[index]).has('title'));
  const title = isShared ? ['title'] : ['charts', index, 'title'];
  const automatic = { value: '', label: words.automaticOption };
  const digits = ['0', '1', '2', '3', '4', '6'].map((value) => ({ value, label: value }));
  return (
    <>
      <div class="fields">
        <TextField wide label={words.title} placeholder={words.automaticOption} {...bound(title, true)} />
        <SelectField label={words.decimals} options={[automatic, ...digits]} {...bound(['style', 'decimals'], false)} />
        <SelectField
          label={words.colours}
          options={[automatic, ...optionsOf(words.themes)]}
          {...bound(['style', 'theme'], false)}
        />
        <TextField label={words.trials} placeholder="1M" {...bound(['trials'], true)} />
        <TextField label={words.seed} placeholder="1" {...bound(['seed'], true)} />
      </div>
      {[title, ['trials'], ['seed']].map((path) => (
        <SettingProblem key={path.join()} path={path} />
      ))}
    </>
  );
}
