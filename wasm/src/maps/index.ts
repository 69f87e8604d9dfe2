export {
  JavaHashMap,
  type JavaHashMapOptions,
  type JavaKey,
  type JavaOutcome,
  type JavaTreeNode,
} from './java-hash-map.ts';
export {
  RedisDict,
  type RedisDictOptions,
  type RedisDictOutcome,
  type RedisDictState,
  type RedisKey,
} from './redis-dict.ts';
