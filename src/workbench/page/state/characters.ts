import { rosterOf, sheetUseOf, withColumns, withoutCharacters, withRoster } from '../../project/roster.js';
import type { GivenRoster, SheetUse } from '../../project/roster.js';
import type { Workbench } from './workbench.js';

/** A choice about the spreadsheet in hand. */
interface SheetChoice {
  readonly columns?: ReadonlyMap<string, string>;
  readonly use?: SheetUse;
  readonly sheet?: string;
}

/** The last spreadsheet or choice that the analyst was given to read. */
let reading: Promise<unknown> = Promise.resolve();

/** Characters that cannot be read change nothing: they are held, with their problem, until a choice settles it. */
export function takeCharacters(workbench: Workbench, roster: GivenRoster, use?: SheetUse): Promise<boolean> {
  return inTurn(workbench, () => read(workbench, roster, new Map(), use));
}

export function chooseForSheet(workbench: Workbench, { columns = new Map(), use, sheet }: SheetChoice): void {
  const { workspace, refusedRoster } = workbench;
  void inTurn(workbench, async () => {
    const refused = refusedRoster.value;
    const held = refused?.roster ?? rosterOf(workspace.project.value);
    if (held === null) {
      workspace.edit((project) => withColumns(project, columns));
      return true;
    }
    const roster = typeof held === 'object' && sheet !== undefined ? { ...held, sheet } : held;
    return read(workbench, roster, new Map([...(refused?.columns ?? []), ...columns]), use ?? refused?.use);
  });
}

/** Each choice builds on those before it, so a quick second one waits until the first has been read. */
function inTurn({ workspace }: Workbench, take: () => Promise<boolean>): Promise<boolean> {
  const opening = workspace.openings.value;
  const next = (): Promise<boolean> | false => opening === workspace.openings.value && take();
  return (reading = reading.then(next, next));
}

async function read(
  { workspace, answers, analyst, scene, refusedRoster }: Workbench,
  roster: GivenRoster,
  columns: ReadonlyMap<string, string>,
  use = sheetUseOf(workspace.project.value),
): Promise<boolean> {
  const bare = { ...scene.value, project: withColumns(withoutCharacters(workspace.project.value), columns) };
  const opening = workspace.openings.value;
  const { value: params, problem } = await analyst.ask('rosterParams', [bare, roster, use]);
  if (opening !== workspace.openings.value) return false;
  refusedRoster.value = problem ? { roster, columns, use, problem } : null;
  if (!params) return false;
  const replaced = answers.outline.value?.controls.flatMap(({ name, value }) => (params.includes(name) ? [value] : []));
  workspace.edit((project) => withRoster(withColumns(project, columns), roster, use, replaced));
  return true;
}
