// Other people's implementations of each digest, as (bytes, seed) => hex, and inputs to compare them on.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { blake3, xxhash3, xxhash32, xxhash64 } from 'hash-wasm';

export const hex = (bytes) => Buffer.from(bytes).toString('hex');
const hex32 = (number) => number.toString(16).padStart(8, '0');
const halves = (seed = 0) => [Number(BigInt(seed) % 2n ** 32n), Number(BigInt(seed) >> 32n)];

export const OPENSSL_NAMES = {
  md5: 'md5',
  sha1: 'sha1',
  sha224: 'sha224',
  sha256: 'sha256',
  sha384: 'sha384',
  sha512: 'sha512',
  sha3_256: 'sha3-256',
  sha3_512: 'sha3-512',
  blake2b: 'blake2b512',
  ripemd160: 'ripemd160',
};

/** Murmur3 is absent: Guava's recorded answers check it. */
export const oracles = {
  ...Object.fromEntries(
    Object.entries(OPENSSL_NAMES).map(([ours, name]) => [
      ours,
      (bytes) => createHash(name).update(bytes).digest('hex'),
    ]),
  ),
  blake3: (bytes) => blake3(bytes),
  crc32: (bytes, seed = 0) => hex32(bytes.length === 0 ? seed : crc32(bytes, seed)),
  xxh32: (bytes, seed) => xxhash32(bytes, seed),
  xxh64: (bytes, seed) => xxhash64(bytes, ...halves(seed)),
  xxh3: (bytes, seed) => xxhash3(bytes, ...halves(seed)),
  fnv1a32: (bytes, seed = 2166136261) =>
    hex32(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, seed)),
  times33: (bytes, seed = 5381) => hex32(bytes.reduce((hash, byte) => (hash * 33 + byte) % 2 ** 32, seed)),
};

export const noise = (length) =>
  new Uint8Array(createHash('shake128', { outputLength: length }).update('noise').digest());

/** For `describe.each` and `test.each`. */
export const named = (digests) => digests.map((digest) => [digest.algorithm, digest]);
