import { path, projectFiles, receive, send, start } from '../src/core/testing/index.ts';
import { Problems } from './pages/problems.ts';
import { Structure } from './pages/structure.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const faulty = () =>
  projectFiles({
    keys: { PO: ['po'], Spare: ['po'] },
    processes: {
      Sales: path(start('order', { message: 'Order', initiate: 'PO' }), receive('wait', 'Invoice')),
      Shipping: path(start('ship', { message: 'Ship' }), send('bill', 'Invoice', { match: 'PO' })),
    },
  });

test('Problems follow each edit, lead to their element and are fixed in one undo step', async ({ studio, page }) => {
  const problems = new Problems(page);
  const structure = new Structure(page);
  await studio.open(faulty());

  await test.step('They are listed worst first, and marked on the canvas and in the tree', async () => {
    await expect(problems.summary).toHaveText('1 error · 1 warning · 1 note');
    await expect(problems.rows).toHaveText([/key-not-initiated/, /uncorrelated-wait/, /unused-key/]);
    await expect(studio.canvas.overlay('wait').getByRole('button')).toHaveAccessibleName(/^Warning: wait takes any/);
    await expect(structure.row('Shipping').getByRole('img')).toHaveAccessibleName('Error');
    await expectAccessible(page, '[data-side="left"], [data-side="bottom"]');
  });

  await test.step('Each leads to its element or item', async () => {
    await problems.show('key-not-initiated');
    await expect(studio.canvas.selected).toHaveAttribute('data-element-id', 'bill');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(structure.selected).toHaveAccessibleName('Spare 0 uses');
  });

  await test.step('A fix is undone and redone', async () => {
    await problems.fix('key-not-initiated');
    await expect(studio.canvas.overlay('ship')).toHaveText('Initiates PO');
    await studio.undo();
    await expect(problems.row('key-not-initiated')).toBeVisible();
    await studio.redo();
    await expect(problems.summary).toHaveText('0 errors · 1 warning · 1 note');
  });

  await test.step('A worker that dies is replaced', async () => {
    const worker = await problems.worker();
    await worker.evaluate(() => void setTimeout(close));
    await problems.fix('uncorrelated-wait');
    await problems.fix('unused-key');
    await expect(studio.bottom).toContainText('No problems');
    expect(await problems.worker()).not.toBe(worker);
  });

  await test.step('An edit on the canvas brings a new problem', async () => {
    await studio.fileTab('Shipping.bpmn').click();
    await studio.canvas.replace('ship', 'Start event');
    await expect(problems.rows).toHaveText([/PO has no value at bill/]);
  });
});

test('A file that cannot be read is listed with its line, and a worker that cannot load says so', async ({
  studio,
  page,
}) => {
  const problems = new Problems(page);
  await page.route('**/checks-worker-*.js', (route) => route.abort());
  await studio.open({ ...faulty(), 'Broken.bpmn': '<definitions>\n<process>\n</definitions>' });
  await expect(studio.bottom.getByRole('tab', { name: 'XML' })).toHaveAttribute('aria-selected', 'true');
  await studio.showBottomTab('Problems');
  await expect(studio.bottom.getByRole('alert')).toContainText('The checks could not run');

  await page.unrouteAll();
  await studio.bottom.getByRole('button', { name: 'Try again' }).click();
  await expect(problems.row('unreadable-file')).toContainText('Broken.bpmn:3');
});
