import { referenceCases } from '../../support/reference.js';
import { expect, test } from '../fixtures.js';

const panel = (lab, strategy) => lab.locator(`[data-strategy=${strategy}]`);
const expectSlots = (lab, strategy, slots) =>
  expect(panel(lab, strategy).getByRole('img')).toHaveAccessibleName(new RegExp(`\\. ${slots}$`));

test('it opens on one collision, and steps both tables together', async ({ open }) => {
  const lab = await open('table');
  await expectSlots(lab, 'chaining', '0: 14; 2: 23, 2; 4: 32; 6: 20');
  await expectSlots(lab, 'linear', '0: 14; 2: 23; 3: 2; 4: 32; 6: 20');
  await expect(panel(lab, 'linear').locator('.value')).toHaveText(['5/8', '6', '6/5', '15/7']);
  await lab.getByRole('slider', { name: 'Step' }).fill('8');
  await expect(lab.locator('.narration')).toContainText('2 mod 7 = 2, taken by 23, try 3');
  await expect(lab.locator('[aria-current=step]')).toHaveText([/for each node/, /\(h \+ i\) mod m/]);
  await expectSlots(lab, 'linear', '0: 14; 2: 23; 4: 32');
  const travelling = await panel(lab, 'linear').locator('.visitor').elementHandle();
  await lab.getByRole('button', { name: 'Step forward' }).click();
  await expectSlots(lab, 'linear', '0: 14; 2: 23; 3: 2; 4: 32');
  expect(await travelling.evaluate((key) => key.isConnected)).toBe(true);
});

test('the recorded exercises come out right', async ({ open }) => {
  for (const { options, insert, delete: deleted, ...answers } of referenceCases('table_exercises')) {
    const operations = deleted.map((key) => `delete ${key}`).join();
    const lab = await open('table', {
      size: options.size,
      hash: options.hash,
      strategies: options.strategy,
      keys: insert.join('、'),
      operations,
    });
    await expect(lab.locator('.picture .value')).toContainText([answers.asl_success, answers.asl_failure]);
    await expect(lab.locator('.solution')).toContainText(`= ${answers.asl_failure}`);
  }
});

test('a deleted key leaves a tombstone, which the next key reuses', async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lab = await open('table');
  await lab.getByLabel('Key', { exact: true }).fill('23');
  await lab.getByRole('button', { name: 'Delete', exact: true }).click();
  await expectSlots(lab, 'linear', '0: 14; 2: DEL; 3: 2; 4: 32; 6: 20');
  await lab.getByLabel('Key', { exact: true }).fill('-5');
  await lab.getByRole('button', { name: 'Insert', exact: true }).click();
  await expectSlots(lab, 'linear', '0: 14; 2: -5; 3: 2; 4: 32; 6: 20');
  await expect(lab.getByLabel('Further operations')).toHaveValue('delete 23, insert -5');
});

test('a bad formula, a full table and a cycle are each named', async ({ open }) => {
  const lab = await open('table');
  await lab.getByLabel('Hash H(k)').fill('k mod ?');
  await expect(lab.locator('#hash-note')).toContainText('character 7');
  await expectSlots(lab, 'linear', '0: 14; 2: 23; 3: 2; 4: 32; 6: 20');
  await lab.getByLabel('Hash H(k)').fill('k mod 4');
  await lab.getByLabel('Size m').fill('4');
  await expect(lab.locator('#keys-note')).toContainText('full, so 20 has no slot');
  await lab.getByRole('button', { name: 'A probe cycle' }).click();
  await expect(panel(lab, 'quadratic')).toContainText('32 cycles');
  await expect(lab.locator('.error')).toHaveCount(0);
});

test('every step of growth, strings and refusals is narrated', async ({ open }) => {
  const strategies = 'chaining-head,double';
  for (const inputs of [
    { keys: 'Aa BB -3 Aa', size: '3', hash: 'k mod 3', growAt: '70%', operations: 'delete Aa, find C#' },
    { keys: '0 2 4 1 3', size: '2', hash: 'k mod 2', stepHash: 'k', operations: 'find 6' },
  ]) {
    const lab = await open('table', { ...inputs, strategies });
    const sentences = await lab.evaluate(async (element) => {
      const all = [];
      for (let step = element.step; step >= 0; step--) {
        element.step = step;
        await new Promise((resolve) => setTimeout(resolve));
        all.push(element.shadowRoot.querySelector('.narration').textContent);
      }
      return all.join('\n');
    });
    expect(sentences).not.toMatch(/undefined|NaN|null/);
    expect(sentences).toMatch(inputs.growAt ? /2112 mod 7 = 5, BB moves from old slot 0/ : /2 cycles/);
  }
});

test('practice names a mistake, and takes the right answers', async ({ open }) => {
  // Exercise 1: 13 slots and 3k mod 11, with the keys 84, 1, 31, 73, 59, 66 and 48; then 84 is deleted.
  const lab = await open('table', { mode: 'practice' });
  const choose = (slot) => lab.getByRole('button', { name: `Slot ${slot}`, exact: true }).click();
  for (const slot of [10, 3, 5, 0]) await choose(slot);
  await expect(lab.locator('.narration')).toContainText('wrapped at the modulus 11');
  for (const slot of [11, 1, 0, 2]) await choose(slot);
  await lab.getByLabel('failed search').fill('22/11');
  await expect(lab.locator('.verdict').last()).toContainText('forgot the tombstone');
  await lab.getByLabel('failed search').fill('24/11');
  await lab.getByLabel('successful search').fill('1.33');
  await expect(lab.locator('.narration')).toContainText('Both averages are right');
  await lab.getByRole('button', { name: 'Show the solution' }).click();
  await expect(lab.locator('.solution')).toContainText('24/11');
});
