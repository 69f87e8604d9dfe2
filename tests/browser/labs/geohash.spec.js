import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, settled, test } from '../fixtures.js';

test.use({ reducedMotion: 'reduce' });

const STRIP = {
  type: 'Polygon',
  coordinates: JSON.parse('[[[179,10],[-179,10],[-179,11],[179,11],[179,10]]]'),
};
const fieldOf = (lab, name) => lab.locator(`#${name}`);
const viewOf = (lab) => lab.evaluate((element) => element.view);

async function clickOn(page, label) {
  const { x, y, width, height } = await label.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test('opens on wx4er with its neighbours, children, size and surroundings', async ({ open, page }) => {
  const lab = await open('geohash');
  const around = ['wx4ex', 'wx4g8', 'wx4g2', 'wx4g0', 'wx4ep', 'wx4en', 'wx4eq', 'wx4ew'];
  await expect(lab.locator('.cell-label.slot')).toHaveText(around);
  await expect(lab.locator('.child')).toHaveText([...'0123456789bcdefghjkmnpqrstuvwxyz']);
  await expect(lab.locator('.tag')).toHaveText(/wx4er · 3\.75 × 4\.89\skm/);
  await expect(lab.locator('.cities').first()).toContainText('Beijing');
  expect(await page.evaluate(() => 'L' in window)).toBe(false);

  await clickOn(page, lab.locator('.child').getByText('k'));
  await expect(fieldOf(lab, 'cell')).toHaveValue('wx4erk');
  await lab.getByTitle('Go to wx4', { exact: true }).click();
  await clickOn(page, lab.locator('.cell-label').getByText('wx5'));
  await expect(fieldOf(lab, 'cell')).toHaveValue('wx5');
});

test('steps through the halvings of 39.3817, 116.4', async ({ open }) => {
  const lab = await open('geohash');
  await lab.getByRole('button', { name: 'The point 39.3817, 116.4', pressed: false }).click();
  await expect(lab.locator('.axes .lat dd')).toHaveText('1011100000');
  await expect(lab.getByRole('button', { pressed: true })).toHaveText('The point 39.3817, 116.4');
  const scrubber = lab.locator('.scrubber input');
  await scrubber.fill('4');
  await expect(lab.locator('.narration')).toHaveText(
    'Latitude [0, 90]: 39.3817 < 45, so keep the southern half and write 0.',
  );
  await expect(lab.locator('.tag')).toHaveText('45°');
  await expect(lab.locator('.alphabet .hash')).toHaveText(['28w', '29x']);
  await scrubber.fill('6');
  await expect(lab.locator('.narration')).toContainText('11100 = 28, which is w');
});

test('keeps the picture and the text on bad input', async ({ open }) => {
  const lab = await open('geohash');
  await fieldOf(lab, 'cell').fill('wx4ea');
  await expect(lab.locator('#cell-note')).toContainText('Letter 5 is "a"');
  await fieldOf(lab, 'point').fill('91, 100');
  await expect(lab.locator('#point-note')).toContainText('Latitude runs from -90 to 90');
  await expect(fieldOf(lab, 'point')).toHaveValue('91, 100');
  await expect(lab.locator('.tag')).toContainText('wx4er');
  await fieldOf(lab, 'point').fill('42°36′N 5°36′W');
  await expect(fieldOf(lab, 'cell')).toHaveValue('ezs42');
  await expect(lab.locator('.error')).toHaveCount(0);
});

test('draws neighbours over the antimeridian, at a pole and at twelve letters', async ({ open }) => {
  const lab = await open('geohash', { cell: 'xzrbx' });
  await expect(lab.locator('.cell-label.slot').getByText('8p208')).toBeVisible();
  await fieldOf(lab, 'cell').fill('u');
  await expect(lab.locator('.cell-label.slot')).toHaveText(['v', 't', 's', 'e', 'g']);
  await fieldOf(lab, 'cell').fill('u4pruydqqvj0');
  await expect(lab.locator('.cell-label.slot')).toHaveCount(8);
});

test('leaves the wheel to the page until it is used; then the grid follows the zoom', async ({
  open,
  page,
}) => {
  const lab = await open('geohash');
  const surface = lab.locator('.surface');
  await expect(lab.locator('.tag')).toBeVisible();
  await surface.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await viewOf(lab)).toBe('');

  await surface.focus();
  await page.mouse.wheel(0, 300);
  await expect(lab.locator('.cell-label').getByText('wx4f', { exact: true })).toBeVisible();
  const view = await viewOf(lab);
  const labels = await lab.locator('.cell-label').allTextContents();
  const shared = await open('geohash', { view });
  await expect(shared.locator('.cell-label')).toHaveText(labels);
  await shared.getByRole('button', { name: 'Back to the subject' }).click();
  await expect(shared.locator('.child')).toHaveCount(32);
  await surface.press('Enter');
  await expect(fieldOf(shared, 'cell')).toHaveValue(/^wx4er.$/);
});

test('works again after it is removed and added', async ({ open, page }) => {
  const lab = await open('geohash');
  await expect(lab.locator('.tag')).toBeVisible();
  await lab.evaluate(async (element) => {
    const { parentNode, nextSibling } = element;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    parentNode.insertBefore(element, nextSibling);
  });
  await expect(lab.locator('.leaflet-map-pane')).toHaveCount(1);
  await clickOn(page, lab.locator('.child').getByText('k'));
  await expect(fieldOf(lab, 'cell')).toHaveValue('wx4erk');
});

test('asks for tiles only from the address that the reader has agreed to', async ({ open }) => {
  const asked = [];
  const mock = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('Content-Type', 'image/svg+xml');
    response.end('<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>');
  });
  await new Promise((resolve) => mock.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${mock.address().port}`;
  try {
    const lab = await open('geohash', {
      tileUrl: `http://${host}/first/{z}/{x}/{y}`,
      tileCredit: '<b>Mock</b>',
    });
    await expect(lab.locator('.tag')).toBeVisible();
    await lab.getByText('Street map').click();
    const consent = lab.getByRole('button', { name: `Load streets from ${host}` });
    await expect(consent).toBeVisible();
    expect(asked).toEqual([]);

    await consent.click();
    await expect(lab.locator('.credit')).toHaveText('<b>Mock</b>');
    // The tile that holds the cell's centre, by the usual formula.
    await expect.poll(() => asked).toContain('/first/12/3371/1551');
    await expect(lab.locator('.child')).toHaveCount(32);

    await lab.evaluate(
      (element, url) => element.setAttribute('tile-url', url),
      `http://${host}/second/{z}/{x}/{y}`,
    );
    await expect(consent).toBeVisible();
    await expect(lab.locator('.leaflet-tile')).toHaveCount(0);
    expect(asked.filter((path) => !path.startsWith('/first/'))).toEqual([]);
  } finally {
    mock.closeAllConnections();
    mock.close();
  }
});

test('covers a dropped file, asks which way a long edge runs, and saves the cells', async ({
  open,
  page,
}) => {
  const lab = await open('geohash', { coverPrecision: '2' });
  await lab.getByText('Cover your own GeoJSON').click();
  // Long enough to stay out of the field.
  const text = `\ufeff${JSON.stringify(STRIP)}${'\r\n'.repeat(6000)}`;
  await lab
    .locator('input[type=file]')
    .setInputFiles({ name: 'strip.geojson', mimeType: '', buffer: Buffer.from(text) });
  await expect(lab.locator('#longEdges-note')).toContainText('179 → -179');
  await fieldOf(lab, 'longEdges').selectOption('wrap');
  await expect(lab.locator('.details p').first()).toHaveText('81 xc');

  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      lab.getByRole('button', { name }).click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  };
  expect(await saved('Save as a list')).toBe('81\nxc\n');
  const { features } = JSON.parse(await saved('Save as GeoJSON'));
  expect(features.map(({ properties }) => properties.geohash)).toEqual(['81', 'xc']);

  await fieldOf(lab, 'coverPrecision').selectOption('9');
  await expect(lab.locator('#coverPrecision-note')).toContainText('over 500,000 cells');
  await fieldOf(lab, 'shape').fill('{"type":"Polygon","coordinates":[[[39.9,116.4]]]}');
  await expect(lab.locator('#shape-note')).toContainText(
    'At coordinates[0][0]: Expected [longitude, latitude]',
  );
  await lab.getByRole('button', { name: 'Remove the shape' }).click();
  await settled(lab);
  await expect(lab.locator('.tag')).toContainText('wx4er');
});
