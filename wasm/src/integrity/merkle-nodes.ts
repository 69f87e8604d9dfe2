// A tree's hashes as one array of bytes, laid out as core/integrity/merkle_shape.hpp describes.
import type { MainModule } from '../../generated/digest_common.mjs';
import { forEachBatch } from '../base/batch.ts';
import type { Data } from '../base/data.ts';
import type { Engine } from '../base/engine.ts';
import { hasNodeModules, toHex } from '../base/platform.ts';
import { sha256 } from '../digest/common.ts';

/** The tree's functions are in the module that holds SHA-256. */
export const engine = () => sha256.kernel().engine as Engine<MainModule>;

export const HASH_SIZE = 32;
const HASH_WORDS = HASH_SIZE / 4;
// From this length the CPU's SHA instructions beat the lanes.
const HAND_OVER_FROM = 4096;
const LEAF_PREFIX = '\0';

export const hashAt = (nodes: Uint8Array, position: number): string =>
  toHex(nodes.subarray(position * HASH_SIZE, (position + 1) * HASH_SIZE));

/** The hashes at the `count` positions that the module has just listed. */
export function listedHashes(nodes: Uint8Array, count: number): string[] {
  const { words, heap, output } = engine();
  const nodeWords = new Uint32Array(nodes.buffer);
  // They are gathered behind the list, since one call makes hex much faster than many do.
  const list = output >>> 2;
  let next = list + count;
  for (let i = 0; i < count; i++) {
    for (let word = 0; word < HASH_WORDS; word++)
      words[next++] = nodeWords[words[list + i] * HASH_WORDS + word];
  }
  const hex = toHex(heap.subarray(4 * (list + count), 4 * next));
  const hashes: string[] = [];
  for (let at = 0; at < hex.length; at += 2 * HASH_SIZE) hashes.push(hex.slice(at, at + 2 * HASH_SIZE));
  return hashes;
}

/** Room for a tree of `size` leaves. */
export const emptyNodes = (size: number): Uint8Array =>
  new Uint8Array(engine().wasm.nodeCount(size) * HASH_SIZE);

/** Writes the leaves' hashes into the nodes, from leaf number `first`. */
export function hashLeaves(nodes: Uint8Array, leaves: readonly Data[], first = 0): void {
  const module = engine();
  const keep = (count: number, done: number) => {
    module.wasm.hashLeaves(count);
    nodes.set(
      module.heap.subarray(module.output, module.output + count * HASH_SIZE),
      (first + done) * HASH_SIZE,
    );
  };
  for (const i of forEachBatch(
    module,
    leaves,
    'leaves',
    keep,
    hasNodeModules() ? HAND_OVER_FROM : undefined,
  )) {
    nodes.set(sha256.create().update(LEAF_PREFIX).update(leaves[i]).bytes(), (first + i) * HASH_SIZE);
  }
}

/** Fills in the levels above the hashes of the `size` leaves. */
export function hashLevels(nodes: Uint8Array, size: number): void {
  const module = engine();
  const leavesEnd = size * HASH_SIZE;
  const input = module.reserve(nodes.length, 'leaves');
  input.set(nodes.subarray(0, leavesEnd));
  module.wasm.hashLevels(size);
  nodes.set(input.subarray(leavesEnd, nodes.length), leavesEnd);
}
