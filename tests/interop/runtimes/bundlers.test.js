// The installed package through each bundler, with default settings, then in Chromium: on a page and in a worker.
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../wasm/build/chromium.mjs';
import { serveFolder } from '../../../wasm/build/serve.mjs';
import { Consumer, PASSED, SMOKE } from '../../support/consumer.js';
import { requireTool } from './tools.js';

const consumer = new Consumer();
const entries = { page: consumer.path('page.mjs'), worker: consumer.path('worker.mjs') };
let browser;

const bundlers = {
  esbuild: (outdir) =>
    buildSync({ entryPoints: entries, outdir, bundle: true, splitting: true, format: 'esm', minify: true }),
  vite: (outDir) =>
    build({
      configFile: false,
      root: consumer.folder,
      logLevel: 'error',
      build: { outDir, rolldownOptions: { input: entries, output: { entryFileNames: '[name].js' } } },
    }),
  async webpack(path) {
    const settings = {
      mode: 'production',
      context: consumer.folder,
      entry: entries,
      output: { path, publicPath: '/' },
      performance: false,
    };
    const { errors, warnings } = (await promisify(requireTool('webpack'))(settings)).toJson();
    expect([...errors, ...warnings]).toEqual([]);
  },
};

beforeAll(async () => {
  consumer.install();
  consumer.write('worker.mjs', `${SMOKE} report.then(postMessage);`);
  consumer.write(
    'page.mjs',
    `import 'hashlab/elements'; ${SMOKE}
    const address = '/worker.js';
    const inWorker = new Promise((resolve) => { new Worker(address, { type: 'module' }).onmessage = ({ data }) => resolve(data); });
    window.reports = Promise.all([report, inWorker]);`,
  );
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  consumer.remove();
});

test.each(Object.keys(bundlers))('%s', async (name) => {
  await bundlers[name](consumer.path(name));
  const html =
    '<!doctype html><meta charset="utf-8"><script type="module" src="/page.js"></script><hashlab-digest text="abc"></hashlab-digest>';
  consumer.write(`${name}/index.html`, html);
  const server = await serveFolder(consumer.path(name));
  const page = await browser.newPage();
  await page.goto(server.url);
  expect(await page.evaluate(() => window.reports)).toEqual([PASSED, PASSED]);
  expect(await page.locator('[data-algorithm=md5] .value').textContent()).toBe(
    '900150983cd24fb0d6963f7d28e17f72',
  );
  server.close();
});
