// The arithmetic behind a route, and the cost of a resize.
import glue from '../../generated/routing_lab.mjs';
import compile from '../../generated/routing_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { engine } from './engine.ts';
import { routingMessages } from './errors.ts';
import type { Router } from './router.ts';
import { callOnDocument, type OpenSearchOptions } from './systems.ts';

export { routingMessages };

const labEngine = /* @__PURE__ */ lazyEngine(glue, compile, routingMessages);

/** Each point or try that a look-up went through, under a ring's scheme or nginx's. */
export const explainRoute = (router: Router, key: string) =>
  engine().wasm.explainRoute(router.ready(), engine().write(key, 'key'));

/** A ring's points, clockwise: a position, then the index of its node. */
export const ringPoints = (router: Router): Uint32Array => engine().wasm.points(router.ready());

export const explainSlot = (key: string) => labEngine().wasm.explainSlot(labEngine().write(key, 'key'));

export const explainPartition = (key: string, partitions: number, partitioner: 'murmur2' | 'crc32') =>
  labEngine().wasm.explainPartition(labEngine().write(key, 'key'), partitions, partitioner === 'crc32');

export const explainShard = (id: string, options: OpenSearchOptions) =>
  callOnDocument(labEngine(), labEngine().wasm.explainShard, id, options);

/** The least share of keys that must move. Nodes are numbered alike on both sides; an absent one has the weight 0. */
export const leastMoved = (before: number[], after: number[]): number =>
  labEngine().wasm.leastMoved(before, after);

/** The owner of each Redis slot in a new cluster with these weights, and after the smallest rebalance. */
export const dealSlots = (before: number[], after = before) => labEngine().wasm.dealSlots(before, after);

/** From each key's node before and after: the count of keys at `from * nodes + to`, and the burst of cache misses. */
export function compareOwners(before: Uint32Array, after: Uint32Array, nodes: number) {
  const module = labEngine();
  module.reserve(2 * before.byteLength, 'keys');
  module.words.set(before, module.input >>> 2);
  module.words.set(after, (module.input >>> 2) + before.length);
  return module.wasm.compareOwners(before.length, nodes);
}
