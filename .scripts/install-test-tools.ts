// Installs the programs that the tests drive, when they are missing.
import { execSync } from 'node:child_process';
import { findChromium, findOnPath } from './programs.ts';

const run = (command: string): unknown => execSync(command, { stdio: 'inherit' });
const missing = [...(findChromium() ? [] : ['chromium']), ...(findOnPath('xmllint') ? [] : ['libxml2-utils'])];

// Playwright's own download is not reachable everywhere, so the system's packages come first.
if (missing.length && process.getuid?.() === 0 && findOnPath('apt-get')) {
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing.join(' ')}`);
}
if (!findChromium()) run('npx playwright install chromium');
