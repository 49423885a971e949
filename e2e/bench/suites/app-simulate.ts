// The simulator as a user works it, in a large run.
import { projectFiles } from '../../../src/core/testing/index.ts';
import { Simulator } from '../../pages/simulator.ts';
import { Studio } from '../../pages/studio.ts';
import { Volume } from '../../pages/volume.ts';
import type { Figure } from '../figure.ts';
import { inBrowser, type OnNewPage } from '../in-browser.ts';
import { orderLog } from '../order-log.ts';
import { orderProject } from '../orders.ts';
import { counted, median } from '../timing.ts';

const AT_ONCE = 100;
const TRIES = 7;
/** An order leaves this many in the log by the time that it waits. */
const EVENTS_PER_ORDER = 8;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function atOnce(work: string, times: number[]): Figure {
  const [middle, most] = [median(times), Math.max(...times)];
  const measured = `${middle.toFixed(0)} ms${times.length > 1 ? ` (slowest ${most.toFixed(0)} ms)` : ''}`;
  return { work, measured, goal: `within ${AT_ONCE} ms`, met: middle <= AT_ONCE };
}

/** In the page, so that no time is the driver's. */
function defineStopwatch() {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });
  addEventListener('pointerup', ({ timeStamp }) => (window.pressedAt = timeStamp), true);
  window.shown = (selector, pattern) =>
    new Promise((done) => {
      const look = () => {
        const element = document.querySelector(selector);
        const isThere = window.pressedAt && new RegExp(pattern).test(element?.textContent);
        if (isThere) done(performance.now() - pressedAt);
        else requestAnimationFrame(look);
      };
      look();
    });
}

/** From the end of the click in `press` to the first frame that shows the text. */
async function timeUntil(page, press, selector: string, pattern: string): Promise<number> {
  await page.evaluate(
    (wanted) => {
      window.pressedAt = undefined;
      window.watched = shown(...wanted);
    },
    [selector, pattern],
  );
  await press();
  return page.evaluate(() => watched);
}

async function longestTask(page, work: string, during): Promise<Figure> {
  await page.evaluate(() => (longest = 0));
  await during();
  const time = await page.evaluate(() => longest);
  const measured = time ? `${time.toFixed(0)} ms` : 'under 50 ms';
  return {
    work: `longest task of the page while ${work}`,
    measured,
    goal: `at most ${AT_ONCE} ms`,
    met: time <= AT_ONCE,
  };
}

const COUNTS = '[aria-label="Counts"]';
const WHY = '[aria-label="Explanation"]';

async function openShop(page) {
  const studio = new Studio(page);
  const simulator = new Simulator(studio);
  await page.addInitScript(defineStopwatch);
  await studio.open(projectFiles(orderProject('plain')));
  await simulator.open();
  return { studio, simulator, volume: new Volume(studio) };
}

async function prepareOrders({ volume }, count: number, seed: number) {
  await volume.open('Generate traffic…');
  await volume.fill({ Rounds: String(count), Seed: String(seed) });
  await volume.select('Order', 'Shuffled');
  await volume.setTemplate(1, `{ "po": "PO-${seed}-{{n}}", "line": "{{1 to 9}}" }`);
  return () => timeUntil(volume.page, () => volume.press('Generate'), COUNTS, `Started ${counted(count)}`);
}

async function scrollToLastRow(grid): Promise<void> {
  const last = await grid.getAttribute('aria-rowcount');
  await grid.evaluate(async (element) => {
    for (let frame = 1; frame <= 60; frame++) {
      element.scrollTop = (element.scrollHeight * frame) / 60;
      await new Promise(requestAnimationFrame);
    }
  });
  await grid.locator(`[aria-rowindex="${last}"]`).waitFor();
}

async function* largeRun(page, count: number, seed: number): AsyncGenerator<Figure> {
  const app = await openShop(page);
  const { studio, simulator } = app;
  const { composer } = simulator;
  const among = `${counted(count)} waiting instances`;
  const generate = await prepareOrders(app, count, seed);
  let took;
  yield longestTask(page, `generating ${among}`, async () => (took = await generate()));
  yield { work: `generating ${among}`, measured: seconds(took) };

  yield longestTask(page, `scrolling five lists of ${among} to the last row`, async () => {
    await scrollToLastRow(simulator.instances);
    for (const name of ['Waiting', 'Key values', 'Log', 'Messages']) {
      await studio.showBottomTab(name);
      await scrollToLastRow(studio.bottom.getByRole('grid', { name }));
    }
  });
  await studio.bottom.getByRole('grid', { name: 'Messages' }).press('Home');

  const send = () => composer.sendButton.click();
  const times = { delivered: [], held: [], why: [] };
  for (let turn = 1; turn <= TRIES; turn++) {
    const po = `PO-${seed}-${Math.floor((count * turn) / (TRIES + 1))}`;
    await composer.write('Invoice', { po: po.toLowerCase(), amount: 1 });
    times.held.push(await timeUntil(page, send, WHY, `^Why not.*#${count + 2 * turn - 1}\\D`));
    await composer.write('Invoice', { po, amount: 1 });
    times.delivered.push(await timeUntil(page, send, COUNTS, `Delivered ${turn}`));
    const select = () =>
      simulator
        .rows('Messages')
        .filter({ hasText: new RegExp(po.toLowerCase()) })
        .click();
    times.why.push(await timeUntil(page, select, WHY, `^Why not.*${po}`));
  }
  yield atOnce(`a send among ${among}, until it shows as delivered`, times.delivered);
  yield atOnce(`a send that is held, until "Why not?" shows`, times.held);
  yield atOnce(`"Why not?" for a message among ${among}, with the near miss`, times.why);

  await studio.saved();
  const began = performance.now();
  await page.reload();
  await simulator.open();
  await simulator.counts.getByText(`Delivered ${TRIES}`).waitFor();
  yield { work: `a reload until the ${among} are back`, measured: seconds(performance.now() - began) };
}

async function stepBack(page, seed: number): Promise<Figure> {
  const app = await openShop(page);
  const { studio, simulator } = app;
  await (
    await prepareOrders(app, 100_000 / EVENTS_PER_ORDER, seed)
  )();
  await studio.showBottomTab('Log');
  const events = Number(await studio.bottom.getByRole('grid', { name: 'Log' }).getAttribute('aria-rowcount')) - 1;
  const end = Number(await simulator.timeline.inputValue());
  // Not every step changes every view, so it counts until the last change of the timeline or the lists.
  await page.evaluate(() => {
    const changes = new MutationObserver(() => (window.changedAt = performance.now()));
    for (const name of ['Timeline', 'Bottom panel', 'Left panel'])
      changes.observe(document.querySelector(`[aria-label="${name}"]`), {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
  });
  const times = [];
  for (let back = 1; back <= TRIES; back++) {
    await simulator.button('Step back').click();
    await page.waitForTimeout(1000);
    times.push(await page.evaluate(() => changedAt - pressedAt));
  }
  if (Number(await simulator.timeline.inputValue()) !== end - TRIES) throw new Error('The run did not step back');
  return atOnce(`stepping back, ${counted(events)} events into a run`, times);
}

async function replay(page, rows: number, seed: number): Promise<Figure> {
  const { volume } = await openShop(page);
  await volume.open('Replay a message log…');
  const log = orderLog(rows, seed);
  const began = performance.now();
  await volume.addLog('orders.csv', log);
  await volume.check.getByText('The first is').waitFor();
  const read = performance.now() - began;
  const took = await timeUntil(page, () => volume.press('Replay'), COUNTS, `Delivered ${counted(rows / 2)}`);
  return {
    work: `a log of ${counted(rows)} rows`,
    measured: `added and checked in ${seconds(read)}, replayed in ${seconds(took)}`,
  };
}

async function* figures(seed: number, onNewPage: OnNewPage): AsyncGenerator<Figure> {
  for (const count of [100_000, 1_000_000])
    yield* await onNewPage((page) => Array.fromAsync(largeRun(page, count, seed)));
  yield onNewPage((page) => stepBack(page, seed));
  for (const rows of [40_000, 400_000]) yield onNewPage((page) => replay(page, rows, seed));
}

export async function measure(seed: number): Promise<Figure[]> {
  return inBrowser((onNewPage) => Array.fromAsync(figures(seed, onNewPage)));
}
