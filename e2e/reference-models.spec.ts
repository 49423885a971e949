import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeFile } from '../src/core/project/decode.ts';
import { expect, test } from './pages/studio.ts';
import { Transfer } from './pages/transfer.ts';
import { LACKS_SHARED, SHARED } from './support/shared.ts';

/** Runs in the page, with its own parser: each element, attribute and text that `after` has less often than `before`. */
function lostBetween([before, after]) {
  const counts = new Map();
  for (const [text, step] of [
    [before, 1],
    [after, -1],
  ]) {
    for (const element of new DOMParser().parseFromString(text, 'text/xml').querySelectorAll('*')) {
      // The edit moves a shape, and its flows with it.
      if (element.localName === 'waypoint') continue;
      const attributes = [...element.attributes]
        .filter(({ name }) => !/^(xmlns(:.*)?|x|y|width|height)$/.test(name))
        .map(({ localName, value }) => `@${localName}=${value.replace(/^[\w-]+:(?=[\w.-]+$)|(?<=^\d+)\.0+$/, '')}`);
      const own = element.children.length === 0 ? element.textContent.trim() : '';
      for (const fact of ['', ...attributes, ...(own ? [own] : [])]) {
        const key = `{${element.namespaceURI}}${element.localName} ${fact}`;
        counts.set(key, (counts.get(key) ?? 0) + step);
      }
    }
  }
  return [...counts].filter(([, count]) => count > 0).map(([fact]) => fact);
}

test('all 21 MIWG reference models open, and are saved after an edit with nothing lost', async ({ studio, page }) => {
  test.skip(LACKS_SHARED, 'there is no ../shared with the reference models');
  test.slow();
  const transfer = new Transfer(studio);
  const paths = globSync(`${SHARED}/corpus/miwg/Reference/*.bpmn`).toSorted();
  expect(paths).toHaveLength(21);
  await studio.open();

  for (const path of paths) {
    const file = basename(path);
    await test.step(file, async () => {
      await transfer.drop([path]);
      await transfer.submit();
      await expect(studio.fileTab(file)).toBeVisible();
      const imported = (await studio.files())[file];

      const drawn = await studio.canvas.surface
        .locator('.djs-shape:visible')
        .evaluateAll((shapes) => shapes.map((shape) => shape.dataset.elementId));
      const ends = [...imported.matchAll(/endEvent id="([^"]+)"/g)].map(([, id]) => id);
      // In a large model the shape is a few pixels wide, and may lie under a control.
      await studio.canvas.element(ends.find((id) => drawn.includes(id))).dispatchEvent('click');
      await studio.canvas.surface.press('ArrowLeft');
      await expect(studio.undoButton).toBeEnabled();

      const saved = (await studio.files())[file];
      expect(saved).not.toBe(imported);
      expect.soft(await page.evaluate(lostBetween, [decodeFile(file, readFileSync(path)), saved]), file).toEqual([]);
    });
  }
});
