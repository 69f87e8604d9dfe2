// npm run bench -- [--node] [--chromium] [--topic digest] [pattern]
// Each file in rows/ is bundled with the package's source, then run in a process or a page of its own.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { buildFolder } from '../../wasm/build/compile.mjs';
import { root } from '../../wasm/build/run.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { alias } from '../../wasm/build/vite-shared.mjs';
import { wasmModules } from '../../wasm/build/wasm-modules.mjs';
import { report } from './report.mjs';

const folder = join(buildFolder, 'bench');

async function bundle(topic) {
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [wasmModules()],
    resolve: { alias: [...alias, { find: '#rows', replacement: join(import.meta.dirname, 'rows', topic) }] },
    build: {
      outDir: folder,
      emptyOutDir: false,
      minify: false,
      lib: {
        entry: join(import.meta.dirname, 'run-rows.js'),
        formats: ['es'],
        fileName: () => `${topic}.mjs`,
      },
    },
  });
}

function inNode(topic, pattern) {
  const program = `const { runRows } = await import(process.argv[1]);
    console.log(JSON.stringify(await runRows(process.argv[2], 'node')));`;
  const args = ['--input-type=module', '--eval', program, join(folder, `${topic}.mjs`), pattern];
  return JSON.parse(
    execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}

async function inChromium(topics, pattern) {
  writeFileSync(join(folder, 'index.html'), '<!doctype html><title>bench</title>');
  // An isolated page gets a finer clock.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  const server = await serveFolder(folder, { headers });
  const browser = await launchChromium();
  const results = [];
  for (const topic of topics) {
    const page = await browser.newPage();
    await page.goto(server.url);
    const call = `import('./${topic}.mjs').then(({ runRows }) => runRows(${JSON.stringify(pattern)}, 'chromium'))`;
    results.push(...(await page.evaluate(call)));
    await page.close();
  }
  report(`Chromium ${browser.version()}`, results);
  await browser.close();
  await server.close();
}

export async function bench(args) {
  const flag = { type: 'boolean' };
  const options = {
    node: flag,
    chromium: flag,
    'no-compile': flag,
    topic: { type: 'string', multiple: true },
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const topics =
    values.topic ?? readdirSync(join(import.meta.dirname, 'rows')).map((file) => basename(file, '.js'));
  const pattern = positionals.join('|');
  for (const topic of topics) await bundle(topic);
  console.log(`${cpus()[0].model}, ${cpus().length} cores`);
  if (values.node || !values.chromium) {
    report(
      `Node ${process.versions.node}`,
      topics.flatMap((topic) => inNode(topic, pattern)),
    );
  }
  if (values.chromium || !values.node) await inChromium(topics, pattern);
}
