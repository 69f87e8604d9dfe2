// The installed package in every runtime outside a browser.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from '../../../wasm/build/run.mjs';
import { condaEnvironment } from '../../../wasm/build/toolchain.mjs';
import { Consumer, PASSED, SMOKE } from '../../support/consumer.js';
import { requireTool, toolPath } from './tools.js';

const consumer = new Consumer();

beforeAll(() => {
  consumer.install();
  consumer.write('smoke.mjs', `${SMOKE} await import('hashlab/elements'); console.log(await report);`);
  consumer.write('require.cjs', "require('./smoke.cjs')(require('hashlab')).then(console.log);");
});
afterAll(() => consumer.remove());

test.each(['nodejs=20', 'nodejs>=26'])('%s, with import and with require', (version) => {
  const node = join(condaEnvironment([version]), 'bin/node');
  for (const file of ['smoke.mjs', 'require.cjs']) expect(consumer.run(node, [file]).trim()).toBe(PASSED);
});

test.each([
  ['smoke.mjs', 'esm', 'mjs'],
  ['require.cjs', 'cjs', 'cjs'],
])('%s, bundled for Node', (file, format, ending) => {
  const outfile = consumer.path(`bundled/smoke.${ending}`);
  buildSync({ entryPoints: [consumer.path(file)], outfile, bundle: true, platform: 'node', format });
  expect(consumer.run(process.execPath, [outfile]).trim()).toBe(PASSED);
});

test('Deno', () => {
  const args = [toolPath('deno/bin.cjs'), 'run', '--no-remote', '--allow-read', 'smoke.mjs'];
  expect(consumer.run(process.execPath, args, { DENO_NO_UPDATE_CHECK: '1' }).trim()).toBe(PASSED);
});

test('Bun', () => {
  const bun = toolPath(`@oven/bun-${process.platform}-${process.arch.replace('arm64', 'aarch64')}/bin/bun`);
  expect(consumer.run(bun, ['--no-install', 'smoke.mjs'], { DO_NOT_TRACK: '1' }).trim()).toBe(PASSED);
});

test('Jest', () => {
  const check = `expect(await require('./smoke.cjs')(require('hashlab'))).toBe('${PASSED}');
    expect(require('hashlab').md5(require('fs').readFileSync('/dev/null'))).toBe('d41d8cd98f00b204e9800998ecf8427e');`;
  consumer.write('smoke.test.js', `test('smoke', async () => { ${check} });`);
  const { numPassedTests } = JSON.parse(
    consumer.run(process.execPath, [toolPath('jest/bin/jest.js'), '--json']),
  );
  expect(numPassedTests).toBe(1);
});

test('workerd, bundled as Wrangler does it', () => {
  const worker = `import * as hashlab from 'hashlab'; import smoke from './smoke.cjs';
    export default { async test() { console.log(await smoke(hashlab)); } };`;
  const { metafile } = buildSync({
    entryPoints: [consumer.write('worker.js', worker)],
    absWorkingDir: consumer.folder,
    outfile: 'bundle.js',
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    metafile: true,
  });
  const wasm = Object.keys(metafile.outputs).filter((file) => file.endsWith('.wasm'));
  const modules = [
    '(name = "bundle.js", esModule = embed "bundle.js")',
    ...wasm.map((file) => `(name = "${file}", wasm = embed "${file}")`),
  ];
  consumer.write(
    'config.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "2026-01-01"))]);`,
  );
  expect(consumer.run(requireTool('workerd').default, ['test', 'config.capnp'])).toContain(PASSED);
});

test('installed from a git URL, it builds itself', { timeout: 1_800_000 }, () => {
  const fromGit = new Consumer();
  fromGit.install(`git+file://${root}`);
  const program = fromGit.write('smoke.mjs', `${SMOKE} console.log(await report);`);
  expect(fromGit.run(process.execPath, [program]).trim()).toBe(PASSED);
  fromGit.remove();
});
