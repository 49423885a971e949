import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright';
import { findChromium } from '../../../.scripts/programs.ts';
import { path, projectFiles, receive, send, start, userTask } from '../../../src/core/testing/index.ts';
import { Problems } from '../../pages/problems.ts';
import { Studio } from '../../pages/studio.ts';
import type { Figure } from '../figure.ts';
import { counted, median } from '../timing.ts';

const PORT = Number(process.env.E2E_PORT ?? 4310);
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

export async function measure(seed: number): Promise<Figure[]> {
  const server = spawn(process.execPath, ['dist/cli/correlate.js', 'serve', '--port', String(PORT)]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const figures: Figure[] = [];
  try {
    await once(server.stdout, 'data');
    for (const files of [5, 50]) {
      const page = await browser.newPage({ baseURL: `http://127.0.0.1:${PORT}/`, serviceWorkers: 'block' });
      const problems = new Problems(page);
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
      await page.close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
  return figures;
}
