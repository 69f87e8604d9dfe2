// npm run bench -- --page [lab ...]
// How quickly each built lab answers with the CPU slowed 4x: typing in its first text field, and playing its steps.
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';
import { labNames } from '../support/labs.js';

const KEYSTROKES = 10;
const PLAY_MS = 2000;

function watchPage() {
  window.timings = { keys: [], pictures: [], tasks: [0] };
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const frame = document.querySelector('main .lab > *').shadowRoot.querySelector('.frame');
  const time = async ({ timeStamp }) => {
    await painted();
    window.timings.keys.push(performance.now() - timeStamp);
    while (frame.ariaBusy === 'true') await painted();
    window.timings.pictures.push(performance.now() - timeStamp);
  };
  addEventListener('keydown', time, true);
  new PerformanceObserver((list) =>
    window.timings.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

function framesPerSecond(duration) {
  return new Promise((resolve) => {
    const start = performance.now();
    let frames = 0;
    const count = (now) => {
      frames++;
      if (now - start < duration) requestAnimationFrame(count);
      else resolve((1000 * frames) / (now - start));
    };
    requestAnimationFrame(count);
  });
}

async function measure(page, url) {
  const settled = () =>
    page.locator('.frame[aria-busy="false"] > .stage').waitFor({ state: 'attached', timeout: 120_000 });
  await page.goto(url);
  await settled();
  await page.waitForTimeout(500);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(watchPage);

  let fps;
  if (await page.locator('.player').isVisible()) {
    await page.locator('.picture').press(' ');
    fps = await page.evaluate(framesPerSecond, PLAY_MS);
    await page.locator('.picture').press('End');
  }
  const typed = page.locator('.frame :is(textarea, input[type=text]):visible').first();
  const field = (await typed.count()) > 0 ? typed : page.locator('.field input').first();
  const last = (await field.inputValue()).at(-1) ?? 'a';
  await field.press('Control+End');
  await page.waitForTimeout(200);
  await page.evaluate(() => Object.assign(window.timings, { keys: [], pictures: [] }));
  // Deleting and retyping the last character keeps most inputs valid, so that the picture is really redrawn.
  const keys =
    (await typed.count()) > 0 ? ['Backspace', /[ -~]/.test(last) ? last : 'a'] : ['ArrowRight', 'ArrowLeft'];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.keyboard.press(keys[stroke % 2]);
    await page.waitForFunction((count) => window.timings.pictures.length > count, stroke, { polling: 150 });
  }
  const timings = await page.evaluate(() => window.timings);
  const middle = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  const [median, picture] = [middle(timings.keys), middle(timings.pictures)];
  return { median, worst: Math.max(...timings.keys), picture, task: Math.max(...timings.tasks), fps };
}

export async function benchPage(names) {
  const server = await serveFolder(siteFolder);
  const browser = await launchChromium();
  const results = [];
  for (const name of names.length > 0 ? names : labNames) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    results.push({ name, ...(await measure(page, `${server.url}#/${name}`)) });
    await page.close();
  }
  console.log(
    '| Lab | Key to paint, median | Worst | Key to new picture | Longest task | Frames a second |\n|---|---|---|---|---|---|',
  );
  for (const { name, median, worst, picture, task, fps } of results.sort((a, b) => b.median - a.median)) {
    const ms = (time) => (time > 0 ? `${Math.round(time)} ms` : 'under 50 ms');
    console.log(
      `| ${[name, ms(median), ms(worst), ms(picture), ms(task), fps?.toFixed(0) ?? ''].join(' | ')} |`,
    );
  }
  await browser.close();
  server.close();
}
