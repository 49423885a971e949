import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

export function findOnPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The CHROMIUM setting, then PATH, then the copy that Playwright installs. */
export function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return (
    process.env.CHROMIUM ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome') ??
    (existsSync(own) ? own : undefined)
  );
}
