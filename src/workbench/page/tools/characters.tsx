import { Fragment, type VNode } from 'preact';
import type { Problem } from '../../analyst/protocol.js';
import { rosterOf, sheetUseOf, withoutRoster } from '../../project/roster.js';
import { Field, Form, Segments } from '../fields.js';
import { isAboutRoster, ProblemBox, Prose } from '../problem-text.js';
import { chooseForSheet, takeCharacters } from '../state/characters.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { ColumnMatcher } from './column-matcher.js';
import { RosterChoices } from './roster-choices.js';
import { useKept } from './use-kept.js';

export function Characters(): VNode {
  const workbench = useWorkbench();
  const { workspace, answers, refusedRoster } = workbench;
  const words = useWords();
  const typed = useKept<string | null>('typed', null);
  const settings = workspace.settings.value;
  const roster = settings.get('roster') ?? settings.get('party');
  const own = rosterOf(workspace.project.value);
  const refused = refusedRoster.value;
  const sheet = refused?.roster ?? own;
  const use = refused?.use ?? sheetUseOf(workspace.project.value);
  const text = typed.value ?? [refused?.roster, own].find((each) => typeof each === 'string') ?? '';
  const workbook = typeof own === 'object' ? own : null;
  const found = answers.problem.value ? [answers.problem.value] : (answers.figures.value?.warnings ?? []);
  const problems: readonly Problem[] = refused ? [refused.problem] : found.filter(isAboutRoster);
  const controls = answers.outline.value?.controls ?? [];
  const params = controls.filter(({ kind }) => kind === 'number').slice(0, 1);
  const mayBeParty = controls.some(({ kind }) => kind === 'list') && !(settings.has('roster') && settings.has('party'));
  const example = [
    [words.character, ...params.map(({ label }) => label)],
    ['Ada', '3'],
    ['Bo', '-1'],
  ];

  async function take(rows: string): Promise<void> {
    if ((await takeCharacters(workbench, rows, use)) && typed.value === rows) typed.value = null;
  }

  const chooseColumns = (columns: ReadonlyMap<string, string>): void => chooseForSheet(workbench, { columns });
  const chooseSheet = (name: string): void => chooseForSheet(workbench, { sheet: name });

  function onInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    typed.value = event.currentTarget.value;
    if (event.inputType === 'insertFromPaste') void take(typed.value);
  }

  return (
    <>
      <p class="tip">
        <Prose
          text={
            workbook
              ? words.charactersInWorkbook(workbook.file.name)
              : Array.isArray(roster)
                ? words.charactersInAnalysis
                : words.charactersIntro
          }
        />
      </p>
      <Form onSubmit={() => void take(text)}>
        <Field wide label={words.charactersLabel}>
          {(id) => (
            <textarea
              id={id}
              rows={5}
              wrap="off"
              spellcheck={false}
              value={text}
              placeholder={example.map((row) => row.join('\t')).join('\n')}
              onInput={onInput}
            />
          )}
        </Field>
        <div class="actions">
          <button class="primary" disabled={text.trim() === ''}>
            {words.useCharacters}
          </button>
          {roster !== undefined && (
            <button
              type="button"
              onClick={() => {
                typed.value = text;
                refusedRoster.value = null;
                workspace.edit(withoutRoster);
              }}
            >
              {words.removeCharacters}
            </button>
          )}
        </div>
      </Form>
      {sheet !== null && mayBeParty && (
        <div class="sheet-use">
          <Segments
            label={words.sheetUse}
            options={words.sheetUses}
            value={use}
            onChange={(next) => chooseForSheet(workbench, { use: next })}
          />
          <p class="tip">{words.sheetUseTips[use]}</p>
        </div>
      )}
      {sheet !== null && (
        <ColumnMatcher roster={sheet} use={use} pending={refused?.columns} onColumns={chooseColumns} />
      )}
      {problems.map((problem, index) => (
        <Fragment key={index}>
          <ProblemBox problem={problem} />
          <RosterChoices problem={problem} onColumns={chooseColumns} onSheet={chooseSheet} />
        </Fragment>
      ))}
    </>
  );
}
