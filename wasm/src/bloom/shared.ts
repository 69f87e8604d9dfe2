// Checks and copies that more than one kind of filter needs.
import { wrongType } from '../base/check.ts';
import { toBytes } from '../base/data.ts';
import { baseError, createError } from '../base/errors.ts';
import { bloomMessages } from './errors.ts';
import { bloomEngine } from './filter.ts';

/** The bytes of a saved filter: an `ArrayBuffer` or any view of one. */
export type SavedBytes = ArrayBufferLike | ArrayBufferView;

// Far above what fits, so that the refusal can say how many bits were needed.
export const MAX_CAPACITY = 1e15;
// 100 hashes. The filter's 128-bit hash could not keep a much lower rate.
export const MIN_ERROR_RATE = 1e-30;
export const MAX_HASHES = 255;

export function checkErrorRate(rate: unknown, min: number): number {
  if (typeof rate !== 'number') throw wrongType('errorRate', 'a number', rate);
  if (!(rate >= min && rate < 1))
    throw createError(bloomMessages, 'RATE_OUT_OF_RANGE', 'errorRate', min, rate);
  return rate;
}

/** Refuses text, since decoding a saved filter as UTF-8 has already damaged it. */
export function checkSaved(bytes: SavedBytes, argument: string): Uint8Array {
  if (typeof bytes !== 'object') throw wrongType(argument, 'an ArrayBuffer or a view of one', bytes);
  return toBytes(bytes, argument);
}

/** Runs `copy`, which makes arrays of `size` bytes in all outside the module. */
export function withRoom<Copy>(size: number, copy: () => Copy): Copy {
  try {
    return copy();
  } catch (error) {
    throw error instanceof RangeError ? baseError('OUT_OF_MEMORY', 'this', size) : error;
  }
}

export function save(handle: number): Uint8Array<ArrayBuffer> {
  const { wasm } = bloomEngine();
  const size = wasm.savedSize(handle);
  const bytes = withRoom(size, () => new Uint8Array(size));
  wasm.save(handle, bytes);
  return bytes;
}
