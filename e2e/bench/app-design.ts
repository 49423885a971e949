import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../../.scripts/programs.ts';
import { Studio } from '../pages/studio.ts';
import { scriptUntilEditable } from '../support/first-load.ts';
import { drawnProject } from './drawn-diagram.ts';
import type { Figure } from './figure.ts';

const ROOT = join(import.meta.dirname, '../..');
const BARE = join(ROOT, 'node_modules/bpmn-js/dist');
const MOST_RATIO = 1.25;
const ROUNDS = 3;
const EDITS = 15;
/** Long enough for an edit to be saved and checked, as between a user's edits. */
const PAUSE = 300;

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

function definePainted() {
  window.painted = () =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })));
}

/** bpmn-js's own bundle, on a canvas as large as the app's. Gives the time to show the diagram whole and then at 100%. */
async function openBare(page, xml: string): Promise<number> {
  await page.setContent('<div id="canvas" style="width: 864px; height: 666px"></div>');
  await page.addScriptTag({ path: join(BARE, 'bpmn-modeler.production.min.js') });
  for (const sheet of ['diagram-js', 'bpmn-js']) await page.addStyleTag({ path: join(BARE, `assets/${sheet}.css`) });
  await page.evaluate(definePainted);
  return page.evaluate(async (text) => {
    const started = performance.now();
    window.modeler = new BpmnJS({ container: '#canvas' });
    await modeler.importXML(text);
    modeler.get('canvas').zoom('fit-viewport', 'auto');
    await painted();
    modeler.get('canvas').zoom(1);
    await painted();
    return performance.now() - started;
  }, xml);
}

async function openStudio(page, files) {
  const studio = new Studio(page);
  await studio.open(files);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1000);
  await page.evaluate(definePainted);
  return studio;
}

/** The same from a click on the file's tab, until the badges are painted. */
async function openInApp(page, files): Promise<number> {
  const studio = await openStudio(page, files);
  return studio.fileTab('P01.bpmn').evaluate(async (tab) => {
    const until = async (selector) => {
      do await painted();
      while (!document.querySelector(selector));
    };
    const started = performance.now();
    tab.click();
    await until('[aria-busy="false"] [aria-label="Diagram P01.bpmn"]');
    document.querySelector('[aria-label$="reset zoom"]').click();
    await until('[data-overlay-of] [data-mode]');
    return performance.now() - started;
  });
}

/** Moves the selected task by arrow keys. Gives the median from the key to the next paint. */
async function timeEdits(page): Promise<number> {
  await page.evaluate(() => {
    window.times = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) => void painted().then(() => times.push(performance.now() - timeStamp)),
      true,
    );
  });
  const task = page.locator('.djs-element[data-element-id="P00_1"]');
  const before = await task.getAttribute('transform');
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.press('ArrowDown');
    await page.waitForTimeout(PAUSE);
  }
  if ((await task.getAttribute('transform')) === before) throw new Error('The keys did not move the task');
  return median(await page.evaluate(() => times));
}

async function editBare(page, files): Promise<number> {
  await openBare(page, files['P00.bpmn']);
  await page.evaluate(() => {
    const task = modeler.get('elementRegistry').get('P00_1');
    modeler.get('canvas').scrollToElement(task);
    modeler.get('selection').select(task);
    modeler.get('canvas').focus();
  });
  return timeEdits(page);
}

async function editInApp(page, files): Promise<number> {
  const studio = await openStudio(page, files);
  await studio.run('P00_1');
  await studio.canvas.selected.waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'reset zoom' }).click();
  await studio.canvas.surface.focus();
  return timeEdits(page);
}

export async function measure(seed: number): Promise<Figure[]> {
  const server = spawn(process.execPath, [join(ROOT, 'dist/cli/correlate.js'), 'serve', '--port', '0', '--json']);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const baseURL = JSON.parse(String(await once(server.stdout, 'data'))).url;
    const onNewPage = async (work) => {
      const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
      return work(page).finally(() => page.close());
    };
    const compare = async (work: string, inApp, bare): Promise<Figure> => {
      const rounds = await Array.fromAsync({ length: ROUNDS }, async () => [
        await onNewPage(inApp),
        await onNewPage(bare),
      ]);
      const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
      const measured = `${ours.toFixed(1)} ms, ${(ours / theirs).toFixed(2)} times bare bpmn-js (${theirs.toFixed(1)} ms)`;
      return { work, measured, goal: `within ${MOST_RATIO} times`, met: ours / theirs <= MOST_RATIO };
    };

    const bytes = await onNewPage((page) => scriptUntilEditable(page, baseURL));
    const figures: Figure[] = [
      {
        work: 'first load until the diagram can be edited',
        measured: `${Math.round(bytes / 1000)} kB of gzipped script`,
        goal: 'at most 450 kB',
        met: bytes <= 450_000,
      },
    ];
    for (const size of [1000, 5000]) {
      const files = drawnProject([10, size], seed);
      const work = `opening a diagram of ${size.toLocaleString('en')} elements, badges included`;
      figures.push(
        await compare(
          work,
          (page) => openInApp(page, files),
          (page) => openBare(page, files['P01.bpmn']),
        ),
      );
    }
    for (const [first, others] of [
      [100, 100],
      [4510, 10],
    ]) {
      const files = drawnProject([first, ...Array(49).fill(others)], seed);
      const work = `an edit to the next paint: 50 files, 5,000 elements, ${first.toLocaleString('en')} of them in the open file`;
      figures.push(
        await compare(
          work,
          (page) => editInApp(page, files),
          (page) => editBare(page, files),
        ),
      );
    }
    return figures;
  } finally {
    await browser.close();
    server.kill();
  }
}
