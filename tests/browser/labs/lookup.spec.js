import { expect, settled, test } from '../fixtures.js';

test('a million URLs are really searched', async ({ open }) => {
  const lab = await open('lookup');
  await expect(lab.locator('.narration')).toContainText(
    /1,000,000 URLs a scan makes 750,00\d comparisons, and the chained table [01]\.\d\d/,
  );
  await expect(lab.locator('.chart')).toHaveCount(2);
  await lab.getByLabel('URLs seen').fill('2M');
  await expect(lab.locator('#urls-note')).toContainText('1000000');
});

test('a hash names its bucket', async ({ open }) => {
  const lab = await open('lookup', { view: 'bucket' });
  await expect(lab.locator('.sum')).toHaveText('2348275235354 mod 20 = 14');
  await lab.getByLabel('Buckets').fill('100');
  await expect(lab.locator('.reached')).toHaveText(['54', '54']);
});

test('measured probes stand beside the formulas', async ({ open }) => {
  const lab = await open('lookup', { view: 'load' });
  await expect(lab.locator('.card', { hasText: 'Linear probing' })).toContainText(
    /Hit\s+[56]\.\d\d formula 5\.50.*formula 50\.50/s,
  );
});

test('reseeding scatters the picked URLs', async ({ open }) => {
  const lab = await open('lookup', { view: 'spread' });
  const fullest = lab.locator('[data-map=attacked] .value').first();
  await expect(fullest).toHaveText('1,024');
  await lab.getByRole('button', { name: 'Reseed' }).click();
  await settled(lab);
  await expect(fullest).toHaveText(/^\d\d?$/);
  await expect(lab.locator('.narration')).toContainText('Ruby and Python');
});
