// The digests of the first wasm module. The others are in more.ts, so that a bundle can leave them out.
import glue from '../../generated/digest_common.mjs';
import compile from '../../generated/digest_common.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { defineDigest } from './define.ts';
import type { Digest } from './types.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile);

/** MD5 (RFC 1321). Collisions are easy to make: use it only against accidents, or to match an old system. */
export const md5: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'md5',
  label: 'MD5',
  size: 16,
  blockSize: 64,
  security: 'broken',
});

/** SHA-1 (FIPS 180-4), as in git and BitTorrent. Collisions have been made. */
export const sha1: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha1',
  label: 'SHA-1',
  size: 20,
  blockSize: 64,
  security: 'broken',
  handOver: { alone: 184, inBatch: 8192 },
});

/** SHA-256 (FIPS 180-4): the one to choose when nothing else decides. */
export const sha256: Digest = /* @__PURE__ */ defineDigest(engine, {
  algorithm: 'sha256',
  label: 'SHA-256',
  size: 32,
  blockSize: 64,
  security: 'sound',
  handOver: { alone: 56, inBatch: 768 },
});
