import { createReadStream, openAsBlob, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pieceHashes, sha1 } from 'hashlab';
import { expect, test } from 'vitest';
import { scan } from '../../web/labs/merkle/scan.ts';
import { randomBytes } from '../bench/inputs.js';
import { scratchFolder } from './scratch.js';

function torrentPieces(folder, target, power) {
  folder.run('mktorrent', ['-l', String(power), '-o', 'out.torrent', target]);
  const torrent = readFileSync(join(folder.path, 'out.torrent'));
  const { 0: key, 1: length, index } = /6:pieces(\d+):/.exec(torrent.toString('latin1'));
  const start = index + key.length;
  return torrent.toString('hex', start, start + Number(length)).match(/.{40}/g);
}

test.each([
  [15, 1],
  [15, 2 ** 20],
  [18, 2 ** 22 + 1],
  [18, 20_000_003],
  [24, 40_000_000],
])(
  'pieces of 2^%i bytes in a file of %i are mktorrent’s, in the library and the lab',
  async (power, length) => {
    const folder = scratchFolder({ mktorrent: 'mktorrent' });
    const bytes = randomBytes(length);
    folder.write('file', bytes);
    const path = join(folder.path, 'file');
    const expected = torrentPieces(folder, 'file', power);
    const pieceSize = 2 ** power;
    for (const source of [bytes, createReadStream(path), await openAsBlob(path)]) {
      expect(await pieceHashes(source, { digest: sha1, pieceSize })).toEqual(expected);
    }
    expect((await scan({ source: await openAsBlob(path), pieceSize, corrupt: [] })).sent.list).toEqual(
      expected,
    );
  },
);

test('pieces run on across the files of a folder', async () => {
  const folder = scratchFolder({ mktorrent: 'mktorrent' });
  const files = [70_001, 0, 5, 200_000].map((length, at) => randomBytes(length, at + 1));
  for (const [at, bytes] of files.entries()) folder.write(`album/${at}.bin`, bytes);
  expect(await pieceHashes(new Blob(files), { pieceSize: 2 ** 16 })).toEqual(
    torrentPieces(folder, 'album', 16),
  );
});
