// What a reader does to one lab with the CPU slowed 4x, and how long each thing takes.
import { setTimeout as pause } from 'node:timers/promises';
import { installProbes } from './probes.js';

const KEYSTROKES = 12;
const BETWEEN_KEYS_MS = 150;
const PLAY_MS = 2000;

export async function openSlowed(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(url);
  await page.locator('.frame[aria-busy="false"] > .stage').waitFor({ state: 'attached', timeout: 120_000 });
  await pause(500);
  await page.evaluate(installProbes);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

async function timeAnswer(page, eventType, act) {
  await page.evaluate((type) => window.probes.expect(type), eventType);
  await pause(BETWEEN_KEYS_MS);
  await act();
  return page.evaluate(() => window.probes.answer);
}

/** Deletes and retypes a field's last character. A lab with no text field has its slider moved. */
export async function type(page, fieldName) {
  const texts = page.locator(
    `.frame :is(textarea, input[type=text])${fieldName ? `#${fieldName}` : ''}:visible`,
  );
  const isText = (await texts.count()) > 0;
  const field = (isText ? texts : page.locator('.field input')).first();
  const last = (await field.inputValue()).at(-1) ?? '';
  const keys = isText ? ['Backspace', /[ -~]/.test(last) ? last : 'a'] : ['ArrowRight', 'ArrowLeft'];
  await field.press('Control+End');
  await pause(BETWEEN_KEYS_MS);
  const answers = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++)
    answers.push(await timeAnswer(page, 'keydown', () => page.keyboard.press(keys[stroke % 2])));
  // A refused input keeps the old picture, which would flatter the figures.
  const drawn = answers.filter(({ refused }) => !refused);
  if (drawn.length === 0) throw new Error(`${page.url()} refused every key`);
  return drawn;
}

export async function choose(page, preset) {
  await preset.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await preset.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  return timeAnswer(page, 'pointerup', () => page.mouse.up());
}

// From a timer, since the browser does not count the debugger's calls as tasks.
export const paste = (page, inputs) =>
  page.evaluate((all) => new Promise((done) => setTimeout(() => done(window.probes.set(all)))), inputs);

export const play = (page) => page.evaluate((duration) => window.probes.framesPerSecond(duration), PLAY_MS);

export const longestTask = (page) =>
  page.evaluate(() => window.probes.rest().then(window.probes.longestTask));
