import { createHash, createHmac } from 'node:crypto';
import { expect, test } from '../fixtures.js';

const digestIn = (lab, algorithm) => lab.locator(`[data-algorithm=${algorithm}] .value`);
const oracle = (algorithm, data, form = 'hex') => createHash(algorithm).update(data).digest(form);

test('digests follow the text, its format and its line ending', async ({ open }) => {
  const lab = await open('digest');
  await lab.getByRole('button', { name: '这是一个测试文案' }).click();
  await expect(digestIn(lab, 'md5')).toHaveText('2124968af757ed51e71e6abeac04f98d');
  await lab.getByLabel('Text to hash').fill('abc\n');
  await expect(digestIn(lab, 'sha256')).toHaveText(oracle('sha256', 'abc\n'));
  await lab.getByLabel('Line ending').selectOption('crlf');
  await expect(digestIn(lab, 'md5')).toHaveText('c13b6afecf97ea6b38d21a8f5167fa1e');
  await expect(lab.locator('.narration')).toContainText(/5 bytes.*CRLF/s);
  await lab.getByLabel('Text to hash').fill('中文');
  await lab.getByLabel('Read it as').selectOption('gbk');
  await expect(digestIn(lab, 'md5')).toHaveText('bcce109775e8e1972e9f5fcda3e12895');
  await lab.getByLabel('Read it as').selectOption('utf16le');
  await lab.getByLabel('Show as').selectOption('base64');
  await expect(digestIn(lab, 'sha1')).toHaveText(oracle('sha1', Buffer.from('中文', 'utf16le'), 'base64'));
});

test('bad hex is named beside the field, and the last digest stays', async ({ open }) => {
  const lab = await open('digest', { input: 'hex', text: '61 62 63' });
  await lab.getByLabel('Text to hash').fill('abc');
  await expect(lab.locator('#text-note .error')).toContainText('pairs of the digits');
  await expect(digestIn(lab, 'md5')).toHaveText('900150983cd24fb0d6963f7d28e17f72');
});

for (const [text, expected, verdict] of [
  ['abc', oracle('sha512', 'abc').toUpperCase(), /Match: .* SHA-512 /],
  ['abc', `sha384-${oracle('sha384', 'abc', 'base64')}`, /Match: .* SHA-384 /],
  ['abc', '0bee89b07a248e27c83fc3d5951213c1  -', /MD5 of this input with a newline at the end\./],
  ['abc', 'c13b6afecf97ea6b38d21a8f5167fa1e', /newline at the end and with CRLF/],
  ['abc', '53a492debae1c7abf6615813b4b5ca99', /byte order mark/],
  ['中文', 'bcce109775e8e1972e9f5fcda3e12895', /read as GBK/],
  ['abc', oracle('md5', 'abd'), /No match with MD5/],
]) {
  test(`an expected hash is explained: ${verdict}`, async ({ open }) => {
    await expect((await open('digest', { text, expected })).locator('.verdict')).toHaveText(verdict);
  });
}

test('an HMAC key enters no link, snippet, code or event', async ({ open, page }) => {
  const lab = await open('digest');
  await page.evaluate(() =>
    addEventListener('hashlab-change', ({ detail }) => Object.assign(window, { detail })),
  );
  await lab.getByText('All algorithms and HMAC').click();
  await lab.getByLabel('HMAC key').fill('s3cret');
  await expect(digestIn(lab, 'sha256')).toHaveText(
    createHmac('sha256', 's3cret').update('hello').digest('hex'),
  );
  for (const name of ['Share', 'Embed', 'JavaScript']) {
    await lab.getByRole('button', { name, exact: true }).first().click();
    await expect(lab.locator('.panel pre').first()).toContainText('hello');
    await expect(lab.locator('.panel pre').first()).not.toContainText('s3cret');
  }
  const kept = await page.evaluate(() => JSON.stringify([window.detail.state, location.href, localStorage]));
  expect(kept).not.toContain('s3cret');
});

test('an input method neither loses nor doubles characters', async ({ open, page }) => {
  const lab = await open('digest', { text: '' });
  await lab.getByLabel('Text to hash').focus();
  const session = await page.context().newCDPSession(page);
  for (const [spelling, text] of [
    ['zhong', '中'],
    ['wen', '文'],
  ]) {
    await session.send('Input.imeSetComposition', { text: spelling, selectionStart: 3, selectionEnd: 3 });
    await session.send('Input.insertText', { text });
  }
  await expect(lab.getByLabel('Text to hash')).toHaveValue('中文');
  await expect(digestIn(lab, 'md5')).toHaveText('a7bac2239fcdcb3a067903d8077c4a07');
});

test('on a slow device, fast typing loses no character and ends in the right digest', async ({
  open,
  page,
}) => {
  const lab = await open('digest', { text: '', algorithm: 'all' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await lab.getByLabel('Text to hash').pressSequentially('the quick brown fox');
  await expect(digestIn(lab, 'md5')).toHaveText(oracle('md5', 'the quick brown fox'));
  await expect(lab.getByLabel('Text to hash')).toHaveValue('the quick brown fox');
});
