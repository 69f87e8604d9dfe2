import { createHmac } from 'node:crypto';
import { blake3 as nobleBlake3 } from '@noble/hashes/blake3.js';
import { hmac as nobleHmac } from '@noble/hashes/hmac.js';
import * as hashlab from 'hashlab';
import { describe, expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';
import { testConformance } from './conformance.js';
import { hex, named, noise, oracles } from './oracles.js';

const { blake3, digests, hmac, murmur3_32, murmur3_128, xxh3, xxh64 } = hashlab;

test('the list holds every digest under its exported name', () => {
  expect(digests.map(({ algorithm }) => algorithm).join(' ')).toBe(
    'md5 sha1 sha224 sha256 sha384 sha512 sha3_256 sha3_512 blake2b blake3 ripemd160 ' +
      'crc32 xxh32 xxh64 xxh3 murmur3_32 murmur3_128 fnv1a32 times33',
  );
  for (const digest of digests) expect(hashlab).toHaveProperty(digest.algorithm, digest);
  expect(digests.filter(({ security }) => security === 'broken')).toEqual([hashlab.md5, hashlab.sha1]);
});

describe.each(named(digests))('%s', (_name, digest) => testConformance(hashlab, digest));

test("HMAC over BLAKE3 equals noble's", () => {
  for (const key of [noise(0), noise(64), noise(65)]) {
    expect(hmac(blake3, key, noise(5000))).toBe(hex(nobleHmac(nobleBlake3, key, noise(5000))));
  }
});

test("Murmur3 equals Guava's", () => {
  for (const sample of referenceCases('guava_murmur3')) {
    const options = { seed: sample.seed_i32 >>> 0 };
    expect(murmur3_32.number(sample.text, options) | 0).toBe(sample.murmur3_32_fixed_i32);
    expect(murmur3_32.number(Buffer.from(sample.text, 'utf16le'), options) | 0).toBe(
      sample.murmur3_32_fixed_utf16le_i32,
    );
    if (sample.seed_i32 >= 0) expect(murmur3_128(sample.text, options)).toBe(sample.murmur3_128_bytes_hex);
  }
});

// SMHasher's check: hash the keys {}, {0}, {0, 1}, ... with seeds 256, 255, ..., then hash the results.
test.each([
  ['murmur3_32', murmur3_32, 0xb0f57ee3, (bytes) => bytes.reverse()],
  ['murmur3_128', murmur3_128, 0x6384ba69, (bytes) => bytes],
])("%s has SMHasher's verification value", (_name, digest, expected, inMemoryOrder) => {
  const key = Uint8Array.from(Array(256).keys());
  const hash = (bytes, seed) => inMemoryOrder(digest.bytes(bytes, { seed }));
  const results = Array.from(key, (length) => hash(key.subarray(0, length), 256 - length));
  expect(Buffer.from(hash(Buffer.concat(results), 0)).readUint32LE()).toBe(expected);
});

test.each(named(digests.filter(({ security }) => security === 'none')))(
  '%s takes its seed in every form',
  async (name, digest) => {
    const wide = [xxh64, xxh3].includes(digest) ? [2 ** 53 - 1, 2n ** 63n + 5n, 2n ** 64n - 1n] : [];
    for (const seed of [0, 1, 2 ** 31, 2 ** 32 - 1, ...wide]) {
      for (const message of [0, 5, 100, 241, 5000, 140_000].map(noise)) {
        const answer = digest(message, { seed });
        if (name in oracles) expect(answer).toBe(await oracles[name](message, seed));
        expect(hex(digest.bytes(message, { seed }))).toBe(answer);
        expect(digest.many(Array(4).fill(message), { seed })).toEqual(Array(4).fill(answer));
        const hasher = digest.create({ seed }).update(message.subarray(0, 3));
        digest.create({ seed: 7 }).update('takes the place of the other');
        expect(hasher.update(message.subarray(3)).hex()).toBe(answer);
        if (digest.size === 4) expect(digest.number(message, { seed })).toBe(Number(`0x${answer}`));
        if (digest.size === 8) expect(digest.bigint(message, { seed })).toBe(BigInt(`0x${answer}`));
      }
    }
    expect(digest('abc', {})).toBe(digest('abc'));
  },
);

test('HMAC takes one key from digest to digest', () => {
  for (const name of ['md5', 'sha1', 'sha256', 'sha512', 'sha384']) {
    const digest = digests.find(({ algorithm }) => algorithm === name);
    expect(hmac(digest, '密钥', '文本')).toBe(createHmac(name, '密钥').update('文本').digest('hex'));
  }
});
