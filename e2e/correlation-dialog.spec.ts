import { end, path, receive, projectFiles, serviceTask, start } from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { createKey, submit } from './pages/correlation-dialog.ts';
import { Inspector } from './pages/inspector.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const ORDER = '{ "order": { "id": "A-1042" }, "supplier": { "id": 7 }, "currency": "EUR" }';
const INVOICE = '<i:invoice xmlns:i="urn:shop"><i:order id="A-1042"/><i:currency>EUR</i:currency></i:invoice>';

const shop = (invoice) =>
  projectFiles({
    messages: { Order: { aliases: {}, samples: [ORDER] } },
    processes: { Sales: [path(start('ordered', { message: 'Order' }), receive('wait', invoice), end('done'))] },
  });

const expectDialogsAccessible = (page) => expectAccessible(page, '[role="dialog"]');
const colorOf = (locator) => locator.evaluate((element) => getComputedStyle(element).color);

test('simple mode makes the property, key and alias in one undo step, and Cancel leaves no trace', async ({
  studio,
  page,
}) => {
  await studio.open(shop('Invoice'));
  const inspector = new Inspector(studio);
  await studio.canvas.openProperties('ordered');
  await inspector.tab('Implementation');
  const before = await studio.files();
  const grey = await colorOf(inspector.correlations);

  let dialog = await inspector.openCorrelations();
  await dialog.newProperty('discarded', 'int');
  await dialog.alias.fill('payload.order.id');
  await expect(dialog.value).toContainText('not a valid int');
  await expect(dialog.button('Change discarded to string')).toBeVisible();
  await dialog.cancel();
  expect(await studio.files()).toEqual(before);

  dialog = await inspector.openCorrelations();
  await expect(dialog.property).toHaveText('Make a property with New');
  await dialog.pick('7');
  await expect(dialog.property).toHaveText('supplierId int');
  await expect(dialog.alias).toHaveValue('payload.supplier.id');
  await dialog.newProperty('po', 'string');
  await dialog.alias.fill('payload.order.');
  await expect(dialog.value).toHaveText('Not valid: the expression is incomplete');
  await expect(dialog.alias).toHaveAttribute('aria-invalid', 'true');
  await dialog.alias.fill('payload.order.number');
  await expect(dialog.value).toHaveText('The alias finds nothing.');
  await dialog.button('Expression Builder').click();
  const builder = page.getByRole('dialog', { name: 'Expression Builder' });
  await setCode(builder, 'Expression', 'payload.order.id');
  await submit(builder);
  await expect(dialog.value).toContainText('"A-1042"');
  await expect(dialog.initiates).toBeChecked();
  await expect(dialog.sentence).toHaveText('Starts an instance of Sales on Order and sets the key po from its po.');
  await expectDialogsAccessible(page);

  await dialog.switchTo('Advanced');
  await expect(dialog.role('po', 'Initiates')).toBeChecked();
  await expect(dialog.aliasOf('po')).toHaveValue('payload.order.id');
  await dialog.switchTo('Simple');
  await dialog.ok();
  await expect.poll(() => colorOf(inspector.correlations)).not.toBe(grey);

  const { catalogue, nodes, files } = await inspector.savedModel();
  expect(catalogue).toMatchObject({ properties: [{ id: 'po', type: 'string' }], keys: [{ properties: ['po'] }] });
  expect(nodes.ordered.correlations).toMatchObject([{ key: 'po', mode: 'initiate', aliases: [] }]);
  await studio.undo();
  expect(await studio.files()).toEqual(before);
  await studio.redo();
  expect(await studio.files()).toEqual(files);
});

test('an element without a message gets one, and a suggestion correlates both ends by their samples', async ({
  studio,
  page,
}) => {
  await studio.open(shop(undefined));
  const inspector = new Inspector(studio);
  const dialog = await inspector.openCorrelations('wait');
  const before = await studio.files();
  await dialog.root.getByRole('combobox', { name: 'Message' }).fill('Invoice');
  await page.keyboard.press('Tab');
  await dialog.setSample(INVOICE, 'XML');
  await expect(dialog.root.getByRole('note', { name: 'Suggestion' })).toHaveText(/Order and Invoice share orderId/);
  await dialog.button('Correlate by orderId').click();
  await expect(dialog.alias).toHaveValue('/i:invoice/i:order/@id');
  await expect(dialog.value).toContainText('"A-1042"');
  await dialog.ok();

  const { catalogue, nodes } = await inspector.savedModel();
  expect(nodes.ordered.correlations).toMatchObject([{ key: 'orderId', mode: 'initiate' }]);
  expect(nodes.wait).toMatchObject({
    events: [{ name: 'Invoice' }],
    correlations: [{ key: 'orderId', mode: 'match' }],
  });
  expect(catalogue.messages).toMatchObject([
    { name: 'Order', aliases: [{ expression: { text: 'payload.order.id' } }] },
    { name: 'Invoice', format: 'xml', aliases: [{ expression: { namespaces: { i: 'urn:shop' } } }] },
  ]);
  await studio.undo();
  expect(await studio.files()).toEqual(before);
});

test('advanced mode adds keys, and shows which aliases are inherited and which overridden', async ({
  studio,
  page,
}) => {
  await studio.open();
  const inspector = new Inspector(studio);
  const dialog = await inspector.openCorrelations('awaitInvoice');
  await expect(dialog.button('Switch to Simple Mode')).toBeDisabled();
  const row = dialog.aliases.getByRole('row').filter({ hasText: 'orderId' });
  await expect(row).toContainText(/Inherited.*from message Invoice.*Also inherited by Send invoice in Shipping/);
  await dialog.aliasOf('orderId').fill('payload.invoiceNo');
  await expect(row).toContainText(/Overridden here.*message has payload.order.id/);
  await expect(dialog.valueFor('orderId')).toContainText('"INV-5531"');
  await dialog.button('Reset').click();
  await expect(dialog.aliasOf('orderId')).toHaveValue('payload.order.id');

  await dialog.addKey('New Correlation Key');
  await expectDialogsAccessible(page);
  await createKey(page, 'Payment', ['supplierId', ['amount', 'decimal']]);
  await dialog.role('Payment', 'Joins').click();
  await dialog.button('Show sample').click();
  await dialog.pick('1280.5');
  await expect(dialog.aliasOf('amount')).toHaveValue('payload.amount');
  await expect(dialog.sentence).toContainText('sets the key Payment (7 + 1280.5 on the sample)');
  await dialog.aliasOf('orderId').fill('payload.invoiceNo');
  await expectDialogsAccessible(page);
  await dialog.ok();

  await expect(inspector.root).toContainText('1 overridden here');
  const { nodes } = await inspector.savedModel();
  const override = { property: 'orderId', expression: { text: 'payload.invoiceNo' } };
  expect(nodes.awaitInvoice.correlations).toMatchObject([
    { key: 'Invoice', mode: 'match', aliases: [override] },
    { key: 'Payment', mode: 'join', aliases: [] },
  ]);
  await studio.undo();
  await expect(inspector.root).toContainText('Inherited from Invoice');
  await studio.redo();
  await expect(inspector.root).toContainText('Joins Payment');
});

test('advanced mode covers scope, a service task’s input and output, and data keys', async ({ studio }) => {
  const call = serviceTask('call', { cardinality: 2 });
  await studio.open(
    projectFiles({ keys: { Job: ['job'] }, processes: { P: [path(start('s'), call, receive('wait', 'Done'))] } }),
  );
  const inspector = new Inspector(studio);
  let dialog = await inspector.openCorrelations('call');
  await dialog.switchTo('Advanced');
  await dialog.addKey('Job');
  await dialog.choose('Job applies to', 'Output');
  await dialog.choose('Scope of Job', 'Process P');
  await dialog.aliasOf('job in the reply').fill('payload.ticket');
  await dialog.ok();

  dialog = await inspector.openCorrelations('wait');
  await dialog.choose('Property', 'job');
  await dialog.switchTo('Advanced');
  await dialog.role('Job', 'Data').click();
  await dialog.root.getByRole('textbox', { name: 'Instance’s job' }).fill('ticket');
  await dialog.ok();

  const { nodes } = await inspector.savedModel();
  expect(nodes.call.correlations).toMatchObject([
    { mode: 'initiate', on: 'output', scope: 'process', aliases: [{ expression: { text: 'payload.ticket' } }] },
  ]);
  expect(nodes.wait.correlations).toMatchObject([
    { key: 'Job', mode: 'data', bindings: [{ expression: { text: 'ticket' } }] },
  ]);
});

test('a key is made and used by keyboard alone', async ({ studio, page }) => {
  await studio.open(shop('Invoice'));
  const inspector = new Inspector(studio);
  await inspector.show('ordered');
  const dialog = page.getByRole('dialog').last();
  const activate = async (role, name) => {
    const control = dialog.getByRole(role, { name, exact: true });
    await expect(control).toBeVisible();
    for (
      let stops = 0;
      stops < 30 && !(await control.evaluate((element) => element === document.activeElement));
      stops++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    if (role === 'button') await page.keyboard.press('Enter');
  };
  const enter = async (name, text) => {
    await activate('textbox', name);
    await page.keyboard.type(text);
  };

  await inspector.correlations.press('Enter');
  await activate('button', 'Switch to Advanced Mode');
  await activate('button', 'Add');
  await page.getByRole('menuitem', { name: 'New Correlation Key' }).press('Enter');
  await enter('Name', 'Order');
  await activate('button', 'New');
  await expect(dialog).toHaveAccessibleName('Create Correlation Property');
  await enter('Name', 'orderId\n');
  await activate('button', 'Select');
  await activate('button', 'OK');
  await enter('Alias of orderId', 'payload.order.id\n');
  await expect(inspector.correlations).toBeFocused();
  await expect(inspector.root).toContainText(/Initiates Order.*"A-1042"/);
});
