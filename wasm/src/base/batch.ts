// Moves many items into a module with few calls. C++ reads them with js::batch(count).
import { type Data, toBytes, utf8 } from './data.ts';
import type { Engine } from './engine.ts';

const MAX_ITEMS = 1024;
// A batch stays in cache, unless its items are so long that it could not fill the SIMD lanes.
const SOFT_LIMIT = 1 << 18;
const HARD_LIMIT = 1 << 26;
const LANES = 16;
// Joining texts saves calls to the encoder, which matters only if they are many and short.
const FEWEST_JOINED = 6;
const LONGEST_JOINED = 4096;

interface Batch {
  readonly engine: Engine;
  readonly items: readonly Data[];
  readonly argument: string;
  readonly skipFrom: number;
  readonly skipped: number[];
}

const bytesOf = (item: Data, argument: string, index: number): Uint8Array =>
  item instanceof Uint8Array && item.length > 0 ? item : toBytes(item, `${argument}[${index}]`);

/** Refuses a wrong item before any is used, for calls that change an object. */
export function checkItems(items: readonly Data[], argument: string): void {
  for (let i = 0; i < items.length; i++) if (typeof items[i] !== 'string') bytesOf(items[i], argument, i);
}

/** Returns how many items it wrote, or 0 if they do not suit joining. */
function writeJoined({ engine, items, argument, skipFrom }: Batch, first: number, most: number): number {
  const { words } = engine;
  const lengths = engine.lengths >>> 2;
  const tooLong = Math.min(skipFrom, LONGEST_JOINED);
  // Quicker than `join`, which needs an array and goes through it twice.
  let joined = '';
  let count = 0;
  for (let units = 0; count < most && units < SOFT_LIMIT; count++) {
    const item = items[first + count];
    if (typeof item !== 'string' || item.length >= tooLong) return 0;
    words[lengths + count] = item.length;
    units += item.length;
    joined += item;
  }
  const { read, written } = utf8.encodeInto(joined, engine.reserve(3 * joined.length, argument));
  return read === written || engine.wasm.measureBatch(count) ? count : 0;
}

/** Returns how many items it wrote. */
function writeEach(
  { engine, items, argument, skipFrom, skipped }: Batch,
  first: number,
  most: number,
): number {
  const run: (string | Uint8Array)[] = [];
  let room = 0;
  for (let size = 0; run.length < most && size < (run.length % LANES === 0 ? SOFT_LIMIT : HARD_LIMIT); ) {
    const index = first + run.length;
    const given = items[index];
    let item = typeof given === 'string' ? given : bytesOf(given, argument, index);
    if (item.length >= skipFrom) {
      skipped.push(index);
      item = '';
    }
    if (run.length > 0 && item.length > HARD_LIMIT) break;
    run.push(item);
    size += item.length;
    // A UTF-16 unit takes up to three bytes.
    room += typeof item === 'string' ? 3 * item.length : item.length;
  }
  const input = engine.reserve(room + 1, argument);
  const { words } = engine;
  const lengths = engine.lengths >>> 2;
  for (let i = 0, at = 0; i < run.length; at += words[lengths + i++]) {
    const item = run[i];
    if (typeof item !== 'string') input.set(item, at);
    words[lengths + i] = typeof item === 'string' ? engine.writeTextAt(item, at) : item.length;
  }
  return run.length;
}

/**
 * Calls `consume` after each run of up to 1,024 items, from index `first`, is in the input area.
 * An item of `skipFrom` bytes or UTF-16 units, or more, goes in empty. Returns the indexes of those.
 */
export function forEachBatch(
  engine: Engine,
  items: readonly Data[],
  argument: string,
  consume: (count: number, first: number) => void,
  skipFrom = Number.POSITIVE_INFINITY,
): number[] {
  const batch = { engine, items, argument, skipFrom, skipped: [] };
  for (let first = 0, count = 0; first < items.length; first += count) {
    const most = Math.min(MAX_ITEMS, items.length - first);
    count = (most >= FEWEST_JOINED && writeJoined(batch, first, most)) || writeEach(batch, first, most);
    consume(count, first);
  }
  return batch.skipped;
}
