import { end, path, projectFiles, receive, send, start, userTask } from '../src/core/testing/index.ts';
import { chooseOption, createKey, submit } from './pages/correlation-dialog.ts';
import { Structure } from './pages/structure.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const SCENARIO = 'name: Paid\nsteps:\n  - send: Order\n    payload: { po: "1" }\n  - send: Invoice # early\n';

const shop = () =>
  projectFiles({
    keys: { PO: ['po'] },
    properties: { supplier: 'int' },
    messages: { Order: { aliases: { po: 'payload.po' } }, Invoice: { aliases: {} } },
    processes: {
      Sales: path(start('order', { message: 'Order', initiate: 'PO' }), receive('wait', 'Invoice', { match: 'PO' })),
      Shipping: path(
        start('begin'),
        send('bill', 'Invoice', { initiate: { key: 'PO', aliases: { po: 'po' } } }),
        end('done'),
      ),
    },
    files: { 'paid.scenario.yaml': SCENARIO },
  });

test('Keys and messages are traced, renamed and deleted across files, one undo step each', async ({ studio, page }) => {
  const structure = new Structure(page);
  await studio.open(shop());
  const original = await studio.files();

  await test.step('A key lights up its elements, and its usages lead to other files', async () => {
    await expect(structure.row('PO')).toHaveAccessibleName('PO 3 uses');
    await structure.row('PO').click();
    await expect(studio.canvas.element('wait')).toHaveAttribute('data-key-color', '1');
    await expect(structure.usages).toHaveText([/order Initiates/, /wait Matches/, /bill Initiates Shipping/]);
    await expectAccessible(page, '[data-side="left"], [data-side="bottom"]');
    await structure.usages.last().click();
    await expect(studio.canvas.selected).toHaveAttribute('data-element-id', 'bill');
    await expect(studio.canvas.element('bill')).toHaveAttribute('data-key-color', '1');
    await studio.canvas.select('done');
    await expect(structure.selected).toHaveAccessibleName('done');
    await expect(studio.canvas.element('bill')).not.toHaveAttribute('data-key-color');
  });

  await test.step('A rename reaches every diagram and scenario', async () => {
    await structure.choose(structure.row('Invoice'), 'Rename');
    await studio.giveName('Rename Message', 'Bill');
    await expect(structure.selected).toHaveAccessibleName('Bill 2 uses');
    const renamed = await studio.files();
    expect(renamed['paid.scenario.yaml']).toBe(SCENARIO.replace('Invoice', 'Bill'));
    for (const file of ['Sales.bpmn', 'Shipping.bpmn']) expect(renamed[file]).toContain('name="Bill"');
    await studio.undo();
    expect(await studio.files()).toEqual(original);
    await studio.redo();
    expect(await studio.files()).toEqual(renamed);
  });

  await test.step('The matrix shows the missing alias, and leads to where it is written', async () => {
    await studio.showBottomTab('Aliases');
    await structure.expectAliases('Order', ['–', 'payload.po']);
    await structure.expectAliases('Bill', ['–', 'Missing']);
    await expectAccessible(page, '[data-side="bottom"]');
    await structure.matrix.getByRole('button', { name: 'Missing: po in Bill' }).click();
    await page.getByRole('dialog', { name: 'Edit Message' }).getByRole('button', { name: 'Cancel' }).click();
  });

  await test.step('Deleting lists the uses first', async () => {
    const before = await studio.files();
    await structure.choose(structure.row('po'), 'Delete');
    const dialog = page.getByRole('alertdialog', { name: 'Delete the property po?' });
    await expect(dialog).toContainText('It is the only property of the key PO');
    await expect(dialog.getByRole('listitem').filter({ hasText: 'wait Matches' })).toBeVisible();
    await expectAccessible(page, '[role="alertdialog"]');
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await expect(structure.row('PO')).toBeHidden();
    expect(Object.values(await studio.files()).join()).not.toContain('key="PO"');
    await studio.undo();
    expect(await studio.files()).toEqual(before);
  });
});

test('Items are made and edited by mouse and by keyboard, also in a long tree', async ({ studio, page }) => {
  const structure = new Structure(page);
  const files = shop();
  const catalogue = JSON.parse(files['project.json']);
  catalogue.keys[0].origin = 'loan/Approval.bpel';
  catalogue.properties[0].origin = 'loan/properties.wsdl';
  catalogue.properties[1].origin = 'processes/Loan.bpmn';
  const steps = Array.from({ length: 300 }, (_, index) => userTask(`step${index}`));
  const warehouse = projectFiles({ processes: { Warehouse: steps } })['Warehouse.bpmn'];
  await studio.open({ ...files, 'project.json': JSON.stringify(catalogue), 'Warehouse.bpmn': warehouse });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('Imported items name their origin', async () => {
    await expect(structure.row('PO')).toContainText('BPEL');
    await expect(structure.row('supplier')).toContainText('WSDL');
    await expect(structure.row('po')).toContainText('Oracle');
  });

  await test.step('Right-click > New makes a key before anything uses it', async () => {
    await structure.choose(structure.row('Correlation Keys'), 'New');
    await createKey(page, 'Delivery', ['supplier', ['day', 'time']]);
    await expect(structure.selected).toHaveAccessibleName('Delivery 0 uses');
    await studio.undo();
    await expect(structure.row('day')).toBeHidden();
    await studio.redo();
    await expect(structure.row('day')).toHaveAccessibleName('day time 1 key');
  });

  await test.step('The keyboard finds, retypes, renames, makes and deletes', async () => {
    await press('Alt+s', 'Home', 's', 'u', 'Enter');
    const dialog = page.getByRole('dialog', { name: 'Edit Correlation Property' });
    await dialog.getByRole('textbox', { name: 'Name' }).fill('vendor');
    await chooseOption(dialog, 'Type', 'decimal');
    await submit(dialog);
    await expect(structure.row('vendor')).toContainText('decimal');
    await expect(structure.tree).toBeFocused();

    await press('End', 'ArrowLeft', 'ArrowUp', 'Shift+F10');
    await expect(page.getByRole('menuitem', { name: 'New' })).toBeFocused();
    await press('Enter');
    await studio.giveName('Create Conversation', 'Billing');
    await expect(structure.tree).toBeFocused();
    await press('F2');
    await studio.giveName('Rename Conversation', 'Dunning');
    expect(JSON.parse((await studio.files())['project.json']).conversations).toEqual(['Dunning']);
    await press('Delete');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).press('Enter');
    await expect(structure.row('Conversations')).toHaveAccessibleName('Conversations 0');
  });

  await test.step('A long process draws only the rows in view, and the filter finds the others', async () => {
    await press('Alt+s', 'Home', 'w', 'a', 'r', 'ArrowRight', 'ArrowRight');
    await expect(structure.selected).toHaveAccessibleName('step0');
    expect(await structure.tree.getByRole('treeitem').count()).toBeLessThan(70);
    await structure.filter('P299');
    await expect(structure.tree.getByRole('treeitem')).toHaveText([/Processes/, /Warehouse/, /step299/]);
  });
});
