import { defineConfig } from '@playwright/test';
import { findChromium } from '../.scripts/programs.ts';

const port = Number(process.env.E2E_PORT ?? 4310);

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Copying the app for offline use would slow every test. hosting.spec.ts allows it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `node dist/cli/correlate.js serve --port ${port}`, cwd: '..', port },
});
