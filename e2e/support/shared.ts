import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Other tools' files and the checks that go with them. They are not part of this project. */
export const SHARED = resolve(import.meta.dirname, '../../../shared');
export const LACKS_SHARED = !existsSync(SHARED);
