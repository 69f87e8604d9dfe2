import { defineConfig } from 'vitest/config';
import { alias } from './wasm/build/vite-shared.mjs';
import { wasmModules } from './wasm/build/wasm-modules.mjs';

const project = (name, test = {}) => ({
  extends: true,
  test: { name, include: [`tests/${name}/**/*.test.js`], ...test },
});
const slow = { testTimeout: 600_000, hookTimeout: 600_000, fileParallelism: false };

export default defineConfig({
  plugins: [wasmModules()],
  resolve: { alias },
  test: {
    testTimeout: 120_000,
    setupFiles: ['tests/support/setup.js'],
    projects: [project('api'), project('web'), project('package', slow), project('interop', slow)],
  },
});
