import { createHash } from 'node:crypto';
import { MerkleTree } from 'hashlab';
import { expect, test } from 'vitest';
import { randomBytes } from '../../bench/inputs.js';
import { referenceCases } from '../../support/reference.js';

const hash = (...parts) => parts.reduce((hasher, part) => hasher.update(part), createHash('sha256')).digest();
const fromHex = (hex) => Buffer.from(hex, 'hex');

/** RFC 6962, section 2.1. */
function rfcRoot(leaves) {
  if (leaves.length === 1) return hash('\0', leaves[0]);
  const split = 2 ** (31 - Math.clz32(leaves.length - 1));
  return hash('\x01', rfcRoot(leaves.slice(0, split)), rfcRoot(leaves.slice(split)));
}

const tree = new MerkleTree(['a', 'b', 'c']);
const claim = { leaf: 'b', index: 1, size: 3, proof: tree.proof(1), root: tree.root };

test('roots and proofs are those that transparency-dev/merkle recorded', () => {
  for (const recorded of referenceCases('merkle_rfc6962')) {
    const { root, leaf_index: index, old_size: oldSize, old_root: oldRoot } = recorded;
    const leaves = recorded.leaves_hex.map(fromHex);
    const built = new MerkleTree(leaves);
    const { size } = built;
    expect(built.root).toBe(root);
    expect(built.proof(index)).toEqual(recorded.inclusion_proof);
    expect(built.consistencyProof(oldSize)).toEqual(recorded.consistency_proof);
    expect(
      MerkleTree.verify({ leaf: leaves[index], index, size, root, proof: recorded.inclusion_proof }),
    ).toBe(true);
    expect(
      MerkleTree.verifyConsistency({ oldSize, oldRoot, size, root, proof: recorded.consistency_proof }),
    ).toBe(true);
  }
});

test('an odd leaf is not repeated, text is not hex, and no leaves hash as nothing', () => {
  expect(tree.root).toBe('36642e73c2540ab121e3a6bf9545b0a24982cd830eb13d3cd19de3ce6c021ec1');
  expect(new MerkleTree(['a', 'b', 'c', 'c']).root).not.toBe(tree.root);
  expect(new MerkleTree(['cafe']).root).toBe(hash('\0cafe').toString('hex'));
  expect(new MerkleTree([]).root).toBe(hash().toString('hex'));
});

test('leaves of any form and length, over several batches', () => {
  const forms = [(i) => `leaf ${i}`, (i) => '中😀\n\ud83d'.repeat(i % 9), (i) => randomBytes(i % 700, i + 1)];
  for (const size of [1, 2, 1023, 1024, 1025, 3000]) {
    for (const make of [...forms, (i) => forms[i % 3](i)]) {
      const leaves = Array.from({ length: size }, (_, i) => make(i));
      expect(new MerkleTree(leaves).root).toBe(rfcRoot(leaves).toString('hex'));
    }
  }
  const long = ['a', randomBytes(300_000), '中'.repeat(50_000), '', randomBytes(5000), 'b'];
  const built = new MerkleTree(new Set(long));
  expect(built.root).toBe(rfcRoot(long).toString('hex'));
  for (const [index, leaf] of long.entries()) {
    expect(MerkleTree.verify({ leaf, index, size: 6, root: built.root, proof: built.proof(index) })).toBe(
      true,
    );
  }
});

test('a proof holds for its own leaf and place only', () => {
  expect(MerkleTree.verify({ ...claim, root: claim.root.toUpperCase() })).toBe(true);
  const changes = [
    { leaf: 'a' },
    ...[0, 2, 3, 2 ** 32 + 1].map((index) => ({ index })),
    ...[0, 2, 5, 2 ** 32 + 3].map((size) => ({ size })),
    ...[[], claim.proof.toReversed(), Array(1000).fill(claim.root)].map((proof) => ({ proof })),
    { root: claim.proof[0] },
  ];
  for (const change of changes) expect(MerkleTree.verify({ ...claim, ...change })).toBe(false);
});

test('an inner node does not pass as a leaf', () => {
  const children = Buffer.concat([hash('\0a'), hash('\0b')]);
  for (const leaf of [children, Buffer.concat([Buffer.of(1), children]), hash('\x01', children)]) {
    expect(MerkleTree.verify({ leaf, index: 0, size: 2, proof: [claim.proof[1]], root: tree.root })).toBe(
      false,
    );
  }
});

test('proofs of trees beyond 2^32 leaves verify', () => {
  const size = 2 ** 40 + 1;
  const root = hash('\x01', fromHex(tree.root), hash('\0last')).toString('hex');
  expect(MerkleTree.verify({ leaf: 'last', index: size - 1, size, proof: [tree.root], root })).toBe(true);
});

test('a rewritten or shortened log is not consistent', () => {
  const later = { size: 3, root: tree.root, oldSize: 2, proof: tree.consistencyProof(2) };
  expect(MerkleTree.verifyConsistency({ ...later, oldRoot: new MerkleTree(['a', 'b']).root })).toBe(true);
  expect(MerkleTree.verifyConsistency({ ...later, oldRoot: new MerkleTree(['a', 'x']).root })).toBe(false);
  expect(MerkleTree.verifyConsistency({ ...later, oldSize: 4, oldRoot: tree.root, proof: [] })).toBe(false);
});

test('wrong arguments are refused by name', () => {
  for (const leaves of [undefined, 'abc', 3, {}, new Uint8Array(2)]) {
    expect(() => new MerkleTree(leaves)).toRefuse('INVALID_TYPE', 'leaves');
  }
  expect(() => new MerkleTree(['a', null])).toRefuse('INVALID_TYPE', 'leaves[1]');
  expect(() => new MerkleTree(new Array(2 ** 32 - 1))).toRefuse('TOO_LARGE', 'leaves');
  for (const index of [-1, 3, Number.NaN]) expect(() => tree.proof(index)).toRefuse('OUT_OF_RANGE', 'index');
  expect(() => tree.proof(0.5)).toRefuse('NOT_AN_INTEGER', 'index');
  expect(() => new MerkleTree([]).proof(0)).toRefuse('EMPTY_TREE', 'index');
  for (const size of [0, 4]) expect(() => tree.consistencyProof(size)).toRefuse('OUT_OF_RANGE', 'oldSize');
  for (const [change, code, argument] of [
    [{ leaf: null }, 'INVALID_TYPE', 'leaf'],
    [{ index: -1 }, 'OUT_OF_RANGE', 'index'],
    [{ size: undefined }, 'INVALID_TYPE', 'size'],
    [{ root: 'abc' }, 'NOT_A_HASH', 'root'],
    [{ proof: claim.root }, 'INVALID_TYPE', 'proof'],
    [{ proof: [claim.root, 'zz'.repeat(32)] }, 'NOT_A_HASH', 'proof[1]'],
    [{ proof: new Array(2) }, 'INVALID_TYPE', 'proof[0]'],
  ]) {
    expect(() => MerkleTree.verify({ ...claim, ...change })).toRefuse(code, argument);
  }
  expect(MerkleTree.verify(claim)).toBe(true);
});

test('a disposed tree refuses use', () => {
  const disposed = new MerkleTree(['a']);
  disposed[Symbol.dispose]();
  disposed.dispose();
  expect(() => disposed.root).toRefuse('DISPOSED', 'this');
  expect(() => disposed.proof(0)).toRefuse('DISPOSED', 'this');
});
