import { checkBoolean, checkInteger, checkList, checkOptions, wrongType } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { Loaded } from '../base/resource.ts';
import { bloomEngine, dataWriter, Filter } from './filter.ts';
import { checkErrorRate, checkSaved, type SavedBytes, withRoom } from './shared.ts';

export const MAX_REDIS_CAPACITY = 1_073_741_824;
export const MAX_REDIS_EXPANSION = 32_768;
// The first layer takes half of it, which has to stay above 0.
const MIN_REDIS_RATE = 1e-323;

/** The arguments of `BF.RESERVE`. The defaults are those of a filter that `BF.ADD` creates. */
export interface RedisBloomOptions {
  /** The items that the first layer holds, from 1 to 2^30. The default is 100. */
  capacity?: number;
  /** The default is 0.01. As in Redis, a rate above 0.25 becomes 0.25. */
  errorRate?: number;
  /** How many times larger each new layer is, up to 32,768. The default is 2; 0 means non-scaling. */
  expansion?: number;
  /** Makes `add` throw `FILTER_FULL` instead of adding a layer. */
  nonScaling?: boolean;
}

/** A reply of `BF.SCANDUMP`, and the arguments of a `BF.LOADCHUNK`. */
export interface ScanDumpChunk<Bytes = Uint8Array<ArrayBuffer>> {
  /** 1 for the header; after it, 1 + the data bytes so far. */
  iterator: number;
  /** At most 16 MiB. */
  data: Bytes;
}

/** The reply of `BF.INFO`. */
export interface RedisBloomInfo {
  /** The items that the present layers can hold. */
  capacity: number;
  /** The bytes that Redis uses. */
  size: number;
  /** The number of layers. */
  filters: number;
  /** How often `add` was true, which is also the reply of `BF.CARD`. */
  items: number;
  /** null for a non-scaling filter. */
  expansion: number | null;
}

/** One layer of a scaling filter. */
export interface RedisBloomLayer {
  /** The items that it holds when full. */
  capacity: number;
  /** The items in it now. */
  items: number;
  /** Its own rate when full. */
  errorRate: number;
  /** Its size. */
  bits: number;
  /** The bits that an item sets in it. */
  hashes: number;
}

function create(options: RedisBloomOptions | undefined): number {
  const given = checkOptions(options, ['capacity', 'errorRate', 'expansion', 'nonScaling']);
  const { capacity = 100, errorRate = 0.01, expansion, nonScaling = false } = given;
  return bloomEngine().wasm.createRedis({
    errorRate: checkErrorRate(errorRate, MIN_REDIS_RATE),
    capacity: checkInteger(capacity, 'capacity', 1, MAX_REDIS_CAPACITY),
    expansion: expansion === undefined ? null : checkInteger(expansion, 'expansion', 0, MAX_REDIS_EXPANSION),
    nonScaling: checkBoolean(nonScaling, 'nonScaling'),
  });
}

function checkChunk(chunk: ScanDumpChunk<SavedBytes>, index: number): ScanDumpChunk<Uint8Array> {
  const name = `chunks[${index}]`;
  if (typeof chunk !== 'object' || chunk === null) throw wrongType(name, '{ iterator, data }', chunk);
  return {
    iterator: checkInteger(chunk.iterator, `${name}.iterator`, 0, Number.MAX_SAFE_INTEGER),
    data: checkSaved(chunk.data, `${name}.data`),
  };
}

/** RedisBloom 8.8's filter: the same replies, the same scaling and the same dumps. */
export class RedisBloomFilter extends Filter<Data> {
  /** An empty filter, as `BF.RESERVE` makes it. */
  constructor(options?: RedisBloomOptions) {
    super(options instanceof Loaded ? options.handle : create(options), dataWriter);
  }

  /** The filter of `BF.SCANDUMP`'s replies, in their order. The closing reply, with iterator 0, may be left out. */
  static fromScanDump(chunks: Iterable<ScanDumpChunk<SavedBytes>>): RedisBloomFilter {
    const checked = Array.from(checkList(chunks, 'chunks'), checkChunk);
    const last = checked.at(-1);
    if (last?.iterator === 0 && last.data.length === 0) checked.pop();
    return new RedisBloomFilter(new Loaded(bloomEngine().wasm.loadRedis(checked)) as never);
  }

  /** The replies of `BF.SCANDUMP`, without the closing one. Send each to `BF.LOADCHUNK`. */
  scanDump(): ScanDumpChunk[] {
    const chunks: ScanDumpChunk[] = [];
    withRoom(this.bits / 8, () => this.engine.wasm.scanDump(this.handle, chunks));
    return chunks;
  }

  /** What `BF.INFO` would reply. */
  info(): RedisBloomInfo {
    return this.engine.wasm.redisInfo(this.handle);
  }

  /** The layers, oldest first. */
  layers(): RedisBloomLayer[] {
    return this.engine.wasm.redisLayers(this.handle);
  }
}
