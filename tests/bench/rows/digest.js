import { hmac as nobleHmac } from '@noble/hashes/hmac.js';
import { sha1 as nobleSha1 } from '@noble/hashes/legacy.js';
import { sha256 as nobleSha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { hash as jitBlake3 } from 'blake3-jit';
import * as hashWasm from 'hash-wasm';
import {
  blake3,
  crc32,
  digests,
  hashStream,
  hmac,
  md5,
  sha1,
  sha3_256,
  sha256,
  sha512,
  xxh3,
  xxh32,
  xxh64,
} from 'hashlab';
import jsMd5 from 'js-md5';
import startXxhash from 'xxhash-wasm';
import { defineDigest } from '../../../wasm/src/digest/define.ts';
import { ALPHABETS, inNode, nodeOnly, randomBytes, randomTexts } from '../inputs.js';

const MIB = 2 ** 20;
const nodeCrypto = nodeOnly('node:crypto');
const encoder = new TextEncoder();
const asBytes = (data) => (typeof data === 'string' ? encoder.encode(data) : data);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, value && change(value)]));

const HASH_WASM = {
  md5: hashWasm.createMD5,
  sha1: hashWasm.createSHA1,
  sha224: hashWasm.createSHA224,
  sha256: hashWasm.createSHA256,
  sha384: hashWasm.createSHA384,
  sha512: hashWasm.createSHA512,
  sha3_256: () => hashWasm.createSHA3(256),
  sha3_512: () => hashWasm.createSHA3(512),
  blake2b: hashWasm.createBLAKE2b,
  blake3: hashWasm.createBLAKE3,
  ripemd160: hashWasm.createRIPEMD160,
  crc32: hashWasm.createCRC32,
  xxh32: hashWasm.createXXHash32,
  xxh64: hashWasm.createXXHash64,
  xxh3: hashWasm.createXXHash3,
};
const NOBLE = { sha1: nobleSha1, sha256: nobleSha256 };

async function hashWasmPeer({ algorithm }) {
  const hasher = await HASH_WASM[algorithm]?.();
  return { 'hash-wasm': hasher && ((data) => hasher.init().update(data).digest()) };
}

/** Every package's function from data to hex. */
async function allPeers(digest) {
  const noble = NOBLE[digest.algorithm];
  const xxhash = digest === xxh64 && (await startXxhash());
  const { algorithm } = digest;
  return {
    ...(await hashWasmPeer(digest)),
    'node:crypto': inNode && /^(md5|sha\d+)$/.test(algorithm) && ((data) => nodeCrypto.hash(algorithm, data)),
    '@noble/hashes': noble && ((data) => bytesToHex(noble(asBytes(data)))),
    'js-md5': digest === md5 && jsMd5.hex,
    'xxhash-wasm': xxhash && ((text) => xxhash.h64ToString(text)),
    'blake3-jit': digest === blake3 && ((data) => bytesToHex(jitBlake3(asBytes(data)))),
  };
}

/** The same digest, never handed to the platform. */
const inWasm = (digest) => defineDigest(() => digest.kernel().engine, { ...digest });

const looping = (items) => (hash) => () => {
  let last;
  for (const item of items) last = hash(item);
  return last;
};

/** Compares `ours` with the peers on each item in turn. */
const eachRow = (name, target, makeItems, ours, makePeers, agree) => ({
  name,
  target,
  async setup() {
    const items = makeItems();
    const loop = looping(items);
    return {
      count: items.length,
      unit: 'calls',
      hashlab: loop(ours),
      peers: mapValues(await makePeers(), loop),
      agree,
    };
  },
});

const shortRow = (digest, what, target, makeItems) =>
  eachRow(`${digest.label}, ${what}`, target, makeItems, digest, () => allPeers(digest));

const batchRow = (digest, what, target, makeItems, unit = 'items') => ({
  name: `${digest.label} many, ${what}`,
  target,
  async setup() {
    const items = makeItems();
    const peers = mapValues(await allPeers(digest), (hash) => () => items.map((item) => hash(item)));
    const count = unit === 'B' ? items.length * items[0].length : items.length;
    return { count, unit, hashlab: () => digest.many(items), peers };
  },
});

const longRow = (digest, name, target, makePeers, size = 16 * MIB, beside = {}) => ({
  name: `${digest.label}, ${name}`,
  target,
  async setup() {
    const bytes = randomBytes(size);
    const onBytes = (hash) => () => hash(bytes);
    return {
      count: size,
      unit: 'B',
      hashlab: onBytes(digest),
      peers: mapValues(await makePeers(digest), onBytes),
      beside: mapValues(beside, onBytes),
    };
  },
});

const streamRow = (digest, size, target) => ({
  name: `${digest.label} hashStream, a blob of ${size / MIB} MiB${digest === md5 ? '' : ', handed over'}`,
  target,
  async setup() {
    const blob = new Blob([randomBytes(size)]);
    const streaming = (start) => async () => {
      const hasher = start();
      for await (const chunk of blob.stream()) hasher.update(chunk);
      return [hasher.digest('hex')];
    };
    const hasher = await HASH_WASM[digest.algorithm]();
    const web = async () => [
      bytesToHex(new Uint8Array(await crypto.subtle.digest(digest.label, await blob.arrayBuffer()))),
    ];
    const wasmOnly = inWasm(digest);
    return {
      count: size,
      unit: 'B',
      hashlab: () => hashStream(blob, [digest]),
      peers: {
        'hash-wasm': streaming(() => hasher.init()),
        'node:crypto': inNode && streaming(() => nodeCrypto.createHash(digest.algorithm)),
        WebCrypto: digest !== md5 && web,
      },
      beside: { 'in wasm': digest !== md5 && (() => hashStream(blob.stream(), [wasmOnly])) },
    };
  },
});

async function hmacPeers(key) {
  const hasher = await hashWasm.createHMAC(hashWasm.createSHA256(), key);
  const keyBytes = asBytes(key);
  return {
    'node:crypto': inNode && ((text) => nodeCrypto.createHmac('sha256', key).update(text).digest('hex')),
    '@noble/hashes': (text) => bytesToHex(nobleHmac(nobleSha256, keyBytes, asBytes(text))),
    'hash-wasm': (text) => hasher.init().update(text).digest(),
  };
}

async function hasherPeers() {
  const hasher = await hashWasm.createSHA256();
  return {
    'node:crypto':
      inNode && ((text) => nodeCrypto.createHash('sha256').update(text).update(text).digest('hex')),
    'hash-wasm': (text) => hasher.init().update(text).update(text).digest(),
  };
}

async function bytesPeers() {
  const hasher = await hashWasm.createMD5();
  return {
    'node:crypto': inNode && ((text) => nodeCrypto.hash('md5', text, 'buffer')),
    'hash-wasm': (text) => hasher.init().update(text).digest('binary'),
    'js-md5': jsMd5.digest,
  };
}

const xxhashPeer = (form) => async () => ({ 'xxhash-wasm': (await startXxhash())[form] });
const keys = () => randomTexts(1000, 32);
const pieces = (count, size) => () => Array.from({ length: count }, (_, i) => randomBytes(size, i + 1));
const others = digests.filter((digest) => ![md5, sha1, sha256].includes(digest));
const sameBytes = (ours, theirs) => ours.every((byte, i) => byte === theirs[i]);

export const rows = [
  ...[md5, sha1, xxh64].map((digest) => shortRow(digest, '32 characters', 2, keys)),
  shortRow(sha256, '32 characters', { node: 1, chromium: 2 }, keys),
  eachRow(
    'HMAC-SHA256, 32 characters',
    2,
    keys,
    (text) => hmac(sha256, 'secret key', text),
    () => hmacPeers('secret key'),
  ),
  ...[md5, sha1, sha256].map((digest) =>
    batchRow(digest, '100,000 short strings', digest === sha256 ? 2 : 3, () => randomTexts(100_000, 32)),
  ),
  batchRow(md5, 'pieces of 256 KiB', 3, pieces(64, MIB / 4), 'B'),
  ...[md5, sha1, sha256].map((digest) => longRow(inWasm(digest), '16 MiB in wasm', 1.2, hashWasmPeer)),
  ...(inNode ? [sha1, sha256, sha512, sha3_256] : []).map((digest) =>
    longRow(
      digest,
      '16 MiB, handed over',
      0.9,
      () => ({ 'node:crypto': (bytes) => nodeCrypto.hash(digest.kernel().nodeName, bytes) }),
      16 * MIB,
      { 'in wasm': inWasm(digest) },
    ),
  ),
  streamRow(sha256, 16 * MIB, 0.9),
  longRow(blake3, '16 MiB', 1.5, allPeers),
  ...[crc32, xxh3].map((digest) => longRow(digest, '16 MiB', 1.5, hashWasmPeer)),
  ...others
    .filter((digest) => digest.algorithm in HASH_WASM && ![blake3, crc32, xxh3].includes(digest))
    .map((digest) => longRow(inWasm(digest), '2 MiB in wasm', 1, hashWasmPeer, 2 * MIB)),
  ...others
    .filter((digest) => digest !== xxh64)
    .map((digest) => eachRow(`${digest.label}, 32 characters`, 1, keys, digest, () => hashWasmPeer(digest))),

  // Inputs beside the tuned ones, and the remaining forms.
  ...[0, 1, 55, 56, 64, 1000].map((length) =>
    shortRow(md5, `${length} bytes`, undefined, pieces(200, length)),
  ),
  shortRow(sha256, '1,000 characters', undefined, () => randomTexts(200, 1000)),
  shortRow(md5, 'Chinese and emoji', undefined, () => randomTexts(1000, 20, ALPHABETS.chinese)),
  batchRow(md5, '3 strings', undefined, () => randomTexts(3, 32)),
  batchRow(md5, 'mixed lengths', undefined, () => randomTexts(10_000, (random) => 2000 ** random)),
  batchRow(md5, 'Chinese and emoji', undefined, () => randomTexts(10_000, 20, ALPHABETS.chinese)),
  ...[sha1, sha256].map((digest) => batchRow(digest, 'pieces of 1 KiB', undefined, pieces(2000, 1024), 'B')),
  batchRow(md5, 'short typed arrays', undefined, pieces(10_000, 32)),
  batchRow(xxh64, 'a million strings', undefined, () => Array.from({ length: 1e6 }, (_, i) => `user:${i}`)),
  longRow(blake3, '160 MiB', undefined, allPeers, 160 * MIB),
  streamRow(md5, 64 * MIB),
  eachRow('MD5 bytes, 32 characters', undefined, keys, md5.bytes, bytesPeers, sameBytes),
  eachRow(
    'SHA-256 create, two short updates',
    undefined,
    keys,
    (text) => sha256.create().update(text).update(text).hex(),
    hasherPeers,
  ),
  eachRow('XXH32 number, 32 characters', undefined, keys, xxh32.number, xxhashPeer('h32')),
  eachRow('XXH64 bigint, 32 characters', undefined, keys, xxh64.bigint, xxhashPeer('h64')),
];
