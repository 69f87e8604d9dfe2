import { checkInteger, checkList, checkOptions, checkString, describe, wrongType } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { baseError, createError } from '../base/errors.ts';
import { sha256 } from '../digest/common.ts';
import { integrityMessages } from './errors.ts';
import {
  emptyNodes,
  engine,
  HASH_SIZE,
  hashAt,
  hashLeaves,
  hashLevels,
  listedHashes,
} from './merkle-nodes.ts';

/** The claim that a leaf is in a tree. */
export interface InclusionClaim {
  /** The leaf's data, not its hash. */
  leaf: Data;
  /** The leaf's place, from 0. */
  index: number;
  /** The number of leaves in the tree. Take it from the same trusted place as the root. */
  size: number;
  /** What `tree.proof(index)` gave. */
  proof: readonly string[];
  /** The tree's root, in hex. */
  root: string;
}

/** The claim that a tree is an earlier one with leaves appended. */
export interface ConsistencyClaim {
  /** The number of leaves in the earlier tree: at least 1. */
  oldSize: number;
  /** The earlier tree's root, in hex. */
  oldRoot: string;
  /** The number of leaves in the later tree. */
  size: number;
  /** The later tree's root, in hex. */
  root: string;
  /** What `tree.consistencyProof(oldSize)` gave. */
  proof: readonly string[];
}

const MAX_LEAVES = 2 ** 24;
// No tree of up to 2^53 leaves has a longer proof.
const LONGEST_PROOF = 54;
const NOT_HEX = /[^\da-fA-F]/;

const checkCount = (value: unknown, argument: string, min = 0) =>
  checkInteger(value, argument, min, Number.MAX_SAFE_INTEGER);

const isHash = (value: unknown) =>
  typeof value === 'string' && value.length === 2 * HASH_SIZE && !NOT_HEX.test(value);

function checkHash(value: unknown, argument: string): string {
  if (isHash(value)) return value as string;
  throw createError(integrityMessages, 'NOT_A_HASH', argument, describe(checkString(value, argument)));
}

/** A proof that is too long for any tree is cut to one that is still too long. */
function joinProof(proof: unknown): string {
  if (!Array.isArray(proof)) throw wrongType('proof', 'an array of hex hashes', proof);
  const wrong = proof.findIndex((hash) => !isHash(hash));
  if (wrong >= 0) checkHash(proof[wrong], `proof[${wrong}]`);
  return proof.slice(0, LONGEST_PROOF + 1).join('');
}

/** A Merkle tree over SHA-256, as Certificate Transparency (RFC 6962) defines it. */
export class MerkleTree {
  private nodes: Uint8Array | undefined;
  private readonly leafCount: number;

  /** Hashes the leaves, and keeps 64 bytes for each. A string is always text, never hex. */
  constructor(leaves: Iterable<Data>) {
    if (ArrayBuffer.isView(leaves)) throw wrongType('leaves', 'an array', leaves);
    const list = checkList(leaves, 'leaves');
    if (list.length > MAX_LEAVES) throw baseError('TOO_LARGE', 'leaves', MAX_LEAVES, list.length);
    this.leafCount = list.length;
    if (list.length === 0) {
      this.nodes = sha256.bytes('');
      return;
    }
    this.nodes = emptyNodes(list.length);
    hashLeaves(this.nodes, list);
    hashLevels(this.nodes, list.length);
  }

  /** Whether the proof leads from the leaf, at this place, to the root. Malformed hashes and counts throw. */
  static verify(claim: InclusionClaim): boolean {
    const { leaf, index, size, proof, root } = checkOptions(
      claim,
      ['leaf', 'index', 'size', 'proof', 'root'],
      'claim',
    );
    const counts = [checkCount(size, 'size'), checkCount(index, 'index')] as const;
    const hex = checkHash(root, 'root') + joinProof(proof);
    const module = engine();
    module.wasm.hashLeaf(module.write(leaf as Data, 'leaf'));
    return module.wasm.verifyInclusion(module.write(hex, 'proof'), ...counts);
  }

  /** Whether the proof shows that the later tree starts with all the leaves of the earlier one. */
  static verifyConsistency(claim: ConsistencyClaim): boolean {
    const { oldSize, oldRoot, size, root, proof } = checkOptions(
      claim,
      ['oldSize', 'oldRoot', 'size', 'root', 'proof'],
      'claim',
    );
    const counts = [checkCount(size, 'size'), checkCount(oldSize, 'oldSize', 1)] as const;
    const hex = checkHash(root, 'root') + checkHash(oldRoot, 'oldRoot') + joinProof(proof);
    const module = engine();
    return module.wasm.verifyConsistency(module.write(hex, 'proof'), ...counts);
  }

  /** The number of leaves. */
  get size(): number {
    this.liveNodes();
    return this.leafCount;
  }

  /** The hash that stands for all the leaves, in hex. With no leaves, it is the SHA-256 of nothing. */
  get root(): string {
    const nodes = this.liveNodes();
    return hashAt(nodes, nodes.length / HASH_SIZE - 1);
  }

  /** The hashes that lead from the leaf at `index` to the root, from the bottom up. */
  proof(index: number): string[] {
    const size = this.provableSize('index');
    return listedHashes(
      this.liveNodes(),
      engine().wasm.listInclusion(size, checkInteger(index, 'index', 0, size - 1)),
    );
  }

  /** The hashes which prove that this tree starts with the tree of its first `oldSize` leaves. */
  consistencyProof(oldSize: number): string[] {
    const size = this.provableSize('oldSize');
    return listedHashes(
      this.liveNodes(),
      engine().wasm.listConsistency(size, checkInteger(oldSize, 'oldSize', 1, size)),
    );
  }

  /** Lets go of the hashes now; garbage collection does so too. Any later use throws `DISPOSED`. */
  dispose(): void {
    this.nodes = undefined;
  }

  /** The same as `dispose()`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  private liveNodes(): Uint8Array {
    if (!this.nodes) throw baseError('DISPOSED', 'this');
    return this.nodes;
  }

  private provableSize(argument: string): number {
    if (this.size === 0) throw createError(integrityMessages, 'EMPTY_TREE', argument);
    return this.size;
  }
}
