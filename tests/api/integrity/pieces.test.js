import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { crc32, md5, pieceHashes, sha1, sha256, sha512 } from 'hashlab';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomBytes } from '../../bench/inputs.js';
import { referenceCases } from '../../support/reference.js';

const KIB = 1024;
const noise = randomBytes(9 * KIB * KIB + 5);

const oracle = ({ algorithm }, bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    createHash(algorithm)
      .update(bytes.subarray(i * size, (i + 1) * size))
      .digest('hex'),
  );

/** Like a reader that fills one buffer again and again. */
async function* inChunks(bytes, size) {
  const reused = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const chunk = bytes.subarray(at, at + size);
    reused.set(chunk);
    yield reused.subarray(0, chunk.length);
  }
}

afterEach(() => vi.restoreAllMocks());

test('pieces are those that mktorrent recorded', async () => {
  for (const { files, file_order, piece_length: pieceSize, piece_sha1 } of referenceCases('torrent')) {
    const ordered = file_order?.map((name) => files.find(({ path }) => path === name)) ?? files;
    const parts = ordered.map(({ length, repeat_text }) => Buffer.alloc(length, repeat_text));
    expect(await pieceHashes(Buffer.concat(parts), { digest: sha1, pieceSize })).toEqual(piece_sha1);
    expect(await pieceHashes(new Blob(parts), { pieceSize })).toEqual(piece_sha1);
  }
});

test('neither the chunks nor the piece size change what a piece hashes to', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(md5, sha1, sha256, sha512),
      fc.integer({ min: 0, max: 5000 }),
      fc.integer({ min: 1, max: 200 }),
      fc.integer({ min: 1, max: 3000 }),
      async (digest, length, pieceSize, chunkSize) => {
        const bytes = noise.subarray(0, length);
        const expected = oracle(digest, bytes, pieceSize);
        expect(await pieceHashes(bytes, { digest, pieceSize })).toEqual(expected);
        expect(await pieceHashes(inChunks(bytes, chunkSize), { digest, pieceSize })).toEqual(expected);
      },
    ),
  ));

describe.each([16 * KIB, 256 * KIB + 1, 8 * KIB * KIB + 1, Number.MAX_SAFE_INTEGER])(
  'pieces of %i bytes',
  (pieceSize) => {
    test.each(Object.entries({ md5, sha1 }))('%s', async (_name, digest) => {
      const expected = oracle(digest, noise, pieceSize);
      for (const source of [noise, inChunks(noise, 100_003), new Blob([noise]).stream()]) {
        expect(await pieceHashes(source, { digest, pieceSize })).toEqual(expected);
      }
    });

    test('without node:crypto, as in a browser', async () => {
      vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
      const shared = new Uint8Array(new SharedArrayBuffer(noise.length));
      shared.set(noise);
      for (const source of [shared, inChunks(noise, 100_003)]) {
        expect(await pieceHashes(source, { digest: sha256, pieceSize })).toEqual(
          oracle(sha256, noise, pieceSize),
        );
      }
    });
  },
);

test('text is cut as UTF-8 bytes, nothing has no pieces, and any digest serves', async () => {
  expect(await pieceHashes('中文😀', { pieceSize: 4 })).toEqual(oracle(sha1, Buffer.from('中文😀'), 4));
  expect(await pieceHashes('', { pieceSize: 4 })).toEqual([]);
  expect(await pieceHashes(new Blob([]), { pieceSize: 4 })).toEqual([]);
  expect(await pieceHashes('cc', { digest: crc32, pieceSize: 1 })).toEqual(['06b9df6f', '06b9df6f']);
});

test('a long stream is not kept in memory', async () => {
  const before = process.memoryUsage().arrayBuffers;
  let most = 0;
  const chunk = new Uint8Array(KIB * KIB);
  async function* zeros() {
    for (let i = 0; i < 256; i++) {
      most = Math.max(most, process.memoryUsage().arrayBuffers - before);
      yield chunk;
    }
  }
  const hashes = await pieceHashes(zeros(), { digest: md5, pieceSize: chunk.length });
  expect(hashes).toEqual(Array(256).fill(oracle(md5, chunk, chunk.length)[0]));
  expect(most).toBeLessThan(64 * chunk.length);
});

test.each([
  ['data', () => noise],
  ['a blob', () => new Blob([noise])],
])('%s reports progress, and stops when asked', async (_name, open) => {
  const options = { digest: md5, pieceSize: 64 * KIB };
  const onProgress = vi.fn();
  await pieceHashes(open(), { ...options, onProgress });
  expect(onProgress).toHaveBeenLastCalledWith(noise.length, noise.length);
  const controller = new AbortController();
  const stop = vi.fn(() => controller.abort(new Error('enough')));
  await expect(
    pieceHashes(open(), { ...options, signal: controller.signal, onProgress: stop }),
  ).rejects.toThrow('enough');
  expect(stop).toHaveBeenCalledOnce();
});

test('a failed read or a transferred buffer gives no hashes', async () => {
  async function* failing() {
    yield noise;
    throw new Error('disk');
  }
  await expect(pieceHashes(failing(), { pieceSize: KIB })).rejects.toThrow('disk');
  const bytes = noise.slice();
  const onProgress = () => bytes.length > 0 && structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  await expect(pieceHashes(bytes, { pieceSize: KIB, onProgress })).rejects.toMatchObject({
    code: 'SHORT_READ',
  });
});

test.each([
  ['abc', undefined, 'INVALID_TYPE', 'pieceSize'],
  ['abc', { pieceSize: '4' }, 'INVALID_TYPE', 'pieceSize'],
  ['abc', { pieceSize: 1.5 }, 'NOT_AN_INTEGER', 'pieceSize'],
  ...[0, -1, Number.NaN, 1e300].map((pieceSize) => ['abc', { pieceSize }, 'OUT_OF_RANGE', 'pieceSize']),
  ['abc', { pieceLength: 4 }, 'UNKNOWN_OPTION', 'pieceLength'],
  ['abc', { pieceSize: 4, digest: 'sha1' }, 'INVALID_TYPE', 'digest'],
  ['abc', { pieceSize: 4, signal: {} }, 'INVALID_TYPE', 'signal'],
  ...[null, 123, {}, ['a']].map((source) => [source, { pieceSize: 4 }, 'INVALID_TYPE', 'source']),
  [new ArrayBuffer(10_000_001), { pieceSize: 1 }, 'TOO_MANY_PIECES', 'pieceSize'],
])('refusal %#', (source, options, code, argument) =>
  expect(pieceHashes(source, options)).rejects.toMatchObject({ name: 'HashlabError', code, argument }),
);
