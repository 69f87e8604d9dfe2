// npm run bench -- --page [--opening] [--presets] [--large] [lab ...]
// How quickly each built lab answers with the CPU slowed 4x: its opening example, its presets, and large inputs.
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';
import { labNames } from '../support/labs.js';
import { largeInputs } from './page/large.mjs';
import { choose, longestTask, openSlowed, paste, play, type } from './page/reader.mjs';

const ms = (time) => `${Math.round(time)} ms`;
const task = (time) => (time > 0 ? ms(time) : 'under 50 ms');
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function typeAndPlay(page, field) {
  const answers = await type(page, field);
  const pictures = answers.map(({ picture }) => picture);
  const fps = await play(page);
  return {
    'Key to paint': ms(median(answers.map(({ paint }) => paint))),
    'Key to new picture': ms(median(pictures)),
    'Slowest key': ms(Math.max(...pictures)),
    'Longest task': task(await longestTask(page)),
    'Frames a second': fps?.toFixed(0) ?? '',
  };
}

async function tryPresets(page) {
  const [pictures, rates] = [[], []];
  // Backwards, since the first is on show already.
  for (const preset of (await page.locator('.presets button').all()).reverse()) {
    pictures.push((await choose(page, preset)).picture);
    rates.push((await play(page)) ?? []);
  }
  return {
    'Slowest preset, click to picture': ms(Math.max(...pictures)),
    'Longest task': task(await longestTask(page)),
    'Fewest frames a second': rates.flat().length > 0 ? Math.min(...rates.flat()).toFixed(0) : '',
  };
}

async function tryLarge(page, { label, field, inputs }) {
  await paste(page, inputs);
  const pasting = task(await longestTask(page));
  return { Input: label, 'Longest task of the first drawing': pasting, ...(await typeAndPlay(page, field)) };
}

const everyLab = labNames.map((lab) => ({ lab }));
const PARTS = {
  opening: { cases: everyLab, measure: (page) => typeAndPlay(page) },
  presets: { cases: everyLab, measure: tryPresets },
  large: { cases: largeInputs, measure: tryLarge },
};

export async function benchPage(names) {
  const asked = Object.keys(PARTS).filter((part) => process.argv.includes(`--${part}`));
  const parts = asked.length > 0 ? asked.map((part) => PARTS[part]) : Object.values(PARTS);
  const isWanted = ({ lab }) => names.length === 0 || names.includes(lab);
  const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const server = await serveFolder(siteFolder);
  const browser = await launchChromium();
  for (const { cases, measure } of parts) {
    for (const [index, one] of cases.filter(isWanted).entries()) {
      const page = await openSlowed(browser, `${server.url}#/${one.lab}`);
      const row = { Lab: one.lab, ...(await measure(page, one)) };
      await page.close();
      if (index === 0) {
        printRow(Object.keys(row));
        printRow(Object.keys(row).map(() => '---'));
      }
      printRow(Object.values(row));
    }
    console.log();
  }
  await browser.close();
  server.close();
}
