// Builds dist/package, the files that package.json's `exports` name.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'vite';
import { buildFolder } from './compile.mjs';
import { licenceNotices } from './licences.mjs';
import { root, runPackage } from './run.mjs';
import { webConfig } from './vite-shared.mjs';
import { compiling, glueOf, wasmModules, wasmOf } from './wasm-modules.mjs';

const folder = join(root, 'dist/package');
const entry = join(root, 'wasm/src/index.ts');

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function buildLibrary(output, modules) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [wasmModules(modules)],
    build: {
      target: 'es2022',
      minify: false,
      emptyOutDir: false,
      lib: { entry },
      rolldownOptions: {
        output: [output],
        external: /^\.\/\w+\.(wasm|cjs)$/,
        makeAbsoluteExternalsRelative: false,
      },
    },
  });
}

/** One file a source, so that a bundler drops and splits by topic. */
const fileByFile = (name) => ({
  format: 'es',
  dir: join(folder, name),
  preserveModules: true,
  preserveModulesRoot: join(root, 'wasm'),
  entryFileNames: ({ name: source, facadeModuleId }) =>
    facadeModuleId?.endsWith('?compile')
      ? `generated/${basename(facadeModuleId, '.wasm?compile')}-wasm.js`
      : `${source}.js`,
});

// workerd forbids compiling bytes, and hands over a compiled module for each imported .wasm file.
const precompiled = {
  code(name) {
    write(`workerd/generated/${name}.wasm`, wasmOf(name));
    return `import module from './${name}.wasm'; export default () => module;`;
  },
};

// Node drops nothing that is unused, and parsing every module would triple the time of an import.
const requiredOnFirstUse = {
  glue(name) {
    const glue = glueOf(name).replace('export default Module', 'exports.glue = Module');
    write(`node/${name}.cjs`, `'use strict';${glue}\nexports.wasm = '${wasmOf(name).toString('base64')}';`);
    return `export default (options) => require('./${name}.cjs').glue(options);`;
  },
  code: (name) => compiling(`require('./${name}.cjs').wasm`),
};

// The same declarations twice: TypeScript takes their module format from the nearest package.json.
function buildTypes() {
  const emitted = join(buildFolder, 'types');
  rmSync(emitted, { recursive: true, force: true });
  runPackage('tsc', ['-p', 'wasm/tsconfig.json', '--outDir', emitted]);
  const sources = readdirSync(emitted, { recursive: true })
    .filter((path) => path.endsWith('.d.ts'))
    .map((path) => [path, join(emitted, path)]);
  const generated = readdirSync(join(root, 'wasm/generated'))
    .filter((file) => file.endsWith('.d.mts'))
    .map((file) => [`generated/${file.replace('.mts', '.ts')}`, join(root, 'wasm/generated', file)]);
  for (const [format, type] of Object.entries({ esm: 'module', cjs: 'commonjs' })) {
    write(`types/${format}/package.json`, JSON.stringify({ type }));
    for (const [path, file] of [...sources, ...generated]) {
      const declarations = readFileSync(file, 'utf8').replace(
        /(?<=['"]\.[\w./-]+)\.(?:ts|mjs)(?=['"])/g,
        '.js',
      );
      const library = path === 'src/index.d.ts' ? '/// <reference lib="esnext.disposable" />\n' : '';
      write(`types/${format}/${path}`, library + declarations);
    }
  }
}

async function buildElements() {
  const lib = { entry: join(root, 'web/embed/elements.ts'), formats: ['es'], fileName: () => 'elements.js' };
  await build(webConfig({ publicDir: false, build: { outDir: join(folder, 'elements'), lib } }));
  copyFileSync(join(root, 'web/embed/element-types.d.ts'), join(folder, 'elements/elements.d.ts'));
}

export async function buildPackage() {
  rmSync(folder, { recursive: true, force: true });
  await buildLibrary(fileByFile('esm'));
  await buildLibrary(fileByFile('workerd'), precompiled);
  // Node loads one file several times faster than a hundred.
  const node = { dir: join(folder, 'node'), comments: false };
  const banner = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";
  await buildLibrary({ ...node, format: 'es', entryFileNames: 'index.mjs', banner }, requiredOnFirstUse);
  await buildLibrary({ ...node, format: 'cjs', entryFileNames: 'index.cjs' }, requiredOnFirstUse);
  buildTypes();
  await buildElements();
  write('licences.txt', licenceNotices());
}
