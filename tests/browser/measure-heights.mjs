// node tests/browser/measure-heights.mjs
// Measures the built labs as they open, for embed/hashlab.css. Run it after adding a lab or changing its height.
import { writeFileSync } from 'node:fs';
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { heightsFile, WIDTHS } from '../../wasm/build/reserved-heights.mjs';
import { runPackage } from '../../wasm/build/run.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';
import { labNames } from '../support/labs.js';

const server = await serveFolder(siteFolder);
const browser = await launchChromium();
const page = await browser.newPage({ reducedMotion: 'reduce' });

async function measure(name, query) {
  await page.goto('about:blank');
  await page.goto(`${server.url}frame.html#/${name}?v=1&lang=en${query}`);
  await page.locator('.frame[aria-busy="false"] > .stage').waitFor({ state: 'attached' });
  const heights = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 4000 });
    await page.waitForTimeout(150);
    heights.push(Math.ceil((await page.evaluate(() => document.body.offsetHeight)) / 10) * 10);
  }
  return heights;
}

const heights = {};
for (const name of labNames)
  heights[name] = { whole: await measure(name, ''), picture: await measure(name, '&pictureOnly=') };
writeFileSync(heightsFile, JSON.stringify(heights));
runPackage('biome', ['format', '--write', heightsFile]);
await browser.close();
server.close();
