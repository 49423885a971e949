import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../.scripts/programs.ts';

export type OnNewPage = <Result>(work: (page: Page) => Promise<Result>) => Promise<Result>;

/** Serves the built app on a free port. Each page that `suite` asks for has storage of its own. */
export async function inBrowser<Result>(suite: (onNewPage: OnNewPage) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  using server = spawn(process.execPath, [
    join(import.meta.dirname, '../../dist/cli/correlate.js'),
    'serve',
    '--port',
    '0',
    '--json',
  ]);
  const baseURL = JSON.parse(String(await once(server.stdout, 'data'))).url;
  return await suite(async (work) => {
    const page = await browser.newPage({
      baseURL,
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    return work(page).finally(() => page.close());
  }).finally(() => browser.close());
}
