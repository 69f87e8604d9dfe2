import { readFileSync } from 'node:fs';
import { expect, settled, test } from '../fixtures.js';

const figures = (lab) => lab.locator('.stats .value');

test('the threshold decides the clusters, and a pair shows its passages', async ({ open }) => {
  const lab = await open('duplicates', { threshold: '0' });
  // Only the copy in capitals has an equal fingerprint.
  await expect(lab.locator('.cluster .key')).toHaveText(['#1', '#7']);
  await lab.getByLabel('Threshold').fill('8');
  await expect(figures(lab)).toHaveText(['10', '3', '6']);
  await lab.locator('li', { hasText: '#4 ' }).getByRole('button').click();
  await expect(lab.locator('del')).toHaveText('upstairs');
  await expect(lab.locator('ins')).toHaveText('downstairs');
});

test('10,000 dropped files give their clusters, and name the file that is left out', async ({
  open,
  page,
}) => {
  const lab = await open('duplicates');
  await lab.locator('.drop').evaluate((zone) => {
    const textOf = (topic) => Array.from({ length: 60 }, (_, word) => `t${topic}w${word}`).join(' ');
    const dataTransfer = new DataTransfer();
    // The last 100 repeat the first 100, as Windows would save them.
    for (let i = 0; i < 10_000; i++) {
      const text = i < 9900 ? textOf(i) : `\ufeff${textOf(i - 9900).replaceAll(' ', '\r\n')}!`;
      dataTransfer.items.add(new File([text], `${i}.txt`));
    }
    dataTransfer.items.add(new File([Uint8Array.of(0xff, 0xd8)], 'photo.jpg'));
    zone.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(figures(lab)).toHaveText(['10,000', '100', '100'], { timeout: 90_000 });
  await expect(lab.locator('.skipped')).toContainText('photo.jpg is not UTF-8');
  await expect(lab.locator('.narration')).toContainText('49,995,000 pairs');
  await expect(lab.locator('.passages :is(ins, del)')).toHaveText('!');
  await lab.getByRole('button', { name: 'Next' }).click();
  await expect(lab.locator('.cluster h3').first()).toHaveText('Cluster 7: 2 documents');
  const download = page.waitForEvent('download');
  await lab.getByRole('button', { name: 'Save all clusters' }).click();
  expect(
    readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\r\n'),
  ).toHaveLength(201);
  await lab.getByRole('button', { name: 'Back to the text' }).click();
  await settled(lab);
  await expect(figures(lab).first()).toHaveText('10');
});

test('a single document is refused beside the field', async ({ open }) => {
  const lab = await open('duplicates', { documents: 'one line\nanother line' });
  await lab.getByLabel('A blank line').check();
  await expect(lab.locator('#documents-note .error')).toContainText('at least two documents');
});
