// Share, Embed and Save image.
import { readFileSync } from 'node:fs';
import { readLink } from '../../web/ui/export/link.ts';
import { runExample } from '../support/examples.js';
import { labNames } from '../support/labs.js';
import { expect, settled } from './fixtures.js';
import { test } from './post.js';

const AWKWARD = `"'></hashlab-digest><script>throw 1</script>\n\n{{ x }} &amp; 中文 #?&=%`;

async function snippetOf(lab, form) {
  await lab.getByRole('button', { name: 'Embed', exact: true }).click();
  await lab.getByRole('radio', { name: form }).check();
  return lab.getByRole('group', { name: 'HTML', exact: true }).textContent();
}

async function saved(page, lab, format) {
  const download = page.waitForEvent('download');
  await lab.getByRole('button', { name: `Save ${format}` }).click();
  return readFileSync(await (await download).path());
}

test('the element snippet restores the lab in a post, and its text stays text', async ({
  open,
  post,
  page,
}) => {
  const lab = await open('digest', { text: AWKWARD });
  const snippet = await snippetOf(lab, 'Element');
  await expect(lab.locator('.preview textarea')).toHaveValue(AWKWARD);
  await post(snippet, { head: '' });
  await expect(page.getByLabel('Text to hash')).toHaveValue(AWKWARD);
});

test('the iframe snippet restores the lab and fits its height', async ({ open, post, page }) => {
  await post(await snippetOf(await open('digest', { text: AWKWARD }), 'Iframe'), { head: '' });
  const frame = page.frameLocator('iframe');
  await expect(frame.getByLabel('Text to hash')).toHaveValue(AWKWARD);
  const gap = async () =>
    (await page.locator('iframe').boundingBox()).height -
    (await frame.locator('hashlab-digest').boundingBox()).height;
  await expect.poll(async () => Math.abs(await gap())).toBeLessThan(1);
  await frame.getByRole('button', { name: 'JavaScript' }).click();
  await expect.poll(async () => Math.abs(await gap())).toBeLessThan(1);
});

test('the image snippet links to the lab', async ({ open, page }) => {
  const lab = await open('digest', { text: AWKWARD });
  const snippet = await snippetOf(lab, 'Image with a link');
  await expect(lab.locator('.preview canvas')).toBeVisible();
  const link = await page.evaluate(
    (html) => new DOMParser().parseFromString(html, 'text/html').querySelector('a:has(img)').href,
    snippet,
  );
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByLabel('Text to hash')).toHaveValue(AWKWARD);
});

test('a link of version 1 keeps its meaning', async ({ page, site }) => {
  await page.goto(
    `${site}#/digest?v=1&text=abc%0A&input=utf8&lineEnding=crlf&algorithm=md5&output=hex&expected=`,
  );
  await expect(page.locator('.digest .value')).toHaveText(['c13b6afecf97ea6b38d21a8f5167fa1e']);
});

// Never edit a line of this file: readers have stored such links. A new lab adds one.
const FROZEN_LINKS = readFileSync(new URL('./links-v1.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

test('every lab still takes each input of its version 1 link', async ({ page, site }) => {
  expect(FROZEN_LINKS.map((link) => readLink(link).lab).sort()).toEqual(labNames.toSorted());
  for (const frozen of FROZEN_LINKS) {
    await page.goto('about:blank');
    await page.goto(site + frozen);
    await settled(page);
    await expect(page.locator('.error'), frozen).toHaveCount(0);
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    const { hash } = new URL(await page.getByRole('group', { name: 'Link', exact: true }).textContent());
    expect(readLink(hash)).toMatchObject(readLink(frozen));
  }
});

test('a link cannot set an element’s own properties, and a newer one is not guessed at', async ({
  page,
  site,
}) => {
  await page.goto(`${site}#/digest?v=1&innerHTML=<img id=injected>&hidden=1&__proto__=x&text=abc`);
  await expect(page.getByLabel('Text to hash')).toHaveValue('abc');
  await expect(page.locator('#injected')).toHaveCount(0);
  await page.goto(`${site}#/digest?v=2&text=xyz`);
  await expect(page.getByRole('alert')).toContainText('newer hashlab');
});

test('an image of a tall picture has the marks that are off screen', async ({ open, page }) => {
  const keys = Array.from({ length: 200 }, (_, i) => 5 * i + 1).join();
  const lab = await open('table', { keys, size: '1024', hash: 'k mod 1024', strategies: 'linear' });
  // With time standing still, the picture never comes to rest.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await lab.getByRole('button', { name: 'Save image' }).click();
  await expect(lab.locator('.banded')).toHaveAttribute('aria-busy', 'true');
  expect((await saved(page, lab, 'SVG')).toString().match(/class="token /g)).toHaveLength(200);
});

for (const name of labNames) {
  test(`${name}: its picture saves as PNG and SVG, and its JavaScript gives what it states`, async ({
    open,
    page,
  }) => {
    const lab = await open(name);
    await lab.getByRole('button', { name: 'Save image' }).click();
    expect((await saved(page, lab, 'PNG')).toString('latin1', 1, 4)).toBe('PNG');
    const svg = (await saved(page, lab, 'SVG')).toString();
    const faults = (text) =>
      new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('parsererror, script').length;
    expect(await page.evaluate(faults, svg)).toBe(0);

    await lab.getByRole('button', { name: 'JavaScript', exact: true }).click();
    for (const preset of await lab.locator('.presets button').all()) {
      await preset.click();
      await settled(lab);
      await runExample(await lab.getByRole('group', { name: 'JavaScript', exact: true }).textContent());
    }
  });
}
