// Systems that number their slots, partitions, shards or buckets, and so need no router.
import { checkChoice, checkInteger, checkOptions, checkString, checkUint64 } from '../base/check.ts';
import { type Data, writeUtf16 } from '../base/data.ts';
import type { Engine } from '../base/engine.ts';
import { engine } from './engine.ts';

const MAX_INT32 = 0x7fffffff;
const MAX_SHARDS = 2 ** 30 - 1;

/** The key's hash slot in Redis Cluster, from 0 to 16383. A `{hash tag}` counts alone, as in `CLUSTER KEYSLOT`. */
export function redisSlot(key: Data): number {
  const module = engine();
  return module.wasm.redisSlot(module.write(key, 'key'));
}

/** Lamping and Veach's jump consistent hash of an unsigned 64-bit key: a bucket from 0 to `buckets - 1`. */
export function jumpHash(key: bigint, buckets: number): number {
  return engine().wasm.jumpHash(checkUint64(key, 'key'), checkInteger(buckets, 'buckets', 1, MAX_INT32));
}

/** Which Kafka client to match. */
export interface KafkaOptions {
  /** `murmur2`, the default, is the Java client's. `crc32` is librdkafka's `consistent` partitioner. */
  partitioner?: 'murmur2' | 'crc32';
}

/** The partition of a Kafka record with this key, from 0 to `partitions - 1`. */
export function kafkaPartition(key: Data, partitions: number, options?: KafkaOptions): number {
  checkInteger(partitions, 'partitions', 1, MAX_INT32);
  const partitioner = options === undefined ? undefined : checkOptions(options, ['partitioner']).partitioner;
  if (partitioner !== undefined) checkChoice(partitioner, 'partitioner', ['murmur2', 'crc32']);
  const module = engine();
  return module.wasm.kafkaPartition(module.write(key, 'key'), partitions, partitioner === 'crc32');
}

/** The settings of an OpenSearch index, and a document's routing value. */
export interface OpenSearchOptions {
  /** `index.number_of_shards`. */
  shards: number;
  /** The request's `routing` value; the id by default. */
  routing?: string;
  /** `index.number_of_routing_shards`, where the index sets it or was split or shrunk from another. */
  routingShards?: number;
  /** `index.routing_partition_size`; 1 by default. */
  partitionSize?: number;
}

const OPENSEARCH_OPTIONS = ['shards', 'routing', 'routingShards', 'partitionSize'] as const;

/** Checks a document, writes its texts to the input area, and makes one of the module's calls on it. */
export function callOnDocument<Answer>(
  module: Engine,
  call: (
    idSize: number,
    routingSize: number,
    shards: number,
    routingShards: number,
    partitionSize: number,
  ) => Answer,
  id: string,
  options: OpenSearchOptions,
): Answer {
  const idSize = 2 * checkString(id, 'id').length;
  const {
    shards,
    routing = '',
    routingShards,
    partitionSize = 1,
  } = checkOptions(options, OPENSEARCH_OPTIONS);
  const count = checkInteger(shards, 'shards', 1, MAX_SHARDS);
  if (routingShards !== undefined) checkInteger(routingShards, 'routingShards', 1, MAX_INT32);
  checkInteger(partitionSize, 'partitionSize', 1, MAX_INT32);
  const routingSize = 2 * checkString(routing, 'routing').length;
  const input = module.reserve(idSize + routingSize, 'id');
  writeUtf16(input, 0, id);
  writeUtf16(input, idSize, routing);
  return call(idSize, routingSize, count, routingShards ?? 0, partitionSize);
}

/** The shard that OpenSearch 3.5 stores a document in, from 0 to `shards - 1`. */
export function openSearchShard(id: string, options: OpenSearchOptions): number {
  const module = engine();
  const shard = callOnDocument(module, module.wasm.openSearchShard, id, options);
  if (shard < 0) throw module.takeError();
  return shard;
}
