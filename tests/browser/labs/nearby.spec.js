import { expect, test } from '../fixtures.js';

test.use({ reducedMotion: 'reduce' });

const missed = (lab, search) => lab.locator(`[data-search=${search}] .badge.bad`);

test('near a border one cell misses people whom nine find, at a fraction of a scan', async ({ open }) => {
  const lab = await open('nearby');
  await expect(missed(lab, 'own')).toBeVisible();
  await expect(lab.locator('[data-search=nine] .badge')).toHaveText(/^found (\d+) of \1$/);
  const figures = await lab.locator('.bars dd.mono').allTextContents();
  const [own, nine, scan] = figures.map((text) => Number.parseInt(text.replace(',', ''), 10));
  expect(scan).toBe(4000);
  // Nine cells are 5.7% of the town.
  expect(nine).toBeGreaterThan(4000 * 0.045);
  expect(nine).toBeLessThan(4000 * 0.07);
  await expect(lab.locator('.prefix[aria-pressed=true]')).toContainText(`you and ${own} others`);
});

test('dragging to the middle of the cell ends the misses, and the keys bring them back', async ({
  open,
  page,
}) => {
  const lab = await open('nearby', { radius: '280' });
  const plan = lab.locator('.plan').first();
  const { x, y, width, height } = await plan.boundingBox();
  await plan.locator('.handle').hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(missed(lab, 'own')).toHaveCount(0);
  for (let i = 0; i < 5; i++) await plan.press('ArrowUp');
  await expect(missed(lab, 'own')).toBeVisible();
});

test('cells smaller than the radius make nine miss too', async ({ open }) => {
  const lab = await open('nearby');
  await lab.locator('.prefix').first().click();
  await expect(missed(lab, 'nine')).toBeVisible();
  await expect(lab.locator('.narration')).toContainText('Use a shorter hash');
});

test('a point outside the town is refused with the town’s limits', async ({ open }) => {
  const lab = await open('nearby');
  await lab.locator('#point').fill('51.5, 0');
  await expect(lab.locator('#point-note')).toContainText('latitudes 39.88 and 39.96');
});
