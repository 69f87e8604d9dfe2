// Labs inside somebody else's page.
import { gzipSync } from 'node:zlib';
import { labNames } from '../support/labs.js';
import { expect, settled } from './fixtures.js';
import { element, test } from './post.js';

const MD5_ABC = '900150983cd24fb0d6963f7d28e17f72';
const md5In = (lab) => lab.locator('[data-algorithm=md5] .value');
const stepOf = (lab) => lab.evaluate((host) => host.step);

test('all labs share one unfriendly post, shift nothing and take nothing', async ({ post, page, site }) => {
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      const inHostPage = ({ node }) => node?.getRootNode() === document;
      for (const entry of list.getEntries()) if (entry.sources.some(inHostPage)) window.shift += entry.value;
    }).observe({ type: 'layout-shift', buffered: true });
  });
  const script = (query) => `<script type="module" src="${site}embed/hashlab.js${query}"></script>`;
  const head = `<link rel="stylesheet" href="${site}embed/hashlab.css">${script('')}${script('?again')}`;
  const address = await post(labNames.map((name) => `<div>text</div>${element(name)}`).join(''), { head });
  const host = () =>
    page.evaluate(() => [
      location.href,
      document.activeElement.localName,
      history.length,
      document.head.children.length,
      document.body.offsetHeight,
    ]);
  const before = await host();
  await expect(page.locator('.frame > .stage')).toHaveCount(labNames.length);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  for (const name of labNames) {
    const lab = page.locator(`hashlab-${name}`);
    await lab.scrollIntoViewIfNeeded();
    await settled(lab);
    await expect(lab.locator('.error'), name).toHaveCount(0);
    await expect(lab.locator('.heading p')).toHaveCSS('font-size', '16px');
    expect(await lab.locator('.container').evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(
      0,
    );
  }
  expect(await host()).toEqual(before);
  expect(before.slice(0, 2)).toEqual([address, 'body']);
  expect(await page.evaluate(() => window.shift)).toBe(0);

  await page.evaluate(async () => {
    const main = document.querySelector('main');
    main.remove();
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.body.append(main);
  });
  for (const name of labNames) {
    const lab = page.locator(`hashlab-${name}`);
    await lab.locator('.presets button').nth(1).click();
    await settled(lab);
    await expect(lab.locator('.error'), name).toHaveCount(0);
  }
});

test('attributes and properties set the state, and an event reports the reader’s changes', async ({
  post,
  page,
}) => {
  await post(element('digest', 'text="abc" algorithm="MD5"'));
  const lab = page.locator('hashlab-digest');
  await expect(lab.locator('.value')).toHaveText([MD5_ABC]);
  await lab.evaluate((host) => host.setAttribute('text', 'ä'));
  await expect(md5In(lab)).toHaveText('8419b71c87a225a2c70b50486fbee545');
  await lab.evaluate((host) => Object.assign(host, { text: 'abc\r\n' }).text);
  await expect(md5In(lab)).toHaveText('c13b6afecf97ea6b38d21a8f5167fa1e');

  await page.evaluate(() =>
    addEventListener('hashlab-change', ({ detail }) => Object.assign(window, { detail })),
  );
  await lab.getByLabel('Text to hash').fill('typed');
  expect(
    await page.evaluate(() => [window.detail.state.text, document.querySelector('hashlab-digest').text]),
  ).toEqual(['typed', 'typed']);
});

test('a property set before the code has loaded counts', async ({ post, page }) => {
  await post('');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('hashlab-digest'), { text: 'abc' })),
  );
  await expect(md5In(page)).toHaveText(MD5_ABC);
});

test('a bad attribute is explained, even in a bare picture', async ({ post, page }) => {
  await post(element('digest', 'algorithm="md6" picture-only'));
  await expect(page.getByRole('alert')).toContainText('got "md6"');
});

test('language and theme follow the page unless set', async ({ post, page }) => {
  await post(element('digest') + element('digest', 'lang="en" theme="dark"'), { lang: 'zh-Hans' });
  const [first, second] = await page.locator('hashlab-digest').all();
  await expect(first.locator('h2')).toContainText('指纹');
  await expect(second.locator('h2')).toContainText('fingerprint');
  await expect(first.locator('.frame')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(second.locator('.frame')).toHaveCSS('color-scheme', 'dark');
  await page.evaluate(() => {
    document.documentElement.lang = 'en';
    document.body.style.setProperty('--hashlab-hash', 'rgb(1, 2, 3)');
  });
  await expect(first.locator('h2')).toContainText('fingerprint');
  await expect(md5In(first)).toHaveCSS('color', 'rgb(1, 2, 3)');
});

test('step and picture-only show one still; autoplay waits until the lab is on screen', async ({
  post,
  page,
}) => {
  await post(
    element('table', 'step="3" picture-only') + '<div>text</div>'.repeat(40) + element('table', 'autoplay'),
  );
  const [still, playing] = await page.locator('hashlab-table').all();
  await settled(still);
  expect(await stepOf(still)).toBe(3);
  await expect(still.locator('input, button.icon, h2')).toHaveCount(0);
  await page.waitForTimeout(2000);
  expect(await stepOf(playing)).toBe(0);
  await playing.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(playing)).toBeGreaterThan(0);
});

test('the player obeys the keyboard only where it has the focus', async ({ post, page }) => {
  await post(element('table', 'step="2"'));
  const lab = page.locator('hashlab-table');
  await settled(lab);
  await page.keyboard.press('ArrowRight');
  expect(await stepOf(lab)).toBe(2);
  await lab.locator('.picture').press('ArrowRight');
  expect(await stepOf(lab)).toBe(3);
  await lab.locator('.picture').press('Home');
  expect(await stepOf(lab)).toBe(0);
});

test('a lab whose worker cannot start says so, and works once it can', async ({ post, page }) => {
  await post('');
  await page.evaluate(() => {
    const RealWorker = Worker;
    window.Worker = class extends RealWorker {
      constructor() {
        super(URL.createObjectURL(new Blob(['throw new Error("broken")'])));
        window.Worker = RealWorker;
      }
    };
    document.body.append(document.createElement('hashlab-lookup'));
  });
  const lab = page.locator('hashlab-lookup');
  await expect(lab.getByRole('alert')).toContainText('broken');
  await lab.locator('.presets button').first().click();
  await settled(lab);
  await expect(lab.getByRole('alert')).toHaveCount(0);
});

test('a thousand mounts leave no lab behind', async ({ post, page }) => {
  await post('');
  await page.evaluate(async (names) => {
    window.mounted = [];
    for (let round = 0; round < 1000 / names.length; round++) {
      for (const name of names) {
        const lab = document.body.appendChild(document.createElement(`hashlab-${name}`));
        while (!lab.shadowRoot?.querySelector('.stage')) await new Promise((resolve) => setTimeout(resolve));
        lab.remove();
        window.mounted.push(new WeakRef(lab));
      }
    }
  }, labNames);
  const alive = async () => {
    await page.requestGC();
    const names = await page.evaluate(() => window.mounted.flatMap((lab) => lab.deref()?.localName ?? []));
    // An engine's caches may keep the latest of each kind.
    return names.filter((name, index) => names.indexOf(name) !== index);
  };
  await expect.poll(alive).toEqual([]);
});

async function gzipTransferred(page, load) {
  const bodies = [];
  page.on('response', (response) => /^http/.test(response.url()) && bodies.push(response.body()));
  await settled(await load());
  await page.waitForLoadState('networkidle');
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test('a post with one table lab transfers at most 75 kB gzip', async ({ post, page }) => {
  const load = () => post(element('table')).then(() => page.locator('hashlab-table'));
  expect(await gzipTransferred(page, load)).toBeLessThanOrEqual(75_000);
});

test('the first screen transfers at most 120 kB gzip', async ({ page, open }) => {
  expect(await gzipTransferred(page, () => open('digest'))).toBeLessThanOrEqual(120_000);
});
