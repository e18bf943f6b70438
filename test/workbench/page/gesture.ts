import type { Page } from 'playwright-core';

/** Gives a value to the menu or field that a selector finds, or presses the button of that name. `label` picks among menus. */
export type Gesture = readonly [selector: string, choice: string, label?: string];

/** As a person would. */
export async function make(page: Page, [selector, choice, label]: Gesture) {
  const within = label ? page.locator('label', { hasText: new RegExp(`^${label}`) }) : page;
  const found = page.locator(selector).and(within.locator('*'));
  const tag = await found.first().evaluate(({ tagName }) => tagName);
  if (tag === 'BUTTON')
    return found
      .and(page.getByRole('button', { name: choice, exact: true }))
      .first()
      .click();
  // A menu takes no focus here, and may go once it is chosen from.
  if (tag === 'SELECT') return void (await found.selectOption({ value: choice }));
  await found.fill(choice);
  await found.blur();
}

/** So quickly that no answer can come between. Gives back those that had to wait for their control to appear. */
export const makeInHaste = (page: Page, ...gestures: Gesture[]) =>
  page.evaluate(async (left) => {
    for (; left.length > 0; left.shift()) {
      const [selector, choice, label = ''] = left[0];
      const found = [...document.querySelectorAll<HTMLElement>(selector)].find((each) =>
        each instanceof HTMLButtonElement
          ? (each.ariaLabel ?? each.textContent) === choice
          : each.parentElement!.textContent!.startsWith(label) &&
            (!(each instanceof HTMLSelectElement) || [...each.options].some(({ value }) => value === choice)),
      );
      if (!found || found.matches(':disabled')) break;
      if (found instanceof HTMLButtonElement) found.click();
      else {
        Object.assign(found, { value: choice });
        for (const type of ['input', 'change', 'blur']) found.dispatchEvent(new Event(type));
      }
      // The page draws itself again in a microtask, and hears from the analyst only in a task.
      for (let turn = 0; turn < 20; turn++) await null;
    }
    return left;
  }, gestures);
