import { expect, test } from '../fixtures.js';

const marks = (lab, kind) => lab.locator(`svg[role=img] .mark.${kind}`).count();

test('the filter cuts wasted reads to its error rate, and stops no real key', async ({ open }) => {
  const lab = await open('cache-shield');
  const [wasted, real] = [await marks(lab, 'wasted'), await marks(lab, 'exists')];
  expect(await marks(lab, 'missing')).toBe(0);
  await lab.getByLabel('Bloom filter on').check();
  expect(await marks(lab, 'wasted')).toBeLessThan(wasted / 8);
  expect(await marks(lab, 'exists')).toBe(real);
  const totals = await lab.locator('.bars .mono').allInnerTexts();
  const [without, shielded, needed] = totals.map((text) => Number(text.replace(',', '')));
  expect((without - needed) / 20_000).toBeCloseTo(0.7, 1);
  expect((shielded - needed) / (without - needed)).toBeGreaterThan(0.02);
  expect((shielded - needed) / (without - needed)).toBeLessThan(0.03);
});

test('each setting says what a false positive costs', async ({ open }) => {
  const lab = await open('cache-shield');
  for (const [name, cost] of [
    ['Skip disk reads', 'needless disk read'],
    ['A crawler’s seen URLs', 'never fetches the page'],
    ['A spam list', 'that message is lost'],
  ]) {
    await lab.getByRole('button', { name }).click();
    await expect(lab.locator('.details')).toContainText(cost);
  }
});
