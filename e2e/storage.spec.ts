import * as fc from 'fast-check';
import { unzipSync } from 'fflate';
import { setCode } from './pages/code-editor.ts';
import { readStoredFiles, storeProject, writeStoredData } from './pages/studio-storage.ts';
import { expect, Studio, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DIAGRAM, FILES, storedData } from './support/frozen-project.ts';

const alertOf = ({ page }, text) => page.getByRole('alert').filter({ hasText: text });

async function anotherTab({ page }) {
  const tab = new Studio(await page.context().newPage());
  await tab.open();
  return tab;
}

test('a reload or a closed page in the middle of editing warns, and loses nothing', async ({ studio, page }) => {
  const { canvas } = studio;
  const stayWhenWarned = async (leave) => {
    const [warning] = await Promise.all([page.waitForEvent('dialog'), leave()]);
    expect(warning.type()).toBe('beforeunload');
    await warning.dismiss();
  };
  await studio.open(FILES);

  await test.step('a label that is being typed', async () => {
    await canvas.select('bookCarrier');
    await canvas.surface.press('e');
    await canvas.labelEditor.fill('Book a van');
    await stayWhenWarned(() => page.evaluate(() => void setTimeout(() => location.reload())));
    await studio.reload();
    await expect(canvas.element('bookCarrier')).toContainText('Book a van');
  });

  await test.step('a dialog that is being filled in', async () => {
    await studio.projectMenu('Rename project');
    await page.getByRole('dialog').getByRole('textbox').fill('Half typed');
    await stayWhenWarned(() => page.close({ runBeforeUnload: true }));
    await studio.giveName('Rename project', 'Fully typed');
  });

  await test.step('a field that is being typed in', async () => {
    await canvas.select('reserveStock');
    await studio.right.getByRole('tab', { name: 'Basic' }).click();
    await studio.right.getByRole('textbox', { name: 'Name', exact: true }).fill('Hold stock');
    await stayWhenWarned(() => page.close({ runBeforeUnload: true }));
    await studio.saved();
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    await expect((await anotherTab(studio)).canvas.element('reserveStock')).toContainText('Hold stock');
  });
});

test('a write that fails halfway stores nothing, says so, and offers the download', async ({ studio, page }) => {
  await studio.open(FILES);
  await page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    window.isFull = true;
    navigator.storage.persist = async () => (window.askedToPersist = true);
    IDBObjectStore.prototype.put = function (...values) {
      // The project's record is written after its files.
      if (window.isFull && this.name === 'projects') throw new DOMException('', 'QuotaExceededError');
      return put.value.apply(this, values);
    };
  });
  await studio.canvas.rename('bookCarrier', 'Book a van');
  const notice = alertOf(studio, 'Your work is not saved. The browser’s storage is full.');
  await expect(notice).toBeVisible();
  await expect(studio.saveStatus).toHaveText('Not saved');
  expect(await readStoredFiles(page)).toEqual(FILES);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  const zip = await studio.download(() => notice.getByRole('button', { name: 'Download as zip' }).click());
  expect(new TextDecoder().decode(unzipSync(zip)[DIAGRAM])).toContain('Book a van');
  await page.evaluate(() => (window.isFull = false));
  await notice.getByRole('button', { name: 'Try again' }).click();
  expect((await studio.files())[DIAGRAM]).toContain('Book a van');
  await expect(notice).toBeHidden();
});

test('where storage is blocked, the example opens with a lasting notice', async ({ studio, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await studio.open();
  await expect(alertOf(studio, 'storage is blocked or has failed: Access is denied')).toBeVisible();
  await expect(studio.canvas.palette).toBeVisible();
});

test('of two tabs one writes, and the other follows and can take over', async ({ studio }) => {
  await studio.open(FILES);
  const second = await anotherTab(studio);
  await expect(second.saveStatus).toHaveText('View only');
  await second.canvas.select('confirmOrder');
  await second.canvas.surface.press('Delete');

  await studio.canvas.rename('bookCarrier', 'Book a van');
  await expect(second.canvas.element('bookCarrier')).toContainText('Book a van');
  await alertOf(second, 'Another tab is editing').getByRole('button', { name: 'Take over' }).click();
  await expect(studio.saveStatus).toHaveText('View only');
  await second.saved();
  await second.canvas.rename('reserveStock', 'Hold stock');
  await second.saved();

  await second.page.close();
  const { bookCarrier, reserveStock, confirmOrder } = await studio.nodes();
  expect([bookCarrier.name, reserveStock.name, confirmOrder.name]).toEqual([
    'Book a van',
    'Hold stock',
    'Confirm order',
  ]);
  await expect(studio.canvas.element('reserveStock')).toContainText('Hold stock');
});

test('stored data of format 1 opens with its versions, and projects are managed in a list', async ({
  studio,
  page,
}) => {
  await writeStoredData(page, storedData());
  await studio.open();
  const edited = await studio.files();

  await test.step('an earlier version is restored, and that is undone', async () => {
    await expect(studio.canvas.element('bookCarrier')).toContainText('Book a van');
    await studio.projectMenu('Earlier versions');
    const version = page.getByRole('list', { name: 'Versions' }).getByRole('listitem');
    await expect(version).toContainText(`Differs in ${DIAGRAM}`);
    await expectAccessible(page, '[role="dialog"]');
    await version.getByRole('button', { name: 'Restore' }).click();
    await expect(studio.canvas.element('bookCarrier')).toContainText('Book carrier');
    expect(await studio.files()).toEqual(FILES);
    await studio.undo();
    expect(await studio.files()).toEqual(edited);
  });

  await test.step('new, duplicate, rename, delete and its undoing', async () => {
    await studio.newProject('Returns');
    await studio.projectMenu('All projects');
    const press = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    const kept = page.getByRole('list', { name: 'Projects', exact: true }).getByRole('listitem');
    await press('Duplicate Order fulfilment');
    await press('Rename Order fulfilment copy');
    await page.getByRole('dialog').getByRole('textbox').fill('Second try');
    await page.keyboard.press('Enter');
    await expect(kept).toContainText(['Second try', 'Returns', 'Order fulfilment']);
    await press('Delete Second try');
    await expect(kept).toHaveCount(2);
    await press('Undo delete of Second try');
    await expect(kept).toHaveCount(3);
    await press('Second try');
    await expect(page).toHaveTitle(/^Second try/);
    expect((await studio.files())[DIAGRAM]).toBe(edited[DIAGRAM]);
  });
});

test('a newer format is refused and left untouched, and a file that does not parse opens as XML', async ({
  studio,
  page,
}) => {
  const newerCatalogue = { ...FILES, 'project.json': '{ "format": 2 }' };
  const broken = await storeProject(page, {
    ...FILES,
    [DIAGRAM]: FILES[DIAGRAM].replace('</bpmn:collaboration>', '</bpmn:oops>'),
  });
  const inFile = await storeProject(page, newerCatalogue);
  const inRecord = await storeProject(page, FILES, { format: 2 });
  await studio.open();
  await expect(studio.notices).toContainText('was stored in format 2 by a newer Correlation Studio');
  await expect(studio.notices).toContainText('this project has format 2');
  await expect(page).toHaveURL(new RegExp(`#${broken}$`));
  for (const dismiss of (await studio.notices.getByRole('button', { name: 'Dismiss' }).all()).toReversed())
    await dismiss.click();

  await expect(alertOf(studio, `${DIAGRAM} cannot be drawn. Line 11`)).toBeVisible();
  await expect(studio.bottom).toContainText('</bpmn:oops>');
  await setCode(studio.bottom, `Text of ${DIAGRAM}`, FILES[DIAGRAM]);
  await expect(studio.canvas.element('awaitInvoice')).toBeVisible();
  expect(await studio.files()).toEqual(FILES);
  expect(await readStoredFiles(page, inFile)).toEqual(newerCatalogue);
  expect(await readStoredFiles(page, inRecord)).toEqual(FILES);
});

test('a random sequence of edits, all undone, gives the original bytes, and redone the last', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  const seed = Number(process.env.SEED ?? 1);
  await studio.open(FILES);
  const tasks = ['confirmOrder', 'sendConfirmation', 'awaitInvoice', 'reserveStock', 'bookCarrier', 'sendInvoice'];
  const edits = [
    (id, number) => canvas.rename(id, `Name ${number} <&>`),
    (id, number) => canvas.move(id, { x: 0, y: number % 2 ? 20 : -20 }),
    (id) => canvas.replace(id, 'Manual task'),
    async (id) => {
      await canvas.select(id);
      await canvas.contextPad('append.end-event').click();
      await page.keyboard.press('Escape');
    },
    async (id) => {
      await canvas.remove(id);
      tasks.splice(tasks.indexOf(id), 1);
    },
    async (_id, number) => {
      await studio.projectMenu('Rename project');
      await studio.giveName('Rename project', `Project ${number}`);
    },
  ];
  const orders = await fc.sample(fc.shuffledSubarray(edits, { minLength: edits.length }), { seed, numRuns: 2 });
  const [numbers] = await fc.sample(fc.uniqueArray(fc.noBias(fc.nat(1000)), { minLength: 12 }), { seed, numRuns: 1 });
  const drawing = () =>
    canvas.surface
      .locator('.djs-element')
      .evaluateAll((all) =>
        all
          .map((one) => `${one.dataset.elementId} ${one.getAttribute('transform')} ${one.textContent}`)
          .toSorted((a, b) => a.localeCompare(b)),
      );
  const original = await drawing();

  const states = [FILES];
  let replaced;
  for (const [index, edit] of orders.flat().entries()) {
    const choice = tasks.filter((id) => id !== replaced);
    const id = choice[numbers[index] % choice.length];
    if (edit === edits[2]) replaced = id;
    await edit(id, numbers[index]);
    states.push(await studio.files());
  }
  for (const state of states.toReversed().slice(1)) {
    await studio.undo();
    expect(await studio.files()).toEqual(state);
  }
  await expect(studio.undoButton).toBeDisabled();
  await expect.poll(drawing).toEqual(original);
  for (const _ of states.slice(1)) await studio.redo();
  expect(await studio.files()).toEqual(states.at(-1));
});
