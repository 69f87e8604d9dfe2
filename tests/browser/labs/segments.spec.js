import { expect, test } from '../fixtures.js';

const finishingTicks = async (lab) =>
  (await lab.getByText(/^done in/).allInnerTexts()).map((text) => Number(/\d+/.exec(text)));

test('segments finish sooner with the same keys, unless every write goes to one key', async ({ open }) => {
  const lab = await open('segments', { writers: '8', segments: '16' });
  const [oneLock, segmented] = await finishingTicks(lab);
  expect(segmented * 2).toBeLessThan(oneLock);
  for (const run of await lab.locator('.run').all()) {
    await expect(run.locator('.writing')).toHaveCount(40);
    const loads = await run.locator('.loads .used').allInnerTexts();
    expect(loads.reduce((sum, load) => sum + Number(load), 0)).toBe(40);
  }
  await lab.getByLabel('Writes to one hot key').fill('100');
  expect(new Set(await finishingTicks(lab)).size).toBe(1);
});

test('it says that the writers are simulated, and what Java 8 does', async ({ open }) => {
  const lab = await open('segments');
  await expect(lab.locator('.picture')).toContainText('seeded simulation');
  await expect(lab.locator('.details')).toContainText(/Java 8.*lock single buckets/);
});
