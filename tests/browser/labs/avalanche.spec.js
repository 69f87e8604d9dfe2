import { expect, settled, test } from '../fixtures.js';

test('it opens on two texts one character apart, and counts the bits that differ', async ({ open }) => {
  const digests = ['2124968af757ed51e71e6abeac04f98d', 'bcc2a4bb4373076d494b2223aef9f702'];
  const side = (await open('avalanche')).locator('.side').first();
  await expect(side.locator('.hex .mono')).toHaveText(digests);
  const flipped = (BigInt(`0x${digests[0]}`) ^ BigInt(`0x${digests[1]}`))
    .toString(2)
    .replaceAll('0', '').length;
  await expect(side.locator('.count')).toContainText(`${flipped} of 128`);
});

test('the matrix finds SHA-256 fair everywhere, and CRC-32, which is linear, nowhere', async ({ open }) => {
  const lab = await open('avalanche', { algorithm: 'sha256' });
  await lab.getByLabel('Beside').selectOption('crc32');
  await settled(lab);
  await expect(lab.locator('.fair')).toHaveText([/^100% /, /^0% /]);
});
