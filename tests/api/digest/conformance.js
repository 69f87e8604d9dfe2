// What every digest must do, on any platform.
import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hex, noise, OPENSSL_NAMES, oracles } from './oracles.js';

const SLICE = 2 ** 17;
const data = noise(3 * SLICE + 100);
const around = (border) => [border - 1, border, border + 1];
// Every padding case, then the borders of BLAKE3's chunks and subtrees, CRC-32's folding, and the copying in slices.
const lengths = [
  ...Array(300).keys(),
  ...[512, 768, 2400, 9392, SLICE, 2 * SLICE].flatMap(around),
  ...[1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 129].flatMap((chunks) => around(1024 * chunks)),
  data.length - 3,
];
const messages = lengths.map((length) => data.subarray(length % 4, (length % 4) + length));
const anyText = fc.string({
  unit: fc.constantFrom('a', '\0', '\n', 'ä', '中', '😀', '\ud83d', '\ude00'),
  size: 'medium',
});

function cutAt(whole, points) {
  const ends = [...points.map((point) => point % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return ends.map((end, i) => whole.slice(ends[i - 1] ?? 0, end));
}

export function testConformance({ hmac, hashStream }, digest) {
  const oracle = oracles[digest.algorithm];

  test('every form agrees at the block and chunk borders', async () => {
    const answers = messages.map((message) => digest(message));
    if (oracle) expect(answers).toEqual(await Promise.all(messages.map((message) => oracle(message))));
    expect(answers[0]).toHaveLength(2 * digest.size);
    expect(messages.map((message) => hex(digest.bytes(message)))).toEqual(answers);
    expect(messages.map((message) => digest.create().update(message).hex())).toEqual(answers);
    expect(digest.many(messages)).toEqual(answers);
    expect(await hashStream(new Blob([messages.at(-1)]), [digest])).toEqual([answers.at(-1)]);
  });

  test('the split points do not matter, and reading leaves a hasher usable', () => {
    const property = fc.property(
      fc.constantFrom(70, 300, 5000, 40_000, 150_000),
      fc.array(fc.nat()),
      (length, points) => {
        const hasher = digest.create();
        let done = 0;
        for (const part of cutAt(data.subarray(0, length), points)) {
          done += part.length;
          expect(hex(hasher.update(part).bytes())).toBe(digest(data.subarray(0, done)));
        }
      },
    );
    fc.assert(property, { numRuns: 25 });
  });

  test('text hashes as its UTF-8, wherever it is cut', () => {
    const property = fc.property(anyText, fc.array(fc.nat()), (text, points) => {
      const hasher = digest.create();
      let done = '';
      for (const part of cutAt(text, points)) {
        done += part;
        expect(hasher.update(part).hex()).toBe(digest(Buffer.from(done)));
      }
      expect(digest(text)).toBe(digest(Buffer.from(text)));
    });
    fc.assert(property, { numRuns: 40 });
    const pairsOnSliceBorders = `a${'😀'.repeat(SLICE)}`;
    expect(digest(pairsOnSliceBorders)).toBe(digest(Buffer.from(pairsOnSliceBorders)));
  });

  test('a batch of any size and mix equals its items one by one', () => {
    const item = fc.oneof(anyText, fc.uint8Array({ maxLength: 200, size: 'max' }));
    const batch = fc.oneof(
      fc.array(item, { maxLength: 40, size: 'max' }),
      fc.array(anyText, { maxLength: 20 }),
    );
    fc.assert(
      fc.property(batch, (items) => {
        expect(digest.many(items)).toEqual(items.map(digest));
      }),
      { numRuns: 15 },
    );
    const keys = Array.from({ length: 2100 }, (_, i) => `key${i}`);
    expect(digest.many(new Set(keys))).toEqual(keys.map(digest));
  });

  test('interleaved hashers share nothing, not even with the buffers they were given', () => {
    const hashers = [digest.create(), digest.create(), digest.create()];
    const buffer = Buffer.alloc(37);
    for (let round = 0; round < 60; round++) {
      for (const [i, hasher] of hashers.entries()) hasher.update(buffer.fill(i));
    }
    expect(hashers.map((hasher) => hasher.hex())).toEqual(
      [0, 1, 2].map((i) => digest(Buffer.alloc(37 * 60, i))),
    );
  });

  if (!(digest.algorithm in OPENSSL_NAMES)) return;
  test("HMAC equals OpenSSL's", () => {
    for (const keyLength of [0, 1, ...around(digest.blockSize), 500, SLICE + 1]) {
      for (const length of [0, 3, 200, 1000, SLICE + 1]) {
        const [key, message] = [data.subarray(9, 9 + keyLength), data.subarray(0, length)];
        const expected = createHmac(OPENSSL_NAMES[digest.algorithm], key).update(message).digest('hex');
        expect(hmac(digest, key, message)).toBe(expected);
        expect(hex(hmac.bytes(digest, key, message))).toBe(expected);
      }
    }
  });
}
