import { jumpHash, kafkaPartition, openSearchShard, Router, redisSlot } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

function expectRoutes(scheme, nodes, { keys, server_index_for_key: indexes }) {
  const router = new Router({ scheme, nodes });
  const expected = indexes.map((index) => nodes[index].name);
  expect(keys.map((key) => router.route(key))).toEqual(expected);
  expect(router.routeMany(keys)).toEqual(expected);
  expect(router.routeMany(keys.map((key) => Buffer.from(key)))).toEqual(expected);
}

test.each(referenceCases('nginx_upstream'))('nginx: $directive, case %#', (recorded) => {
  const nodes = recorded.servers.map(({ server, weight, down }) => ({ name: server, weight, down }));
  expectRoutes(recorded.directive.endsWith('consistent') ? 'nginx-consistent' : 'nginx', nodes, recorded);
});

test.each(referenceCases('ketama_libmemcached'))('libmemcached: case %#', (recorded) => {
  const nodes = recorded.servers.map(({ host, port, weight }) => ({ name: `${host}:${port}`, weight }));
  expectRoutes('ketama', nodes, recorded);
  const withoutDefaultPort = nodes.map((node) => ({ ...node, name: node.name.replace(':11211', '') }));
  expectRoutes('ketama', withoutDefaultPort, recorded);
});

test('Redis Cluster slots', () => {
  for (const { key, key_hex: hex, slot } of referenceCases('redis_keyslot')) {
    expect(redisSlot(key ?? Buffer.from(hex, 'hex')), key ?? hex).toBe(slot);
  }
});

test('Kafka partitions, in the Java client and in librdkafka', () => {
  for (const { key, partitions, ...recorded } of referenceCases('kafka_partition')) {
    expect(kafkaPartition(key, partitions), key).toBe(recorded.partition_java_compatible);
    expect(kafkaPartition(key, partitions, { partitioner: 'crc32' }), key).toBe(
      recorded.partition_librdkafka_crc32,
    );
  }
});

test.each(referenceCases('opensearch_routing'))('OpenSearch: $number_of_shards shards, case %#', (index) => {
  const settings = {
    shards: index.number_of_shards,
    routingShards: index.number_of_routing_shards ?? undefined,
    partitionSize: index.routing_partition_size ?? undefined,
  };
  for (const { id, routing, shard } of index.docs) {
    expect(openSearchShard(id, { ...settings, routing }), id).toBe(shard);
  }
  for (const id of 'abcdefgh') {
    const routingShards = index.effective_routing_num_shards;
    expect(openSearchShard(id, { ...settings, routing: id })).toBe(
      openSearchShard(id, { ...settings, routing: id, routingShards }),
    );
  }
});

test('jump hash', () => {
  for (const { input_u64: key, buckets, bucket } of referenceCases('guava_jump')) {
    expect(jumpHash(BigInt(key), buckets), key).toBe(bucket);
  }
});
