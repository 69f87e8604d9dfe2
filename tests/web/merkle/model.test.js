import { expect, test } from 'vitest';
import {
  buildModel,
  defaults,
  parsePieceSize,
  proofHolds,
  readRequest,
} from '../../../web/labs/merkle/model.ts';
import { scan } from '../../../web/labs/merkle/scan.ts';
import { words } from '../../../web/labs/merkle/words.ts';

async function modelOf(state) {
  const request = readRequest({ ...defaults, ...state }, undefined, words.en);
  return buildModel(request, await scan(request));
}

test('piece sizes are read as torrent programs write them', () => {
  const sizes = ['256K', '256 KB', '２５６ KiB', '262,144', '262144 B', '0.25 MiB', '262144 bytes'];
  expect(sizes.map(parsePieceSize)).toEqual(sizes.map(() => 262_144));
  expect(() => parsePieceSize('0')).toRefuse('OUT_OF_RANGE', 'pieceSize');
  expect(() => parsePieceSize('big')).toRefuse('NOT_A_NUMBER', 'pieceSize');
  expect(() => parsePieceSize('1 GB')).toRefuse('OUT_OF_RANGE', 'pieceSize');
});

test('one bad piece of 256 takes 1 + 2 × 8 comparisons in the tree, and 1 + 256 in the list', async () => {
  const model = await modelOf({ text: 'x'.repeat(256), pieceSize: '1', corrupt: '170' });
  expect([model.comparisons.length, model.listComparisons]).toEqual([17, 257]);
  expect(model.comparisons.filter(({ level, equal }) => level === 0 && !equal)).toMatchObject([
    { index: 170 },
  ]);
});

test('a proof fails for a corrupt piece, and for no other', async () => {
  for (let piece = 0; piece < 7; piece++) {
    const model = await modelOf({
      text: 'abcdefg',
      pieceSize: '1',
      corrupt: '2，6',
      show: 'proof',
      piece: `${piece}`,
    });
    expect(proofHolds(model)).toBe(piece !== 2 && piece !== 6);
  }
});
