import { referenceCases } from '../../support/reference.js';
import { expect, test } from '../fixtures.js';

test('it follows a recorded Redis run step by step', async ({ open }) => {
  const [{ seed_hex: seed, steps }] = referenceCases('redis_dict');
  const commands = steps.map(({ op, key }) => `${op} ${key}`).join(' ');
  const lab = await open('rehash', { seed, commands, count: '100', step: '0' });
  const redis = lab.locator('.incremental .buckets');
  for (const { size, used, rehashidx } of steps) {
    await lab.getByRole('button', { name: 'Step forward' }).click();
    await expect(redis).toContainText(`Table 0: size ${size[0]}, used ${used[0]}`);
    await expect(redis.locator('.pointer')).toHaveCount(rehashidx < 0 ? 0 : 1);
    if (rehashidx < 0) continue;
    await expect(redis).toContainText(`Table 1: size ${size[1]}, used ${used[1]}`);
    await expect(redis).toContainText(`rehashidx = ${rehashidx}`);
  }
});

test('with a million keys, only stopping the world has a spike', async ({ open }) => {
  const lab = await open('rehash', { count: '1M' });
  const figures = lab.locator('.details .stats .value');
  await expect(figures).toHaveCount(2, { timeout: 60_000 });
  const [atOnce, incremental] = (await figures.allInnerTexts()).map((text) =>
    Number(text.replaceAll(',', '')),
  );
  expect(atOnce).toBeGreaterThan(2 ** 19);
  expect(incremental).toBeLessThan(40);
});
