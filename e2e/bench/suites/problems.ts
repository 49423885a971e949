import { path, projectFiles, receive, send, start, userTask } from '../../../src/core/testing/index.ts';
import { Problems } from '../../pages/problems.ts';
import { Studio } from '../../pages/studio.ts';
import type { Figure } from '../figure.ts';
import { inBrowser } from '../in-browser.ts';
import { counted, median } from '../timing.ts';

const ELEMENTS_PER_FILE = 100;
const GOAL = 300;

/** Two in three elements are correlated. The first process has a wait without a key, and one key is unused. */
function projectOf(files: number, seed: number) {
  const processes = Array.from({ length: files }, (_, file) => {
    const steps = Array.from({ length: ELEMENTS_PER_FILE - 2 }, (__, at) => {
      const message = `M${(seed + file + Math.floor(at / 3)) % (files * 4)}`;
      return [send(`s${at}`, message, { match: 'K' }), receive(`s${at}`, message, { match: 'K' }), userTask(`s${at}`)][
        at % 3
      ];
    });
    const last = receive('last', `Close${file}`, file === 0 ? {} : { match: 'K' });
    return [`P${file}`, path(start('start', { message: `Open${file}`, initiate: 'K' }), ...steps, last)];
  });
  return projectFiles({ keys: { K: ['k'], Spare: ['k'] }, processes: Object.fromEntries(processes) });
}

/** From the key press of an undo or a redo to the frame that shows the new count of problems. */
async function timeEdits({ page, summary }: Problems): Promise<number> {
  const times = [];
  for (let round = 0; round < 11; round++) {
    const watch = await summary.evaluateHandle((element) => ({
      time: new Promise((resolve) => {
        let pressed = 0;
        const stop = new AbortController();
        addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, signal: stop.signal });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          stop.abort();
          requestAnimationFrame(() => resolve(performance.now() - pressed));
        });
        observer.observe(element, { characterData: true, childList: true, subtree: true });
      }),
    }));
    await page.keyboard.press(round % 2 ? 'ControlOrMeta+Shift+z' : 'ControlOrMeta+z');
    times.push(await watch.evaluate(({ time }) => time));
  }
  return median(times);
}

async function figuresFor(page, files: number, seed: number): Promise<Figure[]> {
  const problems = new Problems(page);
  const figures: Figure[] = [];
  await new Studio(page).open(projectOf(files, seed));
  for (const [edited, code] of [
    ['the open diagram', 'uncorrelated-wait'],
    ['the keys', 'unused-key'],
  ]) {
    await problems.fix(code);
    const time = await timeEdits(problems);
    const work = `Problems after an edit of ${edited}, ${files} files and ${counted(files * ELEMENTS_PER_FILE)} elements`;
    figures.push({ work, measured: `${Math.round(time)} ms`, goal: `at most ${GOAL} ms`, met: time <= GOAL });
  }
  return figures;
}

export function measure(seed: number): Promise<Figure[]> {
  return inBrowser(async (onNewPage) => [
    ...(await onNewPage((page) => figuresFor(page, 5, seed))),
    ...(await onNewPage((page) => figuresFor(page, 50, seed))),
  ]);
}
