import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const app: ViteUserConfig = {
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'esnext' },
  test: { include: ['src/**/*.test.ts', 'e2e/**/*.test.ts'], testTimeout: 60_000 },
};

const cli: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'esnext',
    rolldownOptions: { input: { correlate: 'src/cli/correlate.ts' } },
  },
};

const library: ViteUserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/library',
    target: 'esnext',
    minify: false,
    lib: { entry: { index: 'src/core/index.ts' }, formats: ['es'] },
  },
};

export default defineConfig(({ mode }) => ({ cli, library })[mode] ?? app);
