export { BloomFilter, type BloomFilterOptions } from './bloom-filter.ts';
export type { Funnel } from './funnels.ts';
export { GuavaBloomFilter, type GuavaBloomOptions } from './guava-filter.ts';
export {
  RedisBloomFilter,
  type RedisBloomInfo,
  type RedisBloomLayer,
  type RedisBloomOptions,
  type ScanDumpChunk,
} from './redis-filter.ts';
