// The page around the labs, and the playground in one file.
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';
import { labNames } from '../support/labs.js';
import { expect, settled, test } from './fixtures.js';

const shown = (page) => page.locator('main .lab > *');

test('the course runs through every lab, from disk with no network', async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL('dist/hashlab.html').href);
  const visited = [];
  for (;;) {
    await expect(page.locator('.course')).toContainText(`Lab ${visited.length + 1} of`);
    await settled(shown(page));
    await expect(shown(page).locator('.error')).toHaveCount(0);
    visited.push(await shown(page).evaluate((lab) => lab.localName.replace('hashlab-', '')));
    if ((await page.locator('a[rel=next]').count()) === 0) break;
    await page.locator('a[rel=next]').click();
  }
  expect(visited.sort()).toEqual(labNames.toSorted());
});

test('typed text stays out of the address and storage, and survives a visit to another lab', async ({
  page,
  site,
}) => {
  await page.goto(site);
  await page.getByLabel('Text to hash').fill('a secret');
  expect(
    await page.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage])),
  ).not.toContain('secret');
  await page.getByRole('link', { name: 'Hash tables' }).click();
  await settled(page.locator('hashlab-table'));
  await page.goBack();
  await expect(page.getByLabel('Text to hash')).toHaveValue('a secret');
});

test('language and theme are remembered', async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole('button', { name: 'Dark' }).click();
  await page.getByRole('button', { name: '中文' }).click();
  await expect(shown(page).locator('h2')).toContainText('指纹');
  await page.reload();
  await expect(shown(page).locator('h2')).toContainText('指纹');
  await expect(shown(page).locator('.frame')).toHaveCSS('color-scheme', 'dark');
});

test('on a phone, the first screen has a digest and the menu leads to a lab', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(site);
  await expect(page.locator('[data-algorithm=md5] .value')).toBeInViewport();
  await page.getByRole('button', { name: 'Labs' }).click();
  await page.getByRole('link', { name: 'Hash tables' }).click();
  await expect(page.locator('hashlab-table h2')).toBeInViewport();
});

test('under a sub-path, the example post works and its snippets point there', async ({ page }) => {
  const server = await serveFolder(dirname(siteFolder));
  await page.goto(`${server.url}site/post.html`);
  for (const name of ['table', 'simhash', 'geohash', 'digest']) {
    await page.locator(`hashlab-${name}`).scrollIntoViewIfNeeded();
    await settled(page.locator(`hashlab-${name}`));
  }
  await page.locator('hashlab-digest').getByRole('button', { name: 'Embed', exact: true }).click();
  await expect(page.getByRole('group', { name: 'HTML', exact: true })).toContainText(
    `${server.url}site/embed/hashlab.js`,
  );
  server.close();
});
