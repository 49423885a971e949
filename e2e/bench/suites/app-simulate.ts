import { expect } from '@playwright/test';
import * as bpmn from '../../../src/core/testing/index.ts';
import { Simulator } from '../../pages/simulator.ts';
import { Studio } from '../../pages/studio.ts';
import type { Figure } from '../figure.ts';
import { inBrowser } from '../in-browser.ts';
import { orderProject, orderTraffic, randomFrom } from '../orders.ts';
import { counted, median } from '../timing.ts';

const MOST_MILLISECONDS = 100;
const ROUNDS = 7;
const BATCH = 100_000;
const PATIENCE = { timeout: 600_000 };
/** Each gives eight events, and its invoice seven. */
const ORDERS_BEFORE_STEPPING_BACK = 6700;

const within = (work: string, times: number[]): Figure => ({
  work,
  measured: `${median(times).toFixed(0)} ms`,
  goal: `at most ${MOST_MILLISECONDS} ms`,
  met: median(times) <= MOST_MILLISECONDS,
});

/** From a click until the frame in which `selector` has the text. */
function timeClick(target, selector: string, text: string): Promise<number> {
  return target.evaluate(
    async (element, wanted) => {
      const began = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(wanted.selector)?.textContent.includes(wanted.text));
      return performance.now() - began;
    },
    { selector, text },
  );
}

async function simulating(page, spec): Promise<Simulator> {
  const studio = new Studio(page);
  const simulator = new Simulator(studio);
  await studio.open(bpmn.projectFiles(spec));
  await simulator.open();
  return simulator;
}

async function stepBack(page, seed: number): Promise<Figure[]> {
  const { orders, invoices } = orderTraffic('plain', ORDERS_BEFORE_STEPPING_BACK, seed);
  const steps = [...orders, ...invoices].map(
    ({ name, options }) => `  - ${JSON.stringify({ send: name, ...options })}`,
  );
  const files = { 'traffic.scenario.yaml': ['steps:', ...steps].join('\n') };
  const simulator = await simulating(page, { ...orderProject('plain'), files });
  await simulator.start('traffic scenario');
  await expect(simulator.counts).toContainText(`Delivered ${counted(invoices.length)}`, PATIENCE);
  await simulator.studio.showBottomTab('Log');
  const events = Number(await page.getByRole('grid', { name: 'Log' }).getAttribute('aria-rowcount')) - 1;
  await simulator.studio.showBottomTab('Messages');

  const times = [];
  while (times.length < ROUNDS) {
    // The last step ends the last instance.
    times.push(await timeClick(simulator.button('Step back'), '[aria-label="Left panel"]', '1 active'));
    await simulator.button('Step').click();
    await page.waitForTimeout(500);
  }
  return [within(`stepping back one step, ${counted(events)} events into a run`, times)];
}

async function waitingInstances(page, count: number, seed: number): Promise<Figure[]> {
  const { end, path, send, start } = bpmn;
  const spec = orderProject('plain');
  const payload = '{ po: instance.id + "-" + string(loopCounter) }';
  const Load = path(start('go'), send('order', 'Order', { cardinality: BATCH, payload }), end('sent'));
  const simulator = await simulating(page, { ...spec, processes: { ...spec.processes, Load } });
  const { composer } = simulator;
  await composer.write('Invoice', {});
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
    }).observe({ type: 'longtask' });
  });

  for (let made = BATCH; made <= count; made += BATCH) {
    await simulator.start('Load');
    await expect(simulator.studio.bottom.getByRole('tab', { name: `Waiting ${counted(made)}` })).toBeVisible(PATIENCE);
  }
  await expect(simulator.notice('Progress')).toBeHidden(PATIENCE);
  await simulator.instances.press('End');
  await simulator.studio.showBottomTab('Waiting');
  await page.getByRole('grid', { name: 'Waiting' }).press('End');
  await expect(simulator.rows('Waiting').last()).toContainText(`Orders#${count}`);
  const longestTask = await page.evaluate(() => window.longestTask);
  await simulator.studio.showBottomTab('Messages');

  const random = randomFrom(seed);
  const [sends, whyNots] = [[], []];
  const [counts, explanation] = ['[aria-label="Counts"]', '[aria-label="Explanation"]'];
  for (let round = 1; round <= ROUNDS; round++) {
    const po = `Load#1-${Math.ceil(((round - random()) * BATCH) / ROUNDS)}`;
    await composer.send('Invoice', { po: po.toLowerCase() });
    await expect(simulator.counts).toContainText(`Held ${round}`, PATIENCE);
    await composer.write('Invoice', { po, amount: 1 });
    sends.push(await timeClick(composer.sendButton, counts, `Delivered ${round}`));
    await page.waitForTimeout(500);
    whyNots.push(await timeClick(simulator.rows('Messages').nth(1), explanation, po.toLowerCase()));
  }
  const size = `${counted(count)} waiting instances`;
  return [
    {
      work: `${size}: the page's longest task while they are made and scrolled`,
      measured: `${longestTask || 'under 50'} ms`,
    },
    within(`${size}: Send, to the new counts`, sends),
    within(`${size}: "why not?"`, whyNots),
  ];
}

export function measure(seed: number): Promise<Figure[]> {
  return inBrowser(async (onNewPage) => [
    ...(await onNewPage((page) => stepBack(page, seed))),
    ...(await onNewPage((page) => waitingInstances(page, 100_000, seed))),
    ...(await onNewPage((page) => waitingInstances(page, 1_000_000, seed))),
  ]);
}
