import { once } from 'node:events';
import { createServer } from 'node:http';
import { findPackageJSON } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Invocation, Outcome } from '../command.ts';

const LOOPBACK = '127.0.0.1';
// Browsers keep projects per port, so the default never moves to another one by itself.
const DEFAULT_PORT = '4280';

export default async function serve({ options }: Invocation): Promise<Outcome> {
  const port = String(options.port ?? DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes 0 to 65535, not "${port}"`);

  const app = join(findPackageJSON(import.meta.url)!, '../dist/app');
  const server = createServer(sirv(app, { etag: true, maxAge: 0 })).listen(Number(port), LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error;
  });

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  return { failed: false, json: { url }, text: () => `Correlation Studio is at ${url}` };
}
