import { join } from 'node:path';
import { Studio } from '../../pages/studio.ts';
import { scriptUntilEditable } from '../../support/first-load.ts';
import { drawnProject } from '../drawn-diagram.ts';
import type { Figure } from '../figure.ts';
import { inBrowser, type OnNewPage } from '../in-browser.ts';
import { counted, inTurns, median, ratioFigure } from '../timing.ts';

const BARE = join(import.meta.dirname, '../../../node_modules/bpmn-js/dist');
const MOST_RATIO = 1.25;
const ROUNDS = 3;
const EDITS = 15;
/** Long enough for an edit to be saved and checked, as between a user's edits. */
const PAUSE = 300;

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

async function* figures(seed: number, onNewPage: OnNewPage): AsyncGenerator<Figure> {
  async function compare(work: string, files, sides): Promise<Figure> {
    const [ours, bare] = await inTurns(
      ROUNDS,
      sides.map((side) => () => onNewPage((page) => side(page, files))),
    );
    return ratioFigure(work, ours / bare, `bare bpmn-js (${ours.toFixed(1)} and ${bare.toFixed(1)} ms)`, MOST_RATIO);
  }

  const bytes = await onNewPage(scriptUntilEditable);
  const measured = `${Math.round(bytes / 1000)} kB of gzipped script`;
  yield { work: 'first load until the diagram can be edited', measured, goal: 'at most 450 kB', met: bytes <= 450_000 };
  for (const size of [1000, 5000]) {
    yield compare(`opening a diagram of ${counted(size)} elements, badges included`, drawnProject([10, size], seed), [
      openInApp,
      (page, files) => openBare(page, files['P01.bpmn']),
    ]);
  }
  for (const [open, others] of [
    [100, 100],
    [4510, 10],
  ]) {
    const work = `an edit to the next paint: 50 files, 5,000 elements, ${counted(open)} of them in the open file`;
    yield compare(work, drawnProject([open, ...Array(49).fill(others)], seed), [editInApp, editBare]);
  }
}

export async function measure(seed: number): Promise<Figure[]> {
  return inBrowser((onNewPage) => Array.fromAsync(figures(seed, onNewPage)));
}
