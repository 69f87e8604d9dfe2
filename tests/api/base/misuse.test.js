// Every public call, with each argument, option and item spoilt in turn.
import * as hashlab from 'hashlab';
import { expect, test } from 'vitest';

const { md5, sha1, sha256, geohash, simhash, MerkleTree, BloomFilter, RedisBloomFilter, GuavaBloomFilter } =
  hashlab;
const SIZING = { capacity: 100, errorRate: 0.01 };
const tree = new MerkleTree(['a', 'b']);
const construct = (Class) => (options) => new Class(options);
const membership = { add: ['a'], has: ['a'], addMany: [['a']], hasMany: [['a']] };

/** A valid call of each function, and of each method of an object. */
const CALLS = {
  hmac: [hashlab.hmac, sha256, 'key', 'data'],
  hashStream: [
    hashlab.hashStream,
    new Blob(['a']),
    [md5],
    { signal: new AbortController().signal, onProgress() {} },
  ],
  pieceHashes: [hashlab.pieceHashes, 'abc', { digest: sha1, pieceSize: 2 }],
  gitObjectId: [hashlab.gitObjectId, 'blob', 'a', { digest: sha1 }],
  MerkleTree: [construct(MerkleTree), ['a']],
  'MerkleTree.verify': [
    MerkleTree.verify,
    { leaf: 'a', index: 0, size: 2, proof: tree.proof(0), root: tree.root },
  ],
  'MerkleTree.verifyConsistency': [
    MerkleTree.verifyConsistency,
    { oldSize: 2, oldRoot: tree.root, size: 2, root: tree.root, proof: [] },
  ],
  HashTable: [
    construct(hashlab.HashTable),
    { size: 8, hash: 'k mod 7', strategy: 'double', step: '1', growAt: 0.5, stringHash: 'sum' },
  ],
  JavaHashMap: [construct(hashlab.JavaHashMap), { capacity: 16, loadFactor: 0.75 }],
  RedisDict: [construct(hashlab.RedisDict), { seed: new Uint8Array(16) }],
  BloomFilter: [construct(BloomFilter), { ...SIZING, seed: 1 }],
  'BloomFilter by bits': [construct(BloomFilter), { bits: 64, hashes: 2 }],
  'BloomFilter.fromBytes': [BloomFilter.fromBytes, new BloomFilter(SIZING).toBytes()],
  RedisBloomFilter: [construct(RedisBloomFilter), { ...SIZING, expansion: 2, nonScaling: false }],
  'RedisBloomFilter.fromScanDump': [RedisBloomFilter.fromScanDump, new RedisBloomFilter().scanDump()],
  GuavaBloomFilter: [construct(GuavaBloomFilter), { ...SIZING, funnel: 'int' }],
  'GuavaBloomFilter.fromBytes': [
    GuavaBloomFilter.fromBytes,
    new GuavaBloomFilter(SIZING).toBytes(),
    { funnel: 'int' },
  ],
  Router: [
    construct(hashlab.Router),
    { scheme: 'ring', virtualNodes: 2, nodes: ['a', { name: 'b', weight: 2, down: false }] },
  ],
  redisSlot: [hashlab.redisSlot, 'a'],
  kafkaPartition: [hashlab.kafkaPartition, 'a', 3, { partitioner: 'crc32' }],
  jumpHash: [hashlab.jumpHash, 1n, 3],
  openSearchShard: [
    hashlab.openSearchShard,
    'a',
    { shards: 4, routing: 'r', routingShards: 8, partitionSize: 2 },
  ],
  simhash: [simhash, 'a', { scheme: 'python' }],
  'simhash.many': [simhash.many, ['a'], { scheme: 'python' }],
  'simhash.features': [simhash.features, 'a', { scheme: 'python' }],
  'simhash.ofFeatures': [simhash.ofFeatures, [['a', 1]], { scheme: 'python' }],
  hammingDistance: [hashlab.hammingDistance, 1n, 2n],
  SimHashIndex: [construct(hashlab.SimHashIndex), { maxDistance: 3 }],
  'SimHashIndex.fromBytes': [hashlab.SimHashIndex.fromBytes, new hashlab.SimHashIndex().toBytes()],
  geohashCover: [
    hashlab.geohashCover,
    { south: 1, west: 1, north: 2, east: 2 },
    2,
    { merge: true, maxCells: 99 },
  ],
  'geohashCover of a circle': [hashlab.geohashCover, { lat: 1, lon: 1, radiusMeters: 9 }, 2],
  'geohashCover of a polygon': [
    hashlab.geohashCover,
    {
      type: 'Polygon',
      coordinates: [
        [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 0],
        ],
      ],
    },
    2,
  ],
};

function addMethods(name, make, methods) {
  for (const [method, args] of Object.entries(methods))
    CALLS[`${name}.${method}`] = [(...given) => make()[method](...given), ...args];
}

for (const digest of hashlab.digests) {
  const seed = digest.security === 'none' ? [{ seed: 1 }] : [];
  const value = ['number', 'bigint'].filter((form) => form in digest).map((form) => [form, ['a', ...seed]]);
  CALLS[digest.algorithm] = [digest, 'a', ...seed];
  addMethods(digest.algorithm, () => digest, {
    bytes: ['a', ...seed],
    many: [['a'], ...seed],
    create: seed,
    ...Object.fromEntries(value),
  });
  addMethods(`${digest.algorithm} hasher`, digest.create, { update: ['a'] });
}
addMethods('MerkleTree', () => tree, { proof: [0], consistencyProof: [1] });
addMethods('HashTable', () => new hashlab.HashTable({ size: 8 }), {
  insert: [1],
  find: [1],
  delete: [1],
  stats: [{ homes: 2 }],
});
addMethods('JavaHashMap', () => new hashlab.JavaHashMap(), { put: [1], find: [1], remove: [1], tree: [0] });
addMethods('RedisDict', () => new hashlab.RedisDict({ seed: new Uint8Array(16) }), {
  add: [1],
  find: [1],
  delete: [1],
  hash: [1],
});
addMethods('BloomFilter', () => new BloomFilter(SIZING), { ...membership, union: [new BloomFilter(SIZING)] });
addMethods('GuavaBloomFilter', () => new GuavaBloomFilter(SIZING), {
  ...membership,
  union: [new GuavaBloomFilter(SIZING)],
});
addMethods('RedisBloomFilter', () => new RedisBloomFilter(), membership);
addMethods('Router', () => new hashlab.Router({ nodes: ['a', 'b'] }), {
  ...{ route: ['k'], routeMany: [['k']], replicas: ['k', 2] },
  ...{ add: [{ name: 'c', weight: 1 }], remove: ['a'], setDown: ['a', true] },
});
addMethods('SimHashIndex', () => new hashlab.SimHashIndex(), {
  add: [1, 1n],
  near: [1n, { maxDistance: 1 }],
  remove: [1],
  get: [1],
});
addMethods('geohash', () => geohash, {
  ...Object.fromEntries(
    ['decode', 'bounds', 'size', 'neighbors', 'parent', 'children', 'toFeature'].map((name) => [
      name,
      ['s0'],
    ]),
  ),
  ...{ encode: [1, 2, 3], encodeMany: [[1], [2], 3], decodeMany: [['s']], toFeatureCollection: [['s']] },
});

const NEVER_VALID = [
  null,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  -1e300,
  1e300,
  -(2n ** 70n),
  Symbol('junk'),
  new Date(0),
];

/** Copies of a value with one part replaced by something that no call takes there. */
function* spoilt(value, path) {
  const wrongType = typeof value === 'boolean' ? 'yes' : true;
  for (const junk of [...NEVER_VALID, wrongType]) yield { path: `${path} = ${String(junk)}`, value: junk };
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  yield* withSpoiltPart(value, path);
}

function* withSpoiltPart(whole, path) {
  for (const [key, part] of Object.entries(whole)) {
    for (const copy of spoilt(part, `${path}.${key}`)) {
      yield {
        path: copy.path,
        value: Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: copy.value }),
      };
    }
  }
}

test('every public name is tried', () => {
  const tried = Object.keys(CALLS).map((name) => name.split(/[. ]/)[0]);
  expect(
    Object.keys(hashlab)
      .filter((name) => !tried.includes(name))
      .sort(),
  ).toEqual(['HashlabError', 'digests']);
});

test.each(Object.entries(CALLS))(
  '%s refuses each spoilt argument by name, and then works',
  async (_name, [call, ...args]) => {
    const accepted = [];
    for (const { path, value } of withSpoiltPart(args, 'arguments')) {
      try {
        await call(...value);
        accepted.push(path);
      } catch (error) {
        if (error.name !== 'HashlabError' || !error.argument) accepted.push(`${path}: ${error}`);
      }
    }
    expect(accepted).toEqual([]);
    await call(...args);
  },
);

test('an endless iterable is refused', () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 'a' }) }) };
  expect(() => md5.many(endless)).toRefuse('TOO_LARGE', 'items');
});
