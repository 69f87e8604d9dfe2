import { BloomFilter as FnvFilter } from 'bloomfilter';
import { BloomFilter, GuavaBloomFilter, RedisBloomFilter } from 'hashlab';
import { ALPHABETS, nodeOnly, randomBytes, randomTexts, randomUrls } from '../inputs.js';

const MILLION = 1_000_000;
const RATE = 0.01;
// bloom-filters manages some ten thousand items a second, so it runs only on the small rows.
const SLOW_PEER_ITEMS = 1000;
const bloomFilters = nodeOnly('bloom-filters');

let cachedUrls;
const urls = () => {
  cachedUrls ??= randomUrls(MILLION);
  return cachedUrls;
};

function countWhere(items, test) {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (test(items[i])) count++;
  return count;
}

// Each contender has loops of its own, as a user's code would, so that no call site sees two classes.
const CALLS = {
  add(filter, items) {
    for (let i = 0; i < items.length; i++) filter.add(items[i]);
  },
  has(filter, items) {
    let found = 0;
    for (let i = 0; i < items.length; i++) if (filter.has(items[i])) found++;
    return found;
  },
  addMany: (filter, items) => void filter.addMany(items),
  hasMany: (filter, items) => void filter.hasMany(items),
};
const PEER_CALLS = {
  add(filter, items) {
    for (let i = 0; i < items.length; i++) filter.add(items[i]);
  },
  has(filter, items) {
    let found = 0;
    for (let i = 0; i < items.length; i++) if (filter.test(items[i])) found++;
    return found;
  },
};

function slowPeer(verb, items, capacity) {
  if (!bloomFilters || items.length > SLOW_PEER_ITEMS) return false;
  const filter = bloomFilters.BloomFilter.create(capacity, RATE);
  return () => countWhere(items, (item) => filter[verb](item));
}

/** Half of the items are in the filter beforehand, so `has` meets hits and misses alike. */
const itemRow = (method, what, makeItems, { target, Filter = BloomFilter, options } = {}) => ({
  name: `${Filter.name}.${method}, ${what}`,
  target,
  setup() {
    const items = makeItems();
    const verb = method.slice(0, 3);
    const capacity = options?.capacity ?? items.length;
    const filter = new Filter({ capacity, errorRate: RATE, ...options });
    const peer = FnvFilter.withTargetError(capacity, RATE);
    const half = items.filter((_, i) => Math.imul(i, 0x9e3779b1) < 0);
    filter.addMany(half);
    // bloomfilter takes only text, and turns a number into text itself.
    const comparable = !ArrayBuffer.isView(items[0]);
    if (comparable) PEER_CALLS.add(peer, half);
    return {
      count: items.length,
      unit: 'items',
      hashlab: () => CALLS[method](filter, items),
      peers: {
        bloomfilter: comparable && (() => PEER_CALLS[verb](peer, items)),
        'bloom-filters': typeof items[0] === 'string' && slowPeer(verb, items, capacity),
      },
      agree: false,
      teardown: () => filter.dispose(),
    };
  },
});

/** A call on a whole filter of a million items. `prepare` gives the calls from the two filled filters. */
const filterRow = (Filter, method, prepare) => ({
  name: `${Filter.name}.${method}, a million items`,
  setup() {
    const filter = new Filter({ capacity: MILLION, errorRate: RATE });
    const peer = FnvFilter.withTargetError(MILLION, RATE);
    filter.addMany(urls());
    peer.buckets.set(new Uint32Array(randomBytes(peer.buckets.byteLength).buffer));
    const [hashlab, bloomfilter] = prepare(filter, peer);
    const teardown = () => filter.dispose();
    return { count: filter.bits / 8, unit: 'B', hashlab, peers: { bloomfilter }, agree: false, teardown };
  },
});

const savingRows = (Filter, save, load) => [
  filterRow(Filter, save, (filter, peer) => [() => filter[save](), () => peer.toJSON()]),
  filterRow(Filter, load, (filter, peer) => {
    const [saved, json] = [filter[save](), peer.toJSON()];
    return [() => Filter[load](saved).dispose(), () => FnvFilter.fromJSON(json)];
  }),
];

const SHAPES = {
  '1 character': () => randomTexts(1000, 1),
  '55 to 64 characters': () => randomTexts(1000, (random) => 55 + 10 * random),
  '1,000 characters': () => randomTexts(200, 1000),
  'mixed lengths from 0': () => randomTexts(1000, (random) => 300 * random ** 3),
  'Chinese and emoji': () => randomTexts(1000, 12, ALPHABETS.chinese),
  '32-byte arrays': () => Array.from({ length: 1000 }, (_, i) => randomBytes(32, i + 1)),
};
const someUrls = () => urls().slice(0, 100_000);
const integers = () => Array.from({ length: 100_000 }, (_, i) => Math.imul(i, 0x9e3779b1));

export const rows = [
  ...['add', 'has'].map((method) => itemRow(method, 'a million URLs', urls, { target: 2 })),
  ...['addMany', 'hasMany'].map((method) => itemRow(method, 'a million URLs', urls, { target: 3 })),
  ...Object.entries(SHAPES).flatMap(([what, items]) =>
    ['add', 'hasMany'].map((method) => itemRow(method, what, items)),
  ),
  itemRow('addMany', '3 URLs', () => randomUrls(3)),
  ...['add', 'addMany'].map((method) =>
    itemRow(method, 'sized for 100 million', urls, { options: { capacity: 1e8 } }),
  ),
  ...[RedisBloomFilter, GuavaBloomFilter].flatMap((Filter) =>
    Object.keys(CALLS).map((method) => itemRow(method, '100,000 URLs', someUrls, { Filter })),
  ),
  ...['add', 'hasMany'].map((method) =>
    itemRow(method, '100,000 ints', integers, { Filter: GuavaBloomFilter, options: { funnel: 'int' } }),
  ),
  ...savingRows(BloomFilter, 'toBytes', 'fromBytes'),
  ...savingRows(GuavaBloomFilter, 'toBytes', 'fromBytes'),
  ...savingRows(RedisBloomFilter, 'scanDump', 'fromScanDump'),
  filterRow(BloomFilter, 'union', (filter, peer) => {
    const other = BloomFilter.fromBytes(filter.toBytes());
    return [() => filter.union(other), () => FnvFilter.union(peer, peer)];
  }),
  filterRow(BloomFilter, 'estimatedCount', (filter, peer) => [
    () => filter.estimatedCount(),
    () => peer.size(),
  ]),
  filterRow(BloomFilter, 'currentErrorRate', (filter, peer) => [
    () => filter.currentErrorRate(),
    () => peer.error(),
  ]),
];
