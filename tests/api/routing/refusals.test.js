import { jumpHash, kafkaPartition, openSearchShard, Router, redisSlot } from 'hashlab';
import { expect, test } from 'vitest';

const make = (scheme, ...nodes) => new Router({ scheme, nodes });
const weighing = (scheme, weight) => () => make(scheme, 'a', { name: 'b', weight });

test.each([
  ['INVALID_TYPE', 'nodes', () => new Router()],
  ['INVALID_TYPE', 'nodes', () => new Router({ nodes: 'abc' })],
  ['INVALID_TYPE', 'options', () => new Router(['a'])],
  ['UNKNOWN_OPTION', 'vnodes', () => new Router({ nodes: [], vnodes: 4 })],
  ['INVALID_CHOICE', 'scheme', () => make('maglev')],
  ['INVALID_CHOICE', 'format', () => new Router({ nodes: [], format: 2 })],
  ['NOT_FOR_SCHEME', 'format', () => new Router({ scheme: 'nginx', nodes: [], format: 1 })],
  ['NOT_FOR_SCHEME', 'virtualNodes', () => new Router({ scheme: 'ketama', nodes: [], virtualNodes: 160 })],
  ['OUT_OF_RANGE', 'virtualNodes', () => new Router({ nodes: [], virtualNodes: 0 })],
  ['NOT_AN_INTEGER', 'virtualNodes', () => new Router({ nodes: [], virtualNodes: 1.5 })],
  ...[null, undefined, 7, ['a'], '\ud800'].map((node) => [
    'INVALID_TYPE',
    'nodes[0]',
    () => make('ring', node),
  ]),
  ['INVALID_TYPE', 'nodes[0].name', () => make('ring', {})],
  ['INVALID_TYPE', 'nodes[0].down', () => make('ring', { name: 'a', down: 'false' })],
  ['EMPTY_NAME', 'nodes[0].name', () => make('ring', '')],
  ['TOO_LARGE', 'nodes[0].name', () => make('ring', 'x'.repeat(1025))],
  [
    'TOO_LARGE',
    'nodes[100000]',
    () => new Router({ scheme: 'jump', nodes: Array.from({ length: 100_001 }, (_, i) => `${i}`) }),
  ],
  ['DUPLICATE_NODE', 'nodes[1]', () => make('ring', 'a', { name: 'a' })],
  ['DUPLICATE_NODE', 'nodes[1]', () => make('ketama', 'a', 'a:11211')],
  ['DUPLICATE_NODE', 'node', () => make('ketama', 'a:11211', 'a:11212').add('a')],
  ...[0, -1, Number.NaN, Infinity].map((weight) => [
    'OUT_OF_RANGE',
    'nodes[1].weight',
    weighing('ring', weight),
  ]),
  ['INVALID_TYPE', 'nodes[1].weight', weighing('ring', '2')],
  ...['ketama', 'nginx', 'nginx-consistent'].map((scheme) => [
    'NOT_AN_INTEGER',
    'nodes[1].weight',
    weighing(scheme, 1.5),
  ]),
  ...['ring', 'nginx-consistent'].map((scheme) => ['TOO_MANY_POINTS', 'nodes[1]', weighing(scheme, 1e9)]),
  ...['modulo', 'jump'].flatMap((scheme) => [
    ['NO_WEIGHTS', 'nodes[1].weight', weighing(scheme, 2)],
    ['NO_DOWN_NODES', 'nodes[0].down', () => make(scheme, { name: 'a', down: true })],
    ['NO_DOWN_NODES', 'down', () => make(scheme, 'a').setDown('a')],
    ['NO_REPLICAS', 'scheme', () => make(scheme, 'a').replicas('key', 1)],
    ['NO_LIVE_NODE', 'nodes', () => make(scheme).route('key')],
  ]),
  ['NO_LIVE_NODE', 'nodes', () => make('nginx', { name: 'a', down: true }).routeMany(['key'])],
  ['NO_LIVE_NODE', 'nodes', () => make('ring').shares()],
  ['UNKNOWN_NODE', 'name', () => make('ring', 'a').remove('b')],
  ['INVALID_TYPE', 'key', () => make('ring', 'a').route(42)],
  ['INVALID_TYPE', 'keys', () => make('ring', 'a').routeMany('abc')],
  ['INVALID_TYPE', 'keys[1]', () => make('ring', 'a').routeMany(['a', null])],
  ['OUT_OF_RANGE', 'count', () => make('ring', 'a').replicas('key', 0)],
  ['TOO_FEW_NODES', 'count', () => make('rendezvous', 'a').replicas('key', 2)],
  // libmemcached gives the light server no point.
  ['TOO_FEW_NODES', 'count', () => weighing('ketama', 1000)().replicas('key', 2)],
  ['INVALID_TYPE', 'key', () => redisSlot(1)],
  ['INVALID_TYPE', 'key', () => kafkaPartition(null, 3)],
  ['OUT_OF_RANGE', 'partitions', () => kafkaPartition('key', 0)],
  ['INVALID_CHOICE', 'partitioner', () => kafkaPartition('key', 3, { partitioner: 'fnv1a' })],
  ['INVALID_TYPE', 'key', () => jumpHash(1, 3)],
  ['OUT_OF_RANGE', 'key', () => jumpHash(-1n, 3)],
  ['OUT_OF_RANGE', 'buckets', () => jumpHash(1n, 2 ** 31)],
  ['INVALID_TYPE', 'shards', () => openSearchShard('id')],
  ['INVALID_TYPE', 'id', () => openSearchShard(1, { shards: 3 })],
  ['EMPTY_NAME', 'id', () => openSearchShard('', { shards: 3 })],
  ['NOT_A_MULTIPLE', 'routingShards', () => openSearchShard('id', { shards: 3, routingShards: 4 })],
  ['ROUTING_REQUIRED', 'routing', () => openSearchShard('id', { shards: 3, partitionSize: 2 })],
  [
    'OUT_OF_RANGE',
    'partitionSize',
    () => openSearchShard('id', { shards: 3, routingShards: 3, partitionSize: 3, routing: 'r' }),
  ],
])('%s for %s, case %#', (code, argument, call) => {
  expect(call).toRefuse(code, argument);
  expect(redisSlot('foo')).toBe(12182);
});

test('a refused node leaves the router as it was', () => {
  const router = make('ring', 'a');
  expect(() => router.add({ name: 'b', weight: 1e9 })).toRefuse('TOO_MANY_POINTS', 'node');
  router.add('b');
  expect(router.shares()).toEqual(make('ring', 'a', 'b').shares());
});

test('a disposed router refuses work', () => {
  const router = make('ring', 'a');
  router.route('key');
  router.dispose();
  for (const call of [
    () => router.route('key'),
    () => router.add('b'),
    () => router.remove('a'),
    () => router.shares(),
    () => router.nodes,
  ]) {
    expect(call).toRefuse('DISPOSED', 'this');
  }
});
