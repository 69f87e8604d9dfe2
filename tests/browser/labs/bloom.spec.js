import { expect, test } from '../fixtures.js';

const captions = (lab) => lab.locator('.item .caption');

test('it opens on a hit, a certain miss and a false positive, which more bits cure', async ({ open }) => {
  const lab = await open('bloom');
  await expect(lab.locator('.item .name')).toHaveText(['张三', '张三', '李四', '王五']);
  await expect(captions(lab)).toHaveText(['added', 'present', 'surely absent', '✕ false positive']);
  await expect(lab.locator('.cell.bit')).toHaveCount(8);
  await expect(lab.locator('.narration')).toContainText('caused by 张三');
  await lab.getByRole('button', { name: 'More bits and hashes' }).click();
  await expect(captions(lab).last()).toHaveText('surely absent');
});

test('the button finds a false positive, or says that there is none', async ({ open }) => {
  const lab = await open('bloom', { bits: '32', hashes: '2', tests: '' });
  await lab.getByRole('button', { name: 'Find a false positive' }).click();
  await expect(captions(lab)).toHaveText(['added', '✕ false positive']);
  await lab.getByLabel('Add', { exact: true }).fill('');
  await lab.getByRole('button', { name: 'Find a false positive' }).click();
  await expect(lab.getByText('None among')).toBeVisible();
});

test('deleting loses an item that the counting filter keeps', async ({ open }) => {
  const lab = await open('bloom');
  await lab.getByRole('button', { name: 'Why not delete?' }).click();
  await expect(captions(lab).last()).toHaveText('✕ lost');
  await expect(lab.locator('.narration')).toContainText('The counting filter says present, rightly');
});
