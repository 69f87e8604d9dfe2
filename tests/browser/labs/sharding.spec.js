import { expect, settled, test } from '../fixtures.js';

const moved = async (lab, scheme) =>
  Number.parseFloat(await lab.locator(`[data-scheme="${scheme}"] .headline`).textContent());

test('an nginx pool that grows from 8 to 10', async ({ open }) => {
  const lab = await open('sharding');
  expect(await moved(lab, 'modulo')).toBeCloseTo(91, 0);
  await lab.getByRole('button', { name: 'nginx pool: 8 → 10' }).click();
  await expect(lab.locator('.narration')).toContainText('From 8 servers to 10, 20% of the keys must move');
  // A hash keeps its remainder under both 8 and 10 in 8 cases of 40.
  expect(await moved(lab, 'nginx')).toBeCloseTo(80, 0);
  expect(Math.abs((await moved(lab, 'nginx-consistent')) - 20)).toBeLessThan(3);
});

test('keys come from a dropped file, until the user closes it', async ({ open }) => {
  const lab = await open('sharding', { from: 'a', to: 'b', schemes: 'ring' });
  await lab.getByText('Your own keys, and other settings').click();
  const buffer = Buffer.from('\ufeffone\r\n\r\ntwo \r\nthree\r\none\r\n');
  await lab.locator('input[type=file]').setInputFiles({ name: 'keys.txt', mimeType: 'text/plain', buffer });
  await expect(lab.locator('[data-scheme=ring]')).toContainText('3 keys moved');
  await lab.getByRole('button', { name: 'Stop using it' }).click();
  await settled(lab);
  await expect(lab.locator('[data-scheme=ring]')).toContainText('100,000 keys moved');
});
