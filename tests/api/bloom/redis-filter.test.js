import { RedisBloomFilter } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

function optionsOf(reserve) {
  if (!reserve) return undefined;
  const at = reserve.indexOf('EXPANSION');
  return {
    errorRate: Number(reserve[0]),
    capacity: Number(reserve[1]),
    expansion: at < 0 ? undefined : Number(reserve[at + 1]),
    nonScaling: reserve.includes('NONSCALING'),
  };
}

const infoOf = (reply) => ({
  capacity: reply.Capacity,
  size: reply.Size,
  filters: reply['Number of filters'],
  items: reply['Number of items inserted'],
  expansion: reply['Expansion rate'],
});

const asHex = (chunks) =>
  chunks.map(({ iterator, data }) => ({ iterator, hex: Buffer.from(data).toString('hex') }));

function addReply(filter, item) {
  try {
    return Number(filter.add(item));
  } catch (error) {
    return error.code === 'FILTER_FULL' ? 'ERR non scaling filter is full' : error;
  }
}

function twoLayers() {
  const filter = new RedisBloomFilter({ capacity: 3 });
  filter.addMany(['a', 'b', 'c', 'd']);
  return filter;
}

test.each(referenceCases('redisbloom'))('replies and dumps match RedisBloom: $reserve_args', (recorded) => {
  const built = new RedisBloomFilter(optionsOf(recorded.reserve_args));
  expect(recorded.items.map((item) => addReply(built, item))).toEqual(recorded.add_replies);
  const loaded = RedisBloomFilter.fromScanDump(
    recorded.scandump.map(({ iterator, hex }) => ({ iterator, data: Buffer.from(hex, 'hex') })),
  );
  for (const filter of [built, loaded]) {
    expect(filter.hasMany(recorded.probes).map(Number)).toEqual(recorded.exists_replies);
    expect(filter.info()).toEqual(infoOf(recorded.info));
    expect(asHex(filter.scanDump())).toEqual(recorded.scandump);
  }
});

test.each(referenceCases('redisbloom_sizing'))('sizes match RedisBloom: $reserve_args', (recorded) => {
  const create = () => new RedisBloomFilter(optionsOf(recorded.reserve_args));
  if (recorded.error) {
    expect(create).toThrow(
      new RegExp(`^${/rate|capacity|expan/.exec(recorded.error)[0].replace('rate', 'errorRate')}`),
    );
    return;
  }
  const filter = create();
  expect(filter.info()).toEqual(infoOf(recorded.info));
  expect(recorded.debug[1]).toContain(`bits:${filter.bits} hashes:${filter.hashes} `);
  expect(asHex(filter.scanDump().slice(0, 1))[0].hex).toBe(recorded.header_hex);
  filter.dispose();
});

test('a loaded filter goes on scaling as the original does', () => {
  const original = twoLayers();
  const loaded = RedisBloomFilter.fromScanDump([
    ...original.scanDump(),
    { iterator: 0, data: new Uint8Array() },
  ]);
  const items = Array.from({ length: 3000 }, (_, i) => `user${i % 2500}`);
  expect(loaded.addMany(items)).toEqual(items.map((item) => original.add(item)));
  expect(loaded.scanDump()).toEqual(original.scanDump());
  expect(loaded.layers().slice(0, 2)).toMatchObject([
    { capacity: 3, items: 3, errorRate: 0.005, hashes: 8 },
    { capacity: 6, items: 6, errorRate: 0.0025, hashes: 9 },
  ]);
});

test('a large layer is dumped in chunks of 16 MiB', () => {
  const filter = new RedisBloomFilter({ capacity: 13_000_000 });
  const items = Array.from({ length: 1000 }, (_, i) => `user${i}`);
  filter.addMany(items);
  const chunks = filter.scanDump();
  expect(chunks.map(({ iterator }) => iterator)).toEqual([1, 1 + 2 ** 24, 1 + filter.bits / 8]);
  expect(RedisBloomFilter.fromScanDump(chunks).hasMany(items)).not.toContain(false);
});

test('a batch that overfills a non-scaling filter keeps the items before the refusal', () => {
  const filter = new RedisBloomFilter({ capacity: 2, nonScaling: true });
  expect(() => filter.addMany(['a', 'b', 'c', 'd'])).toRefuse('FILTER_FULL', 'items[2]');
  expect(filter.hasMany(['a', 'b', 'c'])).toEqual([true, true, false]);
  expect(filter.add('a')).toBe(false);
});

test('a layer that cannot be made is refused, and the filter stays usable', () => {
  const filter = new RedisBloomFilter({ capacity: 100_000, expansion: 32_768 });
  const items = Array.from({ length: 101_000 }, (_, i) => `${i}`);
  const roomy = new RedisBloomFilter({ capacity: 100_000 });
  let added = 0;
  const overflow = roomy.addMany(items).findIndex((isNew) => isNew && ++added > 100_000);
  expect(() => filter.addMany(items)).toRefuse('FILTER_TOO_LARGE', `items[${overflow}]`);
  expect([filter.has('1'), filter.info().items]).toEqual([true, 100_000]);
  const starved = new RedisBloomFilter({ capacity: 1, errorRate: 1e-323 });
  expect(() => starved.addMany(['a', 'b'])).toRefuse('FILTER_FULL', 'items[1]');
});

test('a damaged dump is named', () => {
  const [header, first, second] = twoLayers().scanDump();
  const load = (chunks) => () => RedisBloomFilter.fromScanDump(chunks);
  expect(load([])).toRefuse('NOT_A_REDIS_DUMP', 'chunks');
  expect(load([first, second])).toRefuse('NOT_A_REDIS_DUMP', 'chunks');
  expect(load([header, first])).toRefuse('WRONG_SAVED_LENGTH', 'chunks');
  expect(load([header, second, first])).toRefuse('CHUNK_OUT_OF_PLACE', 'chunks');
  expect(load([header, first, { ...second, data: second.data.subarray(1) }])).toRefuse(
    'CHUNK_OUT_OF_PLACE',
    'chunks',
  );
  // The item count, the expansion, and the first layer's bytes, bits, items, hashes and capacity.
  for (const at of [0, 16, 20, 28, 36, 60, 64]) {
    const data = header.data.with(at, header.data[at] + 1);
    expect(load([{ iterator: 1, data }, first, second])).toRefuse('DAMAGED_FILTER', 'chunks');
  }
  expect(load([{ iterator: 1, data: 'text' }])).toRefuse('INVALID_TYPE', 'chunks[0].data');
  expect(load([header, null])).toRefuse('INVALID_TYPE', 'chunks[1]');
  expect(load(null)).toRefuse('INVALID_TYPE', 'chunks');
});

test.each([
  [{ expansion: 32_769 }, 'OUT_OF_RANGE', 'expansion'],
  [{ nonScaling: 1 }, 'INVALID_TYPE', 'nonScaling'],
  [{ capacity: 2 ** 30, errorRate: 1e-9 }, 'FILTER_TOO_LARGE', 'capacity'],
])('%o is refused', (options, code, argument) => {
  expect(() => new RedisBloomFilter(options)).toRefuse(code, argument);
});
