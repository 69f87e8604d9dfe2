import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '../fixtures.js';

const sum = (text, algorithm = 'sha256') => createHash(algorithm).update(text).digest('hex');
const verdictOf = (lab, name) =>
  lab.locator('.file', { has: lab.page().getByText(name, { exact: true }) }).locator('.badge');
const listIn = (lab) => lab.getByLabel('Expected hash, or a checksum list');

const choose = (lab, files) =>
  lab.getByLabel('Choose files').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );

function write(name, text) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

test('a folder is checked against the list in it, and its copies are grouped', async ({ open }) => {
  const lab = await open('checksum');
  write('v1/a.iso', 'aaa');
  write('v1/docs/copy.iso', 'aaa');
  write('v1/b.iso', 'altered');
  const list = write(
    'v1/SHA256SUMS',
    `\ufeff${sum('aaa')} *./a.iso\r\n${sum('b')}  b.iso\r\n${sum('c')}  c.iso\r\n`,
  );
  await lab.getByLabel('Choose a folder').setInputFiles(dirname(list));
  await expect(verdictOf(lab, 'v1/a.iso')).toHaveText('✓ matches');
  await expect(verdictOf(lab, 'v1/b.iso')).toHaveText('✕ does not match');
  await expect(verdictOf(lab, 'v1/docs/copy.iso')).toHaveText('? not in the list');
  await expect(lab.locator('.missing li')).toHaveText(['c.iso']);
  await expect(lab.locator('.copies')).toContainText(/2 files with the same content.*3 B wasted/s);
});

test('a pasted hash is checked, and the saved list is still SHA-256', async ({ open, page }) => {
  const lab = await open('checksum', { list: sum('abc', 'md5').toUpperCase() });
  await expect(lab.locator('.picture')).toContainText('No files yet');
  await choose(lab, { '<img src=x>\\.txt': 'abc' });
  await expect(lab.locator('.narration')).toHaveText('The file matches.');
  const download = page.waitForEvent('download');
  await lab.getByRole('button', { name: 'Save SHA256SUMS' }).click();
  expect((await download).suggestedFilename()).toBe('SHA256SUMS');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(`\\${sum('abc')}  <img src=x>\\\\.txt\n`);
});

test('a list with no usable line is a failure, and one with a bad line is not all well', async ({ open }) => {
  const lab = await open('checksum');
  await choose(lab, { a: 'a', b: 'bb', SHA256SUMS: '<html>404</html>' });
  await expect(lab.locator('#list-note .error')).toContainText('No line of SHA256SUMS is a checksum');
  await expect(lab.locator('.narration')).toHaveText('Nothing was checked.');
  await expect(lab.locator('.file')).toHaveCount(0);
  await choose(lab, { SHA256SUMS: `${sum('a')}  a\n${sum('bb')}  b\n${sum('c').slice(1)}  c` });
  await expect(lab.locator('.narration')).toHaveText(
    /^\s*2 files match\.\s+These lines of SHA256SUMS were not used: 3\./,
  );
});

test('a large file shows its pace, outlasts typing, and can be cancelled', async ({ open }) => {
  const lab = await open('checksum');
  const large = write('large.iso', '');
  truncateSync(large, 50e9);
  await lab.getByLabel('Choose files').setInputFiles(large);
  await expect(lab.locator('.pace')).toContainText(/of 50 GB in .*B\/s/);
  const share = () => lab.locator('.controls progress').evaluate(({ value }) => value);
  const before = await share();
  await listIn(lab).fill(sum('a'));
  expect(await share()).toBeGreaterThanOrEqual(before);
  await lab.getByRole('button', { name: 'Cancel' }).click();
  await expect(verdictOf(lab, 'large.iso')).toHaveText('… not hashed yet');
  truncateSync(large, 0);
  await choose(lab, { a: 'a' });
  await expect(verdictOf(lab, 'a')).toHaveText('✓ matches');
  await expect(verdictOf(lab, 'large.iso')).toHaveText('! could not be read');
});
