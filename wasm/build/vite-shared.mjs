// What every Vite build and Vitest run needs: the import names, and the settings for web/.
import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { noteBundledPackages } from './licences.mjs';
import { majorCities } from './major-cities.mjs';
import { root } from './run.mjs';
import { wasmModules } from './wasm-modules.mjs';

export const alias = [
  { find: /^hashlab$/, replacement: join(root, 'wasm/src/index.ts') },
  { find: /^#lab\/(.+)$/, replacement: join(root, 'wasm/src/$1/lab.ts') },
  { find: /^#ui\//, replacement: join(root, 'web/ui/') },
];

/** Settings for anything built from web/. */
export function webConfig(config) {
  const shared = {
    configFile: false,
    base: './',
    logLevel: 'warn',
    plugins: [wasmModules(), majorCities(), noteBundledPackages()],
    resolve: { alias },
    worker: { format: 'iife', plugins: () => [wasmModules(), noteBundledPackages()] },
    build: {
      emptyOutDir: true,
      // Preloading would add links to the head of the page that embeds a lab.
      modulePreload: false,
      // The theme relies on light-dark() staying as it is written.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      reportCompressedSize: false,
    },
  };
  return mergeConfig(shared, config);
}
