import { referenceCases } from '../../support/reference.js';
import { expect, test } from '../fixtures.js';

const changedIn = (lab) =>
  lab.locator('.object.changed').evaluateAll((all) => all.map(({ dataset }) => dataset.object));

test('an edit changes its own objects and every later commit', async ({ open }) => {
  const lab = await open('git', { object: 'blob1' });
  await expect(lab.locator('.result b')).toHaveText('ce013625030ba8dba906f756967f9e9ca394464a');
  expect((await lab.locator('.bytes i').allTextContents()).join('')).toBe(
    Buffer.from('blob 6\0hello\n').toString('hex'),
  );
  await lab.locator('[data-object=blob2]').click();
  await lab.getByLabel('File in commit 2').fill('哈希\n');
  await expect(lab.locator('.result b')).toHaveText('dd73951ea9929ec7d73f4389925441014151e546');
  expect(await changedIn(lab)).toEqual(['commit2', 'commit3', 'tree2', 'blob2']);
  await lab.getByLabel('Object format').selectOption('sha256');
  await expect(lab.locator('.result b')).toHaveText(
    'b896a031d4a9ae230e9dc95c7fcd1c0f39f5d0334c1dc243f4ef301f73e0c528',
  );
});

test('another parent cuts the chain, and a short id is refused', async ({ open }) => {
  const lab = await open('git', { object: 'commit3' });
  await lab.getByLabel('Parent ids').fill('abc123');
  await expect(lab.locator('#parent3-note .error')).toContainText('40 hex digits');
  await lab.getByLabel('Parent ids').fill('A'.repeat(40));
  await expect(lab.locator('.arrow.broken')).toHaveCount(1);
  expect(await changedIn(lab)).toEqual(['commit3']);
});

test('a pasted commit gets its id, in either format', async ({ open }) => {
  const lab = await open('git');
  const { sha1, sha256 } = referenceCases('git_objects').find(({ message }) => message?.endsWith('body\n'));
  for (const { commit, commit_body: body } of [sha1, sha256]) {
    await lab.getByLabel('paste a commit of your own').fill(body);
    await expect(lab.locator('.result b')).toHaveText([commit]);
  }
  await lab.getByLabel('paste a commit of your own').fill(sha1.commit_body.trimEnd());
  await expect(lab.locator('.result b')).toHaveText([sha1.commit, /^[\da-f]{40}$/]);
  await lab.getByRole('button', { name: 'Back to the three commits' }).click();
  await expect(lab.locator('.object')).toHaveCount(9);
});
