import { createHash } from 'node:crypto';
import { expect, test } from '../fixtures.js';

test('the first step of SHA-256 on abc is that of NIST’s worked example', async ({ open }) => {
  const lab = await open('rounds', { algorithm: 'sha256', step: 4 });
  await expect(lab.locator('.narration')).toContainText(/61626380 \+ 428a2f98.*fa2a4622.*5d6aebcd/s);
  await expect(lab.locator('.block').first()).toHaveText(`61626380${'00'.repeat(59)}18`);
});

test('inputs of one and two blocks both end in their digests', async ({ open }) => {
  const texts = ['', '长'.repeat(30)];
  const lab = await open('rounds', { a: texts[0], b: texts[1] });
  await expect(lab.locator('.result .mono')).toHaveText(
    texts.map((text) => createHash('md5').update(text).digest('hex')),
  );
  await lab.getByRole('button', { name: 'Step back' }).click();
  await expect(lab.locator('.narration')).toContainText('Step 64 of 64, for B');
  await lab.getByLabel('Text A').fill('x'.repeat(300));
  await expect(lab.locator('#a-note')).toContainText('Up to 247 bytes');
});
