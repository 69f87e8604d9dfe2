// The digests of the second wasm module.
import glue from '../../generated/digest_more.mjs';
import compile from '../../generated/digest_more.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { defineDigest, defineDigest32, defineDigest64 } from './define.ts';
import type { Digest, Digest32, Digest64, SeededDigest } from './types.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile);

/** SHA-224 (FIPS 180-4). */
export const sha224: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha224',
  label: 'SHA-224',
  size: 28,
  blockSize: 64,
  security: 'sound',
  handOver: { alone: 56, inBatch: 120 },
});

/** SHA-384 (FIPS 180-4). */
export const sha384: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha384',
  label: 'SHA-384',
  size: 48,
  blockSize: 128,
  security: 'sound',
  handOver: { alone: 112, inBatch: 240 },
});

/** SHA-512 (FIPS 180-4). */
export const sha512: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha512',
  label: 'SHA-512',
  size: 64,
  blockSize: 128,
  security: 'sound',
  handOver: { alone: 112, inBatch: 240 },
});

/** SHA3-256 (FIPS 202). Not Ethereum's Keccak-256, which pads differently. */
export const sha3_256: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha3_256',
  label: 'SHA3-256',
  size: 32,
  blockSize: 136,
  security: 'sound',
  handOver: { alone: 136, inBatch: 136 },
});

/** SHA3-512 (FIPS 202). */
export const sha3_512: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha3_512',
  label: 'SHA3-512',
  size: 64,
  blockSize: 72,
  security: 'sound',
  handOver: { alone: 72, inBatch: 72 },
});

/** BLAKE2b with 512 bits (RFC 7693), as `b2sum` prints it. */
export const blake2b: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'blake2b',
  label: 'BLAKE2b',
  size: 64,
  blockSize: 128,
  security: 'sound',
});

/** BLAKE3 with 256 bits, as `b3sum` prints it. One long input runs on SIMD lanes. */
export const blake3: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'blake3',
  label: 'BLAKE3',
  size: 32,
  blockSize: 64,
  security: 'sound',
});

/** RIPEMD-160, as in Bitcoin addresses. */
export const ripemd160: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'ripemd160',
  label: 'RIPEMD-160',
  size: 20,
  blockSize: 64,
  security: 'sound',
});

/** CRC-32 as in zlib, zip and PNG. The seed is the CRC of the bytes that came before. */
export const crc32: Digest32 = /* @__PURE__ */ defineDigest32(engine, {
  algorithm: 'crc32',
  label: 'CRC-32',
  size: 4,
  blockSize: 1,
  security: 'none',
  seedBits: 32,
});

/** XXH32, the 32-bit xxHash. */
export const xxh32: Digest32 = /* @__PURE__ */ defineDigest32(engine, {
  algorithm: 'xxh32',
  label: 'XXH32',
  size: 4,
  blockSize: 16,
  security: 'none',
  seedBits: 32,
});

/** XXH64, the 64-bit xxHash. */
export const xxh64: Digest64 = /* @__PURE__ */ defineDigest64(engine, {
  algorithm: 'xxh64',
  label: 'XXH64',
  size: 8,
  blockSize: 32,
  security: 'none',
  seedBits: 64,
});

/** XXH3 with 64 bits, the newer xxHash. */
export const xxh3: Digest64 = /* @__PURE__ */ defineDigest64(engine, {
  algorithm: 'xxh3',
  label: 'XXH3',
  size: 8,
  blockSize: 64,
  security: 'none',
  seedBits: 64,
});

/** MurmurHash3 x86 32. For Java's signed `int`, use `murmur3_32.number(data) | 0`. */
export const murmur3_32: Digest32 = /* @__PURE__ */ defineDigest32(engine, {
  algorithm: 'murmur3_32',
  label: 'Murmur3-32',
  size: 4,
  blockSize: 4,
  security: 'none',
  seedBits: 32,
});

/** MurmurHash3 x64 128, printed in Guava's byte order. */
export const murmur3_128: SeededDigest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'murmur3_128',
  label: 'Murmur3-128',
  size: 16,
  blockSize: 16,
  security: 'none',
  seedBits: 32,
});

/** 32-bit FNV-1a. The seed replaces the offset basis, 0x811c9dc5. */
export const fnv1a32: Digest32 = /* @__PURE__ */ defineDigest32(engine, {
  algorithm: 'fnv1a32',
  label: 'FNV-1a',
  size: 4,
  blockSize: 1,
  security: 'none',
  seedBits: 32,
});

/** Bernstein's hash (djb2): times 33, plus the next byte. It starts at 5381 unless seeded. */
export const times33: Digest32 = /* @__PURE__ */ defineDigest32(engine, {
  algorithm: 'times33',
  label: 'times33',
  size: 4,
  blockSize: 1,
  security: 'none',
  seedBits: 32,
});
