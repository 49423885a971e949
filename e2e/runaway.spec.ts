import { end, path, projectFiles, receive, start, task } from '../src/core/testing/index.ts';
import { Problems } from './pages/problems.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { Verify } from './pages/verify.ts';
import { Volume } from './pages/volume.ts';

// The pattern backtracks for years on this text, in one call that no step budget sees.
const ENDLESS = `${'a'.repeat(60)}!`;
const runaway = (text) => `if matches(${text}, "^(a+)+$") then "all a" else ${text}`;

const shop = (sample, files?) =>
  projectFiles({
    keys: { PO: ['po'] },
    messages: { Order: { aliases: { po: runaway('payload.po') }, samples: [JSON.stringify({ po: sample })] } },
    processes: {
      Sales: path(start('placed', { message: 'Order', initiate: 'PO' }), receive('wait', 'Invoice', { match: 'PO' })),
      Think: path(start('off'), task('think', { set: { found: runaway(`"${ENDLESS}"`) } }), end('done')),
    },
    files,
  });

test.use({ actionTimeout: 15_000 });

test('in Simulate a runaway preview, replay or generation is cancelled, and the run is kept', async ({ studio }) => {
  const [simulator, volume] = [new Simulator(studio), new Volume(studio)];
  const { composer } = simulator;
  const progress = simulator.notice('Progress');
  async function cancel() {
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await expect(progress).toBeHidden();
  }
  await studio.open(shop(ENDLESS));
  await studio.switchTo('Simulate');

  await test.step('the preview of the sample is not asked for again', async () => {
    await cancel();
    await expect(composer.preview).toContainText('There is no preview: it was cancelled');
    await composer.send('Order', { po: 'B' });
    await expect(simulator.instance('Sales#1')).toBeVisible();
  });

  await test.step('generated traffic', async () => {
    await volume.open('Generate traffic…');
    await expect(volume.step(1)).toContainText('Think');
    await volume.press('Generate');
    await cancel();
    await expect(simulator.counts).toContainText('Started 1');
  });

  await test.step('a reload during a move that never ends leads to a replay that can be left', async () => {
    await studio.open(shop('B'));
    await simulator.open();
    await composer.submit();
    await simulator.setSpeed('Fast');
    await simulator.start('Think');
    await expect(simulator.instance('Think#1')).toContainText('think');
    await studio.reload();
    await studio.switchTo('Simulate');
    await cancel();
    await expect(studio.page.getByText('No instance yet')).toBeVisible();
    for (let steps = 0; steps < 2; steps++) await simulator.button('Step').click();
    await expect(simulator.instance('Sales#1')).toBeVisible();
  });
});

test('in Verify a runaway scenario or search is cancelled, and the others still run', async ({ studio, page }) => {
  const verify = new Verify(page);
  await studio.open(
    shop('B', {
      'endless.scenario.yaml': 'steps: [{ start: Think }]',
      'sound.scenario.yaml': 'steps: [{ send: Order, payload: { po: B } }]',
    }),
  );
  await studio.switchTo('Verify');
  await verify.startSearch();
  await verify.races.getByRole('button', { name: 'Cancel search' }).click();
  await page.getByRole('button', { name: 'Cancel', exact: true }).first().click();
  await expect(verify.results).toHaveText('2 not run');
  await expect(verify.races).toContainText('Not searched yet');
  await verify.select('sound');
  await page.getByRole('button', { name: 'Run this scenario' }).click();
  await expect(verify.scenario('sound')).toContainText('Passed');
});

test('the checks go on once the alias that held them up is gone', async ({ studio, page }) => {
  const problems = new Problems(page);
  await studio.open(shop(ENDLESS));
  await expect(problems.summary).toHaveAttribute('data-checking', 'true');
  await studio.newProject('Sound');
  await expect(problems.summary).toHaveAttribute('data-checking', 'false');
});
