// What a lab leaves for later or keeps for next time, so that it answers sooner. None of it may cost the reader anything.
import { labNames } from '../support/labs.js';
import { expect, settled } from './fixtures.js';
import { element, test } from './post.js';

const KEY_COUNT = 200;
const keysFrom = (first) => Array.from({ length: KEY_COUNT }, (_, i) => first + 5 * i).join();
const TALL = { keys: keysFrom(1), size: '1024', hash: 'k mod 1024', strategies: 'linear' };

const assign = (lab, inputs) => lab.evaluate((host, all) => void Object.assign(host, all), inputs);
const token = (lab, key) => lab.locator('.token').getByText(String(key), { exact: true });
const scrollTo = (part, block) => part.evaluate((box, edge) => box.scrollIntoView({ block: edge }), block);

/** No pause ever ends, so whatever is drawn from here on is drawn for another reason. */
const stopTimers = (page) => page.clock.pauseAt(Date.now() + 600_000);

test.describe('with a clock that can stop', () => {
  test.beforeEach(({ page }) => page.clock.install());

  const attributes = Object.entries(TALL).map(([name, value]) => `${name}="${value}"`);
  const PLACES = {
    page: ({ open }) => open('table', TALL),
    async post({ post, page }) {
      await post('<div>text</div>'.repeat(20) + element('table', attributes.join(' ')));
      return page.locator('hashlab-table');
    },
    async iframe({ post, page, site }) {
      const address = `${site}frame.html#/table?${new URLSearchParams({ v: 1, ...TALL })}`;
      await post(`<iframe src="${address}" width="340" height="12000"></iframe>`);
      return page.frameLocator('iframe').locator('hashlab-table');
    },
  };

  for (const [place, mount] of Object.entries(PLACES)) {
    test(`a tall picture follows the scrolling of its ${place}, and is whole at rest`, async ({
      open,
      post,
      page,
      site,
    }) => {
      const lab = await mount({ open, post, page, site });
      await settled(lab);
      await stopTimers(page);
      await scrollTo(lab.locator('.table'), 'start');
      await assign(lab, { keys: keysFrom(2) });
      await expect(token(lab, 2)).toBeInViewport();
      await expect(token(lab, 997)).toHaveCount(0);
      await scrollTo(lab.locator('.table'), 'end');
      await expect(token(lab, 997)).toBeInViewport();
      await page.clock.resume();
      await expect(lab.locator('.token')).toHaveCount(KEY_COUNT);
    });
  }

  test('a printout has all that was left for later', async ({ open, page }) => {
    const lab = await open('table', TALL);
    await stopTimers(page);
    await assign(lab, { keys: keysFrom(2) });
    const solved = lab.locator('.solution td').getByText('997', { exact: true });
    await expect(solved).toHaveCount(0);
    await expect(token(lab, 997)).toHaveCount(0);
    await page.pdf();
    await expect(lab.locator('.token')).toHaveCount(KEY_COUNT);
    await expect(solved).toHaveCount(1);
  });

  test('details off screen catch up when they come into sight, or after a pause', async ({ open, page }) => {
    await page.setViewportSize({ width: 1280, height: 400 });
    const lab = await open('java-map', { keys: 'cat' });
    const [details, listed] = [lab.locator('.details'), lab.locator('.details td.key')];
    await expect(details).not.toBeInViewport();
    await stopTimers(page);
    await assign(lab, { keys: 'dog' });
    await expect(lab.locator('.entry')).toHaveText('dog');
    await expect(listed).toHaveText('cat');
    await details.getByRole('button').focus();
    await expect(listed).toHaveText('dog');

    await scrollTo(lab.locator('.heading'), 'start');
    await expect(details).not.toBeInViewport();
    await assign(lab, { keys: 'owl' });
    await expect(listed).toHaveText('dog');
    await page.clock.resume();
    await expect(listed).toHaveText('owl');
  });

  test('a long row of bytes is drawn in turns, and ends as the latest text', async ({ open, page }) => {
    const lab = await open('git', { file1: 'a', object: 'blob1' });
    const cellsOf = (letter) => lab.locator('.bytes .key', { hasText: letter });
    await stopTimers(page);
    await assign(lab, { file1: 'x'.repeat(600) });
    await expect(cellsOf('x')).toHaveCount(200);
    await assign(lab, { file1: 'y'.repeat(550) });
    await page.clock.resume();
    await expect(cellsOf('y')).toHaveCount(550);
    await expect(cellsOf('x')).toHaveCount(0);
  });
});

test('on a slow device, computing and drawing are separate tasks', async ({ open }) => {
  const lab = await open('java-map', { keys: 'cat' });
  const meanwhile = await lab.evaluate(async (host) => {
    let time = performance.now();
    performance.now = () => (time += 100);
    const nextTask = new Promise((resolve) => setTimeout(resolve));
    host.keys = 'dog';
    await nextTask;
    const find = (selector) => host.shadowRoot.querySelector(selector);
    return [find('.frame').ariaBusy, find('.entry').textContent];
  });
  expect(meanwhile).toEqual(['true', 'cat']);
  await settled(lab);
  await expect(lab.locator('.entry')).toHaveText('dog');
});

test('short jobs share a worker, which ends when no more come', async ({ open, page }) => {
  await page.clock.install();
  const lab = await open('collisions', { bits: '8' });
  await stopTimers(page);
  await expect.poll(() => page.workers()).toHaveLength(0);
  let started = 0;
  page.on('worker', () => started++);
  for (const text of ['one', 'two', 'three']) {
    await assign(lab, { text });
    await expect(lab.locator('.pair .key').first()).toContainText(text);
  }
  expect(started).toBe(1);
  await page.clock.fastForward(60_000);
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('after a key, nothing moves at the pace of a step', async ({ open }) => {
  const pacedIn = (lab) =>
    lab.locator('.frame').evaluate((frame) => {
      frame.style.setProperty('--step-time', '10000s');
      const isPaced = (style) => /\d{4}s/.test(style.transitionDuration + style.animationDuration);
      return [...frame.querySelectorAll('*')]
        .filter((part) => isPaced(getComputedStyle(part)))
        .map((part) => `${part.localName}.${part.classList}`);
    });
  const moving = [];
  for (const name of labNames) {
    const lab = await open(name);
    if ((await pacedIn(lab)).length === 0) continue;
    moving.push(name);
    const field = lab.locator('.field :is(input[type=text], textarea):visible').first();
    await field.fill(`${await field.inputValue()} `);
    await settled(lab);
    expect(await pacedIn(lab), name).toEqual([]);
  }
  expect(moving).toContain('table');
});
