import { referenceCases } from '../../support/reference.js';
import { expect, settled, test } from '../fixtures.js';

test('a pressed piece is corrupted and found, step by step', async ({ open }) => {
  const lab = await open('merkle', { corrupt: '' });
  await expect(lab.locator('.narration')).toContainText('Nothing is wrong');
  await lab.locator('[data-piece="3"]').click();
  await expect(lab.locator('.narration')).toHaveText(
    'Found piece 3. Comparisons needed: 9 in the tree, 17 in the list.',
  );
  await expect(lab.locator('.tree .node.bad')).toHaveCount(5);
  await lab.getByRole('slider').fill('2');
  await expect(lab.locator('.narration')).toContainText(/Pieces 0 to 7: \w{6} ≠ \w{6}/);
  await expect(lab.locator('.tree .node.bad')).toHaveCount(2);
});

test('a proof leads to the RFC 6962 root, unless its piece is corrupt', async ({ open }) => {
  const lab = await open('merkle', { text: 'abc', pieceSize: '1', show: 'proof', piece: '2', corrupt: '0' });
  await expect(lab.locator('.details')).toContainText(
    '36642e73c2540ab121e3a6bf9545b0a24982cd830eb13d3cd19de3ce6c021ec1',
  );
  await expect(lab.locator('.narration')).toContainText(/36642e = 36642e.*Piece 2 is genuine/);
  await lab.locator('[data-piece="0"]').click();
  await expect(lab.locator('.narration')).toContainText('Piece 0 is not what was sent');
  await expect(lab.locator('.tree .node.moved')).toHaveCount(2);
});

test('a file’s pieces are mktorrent’s', async ({ open }) => {
  const {
    files,
    piece_length: pieceSize,
    piece_sha1: hashes,
  } = referenceCases('torrent').find(
    (torrent) => torrent.files.length === 1 && torrent.piece_sha1.length > 2,
  );
  const lab = await open('merkle');
  const buffer = Buffer.alloc(files[0].length, files[0].repeat_text);
  await lab.locator('input[type=file]').setInputFiles({ name: '<b>.bin', mimeType: 'text/plain', buffer });
  await expect(lab.getByText('<b>.bin')).toBeVisible();
  await lab.getByLabel('Bytes in a piece').fill(`${pieceSize / 1024} KiB`);
  await settled(lab);
  await expect(lab.locator('.hashes li')).toHaveText(hashes.slice(0, 16));
  await lab.locator('[data-piece="1"]').click();
  await expect(lab.locator('.narration')).toContainText('Found piece 1.');
});
