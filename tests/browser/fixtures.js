// Serves the built site, and fails any test whose page logs an error or calls another host.
import { test as base, expect } from '@playwright/test';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';

export { expect };

/** Waits until the lab is drawn and has no work running. */
export async function settled(lab) {
  await expect(lab.locator('.frame[aria-busy="false"] > .stage').first()).toBeAttached({ timeout: 90_000 });
  await expect(lab.locator(':is(.details, .banded)[aria-busy="true"]')).toHaveCount(0);
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveFolder(siteFolder, { headers: { 'Access-Control-Allow-Origin': '*' } });
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** What went wrong on the page. A test that expects an entry removes it. */
  faults: [
    async ({ page }, use) => {
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      await page.route(
        (url) => /^https?:$/.test(url.protocol) && url.hostname !== '127.0.0.1',
        (route) => {
          faults.push(`request to ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** `const lab = await open('table', { size: '11' })`: the lab on the playground, with these inputs. */
  open: async ({ page, site }, use) => {
    await use(async (name, inputs) => {
      await page.goto('about:blank');
      await page.goto(`${site}#/${name}${inputs ? `?${new URLSearchParams({ v: 1, ...inputs })}` : ''}`);
      const lab = page.locator(`main hashlab-${name}`).first();
      await settled(lab);
      return lab;
    });
  },
});
