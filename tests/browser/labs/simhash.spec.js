import { createHash } from 'node:crypto';
import { expect, settled, test } from '../fixtures.js';

const distanceIn = (lab, hash) => lab.locator(`[data-hash=${hash}] .distance`);
const md5 = (text) => BigInt(`0x${createHash('md5').update(text).digest('hex')}`);
const onesIn = (bits) => String(bits.toString(2).replaceAll('0', '').length);

test('it shows the Python package’s fingerprints, their distance beside MD5’s, and a warning', async ({
  open,
}) => {
  const [a, b] = ['你妈妈喊你回家吃饭哦', '你妈妈叫你回家吃饭啦'];
  const lab = await open('simhash', { a, b, scheme: 'python' });
  await expect(lab.locator('.fingerprints b')).toHaveText(['fe5243497d40fe3b', '5242f169dc444c8b']);
  await expect(distanceIn(lab, 'SimHash')).toHaveText(onesIn(0xfe5243497d40fe3bn ^ 0x5242f169dc444c8bn));
  await expect(distanceIn(lab, 'MD5')).toHaveText(onesIn(md5(a) ^ md5(b)));
  await expect(lab.locator('.note')).toContainText('only 7 features');
  await expect(lab.locator('.verdict')).toContainText('Different');
  await lab.getByLabel('Threshold').fill('32');
  await expect(lab.locator('.verdict')).toContainText('Near-duplicates');
});

test('the changed words are blamed, and flip nothing once they weigh 0', async ({ open }) => {
  const lab = await open('simhash');
  await expect(lab.locator('.verdict')).toContainText('Near-duplicates');
  await expect(lab.locator('.note')).toHaveCount(0);
  await expect(lab.locator('.narration')).toContainText(/Flipped by “(up|down)stairs”/);
  await lab.getByLabel('Weight of upstairs').fill('0');
  await lab.getByLabel('Weight of downstairs').pressSequentially('0.05');
  await expect(lab.getByLabel('Your own weights')).toHaveValue('upstairs=0, downstairs=0.05');
  await lab.getByLabel('Your own weights').fill('upstairs=0, downstairs=0');
  await expect(lab.getByLabel('Weight of downstairs')).toHaveValue('0');
  await expect(distanceIn(lab, 'SimHash')).toHaveText('0');
});

test('a step spells out the clicked bit', async ({ open }) => {
  // XXH64 of "a" is d24ec4f1a98c6e5b, whose lowest bit is 1.
  const lab = await open('simhash', { a: 'a a', b: 'a', step: '1' });
  const { width } = await lab.locator('.diagram').boundingBox();
  await lab.locator('.diagram').click({ position: { x: width - 4, y: 54 } });
  await expect(lab.locator('.narration')).toContainText('a hashes to d24ec4f1a98c6e5b. Bit 0 is 1, so add');
  await expect(lab.locator('.sum')).toHaveText(['A: 0 + 2 = +2', 'B: 0 + 1 = +1']);
});

test('a text with no features is refused beside its field, and a long one works', async ({ open }) => {
  const lab = await open('simhash');
  await lab.getByLabel('Text B').fill('?!');
  await expect(lab.locator('#b-note .error')).toContainText('at least one letter');
  await expect(lab.locator('.diagram')).toBeVisible();
  await lab.getByLabel('Text B').fill((await lab.getByLabel('Text A').inputValue()).repeat(100));
  await settled(lab);
  await expect(lab.locator('.error')).toHaveCount(0);
  await expect(lab.locator('.features tbody tr').first()).toContainText('the');
});
