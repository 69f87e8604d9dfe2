import clusterKeySlot from 'cluster-key-slot';
import ConsistentHash from 'consistent-hash';
import { jumpHash, kafkaPartition, openSearchShard, Router, redisSlot } from 'hashlab';
import { ALPHABETS, nodeOnly, randomBytes, randomTexts, randomUrls } from '../inputs.js';

const HashRing = nodeOnly('hashring');

// hashring hashes the port's text, which libmemcached leaves out only for 11211: on another port they agree.
const servers = (count) => Array.from({ length: count }, (_, i) => `10.0.${i >> 8}.${i & 255}:11212`);
const userKeys = (count) => Array.from({ length: count }, (_, i) => ['user', (i * 7919) % 1000003].join(':'));

const KEYS = {
  'user ids': () => userKeys(20_000),
  URLs: () => randomUrls(20_000),
  'Chinese and emoji': () => randomTexts(20_000, 12, ALPHABETS.chinese),
  '0 to 200 characters': () => randomTexts(5000, (random) => random * 200),
  '1,000 characters': () => randomTexts(500, 1000),
};

function consistentHash(nodes) {
  // It draws distinct points at random, so its range must be well above their count.
  const ring = new ConsistentHash({ weight: 160, range: nodes.length > 100 ? 1000003 : 100003 });
  for (const node of nodes) ring.add(node);
  return ring;
}

const hashring = (nodes) => HashRing && new HashRing(nodes, 'md5', { 'max cache size': 1 });

/** Each call is given all the keys, and loops by itself so that the engine can inline its look-up. */
function row(name, target, makeKeys, makeCalls) {
  return {
    name,
    target,
    setup() {
      const keys = makeKeys();
      const { hashlab, peers = {}, ...rest } = makeCalls();
      const bound = Object.entries(peers).map(([peer, call]) => [peer, call && (() => call(keys))]);
      const work = { count: keys.length, unit: 'keys', hashlab: () => hashlab(keys) };
      return { ...work, peers: Object.fromEntries(bound), ...rest };
    },
  };
}

function routerCalls(scheme, count, call = (router, keys) => keys.map((key) => router.route(key))) {
  const nodes = servers(count);
  const router = new Router({ scheme, nodes });
  const calls = { hashlab: (keys) => call(router, keys), teardown: () => router.dispose() };
  if (scheme === 'ketama') {
    const ring = hashring(nodes);
    // libmemcached's single precision gives some counts of servers fewer points than hashring does.
    return {
      ...calls,
      peers: { hashring: ring && ((keys) => keys.map((key) => ring.get(key))) },
      agree: count === 10,
    };
  }
  if (scheme !== 'ring') return calls;
  const ring = consistentHash(nodes);
  return { ...calls, peers: { 'consistent-hash': (keys) => keys.map((key) => ring.get(key)) }, agree: false };
}

const inBatch = (router, keys) => router.routeMany(keys);
const inThrees = (router, keys) => {
  let last;
  for (let i = 0; i < keys.length; i += 3) last = router.routeMany(keys.slice(i, i + 3));
  return last;
};

const slotCalls = () => ({
  hashlab: (keys) => keys.map((key) => redisSlot(key)),
  peers: { 'cluster-key-slot': (keys) => keys.map((key) => clusterKeySlot(key)) },
});

function buildRow(scheme, count, peer, build) {
  const nodes = servers(count);
  const hashlab = () => {
    const router = new Router({ scheme, nodes });
    router.route('key');
    router.dispose();
  };
  return {
    name: `${scheme}: build, ${count} nodes`,
    setup: () => ({
      count,
      unit: 'nodes',
      hashlab,
      peers: { [peer]: build && (() => build(nodes).get('key')) },
      agree: false,
    }),
  };
}

const ids = KEYS['user ids'];
const each = (call) => () => ({ hashlab: (keys) => keys.map(call) });

export const rows = [
  ...Object.entries(KEYS).map(([kind, keys]) =>
    row(`ring: route, 100 nodes, ${kind}`, 2.5, keys, () => routerCalls('ring', 100)),
  ),
  row('ring: route, 3 nodes', 2, ids, () => routerCalls('ring', 3)),
  row('ring: route, 1,000 nodes', 2.5, ids, () => routerCalls('ring', 1000)),
  row(
    'ring: routeMany, a million keys',
    2.5,
    () => userKeys(1e6),
    () => routerCalls('ring', 100, inBatch),
  ),
  row('ring: routeMany, batches of 3', undefined, ids, () => routerCalls('ring', 100, inThrees)),
  row('ring: 3 replicas', 2, ids, () => {
    const ring = consistentHash(servers(100));
    const calls = routerCalls('ring', 100, (router, keys) => keys.map((key) => router.replicas(key, 3)));
    return { ...calls, peers: { 'consistent-hash': (keys) => keys.map((key) => ring.get(key, 3)) } };
  }),
  buildRow('ring', 1000, 'consistent-hash', consistentHash),
  {
    name: 'ring: add, setDown, remove and shares, 100 nodes',
    setup() {
      const router = new Router({ nodes: servers(100) });
      const hashlab = () => {
        router.add('extra');
        router.setDown('extra');
        router.remove('extra');
        return router.shares();
      };
      return { count: 1, unit: 'changes', hashlab, teardown: () => router.dispose() };
    },
  },
  row('ketama: route, 100 nodes', 10, ids, () => routerCalls('ketama', 100)),
  row('ketama: route, 10 nodes, URLs', 10, KEYS.URLs, () => routerCalls('ketama', 10)),
  row('ketama: routeMany, 100 nodes', 10, ids, () => routerCalls('ketama', 100, inBatch)),
  buildRow('ketama', 100, 'hashring', HashRing && hashring),
  ...['modulo', 'jump', 'rendezvous', 'nginx', 'nginx-consistent'].map((scheme) =>
    row(`${scheme}: route, 100 nodes`, undefined, ids, () => routerCalls(scheme, 100)),
  ),
  ...Object.entries(KEYS).map(([kind, keys]) => row(`redisSlot: ${kind}`, 2, keys, slotCalls)),
  row('redisSlot: hash tags', 2, () => ids().map((key) => ['{', key, '}.followers'].join('')), slotCalls),
  row(
    'redisSlot: 64 bytes',
    2,
    () => Array.from({ length: 5000 }, (_, i) => randomBytes(64, i + 1).map((byte) => byte & 63)),
    slotCalls,
  ),
  row(
    'kafkaPartition',
    undefined,
    ids,
    each((key) => kafkaPartition(key, 12)),
  ),
  row(
    'openSearchShard',
    undefined,
    ids,
    each((key) => openSearchShard(key, { shards: 5 })),
  ),
  row(
    'jumpHash: 1,000 buckets',
    undefined,
    () => Array.from(new BigUint64Array(randomBytes(160_000).buffer)),
    each((key) => jumpHash(key, 1000)),
  ),
];
