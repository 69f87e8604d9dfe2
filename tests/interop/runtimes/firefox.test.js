// The library and every lab in Firefox, driven over WebDriver BiDi.
import { cpSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findProgram, installDebianPackages } from '../../../wasm/build/run.mjs';
import { serveFolder } from '../../../wasm/build/serve.mjs';
import { siteFolder } from '../../../wasm/build/site.mjs';
import { Consumer, PASSED, SMOKE } from '../../support/consumer.js';
import { labNames } from '../../support/labs.js';
import { requireTool } from './tools.js';

const consumer = new Consumer();
const findFirefox = () => findProgram('firefox-esr', 'firefox');
let browser;
let server;
let page;

beforeAll(async () => {
  if (!findFirefox()) installDebianPackages('firefox-esr');
  consumer.install();
  cpSync(siteFolder, consumer.path('site'), { recursive: true });
  const stdin = { contents: `${SMOKE} export { report };`, resolveDir: consumer.folder };
  buildSync({ stdin, bundle: true, format: 'esm', outfile: consumer.path('site/smoke.js') });
  server = await serveFolder(consumer.path('site'));
  browser = await requireTool('puppeteer-core').launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
});
afterAll(async () => {
  await browser?.close();
  server?.close();
  consumer.remove();
});

async function open(name) {
  await page.goto(`${server.url}?${name}#/${name}`);
  const drawnFrame = () =>
    document
      .querySelector('main .lab > *')
      ?.shadowRoot?.querySelector('.frame[aria-busy="false"]:has(.picture *)');
  return page.waitForFunction(drawnFrame, { polling: 100, timeout: 60_000 });
}

test('the library', async () => {
  await page.goto(server.url);
  expect(await page.evaluate("import('./smoke.js').then(({ report }) => report)")).toBe(PASSED);
});

test.each(labNames)('hashlab-%s opens drawn', async (name) => {
  const frame = await open(name);
  expect(await frame.$$eval('.error', (errors) => errors.map((error) => error.textContent))).toEqual([]);
  expect(await frame.$eval('.picture', (picture) => picture.offsetHeight)).toBeGreaterThan(50);
});

test.each([
  ['digest', 'text', 'abc', '900150983cd24fb0d6963f7d28e17f72'],
  ['table', 'keys', '1000, 1007', '1007'],
  ['simhash', 'a', 'zebra zebra zebra', 'zebra'],
  ['geohash', 'cell', 'ezs42', 'ezs48'],
])('hashlab-%s follows what is typed', async (name, field, typed, shown) => {
  const frame = await open(name);
  const input = await frame.$(`#${field}`);
  await input.evaluate((control) => control.select());
  await input.type(typed);
  await expect
    .poll(() => frame.$eval('.stage', (stage) => stage.textContent), { timeout: 30_000 })
    .toContain(shown);
});
