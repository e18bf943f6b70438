import { useSignal } from '@preact/signals';
import { zipSync } from 'fflate';
import type { VNode } from 'preact';
import type { ExportFormat, Problem, TableFormat } from '../../analyst/protocol.js';
import { bytesOf } from '../../project/file-bytes.js';
import { stemOf } from '../../project/project.js';
import { Field, Segments } from '../fields.js';
import { ProblemBox } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { Dialog } from './dialog.js';
import { copy, download, pngOf } from './copy-and-download.js';
import { commandWord, tableFileName } from './file-names.js';

const csvEndings = { figures: 'table', distributions: 'distributions' };

export function Export({ onClose }: { onClose(): void }): VNode {
  const { workspace, answers, analyst, scene } = useWorkbench();
  const words = useWords();
  const said = useSignal<{ problem?: Problem; copied?: true; byHand?: string }>({});
  const stem = stemOf(workspace.project.value);
  const settled = answers.settled.value;
  const { advice, table } = answers.figures.value ?? {};
  const [costs] = advice?.tables ?? [];
  const chosen = useSignal<keyof typeof words.strategyTables>('costs');
  const isOfCosts = costs !== undefined && chosen.value === 'costs';
  const tableAs = (format: TableFormat): Promise<string> => textAs(isOfCosts ? { advice: format } : format);

  /** Empty, if it could not be made. */
  async function textAs(format: ExportFormat): Promise<string> {
    const { value = '', problem } = await analyst.ask('exported', [scene.value, format]);
    said.value = { problem };
    return value;
  }

  async function picture(kind: string): Promise<void> {
    const svg = await textAs('svg');
    if (svg)
      download(
        `${stem}.${kind}`,
        kind === 'svg' ? svg : await pngOf(svg),
        kind === 'svg' ? 'image/svg+xml' : 'image/png',
      );
  }

  async function csv(format: keyof typeof words.csv): Promise<void> {
    const text = await (format === 'csv' ? tableAs(format) : textAs(format));
    const caption = isOfCosts ? words.whatToDoAbout(costs.title) : (table?.title ?? '');
    const name = format === 'csv' ? tableFileName(stem, caption) : `${stem}.${csvEndings[format]}.csv`;
    if (text) download(name, text, 'text/csv');
  }

  async function copyTable(format: keyof typeof words.copyFormats): Promise<void> {
    const plain = tableAs(format === 'html' ? 'tsv' : format);
    const copied = await copy({ 'text/plain': plain, ...(format === 'html' && { 'text/html': tableAs('html') }) });
    const text = await plain;
    if (text) said.value = copied ? { copied } : { byHand: text };
  }

  /** In one archive: a browser would rename a second `run.rule`, and the analysis would then read the first. */
  async function save(): Promise<void> {
    const { value: files, problem } = await analyst.ask('saved', [scene.value]);
    said.value = { problem };
    if (!files) return;
    const entries = files.map((file) => [file.name, bytesOf(file)] as const);
    download(`${stem}.zip`, zipSync(Object.fromEntries(entries)), 'application/zip');
  }

  const group = <Key extends string>(
    heading: string,
    labels: Record<Key, string>,
    act: (key: Key) => Promise<void>,
  ): VNode => (
    <section>
      <h3>{heading}</h3>
      <div class="actions">
        {(Object.keys(labels) as Key[]).map((key) => (
          <button key={key} disabled={!settled} onClick={() => void act(key)}>
            {labels[key]}
          </button>
        ))}
      </div>
    </section>
  );

  return (
    <Dialog title={words.export} onClose={onClose}>
      {!settled && <p class="problem warning">{words.exportWaits}</p>}
      {answers.figures.value?.svg !== null && group(words.picture, { png: 'PNG', svg: 'SVG' }, picture)}
      {costs && (
        <section>
          <h3>{words.whichTable}</h3>
          <Segments
            label={words.whichTable}
            options={words.strategyTables}
            value={chosen.value}
            onChange={(next) => (chosen.value = next)}
          />
        </section>
      )}
      {group(words.copyTable, words.copyFormats, copyTable)}
      {group(words.spreadsheet, words.csv, csv)}
      <section>
        <h3>{words.yourWork}</h3>
        <div class="actions">
          <button onClick={() => void save()}>{words.save}</button>
        </div>
        <p class="tip">
          {words.saveIntro} <code>tumble report {commandWord(`${stem}.yaml`)}</code>
        </p>
      </section>
      <p class="said" role="status">
        {said.value.copied && words.copied}
      </p>
      {said.value.byHand && (
        <Field wide label={words.copyByHand}>
          {(id) => (
            <textarea
              id={id}
              readOnly
              rows={6}
              wrap="off"
              value={said.value.byHand}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </Field>
      )}
      <ProblemBox problem={said.value.problem} />
    </Dialog>
  );
}
