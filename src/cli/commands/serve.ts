import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { findPackageJSON } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { existsSync } from '../builtins.ts';
import type { Invocation, Outcome } from '../command.ts';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy.ts';

const LOOPBACK = '127.0.0.1';
// Browsers keep projects per port, so the default never moves to another one by itself.
const DEFAULT_PORT = '4280';

function setHeaders(response: ServerResponse, path: string): void {
  // Only a header can forbid framing.
  response.setHeader('Content-Security-Policy', `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // An asset's name changes with its content.
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
}

export default async function serve({ options }: Invocation): Promise<Outcome> {
  const port = String(options.port ?? DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes 0 to 65535, not "${port}"`);

  const app = join(findPackageJSON(import.meta.url)!, '../dist/app');
  if (!existsSync(app)) throw new Error(`${app} is missing; build the app with "npm run build"`);
  const server = createServer(sirv(app, { etag: true, setHeaders })).listen(Number(port), LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error;
  });

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  return { failed: false, json: { url }, text: () => `Correlation Studio is at ${url}` };
}
