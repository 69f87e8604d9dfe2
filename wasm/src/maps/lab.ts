// Recordings and simulations for the labs, which check the ranges of their own inputs.
import glue, { type MainModule } from '../../generated/maps_lab.mjs';
import compile from '../../generated/maps_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { mapsMessages } from './errors.ts';
import type { JavaHashMapOptions, JavaKey } from './java-hash-map.ts';
import { readBucket } from './layout.ts';

export { type JavaEntry, NO_ENTRY } from './layout.ts';
export { mapsMessages };

const engine = /* @__PURE__ */ lazyEngine(glue, compile, mapsMessages);

export interface JavaOperation {
  remove: boolean;
  key: JavaKey;
}

export type JavaRecording = ReturnType<typeof recordJavaMap>;
export type JavaFrame = JavaRecording['frames'][number];

/** One frame for each fact, with the buckets that it changed. An entry's id is the index of the put that made it. */
export function recordJavaMap(
  { capacity, loadFactor }: Required<JavaHashMapOptions>,
  operations: readonly JavaOperation[],
  maxCapacity: number,
) {
  const plain = operations.map(({ remove, key }) =>
    typeof key === 'string'
      ? { remove, number: null, text: key.split('').map((unit) => unit.charCodeAt(0)) }
      : { remove, number: key, text: [] },
  );
  const { entries, frames, ...start } = engine().wasm.recordJavaMap(capacity, loadFactor, plain, maxCapacity);
  return {
    ...start,
    frames: frames.map(({ changes, ...frame }) => ({
      ...frame,
      changes: changes.map(({ slot, begin, end }) => ({
        slot,
        entries: readBucket(entries.subarray(begin, end)),
      })),
    })),
  };
}

export type RehashPace = Parameters<MainModule['recordDict']>[1];
export type DictOperation = Parameters<MainModule['recordDict']>[2][number];
export type DictFrame = ReturnType<MainModule['recordDict']>[number];

/** One frame for each operation. An entry's id is the index of the add that made it. */
export const recordDict = (seed: Uint8Array, pace: RehashPace, operations: DictOperation[]): DictFrame[] =>
  engine().wasm.recordDict([...seed], pace, operations);

/** Adds the keys k1 to k<count>, and gives the total work and the dearest add of each run. */
export const profileAdds = (seed: Uint8Array, pace: RehashPace, count: number, runLength: number) =>
  engine().wasm.profileAdds([...seed], pace, count, runLength);

export type Workload = Parameters<MainModule['recordSegments']>[0];
export type SegmentRecording = ReturnType<MainModule['recordSegments']>;

/** Every write of a seeded simulation, in the order in which the locks were asked for. */
export const recordSegments = (workload: Workload, segments: number): SegmentRecording =>
  engine().wasm.recordSegments(workload, segments);

/** The same simulation's totals alone. */
export const measureSegments = (workload: Workload, segments: number) =>
  engine().wasm.measureSegments(workload, segments);
