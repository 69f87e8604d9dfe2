import { checkInteger, checkOptions, MAX_UINT32, wrongType } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { Loaded } from '../base/resource.ts';
import { bloomMessages } from './errors.ts';
import { bloomEngine, dataWriter, Filter } from './filter.ts';
import {
  checkErrorRate,
  checkSaved,
  MAX_CAPACITY,
  MAX_HASHES,
  MIN_ERROR_RATE,
  type SavedBytes,
  save,
} from './shared.ts';

interface ByCapacity {
  /** How many different items the filter is to hold. More may be added, at a rising error rate. */
  capacity: number;
  /** The share of false positives once it is full. The default is 0.01. */
  errorRate?: number;
}

interface ByShape {
  /** The exact number of bits. */
  bits: number;
  /** The number of bits that each item sets, from 1 to 255. */
  hashes: number;
}

interface Seeded {
  /** From 0 (the default) to 2^32 - 1. Filters with different seeds have different false positives. */
  seed?: number;
}

/** A filter's size: by what it has to do, or by its bits and hashes. */
export type BloomFilterOptions = (ByCapacity | ByShape) & Seeded;

function create(options: BloomFilterOptions): number {
  const known = ['capacity', 'errorRate', 'bits', 'hashes', 'seed'] as const;
  const given = checkOptions<Partial<ByCapacity & ByShape & Seeded>>(options, known);
  const { capacity, errorRate = 0.01, bits, hashes, seed = 0 } = given;
  const { wasm } = bloomEngine();
  checkInteger(seed, 'seed', 0, MAX_UINT32);
  if (bits === undefined && hashes === undefined) {
    const items = checkInteger(capacity, 'capacity', 1, MAX_CAPACITY);
    return wasm.createSized(items, checkErrorRate(errorRate, MIN_ERROR_RATE), seed);
  }
  if (capacity !== undefined || given.errorRate !== undefined) {
    throw createError(bloomMessages, 'MIXED_SIZING', bits === undefined ? 'hashes' : 'bits');
  }
  return wasm.createShaped(
    checkInteger(bits, 'bits', 1, Number.MAX_SAFE_INTEGER),
    checkInteger(hashes, 'hashes', 1, MAX_HASHES),
    seed,
  );
}

/**
 * A set that takes about ten bits an item. It never misses an item that was added, and wrongly accepts others
 * at the rate that you choose.
 *
 * @example
 * const seen = new BloomFilter({ capacity: 1_000_000, errorRate: 0.01 });
 * seen.add('https://example.com/'); // true: it was new
 */
export class BloomFilter extends Filter<Data> {
  /** An empty filter. */
  constructor(options: BloomFilterOptions) {
    super(options instanceof Loaded ? options.handle : create(options), dataWriter);
  }

  /** The filter that `toBytes` saved. Bytes that were cut short or altered are refused. */
  static fromBytes(bytes: SavedBytes): BloomFilter {
    return new BloomFilter(new Loaded(bloomEngine().wasm.load(checkSaved(bytes, 'bytes'))) as never);
  }

  /** The saved form, with a version and a checksum. Every later release reads it. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return save(this.handle);
  }

  /** Adds all of `other`'s items to this filter, and returns this filter. Both need the same options. */
  union(other: BloomFilter): this {
    if (!(other instanceof BloomFilter)) throw wrongType('other', 'a BloomFilter', other);
    this.engine.wasm.unite(this.handle, other.handle);
    return this;
  }
}
