import { referenceCases } from '../../support/reference.js';
import { expect, test } from '../fixtures.js';

test('a recorded tree is drawn with Java’s colours, left to right in key order', async ({ open }) => {
  const recorded = referenceCases('java_hashmap').find(
    (one) => one.then_remove.length > 4 && one.trees_key_colour_left_right[9],
  );
  const lab = await open('java-map', {
    keys: recorded.put.join(),
    removals: recorded.then_remove.join(),
    laterKeys: recorded.then_put.join(),
  });
  const inOrder = (node, depth) =>
    node ? [...inOrder(node[2], depth + 1), [node[0], node[1], depth], ...inOrder(node[3], depth + 1)] : [];
  const drawn = await lab.locator('.buckets .entry').evaluateAll((entries) =>
    entries.map((entry) => {
      const { e: x, f: y } = new DOMMatrix(entry.style.transform);
      return {
        x,
        y,
        key: entry.querySelector('title, text').textContent,
        color: entry.matches('.red') ? 'R' : 'B',
      };
    }),
  );
  const levels = [...new Set(drawn.map(({ y }) => y))].sort((a, b) => a - b);
  expect(drawn.sort((a, b) => a.x - b.x).map(({ key, color, y }) => [key, color, levels.indexOf(y)])).toEqual(
    inOrder(recorded.trees_key_colour_left_right[9], 0),
  );
});

test('the steps show the arithmetic, and a tree going back to a list', async ({ open }) => {
  const lab = await open('java-map', { keys: 'Aa BB', step: '3' });
  await expect(lab.locator('.narration')).toContainText(
    'put(BB): the spread hash is 2112, and 2112 & 15 = bucket 0',
  );
  await lab.getByRole('button', { name: 'Step forward' }).click();
  await expect(lab.locator('.narration')).toContainText('A collision');
  await lab.getByRole('button', { name: 'A tree becomes a list' }).click();
  await expect(lab.locator('.buckets .black')).toHaveCount(0);
  await lab.getByRole('button', { name: 'Step back' }).click();
  await expect(lab.locator('.narration')).toContainText('goes back to a list');
});

test('256 buckets are drawn, and a bad key is named beside its field', async ({ open }) => {
  const keys = Array.from({ length: 150 }, (_, index) => index * 7).join(' ');
  const lab = await open('java-map', { keys, keyType: 'Integer' });
  const numbers = (await lab.locator('.cells text').allTextContents()).join(' ').split(' ').map(Number);
  expect(numbers.sort((a, b) => a - b)).toEqual([...Array(256).keys()]);
  await lab.getByLabel('Then remove').fill('seven');
  await expect(lab.locator('#removals-note .error')).toContainText('"seven"');
  await expect(lab.locator('.buckets .entry')).toHaveCount(150);
});
