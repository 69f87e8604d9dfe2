import { createHash, createHmac, pbkdf2Sync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '../fixtures.js';

const QUICK = { iterations: '10000' };
const md5 = (text) => createHash('md5').update(text).digest('hex');
const exposedCounts = (lab) =>
  lab
    .locator('[data-scheme]')
    .evaluateAll((rows) => rows.map((row) => row.querySelectorAll('.tile.bad').length));

test('each leak exposes more rows', async ({ open }) => {
  const lab = await open('passwords', QUICK);
  await expect(lab.locator('.narration')).toContainText(/25f9e794323b453885f5181f1b624d0b.*123456789/);
  await expect(lab.locator('.picture')).toContainText(
    /Salt or HMAC alone is not enough.*Argon2id, scrypt or bcrypt/,
  );
  expect(await exposedCounts(lab)).toEqual([5, 4, 0, 0, 0]);
  await lab.getByLabel('+ the salts').check();
  expect(await exposedCounts(lab)).toEqual([5, 4, 4, 0, 4]);
  await lab.getByLabel('+ user5’s key').check();
  expect(await exposedCounts(lab)).toEqual([5, 4, 4, 1, 4]);
  await lab.getByLabel('+ every key').check();
  await lab.getByLabel('Password of user5').fill('not on the list');
  expect(await exposedCounts(lab)).toEqual([5, 3, 3, 3, 3]);
});

test('the stored values equal node:crypto’s, and a guess is timed', async ({ open }) => {
  const lab = await open('passwords', QUICK);
  const password = '口令 1';
  await lab.getByLabel('Password of user5').fill(password);
  await expect(lab.locator('.details td.mono')).toHaveText(
    [
      password,
      md5(password),
      md5(`4ad1e3b9${password}`),
      createHmac('sha256', 'f3c5718e').update(password).digest('hex'),
      pbkdf2Sync(password, '4ad1e3b9', 10_000, 32, 'sha256').toString('hex'),
    ],
    { timeout: 30_000 },
  );
  await expect(lab.locator('[data-scheme=pbkdf2] .cost')).toContainText(/\d [µm]?s/);
});

test('neither a typed password nor its hash leaves the page', async ({ open, page }) => {
  const lab = await open('passwords', QUICK);
  await lab.getByLabel('Password of user5').fill('my-own-secret');
  const outputs = [];
  for (const name of ['JavaScript', 'Share', 'Embed']) {
    await lab.getByRole('button', { name, exact: true }).first().click();
    outputs.push(await lab.locator('.panel pre').first().innerText());
  }
  await lab.getByRole('button', { name: 'Save image' }).first().click();
  const download = page.waitForEvent('download');
  await lab.getByRole('button', { name: /SVG/ }).click();
  const image = await readFile(await (await download).path(), 'utf8');
  expect(image).toContain(md5('qwerty'));
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const output of [...outputs, image, stored, page.url()]) {
    expect(output).not.toMatch(new RegExp(`my-own-secret|${md5('my-own-secret')}`));
  }
});

test('without WebCrypto, the PBKDF2 row says why it is missing', async ({ open, page }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  const lab = await open('passwords', { scheme: 'pbkdf2' });
  await expect(lab.locator('[data-scheme=pbkdf2]')).toContainText(/WebCrypto.*plain HTTP/);
  await expect(lab.locator('[data-scheme=md5] .cost')).toContainText(/\d [nµ]s/);
});
