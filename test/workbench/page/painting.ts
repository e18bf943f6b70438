import { expect, it } from 'vitest';
import { wordsIn } from '../../../src/workbench/words/index.js';
import { eventually, linkTo } from './visit.js';

// S.~~~~.G   Over the ice takes 9 turns, and around it 11.
// ..####..
// ........
async function painter(visit, options = {}) {
  const visited = await visit(linkTo(wordsIn.en.lessons.map.rule, 'trials: 2000\n'), options);
  const { page, press } = visited;
  await press('Paint: Map');
  const square = (name) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
  return {
    ...visited,
    square,
    async middleOf(name) {
      const { x, y, width, height } = await square(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    row: (row) =>
      page
        .locator(`[data-square$="0${row}"]`)
        .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(', ')[1][0]).join('')),
    turns: () => page.locator('.summary tbody td').first().innerText(),
  };
}

export function painting(visit) {
  it('paints by mouse, touch and keyboard, a stroke to a step, and says what a map still lacks', async () => {
    const { page, press, status, field, square, middleOf, row, turns, expectAccessible } = await painter(visit, {
      hasTouch: true,
      permissions: ['clipboard-write'],
    });
    const said = () => page.locator('.map-state').textContent();
    await eventually(turns).toBe('9');
    await page.locator('.route').waitFor();
    const [from, to] = [await middleOf('C1'), await middleOf('F1')];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    expect(await row(1)).toBe('SFWWWWFG');
    await eventually(turns).toBe('11');
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await middleOf('D3'));
    await touch('touchMove', await middleOf('F3'));
    await touch('touchEnd');
    await eventually(() => row(3)).toBe('FFFWWWFF');
    await eventually(said).toMatch(/^The route reaches no goal/);
    await press(/^Undo/);
    await press(/^Undo/);
    expect([await row(1), await row(3)]).toEqual(['SFIIIIFG', 'FFFFFFFF']);

    await square('A1').focus();
    for (const key of ['Shift+ArrowRight', 'End', 'Delete']) await page.keyboard.press(key);
    expect([await row(1), await said()]).toEqual(['FSIIIIFF', wordsIn.en.mapLacks.goal]);
    await status('unfinished');
    await page.reload();
    await press('Paint: Map');
    await square('C1').focus();
    await page.keyboard.press('g');
    await eventually(turns).toBe('1');
    await expectAccessible();

    await field('Columns').clear();
    await field('Columns').pressSequentially('10');
    await page.keyboard.press('Enter');
    expect(await row(1)).toBe('FSGIIIFFFF');

    await square('A1').focus();
    await page.evaluate(() => navigator.clipboard.writeText('S\t~\t~\tG\r\n'));
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(turns).toBe('4');

    // A phone that is turned lays the page out anew, with the focus still on a square.
    await page.setViewportSize({ width: 360, height: 740 });
    await eventually(() => page.locator('main > .figure:nth-child(2)').count()).toBe(1);
    expect(await row(1)).toBe('SIIG');
  });
}
