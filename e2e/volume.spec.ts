import { readFileSync, writeFileSync } from 'node:fs';
import { unzipProject } from '../src/core/project/unzip.ts';
import { DiskFolder } from './pages/disk-folder.ts';
import { Explanation } from './pages/explanation.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { Verify } from './pages/verify.ts';
import { Volume } from './pages/volume.ts';
import { expectAccessible } from './support/accessibility.ts';
import { correlate } from './support/command.ts';
import { FILES } from './support/frozen-project.ts';

async function begin(studio) {
  const simulator = new Simulator(studio);
  await studio.open(FILES);
  await simulator.open();
  return { simulator, volume: new Volume(studio) };
}

test('generated traffic is counted, charted, mapped and exported, and a long run can be cancelled', async ({
  studio,
  page,
}) => {
  const { simulator, volume } = await begin(studio);
  const outcomes = [/Started\s*Order\s*600/];

  await test.step('the templates come from the samples, and a fault keeps the dialog open', async () => {
    await volume.open('Generate traffic…');
    await expect(volume.step(1)).toContainText('"orderId-{{n}}"');
    await volume.addStep('Send Invoice');
    await expect(volume.step(2)).toContainText('"orderId-{{n}}"');
    await volume.fill({ Rounds: '600', 'Spread over': 'eight hours' });
    await volume.fill({ Delay: 'PT1M to PT30M' }, volume.step(2));
    await volume.press('Generate');
    await expect(volume.dialog.getByRole('alert')).toHaveText(/^"eight hours" is not an ISO 8601 duration/);
    await expectAccessible(page, '[role=dialog]');
    await volume.fill({ 'Spread over': 'PT8H' });
    await volume.press('Generate');
  });

  await test.step('the results', async () => {
    await expect(volume.outcomes).toHaveText([
      ...outcomes,
      /Held\s*InvoiceNo match\d+/,
      /Expired\s*InvoiceNo match\d+/,
    ]);
    await expect(volume.chart).toHaveAccessibleName(
      /^Waiting instances over time: at most 600, now 600\. Held messages: at most \d\d,/,
    );
    const heated = page.locator('[data-heat]');
    await expect(heated).toHaveAttribute('data-element-id', 'confirmOrder');
    await volume.showHeat('Not delivered');
    await expect(heated).toHaveAttribute('data-element-id', 'awaitInvoice');
    await expectAccessible(page, '[aria-label="Bottom panel"]');
    expect(JSON.parse(await volume.ledger('JSON'))).toHaveLength(1200);
    await volume.outcomes.last().getByRole('button').click();
    await expect(new Explanation(page).title).toContainText('Invoice');
  });

  await test.step('Cancel goes back to before a million more', async () => {
    await volume.open('Generate traffic…');
    await volume.fill({ Rounds: '1,000,000', 'First n': '601' });
    await volume.press('Generate');
    await expect(simulator.notice('Progress').getByRole('progressbar')).toHaveAttribute('value', /^0\.\d+/);
    await simulator.notice('Progress').getByRole('button', { name: 'Cancel' }).click();
    await expect(simulator.counts).toContainText('Started 600');
  });
});

const LOG = [
  'Traffic in March;;;;',
  ';;;;',
  'Type;Sent at;Order ID;Supplier ID;amount',
  'NEW;01/03/2025 09:00;007;7;1.280,50',
  'NEW;01/03/2025 09:05;=1+1;7;40',
  'PING;01/03/2025 09:06;;;',
  'Invoice;01/03/2025 09:10;7;7;1.280,50',
].join('\r\n');

test("a spreadsheet's log is mapped and replayed, and stays with its scenario", async ({ studio, page }) => {
  const { simulator, volume } = await begin(studio);
  const outcomes = [/Started\s*Order\s*2/, /Held\s*InvoiceNo match1/];

  await test.step('what is unclear is asked, and nothing is sent until then', async () => {
    await volume.open('Replay a message log…');
    await volume.addLog('march.csv', Buffer.from(`\uFEFF${LOG}`, 'utf16le'));
    await expect(volume.check).toContainText('march.csv:4: "01/03/2025 09:00" can have the day or the month first');
    await volume.select('Dates', 'Day first');
    await volume.select('NEW (2)', 'Order');
    await expect(volume.check).toContainText('march.csv:6: there is no message "PING"');
    await expect(volume.dialog.getByRole('button', { name: 'Replay' })).toBeDisabled();
    await volume.select('PING (1)', 'Leave out');
    await expect(volume.check).toContainText('3 messages over 10 minutes, from 2025-03-01T09:00:00Z');
    await expect(volume.check).toContainText('{"order":{"id":"007"},"supplier":{"id":7},"amount":1280.50}');
    await expectAccessible(page, '[role=dialog]');
    await volume.press('Replay');
    await expect(volume.outcomes).toHaveText(outcomes);
    expect(await volume.ledger('CSV')).toContain('"3","2025-01-01T00:10:00Z","Invoice",,"held","no-match"');
  });

  await test.step('a reload brings the run back', async () => {
    await studio.reload();
    await simulator.open();
    await studio.showBottomTab('Results');
    await expect(volume.outcomes).toHaveText(outcomes);
  });

  await test.step('saved and downloaded, it passes under the command', async () => {
    await simulator.saveAs('March');
    const zip = test.info().outputPath('project.zip');
    writeFileSync(zip, await studio.download(() => studio.projectMenu('Download as zip')));
    const { stdout } = correlate('run', zip, 'scenarios/march.scenario.yaml', '--json');
    expect(JSON.parse(stdout)).toMatchObject([
      { passed: true, counts: { messages: { started: 2, held: { 'no-match': 1 } } } },
    ]);
  });

  await test.step('unpacked into a folder on disk, it passes in Verify', async () => {
    const files = Object.entries(await unzipProject(readFileSync(test.info().outputPath('project.zip'))));
    await new DiskFolder(page).pick(
      'unpacked',
      Object.fromEntries(files.map(([path, bytes]) => [path, new TextDecoder().decode(bytes)])),
    );
    await studio.projectMenu('Open folder…');
    await expect(page.getByRole('banner')).toContainText('unpacked');
    await studio.switchTo('Verify');
    await expect(new Verify(page).results).toHaveText('6 pass');
  });
});
