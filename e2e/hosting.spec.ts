import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { Verify } from './pages/verify.ts';
import { scriptUntilEditable } from './support/first-load.ts';

const APP = join(import.meta.dirname, '../dist/app');
const SUB_PATH = '/tools/studio';

test('serve sends the policy, and nothing but the app', async ({ request }) => {
  const policy = (await request.get('./')).headers()['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe-eval|script-src/);
  for (const path of [
    'package.json',
    'cli/correlate.js',
    '..%2fcli%2fcorrelate.js',
    'assets/..%2f..%2f..%2fpackage.json',
  ]) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
});

test('the diagram can be edited after at most 450 kB of gzipped script', async ({ page }) => {
  expect(await scriptUntilEditable(page)).toBeLessThan(450_000);
});

test('Simulate and Verify work over plain HTTP, where browsers offer no locks', async ({ studio, page, context }) => {
  await context.route('http://studio.test/**', (route) =>
    route.fulfill({ path: join(APP, new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://studio.test/index.html');
  await studio.ready();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await new Simulator(studio).open();
  await studio.switchTo('Verify');
  await expect(new Verify(page).results).toHaveText(/^\d+ pass\s*$/);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the build works under a sub-path, offline, and through an update', async ({ studio, page, context }) => {
    const files = sirv(APP, { maxAge: 0 });
    let release = 1;
    let isOnline = true;
    const server = createServer((request, response) => {
      if (!isOnline) return request.destroy();
      if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      if (request.url !== '/sw.js') return files(request, response);
      return response
        .writeHead(200, { 'Content-Type': 'text/javascript' })
        .end(`${readFileSync(join(APP, 'sw.js'), 'utf8')}\n// ${release}`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const home = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    const strays = [];
    context.on(
      'request',
      (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(home) || strays.push(request.url()),
    );

    try {
      await page.goto(home);
      await studio.ready();
      await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

      await test.step('the page itself carries the policy', async () => {
        await expect(page.locator('head > meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
          'content',
          /^default-src 'self';/,
        );
      });

      await test.step('an update waits for the user, and keeps the work', async () => {
        release++;
        await page.evaluate(async () => {
          await (await navigator.serviceWorker.ready).update();
        });
        const update = studio.notices.getByRole('button', { name: 'Save and reload' });
        await expect(update).toBeVisible();
        await studio.canvas.rename('awaitInvoice', 'Await the bill');
        await Promise.all([page.waitForEvent('load'), update.click()]);
        await expect(studio.canvas.element('awaitInvoice')).toContainText('Await the bill');
        await expect(update).toBeHidden();
      });

      await test.step('without the server, the app and what it loads later still work', async () => {
        isOnline = false;
        await studio.reload();
        await studio.showBottomTab('XML');
        await expect(studio.bottom.locator('.view-lines')).toContainText('definitions');
      });
      expect(strays).toEqual([]);
    } finally {
      server.close().closeAllConnections();
    }
  });
});
