import { expect, test } from '../fixtures.js';

test('commands get Redis’s replies, and the arrow keys bring them back', async ({ open }) => {
  const lab = await open('bloom-console');
  const prompt = lab.getByRole('textbox', { name: 'Command', exact: true });
  for (const [command, reply] of [
    ['BF.ADD newFilter foo', '(integer) 1'],
    ['BF.EXISTS newFilter foo', '(integer) 1'],
    ['BF.EXISTS newFilter foo2', '(integer) 0'],
  ]) {
    await prompt.fill(command);
    await prompt.press('Enter');
    await expect(lab.locator('.exchange').last()).toHaveText(`redis> ${command}\n${reply}`);
  }
  await expect(lab.locator('.exchange').last()).toBeInViewport();
  await prompt.fill('half typed');
  await prompt.press('ArrowUp');
  await prompt.press('ArrowUp');
  await expect(prompt).toHaveValue('BF.EXISTS newFilter foo');
  await prompt.press('ArrowDown');
  await prompt.press('ArrowDown');
  await expect(prompt).toHaveValue('half typed');
});

test('layers appear as the filter scales, and go when it is played back', async ({ open }) => {
  const lab = await open('bloom-console');
  await lab.getByRole('button', { name: 'Add 20 users' }).click();
  await expect(lab.locator('.layer')).toContainText(['4 of 4 items', '8 of 8 items', 'of 16 items']);
  await lab.getByRole('button', { name: 'Step back' }).click();
  await expect(lab.locator('.layer')).toHaveCount(2);
  await lab.getByRole('button', { name: 'A false positive' }).click();
  await expect(lab.locator('.narration')).toContainText('a false positive');
});
