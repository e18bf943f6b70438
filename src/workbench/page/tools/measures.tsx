import type { VNode } from 'preact';
import { editAnalysis } from '../../project/analysis-document.js';
import { showingMeasure, withChart } from '../../project/chart-edits.js';
import { addMeasure, typedMeasure, writtenMeasures } from '../../project/edits.js';
import { Form, TextField } from '../fields.js';
import { ProblemBox, Prose } from '../problem-text.js';
import type { ChartChange } from '../state/chart-changes.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { useFormulaFields } from './formula-fields.js';
import { RemoveButton } from './remove-button.js';
import { useKept } from './use-kept.js';
import { useTriedEdit } from './use-tried-edit.js';

export function Measures(): VNode {
  const { workspace, answers } = useWorkbench();
  const words = useWords();
  const measures = answers.figures.value?.measures ?? [];
  const written = writtenMeasures(workspace.settings.value.get('measures'));
  const typed = useKept<string | null>('typed', null);
  const picked = useFormulaFields(() => (typed.value = null));
  const text = typed.value ?? picked.formula;
  const { problem, attempt } = useTriedEdit(text);
  const known = written.length > 0 ? written : measures;
  const { name, formula } = typedMeasure(text, known);
  const namesake = known.find((each) => each.name === name && each.formula !== formula);

  function add(): void {
    const edit: ChartChange = (project, layout) => {
      const added = editAnalysis(project, (document) => addMeasure(document, measures, text));
      return withChart(added, layout, showingMeasure(layout, name));
    };
    void attempt(edit, ['measures', name]);
  }

  return (
    <>
      <p class="tip">{words.measuresIntro}</p>
      <Form onSubmit={() => namesake || add()}>
        {picked.fields}
        <TextField wide code label={words.formula} value={text} onChange={(next) => (typed.value = next)} />
        <button class="primary" disabled={formula === '' || namesake !== undefined}>
          {words.add}
        </button>
      </Form>
      {namesake && formula !== '' && (
        <div class="problem warning" role="status">
          <p>
            <Prose text={words.nameTaken(name, namesake.formula)} />
          </p>
          <button class="link" onClick={add}>
            {words.replaceMeasure}
          </button>
        </div>
      )}
      <ProblemBox problem={problem} />
      <ul class="entries">
        {written.map((each, index) => (
          <li key={index}>
            <div>
              <p>
                {measures.find((measure) => measure.name === each.name)?.label ??
                  (answers.current.value ? words.verdicts.leftOut : each.name)}
              </p>
              <p class="tip">
                <code>{[...new Set([each.name, each.formula])].join(' = ')}</code>
              </p>
            </div>
            <RemoveButton path={['measures', each.name]} name={each.name} />
          </li>
        ))}
      </ul>
    </>
  );
}
