import { expect, test } from '../fixtures.js';

test('each way gets a measured rate, and WebCrypto only where it has the digest', async ({ open }) => {
  const lab = await open('race', { algorithms: 'md5,sha256' });
  const [md5, sha256] = await lab.locator('.lane').all();
  await expect(md5.locator('dt')).toHaveText(['One at a time', 'Many at once']);
  await expect(md5).toContainText('WebCrypto does not offer');
  await expect(sha256.locator('dd.mono')).toHaveText(Array(3).fill(/^[1-9][\d.]* [kMG]B\/s$/));
});
