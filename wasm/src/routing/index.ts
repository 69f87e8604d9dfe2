export type { RouterNode } from './nodes.ts';
export { Router, type RouterOptions, type RoutingScheme } from './router.ts';
export {
  jumpHash,
  type KafkaOptions,
  kafkaPartition,
  type OpenSearchOptions,
  openSearchShard,
  redisSlot,
} from './systems.ts';
