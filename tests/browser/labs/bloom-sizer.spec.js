import { readFile } from 'node:fs/promises';
import { expect, test } from '../fixtures.js';

const figure = async (lab, index) =>
  Number.parseFloat((await lab.locator('.stats .value').nth(index).innerText()).replaceAll(',', ''));
const choose = (lab, text) =>
  lab
    .locator('input[type=file]')
    .setInputFiles({ name: 'urls.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the figures left empty are worked out', async ({ open }) => {
  const lab = await open('bloom-sizer', { items: '50 million' });
  // 9.59 bits an item and 7 hashes for 1%; Redis sizes for 0.5%, with 11.03 and 8.
  expect((await figure(lab, 2)) / 50e6).toBeCloseTo(9.59, 2);
  await expect(lab.locator('.bars > div').filter({ hasText: 'Redis' })).toContainText('68.9 MB, k=8');
  await lab.getByLabel('Error rate p').fill('');
  await expect(lab.locator('.error')).toContainText('at least two');
  await lab.getByLabel('Bits m').fill('500M');
  expect([await figure(lab, 1), await figure(lab, 3)]).toEqual([0.819, 7]);
});

test('a measurement can be cancelled, and lands on the prediction', async ({ open }) => {
  const lab = await open('bloom-sizer', { items: '100M' });
  await lab.getByRole('button', { name: 'Measure it' }).click();
  await lab.getByRole('button', { name: 'Cancel' }).click();
  await expect(lab.getByText('Cancelled.')).toBeVisible();
  await lab.getByLabel('Items n').fill('1M');
  await lab.getByRole('button', { name: 'Measure it' }).click();
  await expect(lab.locator('.reading')).toContainText('1,000,000 items', { timeout: 60_000 });
  expect(Math.abs(Number.parseFloat(await lab.locator('.reading b').innerText()) - 1)).toBeLessThan(0.06);
  await expect(lab.locator('.chart > svg').first().locator('circle')).not.toHaveCount(0);
});

test('a list is loaded, tested and saved in three forms', async ({ open, page }) => {
  const lab = await open('bloom-sizer');
  await choose(lab, '\r\n');
  await expect(lab.locator('.error')).toContainText('urls.txt has no items', { timeout: 30_000 });
  await choose(lab, '\ufeffhttps://example.com/a\r\n\r\nhttps://example.com/b \r\n');
  await expect(lab.locator('.summary')).toContainText('2 lines', { timeout: 30_000 });
  await expect(lab.getByLabel('Items n')).toHaveValue('2');
  await choose(lab, '\r\n');
  await expect(lab.locator('.error')).toContainText('urls.txt has no items', { timeout: 30_000 });
  await lab.getByLabel('Test an item').fill('https://example.com/b');
  await expect(lab.locator('.answer')).toHaveText('Probably in the list.');
  await lab.getByLabel('Test an item').fill('https://example.com/c');
  await expect(lab.locator('.answer')).toHaveText('Certainly not in the list.');
  // Guava gives 2 items at 1% 19 bits, so 7 hashes and one word.
  const starts = {
    hashlab: 'HLBF',
    Redis: '*4\r\n$12\r\nBF.LOADCHUNK\r\n$6\r\nfilter',
    Guava: '\x01\x07\0\0\0\x01',
  };
  for (const [library, start] of Object.entries(starts)) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      lab.getByRole('button', { name: `Save for ${library}` }).click(),
    ]);
    expect((await readFile(await download.path(), 'latin1')).slice(0, start.length)).toBe(start);
  }
});
