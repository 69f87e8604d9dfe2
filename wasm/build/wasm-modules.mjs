// A Vite plugin that answers the imports of a wasm module: its glue (`x.mjs`) and its code (`x.wasm?compile`).
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './run.mjs';

const generated = (file) => join(root, 'wasm/generated', file);
export const wasmOf = (name) => readFileSync(generated(`${name}.wasm`));

// The glue's own loader never runs (see instantiate.js), and its URL would make bundlers look for a file.
export const glueOf = (name) =>
  readFileSync(generated(`${name}.mjs`), 'utf8')
    .replace(/new URL\("\w+\.wasm",import\.meta\.url\)\.href/g, '""')
    .replaceAll('import.meta.url', '""')
    .replace(/^var Module ?= ?/m, '$&/* @__PURE__ */ ');

/** A module whose default export compiles what the expression gives as Base64. */
export const compiling = (expression) =>
  `import { compileInlined } from ${JSON.stringify(join(root, 'wasm/src/base/compile.ts'))};
  export default () => compileInlined(${expression});`;

const inlined = (name) => compiling(`'${wasmOf(name).toString('base64')}'`);

/** `glue` and `code` give the source of those two imports from a module's name. By default both are inlined. */
export function wasmModules({ glue = glueOf, code = inlined } = {}) {
  return {
    name: 'hashlab:wasm',
    enforce: 'pre',
    load(id) {
      if (/\/wasm\/generated\/\w+\.mjs$/.test(id)) return glue(basename(id, '.mjs'));
      if (!id.endsWith('.wasm?compile')) return null;
      this.addWatchFile(id.slice(0, -'?compile'.length));
      return code(basename(id, '.wasm?compile'));
    },
  };
}
