import { join } from 'node:path';
import { end, path, projectFiles, receive, start } from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { Verify } from './pages/verify.ts';
import { expectAccessible } from './support/accessibility.ts';
import { readFolder } from './support/read-folder.ts';

const example = (name) => readFolder(join(import.meta.dirname, '../public/examples', name));

async function openVerify(studio, files) {
  await studio.open(files);
  await studio.switchTo('Verify');
  return new Verify(studio.page);
}

test('the race in Payment race is found, replayed and saved, and the saved scenario passes once the model is mended', async ({
  studio,
  page,
}) => {
  const files = example('payment-race');
  const verify = await openVerify(studio, files);
  const title = 'Payment can match several waits';
  await expect(verify.results).toHaveText('3 pass');

  await test.step('different customers have no race', async () => {
    await verify.select('Two customers order at once');
    await verify.search('No race in');
    await expect(verify.races).toContainText('Every order within these bounds was covered');
  });

  await test.step('a repeat customer has one, shown as a sentence and a diagram', async () => {
    await verify.select('A customer orders twice');
    await expect(verify.races).toContainText('Not searched yet');
    await verify.search('1 race found');
    await expect(verify.races.getByRole('heading', { name: title })).toBeVisible();
    await expect(verify.races).toContainText('matches Checkout#1 at Await payment and Checkout#2 at Await payment');
    const arrows = verify.races.getByRole('figure', { name: 'Shortest run' }).getByRole('listitem').getByRole('img');
    await expect(arrows.last()).toHaveAccessibleName(/^Payment C-208 ambiguous/);
    await expectAccessible(page, 'main');
  });

  await test.step('Replay shows that run in Simulate, and the result is still there afterwards', async () => {
    await verify.races.getByRole('button', { name: 'Replay' }).click();
    await expect(new Simulator(studio).rows('Messages').filter({ hasText: 'Ambiguous' })).toHaveCount(2);
    await studio.switchTo('Verify');
    await expect(verify.searchStatus).toContainText('1 race found');
  });

  let saved;
  await test.step('the saved scenario fails', async () => {
    await verify.races.getByRole('button', { name: 'Save as scenario' }).click();
    await expect(verify.scenario(title)).toContainText('Failed');
    await expect(verify.scenario(title).getByRole('definition')).toHaveText(['["Checkout#1"]', '[]']);
    saved = await studio.files();
    expect(saved['scenarios/payment-can-match-several-waits.scenario.yaml']).toContain('schedule:');
  });

  await test.step('with the key mended it passes, and the race is gone', async () => {
    const mended = saved['payment-race.bpmn'].replace('key="Customer" mode="match"', 'key="Order" mode="match"');
    await openVerify(studio, { ...saved, 'payment-race.bpmn': mended });
    await expect(verify.scenario(title)).toContainText('Passed');
    await verify.select('A customer orders twice');
    await verify.search('No race in');
  });
});

test('scenarios run, compare across rule sets, and are edited with completion and errors', async ({ studio, page }) => {
  const early = `name: Early invoice
steps:
  - send: Invoice
    id: invoice
    payload: { po: A-1 }
  - expect:
      messages: { invoice: { state: held } }
  - send: Order
    id: order
    payload: { po: A-1 }
  - send: Order
    id: order
    payload: { po: A-1 }
`;
  const Sales = path(
    start('ordered', { message: 'Order', initiate: 'PO' }),
    receive('wait', 'Invoice', { match: 'PO' }),
    end('done'),
  );
  const verify = await openVerify(
    studio,
    projectFiles({ keys: { PO: ['po'] }, processes: { Sales }, files: { 'early.scenario.yaml': early } }),
  );
  const item = verify.scenario('Early invoice');
  await expect(item).toContainText('Passed · 3 messages');

  await test.step('the comparison marks the first difference, names its rule, and marks an assumption', async () => {
    const row = verify.compare.getByRole('row').filter({ hasText: 'First difference' });
    await expect(row.getByRole('cell')).toContainText([
      'Delivered',
      'Delivered',
      'Delivered',
      'Expired',
      'Rejected',
      'Dropped',
    ]);
    await expect(row.getByRole('img', { name: 'Differs from Safe' })).toHaveCount(3);
    const causes = verify.compare.getByRole('group', { name: 'Causes' });
    await expect(causes).toContainText(
      /Camunda 8 at message 1\s*A held message has no time to live: It expires at once/,
    );
    await expect(causes).toContainText(
      /Oracle BPM at message 3\s*A message repeats an id: It is routed again. Assumption/,
    );
    const csv = await studio.download(() => verify.compare.getByRole('button', { name: 'Export table' }).click());
    expect(csv.toString()).toContain('"1","Invoice","A-1","delivered to Sales#1/wait"');
  });

  await test.step('under other rules it fails, with expected against actual, and opens at the failing step', async () => {
    await verify.choose('Run with rule set', 'Flowable');
    await expect(item.getByRole('definition')).toHaveText(['Held', 'Dropped']);
    await expectAccessible(page, 'main');
    await item.getByRole('button', { name: 'Open in Simulate' }).click();
    await expect(new Simulator(studio).rows('Messages')).toHaveText([/Dropped/]);
    await studio.switchTo('Verify');
  });

  await test.step('the editor shows an error at its line, and completes names', async () => {
    await item.getByRole('button', { name: 'Edit this scenario' }).click();
    await setCode(verify.editor, 'Text of early.scenario.yaml', 'name: Early invoice\nsteps:\n  - sned: Order');
    await expect(item).toContainText('"sned" is no step');
    await expect(verify.editor.locator('.squiggly-error')).toHaveCount(1);
    await setCode(verify.editor, 'Text of early.scenario.yaml', 'name: Early invoice\nsteps:\n  - send: ');
    await page.keyboard.type('Inv');
    await expect(page.locator('.suggest-widget').getByText('Invoice')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(item).toContainText('Passed · 1 message');
    await page.getByRole('button', { name: 'Run all' }).click();
    await expect(verify.results).toHaveText('1 passes');
  });

  await test.step('in Design the file has the same editor', async () => {
    await studio.run('early.scenario.yaml');
    await setCode(page, 'Text of early.scenario.yaml', 'steps:\n  - send: Invoyce');
    await expect(page.locator('.squiggly-error')).toHaveCount(1);
  });
});

test('a search that is cancelled, cut short or crashes never reads as a pass, and the next one works', async ({
  studio,
  page,
}) => {
  // The order of held messages is part of a state, so these nine have far too many.
  const names = 'A B C D E F G H I'.split(' ');
  const P = path(
    start('open', { message: 'Open', initiate: 'K' }),
    ...names.map((name) => receive(name, name, { match: 'K' })),
  );
  const steps = ['Open', ...names].map((send) => ({ send, payload: { k: 'a' } }));
  const verify = await openVerify(
    studio,
    projectFiles({ keys: { K: ['k'] }, processes: { P }, files: { 'large.scenario.yaml': JSON.stringify({ steps }) } }),
  );
  const progress = verify.races.getByText(/^[1-9][\d,]* states? searched/);
  await expect(verify.compare).toContainText('Scenario result');

  const [worker] = await Promise.all([page.waitForEvent('worker'), verify.startSearch()]);
  await expect(progress).toBeVisible();
  await verify.races.getByRole('button', { name: 'Cancel search' }).click();
  await expect(verify.searchStatus).toContainText('Not verified');
  await expect(verify.races).toContainText('it was cancelled');

  await verify.startSearch();
  await expect(progress).toBeVisible();
  await worker.evaluate(() => void setTimeout(() => self.close()));
  await expect(verify.races.getByRole('alert')).toContainText('crashed');

  await verify.choose('Limit', 'Up to 1,000 states');
  await verify.search('Not verified and cut short after 1,000 states');
  await expect(verify.races).not.toContainText('No race');
});
