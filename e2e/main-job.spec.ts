import { Inspector } from './pages/inspector.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';

test('from an empty project: draw, correlate, and see an invoice reach only its own order', async ({ studio }) => {
  test.slow();
  const { canvas } = studio;
  const inspector = new Inspector(studio);
  const simulator = new Simulator(studio);
  await studio.open();
  await studio.newProject('Purchasing');

  await test.step('draw an order that waits for its invoice', async () => {
    await canvas.draw('Pool', { x: 450, y: 200 }, 'Orders');
    await canvas.draw('Message start event', { x: 260, y: 200 }, 'Order placed');
    await canvas.draw('Receive task', { x: 440, y: 200 }, 'Await invoice');
    await canvas.draw('End event', { x: 620, y: 200 }, 'Paid');
    await canvas.connect('orderPlaced', 'awaitInvoice');
    await canvas.connect('awaitInvoice', 'paid');
  });

  await test.step('the start initiates the key, in simple mode', async () => {
    await inspector.show('orderPlaced');
    await inspector.newMessage('Order');
    const dialog = await inspector.openCorrelations();
    await dialog.newProperty('po', 'string');
    await dialog.alias.fill('payload.po');
    await expect(dialog.initiates).toBeChecked();
    await dialog.ok();
  });

  await test.step('the receive task matches it, in advanced mode', async () => {
    await canvas.openProperties('awaitInvoice');
    await inspector.tab('Implementation');
    await inspector.newMessage('Invoice');
    const dialog = await inspector.openCorrelations();
    await dialog.switchTo('Advanced');
    await dialog.addKey('po');
    await expect(dialog.role('po', 'Matches')).toBeChecked();
    await dialog.aliasOf('po').fill('payload.order');
    await dialog.ok();
  });

  async function expectOnlyTheSecondDone() {
    await expect(simulator.instance('Orders#2')).toContainText('Completed');
    await expect(simulator.instance('Orders#1')).toContainText(/Await invoice.*A-1/);
    await expect(simulator.instance('Orders#3')).toContainText(/Await invoice.*A-3/);
    await expect(simulator.rows('Messages').first()).toContainText(
      /Invoice.*A-2.*Delivered.*Orders#2 at Await invoice/,
    );
    await expect(canvas.overlay('awaitInvoice')).toContainText('2 waiting');
    await expect(canvas.overlay('paid')).toContainText('1 done');
  }

  await test.step("three orders wait, and the second one's invoice ends only that one", async () => {
    await simulator.open();
    for (const po of ['A-1', 'A-2', 'A-3']) await simulator.composer.send('Order', { po });
    await expect(canvas.overlay('awaitInvoice')).toContainText('3 waiting');
    await simulator.composer.send('Invoice', { order: 'A-2' });
    await expectOnlyTheSecondDone();
  });

  await test.step('after a reload the model is whole, and so is the run', async () => {
    const before = await studio.files();
    await studio.reload();
    expect(await studio.files()).toEqual(before);
    await expect(canvas.overlay('orderPlaced')).toContainText('Initiates po');
    await expect(canvas.overlay('awaitInvoice')).toContainText('Matches po');
    await expect(canvas.surface.locator('.djs-connection')).toHaveCount(2);
    await simulator.open();
    await expectOnlyTheSecondDone();
  });
});
