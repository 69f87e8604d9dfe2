import { expect, test } from '../fixtures.js';

const owners = (lab) =>
  lab.locator('.key-chip').evaluateAll((chips) => chips.map((chip) => chip.dataset.server));

test.use({ reducedMotion: 'reduce' });

test('only the keys of a failed or a new server travel', async ({ open }) => {
  const lab = await open('ring');
  expect(await owners(lab)).toEqual(['B', 'A', 'C', 'A']);
  await lab.getByRole('button', { name: 'Fail B' }).click();
  expect(await owners(lab)).toEqual(['A', 'A', 'C', 'A']);
  await expect(lab.locator('.narration')).toContainText('moves from B to A');
  await lab.getByRole('button', { name: 'Undo the changes' }).click();
  await lab.getByRole('button', { name: 'Add D' }).click();
  expect(await owners(lab)).toEqual(['B', 'A', 'C', 'D']);
  await lab.getByRole('button', { name: 'Step back' }).click();
  expect(await owners(lab)).toEqual(['B', 'A', 'C', 'A']);
  await expect(lab.locator('.narration')).toContainText('D joins');
});

test('virtual nodes level the load, which follows the weights', async ({ open }) => {
  const lab = await open('ring', { servers: 'A, B*2, C' });
  await lab.getByLabel('Virtual nodes for each server').first().fill('500');
  const shares = (await lab.locator('.share').allTextContents()).map(Number.parseFloat);
  for (const [node, fair] of [25, 50, 25].entries()) expect(Math.abs(shares[node] - fair)).toBeLessThan(3);
  await lab.getByLabel('Failed servers').fill('A B C');
  await expect(lab.locator('#failed-note .error')).toContainText('no live node');
});
