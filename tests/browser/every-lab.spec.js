// What every lab promises, whatever it shows.
import AxeBuilder from '@axe-core/playwright';
import { labNames } from '../support/labs.js';
import { expect, settled, test } from './fixtures.js';

const MARKUP = `"'><img id="injected" src=x onerror="throw 1"></script>=1+1`;
const LOOKS = [
  { locale: 'en-US', colorScheme: 'light', viewport: { width: 1280, height: 900 } },
  { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 360, height: 740 } },
];

const typedValues = (lab) =>
  lab
    .locator('.frame > .controls :is(input, textarea, select)')
    .evaluateAll((controls) =>
      controls.map((control) => (/checkbox|radio/.test(control.type) ? control.checked : control.value)),
    );

for (const name of labNames) {
  for (const look of LOOKS) {
    test.describe(() => {
      test.use({ ...look, reducedMotion: 'reduce' });
      test(`${name}: its examples are drawn, fit and pass axe in ${look.locale}`, async ({ open, page }) => {
        const lab = await open(name);
        await expect(lab.locator('.heading h2')).toHaveText(
          look.locale === 'zh-CN' ? /\p{sc=Han}.*？$/u : /\?$/,
        );
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        const presets = await lab.locator('.presets button').all();
        expect(presets.length).toBeGreaterThanOrEqual(2);
        for (const preset of presets) {
          await preset.click();
          await settled(lab);
          await expect(lab.locator('.error')).toHaveCount(0);
          await expect(lab.locator('.picture')).toBeVisible();
          await expect(lab.locator('.frame')).not.toContainText(/undefined|NaN|\[object /);
          expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
        }
      });
    });
  }

  test(`${name}: a share link restores it`, async ({ open, page }) => {
    const lab = await open(name);
    await lab.locator('.presets button').last().click();
    await settled(lab);
    const back = lab.getByRole('button', { name: 'Step back' });
    if (await back.isVisible()) await back.click();
    const snapshot = async () => [await typedValues(lab), await lab.locator('.scrubber').allInnerTexts()];
    const before = await snapshot();
    await lab.getByRole('button', { name: 'Share', exact: true }).click();
    const link = await lab.getByRole('group', { name: 'Link', exact: true }).textContent();
    // A link's inputs are set as properties, so none may share its name with one that every element has.
    const inputs = [...new URLSearchParams(link.split('?')[1]).keys()];
    expect(
      await page.evaluate((names) => names.filter((input) => input in document.createElement('div')), inputs),
    ).toEqual([]);
    await page.goto('about:blank');
    await page.goto(link);
    await settled(lab);
    expect(await snapshot()).toEqual(before);
  });

  test(`${name}: markup stays text in every field, and stays typed`, async ({ open }) => {
    const lab = await open(name);
    await lab.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
    await lab.getByRole('button', { name: 'JavaScript', exact: true }).click();
    for (const field of await lab
      .locator('.field :is(input[type=text], textarea):visible')
      .elementHandles()) {
      if (!(await field.isVisible())) continue;
      const original = await field.inputValue();
      await field.fill(MARKUP);
      await settled(lab);
      expect(await field.inputValue()).toBe(MARKUP);
      await expect(lab.locator('#injected')).toHaveCount(0);
      await expect(lab.getByText('That did not work')).toHaveCount(0);
      await field.fill(original);
    }
    await settled(lab);
    await expect(lab.locator('.error')).toHaveCount(0);
  });
}
