// Moves many items into a module with few calls. C++ reads them with js::batch(count).
import { type Data, encodeShort, toBytes, utf8 } from './data.ts';
import type { Engine } from './engine.ts';

const MAX_ITEMS = 1024;
// A batch stays in cache, unless its items are so long that it could not fill the SIMD lanes.
const SOFT_LIMIT = 1 << 18;
const HARD_LIMIT = 1 << 26;
const LANES = 16;
// Up to this much text, joining and calling the encoder costs more than it saves.
const LITTLE_TEXT = 128;

/** An item's length in bytes, or in UTF-16 units if it is text. */
export function sizeOf(item: Data, argument: string, index: number): number {
  if (typeof item === 'string') return item.length;
  return item instanceof Uint8Array && item.length > 0
    ? item.length
    : toBytes(item, `${argument}[${index}]`).length;
}

/** Refuses a wrong item before any is used, for calls that change an object. */
export function checkItems(items: readonly Data[], argument: string): void {
  for (let i = 0; i < items.length; i++) sizeOf(items[i], argument, i);
}

function writeTexts(engine: Engine, texts: string[], room: number, argument: string): void {
  const input = engine.reserve(room, argument);
  const { words } = engine;
  const lengths = engine.lengths >>> 2;
  for (let i = 0; i < texts.length; i++) words[lengths + i] = texts[i].length;
  // The separator keeps one item's high surrogate from pairing with the next item's low one.
  const { read, written } = utf8.encodeInto(texts.join('\n'), input);
  if (read !== written) engine.wasm.measureBatch(texts.length);
}

function writeMixed(engine: Engine, items: Data[], room: number, argument: string): void {
  const input = engine.reserve(room, argument);
  const { words } = engine;
  const lengths = engine.lengths >>> 2;
  for (let i = 0, at = 0; i < items.length; at += words[lengths + i++] + 1) {
    const item = items[i];
    if (typeof item === 'string') {
      const end = item.length <= LITTLE_TEXT ? encodeShort(item, input, at) : -1;
      words[lengths + i] =
        end >= 0 ? end - at : utf8.encodeInto(item, input.subarray(at, at + 3 * item.length)).written;
    } else {
      const bytes = toBytes(item, argument);
      input.set(bytes, at);
      words[lengths + i] = bytes.length;
    }
  }
}

/** Calls `consume` after each run of up to 1,024 items, from index `first`, is in the input area. */
export function forEachBatch(
  engine: Engine,
  items: readonly Data[],
  argument: string,
  consume: (count: number, first: number) => void,
): void {
  for (let first = 0, count = 0; first < items.length; first += count) {
    const most = Math.min(MAX_ITEMS, items.length - first);
    let size = 0;
    let textSize = 0;
    for (count = 0; count < most && size < (count % LANES === 0 ? SOFT_LIMIT : HARD_LIMIT); count++) {
      const item = items[first + count];
      const itemSize = sizeOf(item, argument, first + count);
      if (count > 0 && itemSize > HARD_LIMIT) break;
      if (typeof item === 'string') textSize += itemSize + 1;
      size += itemSize + 1;
    }
    const run = items.slice(first, first + count);
    // A UTF-16 unit takes up to three bytes.
    const room = size + 2 * textSize;
    if (textSize === size && size > LITTLE_TEXT) writeTexts(engine, run as string[], room, argument);
    else writeMixed(engine, run, room, argument);
    consume(count, first);
  }
}
