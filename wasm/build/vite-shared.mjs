// What every Vite build and Vitest run needs: the import names, and wasm modules as JavaScript.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { noteBundledPackages } from './licences.mjs';
import { majorCities } from './major-cities.mjs';
import { root } from './run.mjs';

export const alias = [
  { find: /^hashlab$/, replacement: join(root, 'wasm/src/index.ts') },
  { find: /^#lab\/(.+)$/, replacement: join(root, 'wasm/src/$1/lab.ts') },
  { find: /^#ui\//, replacement: join(root, 'web/ui/') },
];

const isGlue = (id) => /\/wasm\/generated\/\w+\.mjs$/.test(id);

/**
 * Answers `import compile from './x.wasm?compile'`. The bytes are inlined, unless `precompiled` names the
 * file to import instead, for hosts that forbid compiling bytes.
 */
export function wasmModules({ precompiled } = {}) {
  return {
    name: 'hashlab:wasm',
    enforce: 'pre',
    load(id) {
      // The glue's own loader never runs (see instantiate.js), and its URL would make bundlers look for a file.
      if (isGlue(id)) {
        return readFileSync(id, 'utf8')
          .replace(/new URL\("\w+\.wasm",import\.meta\.url\)\.href/g, '""')
          .replaceAll('import.meta.url', '""')
          .replace(/^var Module ?= ?/m, '$&/* @__PURE__ */ ');
      }
      if (!id.endsWith('.wasm?compile')) return null;
      const file = id.slice(0, -'?compile'.length);
      this.addWatchFile(file);
      if (precompiled) return `import module from '${precompiled(file)}'; export default () => module;`;
      return `import { compileInlined } from ${JSON.stringify(join(root, 'wasm/src/base/compile.ts'))};
        export default () => compileInlined('${readFileSync(file, 'base64')}');`;
    },
  };
}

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
