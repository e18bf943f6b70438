import type { Page } from 'playwright-core';

/** A rule's text, and its controls. */
export type Settings = Pick<Awaited<ReturnType<typeof readScreen>>, 'text' | 'controls'>;
/** `pinned` is what the screen showed of the pinned project, when that was the work in hand. */
export type Screen = Awaited<ReturnType<typeof readScreen>> & { pinned?: Settings };
export type Picture = Screen['picture'];

/** What a designer sees. `work` is what the tab would keep if it were hidden now. An `svg` stands in for the chart. */
export const readScreen = (page: Page, svg?: string) =>
  page.evaluate((exported) => {
    const all = (selector: string, within: ParentNode = document) => [
      ...within.querySelectorAll<HTMLInputElement>(selector),
    ];
    const texts = (selector: string, within?: ParentNode) => all(selector, within).map((each) => each.textContent!);
    const rowsOf = (selector: string) => all(`${selector} tr`).map((row) => texts('th, td', row));
    const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => String(from + step));
    const signs = Object.entries({ start: 'S', goal: 'G', solid: '#', dotted: '~' });
    const signOf = ({ classList }: Element) => signs.find(([look]) => classList.contains(look))?.[1] ?? '.';

    function valuesIn(row: Element, fields: string[]) {
      if (row.matches('.map')) return [all('.square', row).map(signOf).join('')];
      if (row.matches('.swept.die')) return fields[0].split(', ');
      if (row.matches('.swept.list')) return fields[0].slice(1, -1).split('], [');
      if (fields.length === 2) return range(Number(fields[0]), Number(fields[1]));
      return [...fields, ...texts('.chips [aria-pressed=true]', row)];
    }

    const controls = all('.parameter').map((row) => {
      const fields = all('.parameter-value :is([type=number], [type=text], select)', row).map(({ value }) =>
        value.replace(/, */g, ', '),
      );
      return {
        name: all('label', row)[0].title,
        label: texts('label', row)[0],
        role: all('select.role', row)[0]?.value ?? (row.matches('.map') ? 'fixed' : null),
        fields,
        values: valuesIn(row, fields),
        chips: texts('.chips button', row),
        resets: all('[aria-label^=Reset]', row).length > 0,
        error: texts('.field-error', row).join(),
      };
    });
    const chart = exported ? new DOMParser().parseFromString(exported, 'image/svg+xml') : all('.chart')[0];
    const linesIn = (part?: ParentNode) =>
      all('text', part ?? document.head).flatMap((text) =>
        text.children.length > 0 ? texts('tspan', text) : text.textContent!,
      );
    document.dispatchEvent(new Event('visibilitychange'));
    return {
      work: JSON.parse(sessionStorage.getItem('tumble.history')!).present.work,
      text: texts('.cm-line').join('\n'),
      controls,
      status: all('[data-status]')[0].dataset.status!,
      shown: all('select.shown')[0].value,
      showable: Object.fromEntries(
        all('select.shown option')
          .filter(({ value }) => /^\w+ [^,]*$/.test(value))
          .map(({ value, textContent }) => [value, textContent!]),
      ),
      ways: texts('.chart-bar .segments button'),
      way: texts('.chart-bar .segments [aria-pressed=true]')[0],
      tabs: texts('.tabs.charts button'),
      tab: texts('.tabs.charts [aria-pressed=true]')[0],
      menus: Object.fromEntries(
        all('.held label').map((label) => [
          label.firstChild!.textContent!,
          { value: all('select', label)[0].value, options: all('option', label).map(({ value }) => value) },
        ]),
      ),
      comparison: texts('.pin-bar [aria-pressed=true]')[0],
      pinSays: texts('.pin-bar').join(),
      isPainting: all('.painter').length > 0,
      picture: {
        // Each panel has a title too, and the chart's comes last.
        caption: linesIn(chart && all('.role-title', chart).at(-1)).join(' '),
        words: linesIn(chart).join(' '),
        marks: chart ? all('path[aria-label]', chart).map((mark) => mark.getAttribute('aria-label')!) : [],
      },
      summary: rowsOf('.summary'),
      changes: rowsOf('.changes tbody'),
      advice: rowsOf('.advice'),
      noAdvice: all('.empty.advice').length > 0,
      complaints: texts(':is(.pane-foot, .notices, .figure) .problem:not(.note)'),
      unexplained: all('.figure :disabled, .parameters :disabled')
        .filter((each) => !each.closest('[title]'))
        .map(({ outerHTML }) => outerHTML),
    };
  }, svg);

export const controlIn = ({ controls }: Settings, name: string) => controls.find((control) => control.name === name)!;
export const isSwept = ({ role }: Settings['controls'][number]) => role !== null && role !== 'fixed';
export const hasCharacters = ({ work }: Screen) => /^roster:/m.test(work.project.analysis);
