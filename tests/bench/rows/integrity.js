import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { createMD5, createSHA1, createSHA256 } from 'hash-wasm';
import { gitObjectId, MerkleTree, md5, pieceHashes, sha1, sha256 } from 'hashlab';
import { defineDigest } from '../../../wasm/src/digest/define.ts';
import { ALPHABETS, inNode, nodeOnly, randomBytes, randomTexts } from '../inputs.js';

const KIB = 2 ** 10;
const MIB = 2 ** 20;
const nodeCrypto = nodeOnly('node:crypto');
const HASH_WASM = { md5: createMD5, sha1: createSHA1, sha256: createSHA256 };
const encoder = new TextEncoder();
const asBytes = (data) => (typeof data === 'string' ? encoder.encode(data) : data);
const sized = (bytes) => (bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`);
const cut = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size));

function piecesRow(digest, pieceSize, { target, length = 16 * MIB, asBlob = false } = {}) {
  const handedOver = digest !== md5 && pieceSize >= 64 * KIB;
  return {
    name: `pieceHashes, ${digest.label} of ${sized(pieceSize)} pieces${asBlob ? ' from a blob' : ''}${handedOver ? ', handed over' : ''}`,
    target,
    async setup() {
      const bytes = randomBytes(length);
      const source = asBlob ? new Blob([bytes]) : bytes;
      const each = (hash) => async () =>
        cut(asBlob ? new Uint8Array(await source.arrayBuffer()) : bytes, pieceSize).map(hash);
      const hasher = await HASH_WASM[digest.algorithm]();
      const web = each(async (piece) =>
        bytesToHex(new Uint8Array(await crypto.subtle.digest(digest.label, piece))),
      );
      const inWasm = defineDigest(() => digest.kernel().engine, { ...digest });
      return {
        count: length,
        unit: 'B',
        hashlab: () => pieceHashes(source, { digest, pieceSize }),
        peers: {
          'node:crypto': inNode && each((piece) => nodeCrypto.hash(digest.algorithm, piece)),
          'hash-wasm': each((piece) => hasher.init().update(piece).digest()),
          WebCrypto: digest !== md5 && !inNode && (async () => Promise.all(await web())),
        },
        beside: { 'in wasm': handedOver && (() => inWasm.many(cut(bytes, pieceSize))) },
      };
    },
  };
}

const gitRow = (what, makeBodies) => ({
  name: `gitObjectId, ${what}`,
  async setup() {
    const bodies = makeBodies();
    const hasher = await createSHA1();
    const withNode = (body) =>
      typeof body === 'string'
        ? nodeCrypto.hash('sha1', `blob ${Buffer.byteLength(body)}\0${body}`)
        : nodeCrypto.createHash('sha1').update(`blob ${body.length}\0`).update(body).digest('hex');
    const withHashWasm = (bytes) => hasher.init().update(`blob ${bytes.length}\0`).update(bytes).digest();
    return {
      count: bodies.length,
      unit: 'calls',
      hashlab: () => bodies.map((body) => gitObjectId('blob', body)),
      peers: {
        'node:crypto': inNode && (() => bodies.map(withNode)),
        'hash-wasm': () => bodies.map((body) => withHashWasm(asBytes(body))),
      },
    };
  },
});

/** Functions from a prefix and one or two parts to a binary SHA-256. */
async function prefixedHashes() {
  const hasher = await createSHA256();
  const scratch = new Uint8Array(MIB);
  const joining = (hash) => (prefix, first, second) => {
    const bytes = asBytes(first);
    scratch[0] = prefix;
    scratch.set(bytes, 1);
    if (second) scratch.set(second, 1 + bytes.length);
    return hash(scratch.subarray(0, 1 + bytes.length + (second?.length ?? 0)));
  };
  return [
    ['hash-wasm', joining((bytes) => hasher.init().update(bytes).digest('binary'))],
    ...(inNode ? [['node:crypto', joining((bytes) => nodeCrypto.hash('sha256', bytes, 'buffer'))]] : []),
  ];
}

/** merkle-lib needs Node's Buffer, and repeats an odd node. This plain loop runs anywhere, and follows the RFC. */
function loopRoot(leaves, hash) {
  let level = leaves.map((leaf) => hash(0, leaf));
  while (level.length > 1) {
    const parents = [];
    for (let i = 0; i < level.length; i += 2)
      parents.push(level[i + 1] ? hash(1, level[i], level[i + 1]) : level[i]);
    level = parents;
  }
  return bytesToHex(level[0]);
}

const rootRow = (what, target, makeLeaves) => ({
  name: `Merkle root, ${what}`,
  target,
  async setup() {
    const leaves = makeLeaves();
    const fastRoot = nodeOnly('merkle-lib/fastRoot');
    const peers = (await prefixedHashes()).flatMap(([name, hash]) => [
      [`a loop with ${name}`, () => loopRoot(leaves, hash)],
      [
        `merkle-lib with ${name}`,
        inNode &&
          (() =>
            fastRoot(
              leaves.map((leaf) => hash(0, leaf)),
              (pair) => hash(1, pair),
            )),
      ],
    ]);
    return {
      count: leaves.length,
      unit: 'leaves',
      hashlab: () => new MerkleTree(leaves).root,
      peers: Object.fromEntries(peers),
      agree: (ours, theirs, name) => name.startsWith('merkle-lib') || ours === theirs,
    };
  },
});

const PROOF_LEAVES = 2 ** 14;

/** `makeCalls` gets a full tree, its leaves, and 200 places spread over it. */
const proofRow = (what, makeCalls) => ({
  name: `Merkle ${what}, 16,384 leaves`,
  async setup() {
    const leaves = randomTexts(PROOF_LEAVES, 32);
    const places = Array.from({ length: 200 }, (_, i) => 1 + i * 81);
    return {
      count: places.length,
      unit: 'proofs',
      ...(await makeCalls(new MerkleTree(leaves), leaves, places)),
    };
  },
});

async function proving(tree, leaves, places) {
  const [[, hash]] = await prefixedHashes();
  const hashes = leaves.map((leaf) => hash(0, leaf));
  const theirs = nodeOnly('merkle-lib')?.(hashes, (pair) => hash(1, pair));
  const prove = nodeOnly('merkle-lib/proof');
  return {
    hashlab: () => places.map((index) => tree.proof(index)),
    peers: { 'merkle-lib': inNode && (() => places.map((index) => prove(theirs, hashes[index]))) },
    agree: false,
  };
}

async function verifying(tree, leaves, places) {
  const { size, root } = tree;
  const claims = places.map((index) => ({
    leaf: leaves[index],
    index,
    size,
    root,
    proof: tree.proof(index),
  }));
  const fromHex = inNode ? (hex) => Buffer.from(hex, 'hex') : hexToBytes;
  const verify = (hash, { leaf, index, proof }) => {
    const join = (node, sibling, level) =>
      (index >> level) & 1 ? hash(1, sibling, node) : hash(1, node, sibling);
    return bytesToHex(proof.map(fromHex).reduce(join, hash(0, leaf))) === root;
  };
  const peers = (await prefixedHashes()).map(([name, hash]) => [
    `a loop with ${name}`,
    () => claims.map((claim) => verify(hash, claim)),
  ]);
  return { hashlab: () => claims.map(MerkleTree.verify), peers: Object.fromEntries(peers) };
}

function verifyingConsistency(tree, leaves, places) {
  const { size, root } = tree;
  const claims = places.map((place) => {
    const oldSize = Math.ceil(place / 16);
    const oldRoot = new MerkleTree(leaves.slice(0, oldSize)).root;
    return { oldSize, oldRoot, size, root, proof: tree.consistencyProof(oldSize) };
  });
  return { hashlab: () => claims.map(MerkleTree.verifyConsistency) };
}

export const rows = [
  piecesRow(md5, 256 * KIB, { target: 3 }),
  piecesRow(sha1, 256 * KIB, { target: 0.9 }),
  rootRow('100,000 leaves', 3, () => randomTexts(100_000, 32)),

  // Inputs beside the tuned ones, and the remaining functions.
  piecesRow(sha256, 256 * KIB),
  piecesRow(sha1, KIB, { length: 4 * MIB }),
  piecesRow(sha1, 16 * KIB),
  piecesRow(md5, 256 * KIB, { asBlob: true }),
  piecesRow(md5, 4 * MIB, { length: 64 * MIB }),
  piecesRow(md5, 16 * MIB, { length: 64 * MIB }),
  gitRow('32 characters', () => randomTexts(1000, 32)),
  gitRow('Chinese and emoji', () => randomTexts(1000, 100, ALPHABETS.chinese)),
  gitRow('1,000 bytes', () => cut(randomBytes(200_000), 1000)),
  gitRow('16 MiB', () => [randomBytes(16 * MIB)]),
  rootRow('3 leaves', undefined, () => randomTexts(3, 32)),
  rootRow('30,000 short typed arrays', undefined, () => cut(randomBytes(30_000 * 32), 32)),
  rootRow('5,000 leaves of mixed lengths', undefined, () => randomTexts(5000, (random) => 2000 ** random)),
  rootRow('64 leaves of 256 KiB', undefined, () => cut(randomBytes(16 * MIB), 256 * KIB)),
  proofRow('proof', proving),
  proofRow('verify', verifying),
  proofRow('consistencyProof', (tree, _leaves, places) => ({
    hashlab: () => places.map((size) => tree.consistencyProof(size)),
  })),
  proofRow('verifyConsistency', verifyingConsistency),
];
