import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** An empty folder that lasts until the test file has run. */
export function scratchFolder() {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'correlation-studio-'));
  afterAll(() => folder.remove());
  return folder.path;
}
