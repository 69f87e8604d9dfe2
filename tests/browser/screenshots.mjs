// node tests/browser/screenshots.mjs [--all] table 'table?size=11&step=3' ...
// Saves pictures of built labs to look at: wide, light and English; narrow, dark and Chinese; or all eight.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { buildFolder } from '../../wasm/build/compile.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';

const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const all = [1280, 360].flatMap((width) =>
  ['light', 'dark'].flatMap((colorScheme) => ['en', 'zh'].map((locale) => ({ width, colorScheme, locale }))),
);
const server = await serveFolder(siteFolder);
const browser = await launchChromium();
for (const { width, ...look } of values.all ? all : [all[0], all.at(-1)]) {
  for (const [index, address] of positionals.entries()) {
    const page = await browser.newPage({
      ...look,
      viewport: { width, height: 900 },
      reducedMotion: 'reduce',
    });
    page.on('pageerror', (error) => console.error(address, error));
    await page.goto(`${server.url}#/${address}`);
    await page.locator('.frame[aria-busy="false"] > .stage').waitFor({ state: 'attached', timeout: 90_000 });
    // As tall as the page, so that the sticky player sits in its own place.
    await page.setViewportSize({ width, height: await page.evaluate(() => document.body.offsetHeight) });
    await page.waitForTimeout(400);
    const name = [address.replace(/\?.*/s, `-${index}`), width, look.colorScheme, look.locale].join('-');
    const path = join(buildFolder, 'screenshots', `${name}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
    await page.close();
  }
}
await browser.close();
server.close();
