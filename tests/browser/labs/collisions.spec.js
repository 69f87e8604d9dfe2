import { createHash } from 'node:crypto';
import { expect, test } from '../fixtures.js';

test('ten apples crowd a drawer, and the 40-bit collision is real', async ({ open }) => {
  const lab = await open('collisions', { algorithm: 'md5', bits: '40' });
  await expect(lab.locator('.crowded').first()).toBeVisible();
  const texts = await lab.locator('.pair .key').allTextContents();
  const starts = texts.map((text) => createHash('md5').update(text).digest('hex').slice(0, 10));
  expect(texts[0]).not.toBe(texts[1]);
  expect(starts[0]).toBe(starts[1]);
  await expect(lab.locator('.pair .shared')).toHaveText(starts);
});
