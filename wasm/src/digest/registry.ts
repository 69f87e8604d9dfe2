import { md5, sha1, sha256 } from './common.ts';
import {
  blake2b,
  blake3,
  crc32,
  fnv1a32,
  murmur3_32,
  murmur3_128,
  ripemd160,
  sha3_256,
  sha3_512,
  sha224,
  sha384,
  sha512,
  times33,
  xxh3,
  xxh32,
  xxh64,
} from './more.ts';
import type { Digest } from './types.ts';

/** Every digest: the cryptographic ones, then the others. */
export const digests: readonly Digest[] = /* @__PURE__ */ Object.freeze([
  md5,
  sha1,
  sha224,
  sha256,
  sha384,
  sha512,
  sha3_256,
  sha3_512,
  blake2b,
  blake3,
  ripemd160,
  crc32,
  xxh32,
  xxh64,
  xxh3,
  murmur3_32,
  murmur3_128,
  fnv1a32,
  times33,
]);
