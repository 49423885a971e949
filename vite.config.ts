import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { CONTENT_SECURITY_POLICY } from './src/cli/content-security-policy.ts';

// Only in the build: the development server needs inline scripts.
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

// These libraries index plain objects by element id, where the id `constructor` or `__proto__` finds what objects inherit.
const ordinaryIds: Plugin = {
  name: 'ordinary-ids',
  transform: {
    filter: { id: /node_modules\/(bpmn-js|diagram-js|min-dash|ids)\/.*\.js$/, code: /\bid\]|topLevel|groupBy/ },
    handler: (code) => code.replaceAll(/(?<=[=,|] |assign\()\{\}(?=[,;)])/g, 'Object.create(null)'),
  },
};

const offline = VitePWA({
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    ignoreURLParametersMatching: [/./],
    // The app has one address. Other pages under its path are not ours to answer.
    navigateFallback: null,
    clientsClaim: true,
  },
});

const license = { fileName: 'licences.md' };

const app: ViteUserConfig = {
  base: './',
  plugins: [react(), ordinaryIds, policy, offline],
  optimizeDeps: { rolldownOptions: { plugins: [ordinaryIds] } },
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'esnext', chunkSizeWarningLimit: 4000, license },
  test: { include: ['src/**/*.test.ts', 'e2e/**/*.test.ts'], testTimeout: 60_000 },
};

const cli: ViteUserConfig = {
  publicDir: false,
  // Node has Temporal itself.
  resolve: { alias: { 'temporal-polyfill': join(import.meta.dirname, 'src/cli/temporal.ts') } },
  // The `node` build of yaml cannot be tree-shaken, and reads the environment for every token.
  ssr: { noExternal: true, resolve: { conditions: ['module', 'production'] } },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'esnext',
    minify: true,
    license,
    rolldownOptions: {
      input: { correlate: 'src/cli/correlate.ts' },
      // Each file costs start-up time, so what every command needs to open a project is one.
      output: {
        codeSplitting: {
          groups: [
            // Apart, so that the entry does not load the rest before the compile cache is on.
            { name: 'builtins', test: 'src/cli/builtins.ts' },
            { name: 'open', test: 'src/cli/read-project.ts' },
            { name: 'play', test: 'src/cli/read-scenarios.ts' },
          ],
        },
      },
    },
  },
};

const library: ViteUserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/library',
    target: 'esnext',
    minify: false,
    license,
    lib: { entry: { index: 'src/core/index.ts' }, formats: ['es'] },
  },
};

export default defineConfig(({ mode }) => ({ cli, library })[mode] ?? app);
