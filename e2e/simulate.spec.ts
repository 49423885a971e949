import { runScenario } from '../src/core/index.ts';
import * as bpmn from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { Inspector } from './pages/inspector.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const { boundary, end, exclusive, inclusive, path, receive, start, task, userTask } = bpmn;

const SHOP = bpmn.projectFiles({
  keys: { PO: ['po'] },
  processes: {
    Sales: [
      path(
        start('placed', { message: 'Order', initiate: 'PO' }),
        userTask('confirm'),
        receive('wait', 'Invoice', { match: 'PO' }),
        end('paid'),
      ),
      path(boundary('late', 'wait', { timer: 'P2D' }), end('gone')),
    ],
  },
});

async function simulating(studio, files) {
  const simulator = new Simulator(studio);
  await studio.open(files);
  await simulator.open();
  return simulator;
}

test('a run is seen in every list and on the canvas, and is saved as a scenario', async ({ studio, page }) => {
  const simulator = await simulating(studio, SHOP);
  const { composer } = simulator;
  for (const po of ['A', 'B']) await composer.send('Order', { po });
  await composer.send('Invoice', { po: 'B' });
  await simulator.complete('Sales#1');

  await test.step('messages have their state and reason, and can be filtered and searched', async () => {
    const rows = simulator.rows('Messages');
    await expect(rows).toHaveText([/Invoice.*B.*Held.*Not waiting yet/, /Started.*Sales#2/, /Started.*Sales#1/]);
    await expect(studio.canvas.overlay('wait')).toContainText(/1 waiting.*1 held/);
    await simulator.counts.getByRole('button', { name: 'Started 2' }).click();
    await expect(rows).toHaveCount(2);
    await simulator.search('messages', '"b"');
    await expect(rows).toHaveText([/Sales#2/]);
    await page.getByRole('grid', { name: 'Messages' }).press('Enter');
    await expect(studio.canvas.element('placed')).toHaveAttribute('data-tone', 'success');
    await simulator.search('messages', '');
  });

  await test.step('waits include the boundary timer, and a key value leads to its instance', async () => {
    await studio.showBottomTab('Waiting');
    await expect(simulator.rows('Waiting')).toHaveCount(3);
    await expect(simulator.rows('Waiting').filter({ hasText: 'late' })).toContainText('2025-01-03 00:00:00');
    await studio.showBottomTab('Key values');
    await simulator.rows('Key values').filter({ hasText: 'Sales#1' }).click();
    const detail = simulator.detail('Sales#1');
    await expect(detail.getByRole('list', { name: 'Path' })).toHaveText(/placed.*confirm/);
    await expect(detail.getByRole('list', { name: 'Variables' })).toHaveText('po: "A"');
    await expect(simulator.instance('Sales#1')).toHaveAttribute('aria-selected', 'true');
    await expect(studio.canvas.element('confirm-wait')).toHaveAttribute('data-path');
    await expectAccessible(page);
    await detail.getByRole('button', { name: 'Its log' }).click();
    await expect(simulator.rows('Log').first()).toContainText('Went from confirm to wait');
  });

  await test.step('the sequence shows the invoice held, and then delivered', async () => {
    await simulator.complete('Sales#2');
    await studio.showBottomTab('Sequence');
    await studio.bottom.getByRole('combobox', { name: 'Show messages' }).click();
    await page.getByRole('option', { name: 'All' }).click();
    const diagram = page.getByRole('figure', { name: 'Sequence diagram' });
    await expect(diagram.getByRole('button', { name: 'Invoice B held, from the outside' })).toBeVisible();
    await diagram.getByRole('button', { name: 'Invoice B delivered, from the outside to Sales#2' }).click();
    await expect(page.getByRole('region', { name: 'Explanation' })).toContainText('Sales#2');
    await expectAccessible(page, 'figure');
  });

  await test.step('the clock jumps to the next timer', async () => {
    await simulator.advance('To the next timer');
    await expect(simulator.clock).toHaveText('2025-01-03 00:00:00');
    await expect(studio.canvas.overlay('gone')).toContainText('1 done');
  });

  await test.step('the saved scenario passes, and says who got each message', async () => {
    await simulator.saveAs('Early invoice');
    const project = await new Inspector(studio).savedModel();
    const text = project.files['scenarios/early-invoice.scenario.yaml'];
    expect(text).toContain('Sales#2/wait');
    expect(await runScenario(project, 'saved', text)).toMatchObject({ passed: true, messages: { length: 3 } });
  });
});

test('a run is stepped, rewound, stopped, replayed under other rules and edited', async ({ studio, page }) => {
  const simulator = await simulating(studio, SHOP);
  const { composer } = simulator;
  const messages = simulator.rows('Messages');

  await test.step('while paused, a message waits for a step', async () => {
    await simulator.button('Pause').click();
    await composer.send('Order', { po: 'A' });
    await expect(messages).toHaveText([/Queued/]);
    await simulator.button('Step').click();
    await expect(messages).toHaveText([/Started/]);
    await simulator.button('Step back').click();
    await expect(messages).toHaveText([/Queued/]);
    await simulator.button('Play').click();
  });

  await test.step('playing stops at an element, and at a message that is not delivered', async () => {
    await studio.canvas.click('wait', { button: 'right' });
    await studio.choose('Stop at wait');
    await simulator.button(/^Breakpoints/).click();
    await studio.choose('Stop at messages that are not delivered');
    await simulator.setSpeed('Fast');
    const dot = page.locator('[data-kind="token"]').first().waitFor({ state: 'attached' });
    await simulator.complete('Sales#1');
    await dot;
    await expect(simulator.notice('Breakpoint')).toContainText('Sales#1 has reached wait');
    await composer.send('Invoice', { ref: 'A', po: 'Z' });
    await expect(simulator.notice('Breakpoint')).toContainText('Invoice #2 is held');
  });

  await test.step('the timeline scrubs, and a reset can be undone', async () => {
    await simulator.timeline.press('Home');
    await expect(page.getByText('No instance yet')).toBeVisible();
    await simulator.timeline.press('End');
    await expect(messages).toHaveCount(2);
    await simulator.button('Reset').click();
    await expect(messages).toHaveCount(0);
    await studio.notices.getByRole('button', { name: 'Undo' }).click();
    await expect(messages).toHaveText([/Held/, /Started/]);
  });

  await test.step('other rules replay the run, and mark their assumptions', async () => {
    await simulator.setRules('Flowable');
    await expect(messages).toHaveText([/Dropped/, /Started/]);
    await simulator.setRules('Oracle BPM');
    await simulator.button('About these rules').click();
    await expect(page.getByRole('dialog', { name: 'Oracle BPM rules' })).toContainText('Assumption');
    await page.keyboard.press('Escape');
  });

  await test.step('an edited alias leaves the open wait as it is, until the run is replayed', async () => {
    await studio.switchTo('Design');
    const dialog = await new Inspector(studio).openCorrelations('wait');
    await dialog.alias.fill('payload.ref');
    await dialog.ok();
    await simulator.open();
    await expect(simulator.notice('Edited model')).toBeVisible();
    await expect(messages).toHaveText([/Held/, /Started/]);
    await simulator.button('Replay on the new model').click();
    await expect(messages).toHaveText([/Delivered/, /Started/]);
    await expect(simulator.notice('Edited model')).toBeHidden();
  });
});

test('a sketch is walked through by hand, and the run outlives its worker', async ({ studio, page }) => {
  const Sketch = [
    path(start('begin'), userTask('review'), exclusive('decide'), inclusive('tell'), end('mailed')),
    path('decide', end('refused')),
    path('tell', end('called')),
  ];
  const simulator = await simulating(studio, bpmn.projectFiles({ processes: { Sketch } }));
  const instance = simulator.instance('Sketch#1');
  await simulator.start('Sketch');
  await instance.getByRole('button', { name: /with variables$/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Complete review in Sketch#1' });
  await setCode(dialog, 'Variables', '{ "total": }');
  await dialog.getByRole('button', { name: 'Complete' }).click();
  await expect(dialog.getByRole('alert').filter({ hasText: 'variables:1: not valid JSON' })).toBeVisible();
  await setCode(dialog, 'Variables', '{ "total": 9007199254740993 }');
  await dialog.getByRole('button', { name: 'Complete' }).click();
  await instance.getByRole('button', { name: /^Choose path at decide/ }).click();
  await studio.choose('To tell');
  await expect(instance).toContainText('tell');

  await (await simulator.worker()).evaluate(() => void setTimeout(close));
  await expect(studio.notices).toContainText('The simulation crashed. It has restarted and replayed your run.');
  await instance.getByRole('button', { name: /^Choose path at tell/ }).click();
  await page.getByRole('dialog').getByText('To called').click();
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(instance).toContainText('Completed');
  await expect(studio.canvas.overlay('called')).toContainText('1 done');
  await instance.click();
  await expect(simulator.detail('Sketch#1')).toContainText('total: 9007199254740993');
});

test('a runaway expression is cancelled, and an endless loop leaves the page alive', async ({ studio, page }) => {
  const processes = {
    Loop: [path(start('go'), task('ping'), task('pong'), 'ping')],
    Runaway: path(start('off'), task('think', { set: { found: `matches("${'a'.repeat(60)}!", "^(a+)+$")` } })),
  };
  const simulator = await simulating(studio, bpmn.projectFiles({ processes }));
  await simulator.start('Runaway');
  await simulator.notice('Progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('No instance yet')).toBeVisible();

  await simulator.start('Loop');
  await expect(simulator.instance('Loop#1')).toContainText('Incident');
  await expect(simulator.instance('Runaway#1')).toBeHidden();
  await studio.showBottomTab('Log');
  await expect(simulator.rows('Log').first()).toContainText(/endless-loop.*Loop\/ping, Loop\/pong/);

  await test.step('the log has a million rows, and its last one can be reached', async () => {
    const log = page.getByRole('grid', { name: 'Log' });
    expect(Number(await log.getAttribute('aria-rowcount'))).toBeGreaterThan(1_000_000);
    await log.press('End');
    await expect(simulator.rows('Log').last()).toHaveText(/^1.*Loop#1Started$/);
    await expect(simulator.rows('Log').last()).toBeInViewport({ ratio: 0.9 });
  });
});
