import { readFileSync } from 'node:fs';
import { Explanation } from './pages/explanation.ts';
import { Inspector } from './pages/inspector.ts';
import { Problems } from './pages/problems.ts';
import { Simulator } from './pages/simulator.ts';
import { Structure } from './pages/structure.ts';
import { expect, test } from './pages/studio.ts';
import { Verify } from './pages/verify.ts';

const TUTORIAL = readFileSync('docs/tutorial.md', 'utf8');
const [REQUEST, SCAN, REFUND] = Array.from(TUTORIAL.matchAll(/^```\w+\n(.*)/gm), ([, sample]) => sample);
const [, WHY_NOT] = /^> (.*)/m.exec(TUTORIAL);

test('the tutorial leads from an empty project to a mended fault and a saved scenario', async ({ studio, page }) => {
  test.slow();
  const { canvas } = studio;
  const inspector = new Inspector(studio);
  const simulator = new Simulator(studio);
  const problems = new Problems(page);
  await studio.open();

  await test.step('1. Draw the process', async () => {
    await studio.newProject('Returns');
    await canvas.draw('Pool', { x: 420, y: 290 }, 'Returns');
    await canvas.draw('Message start event', { x: 210, y: 240 }, 'Return requested');
    await canvas.append('Receive task', 'Await parcel');
    await canvas.append('Receive task', 'Await refund');
    await canvas.append('End event', 'Refunded');
    await canvas.select('awaitRefund');
    await canvas.append('Timer boundary event', 'Overdue');
    await inspector.fill('Timer', '2 days');
    await expect(inspector.field('Timer')).toHaveValue('P2D');
    await canvas.append('End event', 'Escalated');
  });

  await test.step('2. Add the partners', async () => {
    const carrier = await canvas.draw('Empty pool', { x: 420, y: 70 }, 'Carrier');
    const provider = await canvas.draw('Empty pool', { x: 420, y: 560 }, 'Payment provider');
    await canvas.connect(carrier, 'awaitParcel');
    await canvas.connect(provider, 'awaitRefund');
    await expect(problems.row('Await parcel takes any Parcel')).toBeVisible();
  });

  await test.step('3. Correlate', async () => {
    for (const [id, sample, badge] of [
      ['returnRequested', REQUEST, 'Initiates rma'],
      ['awaitParcel', SCAN, 'Matches rma'],
    ]) {
      const dialog = await inspector.openCorrelations(id);
      await dialog.setSample(sample);
      await dialog.pick('R-1001');
      await dialog.ok();
      await expect(canvas.overlay(id)).toContainText(badge);
    }
    const dialog = await inspector.openCorrelations('awaitRefund');
    await dialog.setSample(REFUND);
    await dialog.switchTo('Advanced');
    await dialog.addKey('rma');
    await expect(dialog.role('rma', 'Matches')).toBeChecked();
    await dialog.aliasOf('rma').fill('payload.id');
    await dialog.ok();
    await expect(problems.rows).toHaveCount(0);
  });

  await test.step('4. Send messages', async () => {
    await simulator.open();
    await simulator.composer.send('Return requested');
    await simulator.composer.send('Return requested', REQUEST.replace('R-1001', 'R-1002'));
    await expect(canvas.overlay('awaitParcel')).toContainText('2 waiting');
    await simulator.composer.send('Parcel');
    await simulator.composer.send('Refund');
    await expect(simulator.rows('Messages').first()).toContainText(/Refund.*Held/);
    await expect(simulator.instance('Returns#1')).toContainText('Await refund');
  });

  async function expectOnlyTheFirstDone() {
    await expect(simulator.instance('Returns#1')).toContainText('Completed');
    await expect(simulator.instance('Returns#2')).toContainText(/Await parcel.*R-1002/);
    await expect(simulator.rows('Messages').first()).toContainText(/R-1001.*Delivered.*Returns#1 at Await refund/);
    await expect(canvas.overlay('refunded')).toContainText('1 done');
  }

  await test.step('5. Ask why not, and mend it', async () => {
    await expect(new Explanation(page).nearMisses).toContainText([WHY_NOT]);
    await studio.switchTo('Design');
    const dialog = await inspector.openCorrelations('awaitRefund');
    await dialog.pick('R-1001');
    await dialog.ok();
    await simulator.open();
    await simulator.button('Replay on the new model').click();
    await expectOnlyTheFirstDone();
  });

  await test.step('6. Keep the run as a test', async () => {
    await simulator.saveAs('Refund finds its return');
    await studio.switchTo('Verify');
    await expect(new Verify(page).scenario('Refund finds its return')).toContainText('Passed');
  });

  await test.step('After a reload the model is whole, and so is the run', async () => {
    await studio.switchTo('Design');
    const before = await studio.files();
    await studio.reload();
    expect(await studio.files()).toEqual(before);
    await expect(canvas.overlay('awaitRefund')).toContainText('Matches rma');
    await expect(canvas.surface.locator('.djs-connection')).toHaveCount(6);
    await expect(new Structure(page).row('Refund finds its return').getByRole('img')).toHaveAccessibleName('Passes');
    await simulator.open();
    await expectOnlyTheFirstDone();
  });
});
