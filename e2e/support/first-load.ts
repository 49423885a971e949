import { gzipSync } from 'node:zlib';

/** The gzipped bytes of every script that a first visit asks for before the diagram can be edited. */
export async function scriptUntilEditable(page) {
  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('[role="toolbar"][aria-label="Palette"]')) return;
      window.editableAt = performance.now();
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./');
  await page.getByRole('toolbar', { name: 'Palette' }).waitFor();
  await page.waitForLoadState('networkidle');
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => name.endsWith('.js') && startTime < window.editableAt)
      .map(({ name }) => name),
  );
  const bodies = await Promise.all(
    [...new Set(scripts)].map(async (script) => (await page.request.get(script)).body()),
  );
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
