import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { bpmn, STANDARD_ORDER } from '../src/core/bpmn/testing/bpmn.ts';
import { projectFiles, start } from '../src/core/testing/index.ts';
import { expect, test } from './pages/studio.ts';
import { Transfer } from './pages/transfer.ts';
import { expectAccessible } from './support/accessibility.ts';

const SHOP = projectFiles({
  keys: { PO: ['po'] },
  processes: { Sales: start('own', { message: 'Order', join: 'PO' }) },
});
const ODD = bpmn('<process id="Audit"><task id="1st" name="Check"/><somethingElse/></process>');

function folderOf(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text);
  }
  return folder;
}

test("another tool's folder becomes a project, and its export gives the same project again", async ({
  studio,
  page,
}) => {
  const transfer = new Transfer(studio);
  const files = { 'sales.bpmn': STANDARD_ORDER, 'more/audit.bpmn': ODD, 'logo.png': '', '.git/old.bpmn': 'ignored' };
  await studio.open(SHOP);

  await test.step('dropping it shows the report before anything changes', async () => {
    await transfer.drop([folderOf('Trading', files)]);
    await expect(transfer.importDialog.getByRole('status')).toContainText(
      '2 diagrams · 2 processes · 1 key · 1 property',
    );
    await expect(transfer.notes('Lifted')).toContainText('Key "Purchase order" of po.');
    await expect(transfer.notes('Repaired')).toContainText('had the illegal id "1st"');
    await expect(transfer.notes('Not understood')).toContainText('<somethingElse> in <process>');
    await expect(transfer.notes('Left out')).toContainText('logo.png');
    await expectAccessible(page, '[role="dialog"]');
    expect(String((await transfer.download('Save report')).bytes)).toContain('Not understood\n  more/audit.bpmn:3: ');
    expect(await studio.files()).toEqual(SHOP);
  });

  await test.step('the report leads to its elements, also after a reload', async () => {
    await transfer.submit();
    await expect(page.getByRole('button', { name: 'Project: Trading' })).toBeVisible();
    await expect(transfer.importDialog).toBeHidden();
    await page.reload();
    await studio.bottom.getByRole('button', { name: 'Import report' }).click();
    const line = transfer.notes('Lifted').getByRole('listitem').filter({ hasText: '"Await invoice" joins' });
    await page.locator('details:not([open]) > summary').evaluateAll((all) => all.forEach((one) => one.click()));
    await line.getByRole('button').click();
    await expect(studio.canvas.selected).toHaveAttribute('data-element-id', 'wait');
  });

  await test.step('the exported zip is imported as the same files', async () => {
    const imported = await studio.files();
    await studio.run('Export');
    await expect(transfer.exportDialog.getByRole('list', { name: 'Files' })).toContainText('more/audit.bpmn');
    await expectAccessible(page, '[role="dialog"]');
    const { name, bytes } = await transfer.download('Download');
    expect(name).toBe('Trading-bpmn.zip');
    expect(Object.keys(unzipSync(bytes))).toEqual(['more/audit.bpmn', 'sales.bpmn']);

    const address = page.url();
    await transfer.pick({ [name]: bytes });
    await transfer.submit();
    expect(page.url()).not.toBe(address);
    expect((await studio.files())['project.json']).toBe(imported['project.json']);
  });
});

test('adding to the open project refuses bad files, asks about clashes and is one undo step', async ({
  studio,
  page,
}) => {
  const transfer = new Transfer(studio);
  await studio.open(SHOP);

  await test.step('one bad file stops the whole import, with its name and the cause', async () => {
    for (const [name, content, cause] of [
      ['cut.bpmn', STANDARD_ORDER.slice(0, 500), /^cut\.bpmn:\d+: .*cut short/],
      ['latin.bpmn', Buffer.from(bpmn('<process id="p" name="Büro"/>'), 'latin1'), /^latin\.bpmn:3: .*not UTF-8/],
      ['broken.zip', 'PK', /^broken\.zip: not a zip archive/],
      ['project.json', '{ "format": 2 }', /^project\.json: this project has format 2/],
    ]) {
      await transfer.pick({ 'good.bpmn': ODD, [name]: content });
      await expect(transfer.importDialog.getByRole('alert')).toHaveText(cause);
      await expect(transfer.importButton).toBeDisabled();
    }
    expect(await studio.files()).toEqual(SHOP);
  });

  await test.step('each clash is answered by itself', async () => {
    await transfer.pick([folderOf('Trading', { 'trade.bpmn': STANDARD_ORDER })], 'Choose a folder');
    await transfer.importDialog.getByRole('radio', { name: 'Add to the open project' }).click();
    const answer = (clash, name) => page.getByRole('radiogroup', { name: clash }).getByRole('radio', { name });
    await expect(answer('process Sales', 'Keep both')).toBeChecked();
    await answer('property po', 'Replace').click();
    await answer('message Order', 'Skip').click();
    await expect(transfer.notes('Repaired')).toContainText(`"Order": the project's is kept`);
    await expectAccessible(page, '[role="dialog"]');
    await transfer.submit();

    const files = await studio.files();
    const { properties, messages } = JSON.parse(files['project.json']);
    expect(properties).toEqual([{ id: 'po', name: 'PO number', type: 'int' }]);
    expect(messages.map(({ aliases }) => aliases.po)).toEqual(['payload.po', 'payload.order.number']);
    expect(files['trade.bpmn']).toContain('<process id="Sales_2"');
    await expect(studio.canvas.element('wait')).toBeVisible();
  });

  await studio.undo();
  expect(await studio.files()).toEqual(SHOP);
});
