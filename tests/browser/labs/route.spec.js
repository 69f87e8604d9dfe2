import { readFileSync } from 'node:fs';
import { expect, test } from '../fixtures.js';

test('Redis slots, with the tag marked, as a table and as CSV', async ({ open, page }) => {
  const lab = await open('route', { system: 'redis', keys: 'foo\n={foo}.bar' });
  await expect(lab.locator('.picture h3')).toHaveText('Redis Cluster 7.0');
  await expect(lab.locator('.chain mark')).toHaveText('foo');
  await expect(lab.locator('.chain')).toContainText('12182');
  await expect(lab.locator('td.answer')).toHaveText(['10.0.0.3:6379', '10.0.0.3:6379']);
  const saved = page.waitForEvent('download');
  await lab.getByRole('button', { name: 'Export CSV' }).click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain(`"'={foo}.bar",12182,10.0.0.3:6379`);
});

test('a mistake in the block is named by its line, and a long list is counted in full', async ({ open }) => {
  const keys = Array.from({ length: 1200 }, (_, i) => `/page/${i}`).join('\r\n');
  const lab = await open('route', { keys });
  await lab.getByLabel('Servers').fill('upstream u {\n  hash $uri;\n  server a\n}');
  await expect(lab.locator('#servers-note .error')).toContainText('Line 3 does not end with a semicolon');
  await lab.getByLabel('Servers').fill('server a;');
  await expect(lab.locator('.picture')).toContainText('1,200 of 1,200 keys');
});
