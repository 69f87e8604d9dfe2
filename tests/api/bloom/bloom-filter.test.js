import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { BloomFilter, murmur3_128 } from 'hashlab';
import { describe, expect, test } from 'vitest';

const named = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const countTrue = (answers) => answers.filter(Boolean).length;
const optimalBits = (capacity, errorRate) => (-capacity * Math.log(errorRate)) / Math.LN2 ** 2;

/** An item's bits, from docs/bloom.md alone. */
function documentedPositions({ bits, hashes, seed, layout }, item) {
  const digest = Buffer.from(murmur3_128.bytes(item, { seed: (seed ^ 0x9e3779b9) >>> 0 }));
  const [h1, h2, m, k] = [digest.readBigUInt64LE(0), digest.readBigUInt64LE(8), BigInt(bits), BigInt(hashes)];
  const scattered = (i) => {
    const x = BigInt.asUintN(64, h1 + i * h2);
    const y = BigInt.asUintN(64, (x ^ (x >> 32n)) * 0x9e3779b97f4a7c15n);
    return ((y >> 4n) * m) >> 60n;
  };
  const block = ((h1 >> 28n) * (m / (64n * k))) >> 36n;
  const blocked = (i) => 64n * (block * k + i) + ((h2 >> (6n * i)) % 64n);
  return Array.from({ length: hashes }, (_, i) => Number([scattered, blocked][layout](BigInt(i))));
}

function documentedBytes(header, items) {
  const bytes = Buffer.alloc(28 + Math.ceil(header.bits / 8));
  bytes.write('HLBF');
  bytes.writeUInt32LE(1, 4);
  bytes.writeUInt16LE(header.hashes, 8);
  bytes.writeUInt16LE(header.layout, 10);
  bytes.writeUInt32LE(header.seed, 12);
  bytes.writeBigUInt64LE(BigInt(header.bits), 16);
  for (const position of items.flatMap((item) => documentedPositions(header, item))) {
    bytes[24 + (position >> 3)] |= 1 << (position & 7);
  }
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return new Uint8Array(bytes);
}

describe('membership', () => {
  test('an added item is never missed, alone, in a batch or after saving', () => {
    const item = fc.oneof(fc.string({ unit: 'binary', maxLength: 300 }), fc.uint8Array());
    fc.assert(
      fc.property(
        fc.array(item),
        fc.integer({ min: 1, max: 5000 }),
        fc.integer({ min: 1, max: 30 }),
        (items, bits, hashes) => {
          const [single, batched] = [new BloomFilter({ bits, hashes }), new BloomFilter({ bits, hashes })];
          expect(batched.addMany(items)).toEqual(items.map((one) => single.add(one)));
          expect(batched.toBytes()).toEqual(single.toBytes());
          expect(items.every((one) => batched.has(one))).toBe(true);
          expect(BloomFilter.fromBytes(single.toBytes()).hasMany(items)).not.toContain(false);
        },
      ),
    );
  });

  test.each([0.01, 1e-9])(
    'batches agree with single calls in a filter large enough to prefetch, at %d',
    (errorRate) => {
      const filter = new BloomFilter({ capacity: 4_000_000, errorRate });
      const items = named('a', 1000);
      filter.addMany(items.slice(0, 500));
      expect(filter.hasMany(items)).toEqual(items.map((_, i) => i < 500));
      expect(items.filter((item) => filter.has(item))).toHaveLength(500);
    },
  );

  test('add is true once, and text is its UTF-8', () => {
    const filter = new BloomFilter({ capacity: 100 });
    expect([filter.add('张三'), filter.add('张三'), filter.has(Buffer.from('张三'))]).toEqual([
      true,
      false,
      true,
    ]);
    expect(filter.addMany(new Set(['', 'a\nb', '张三']))).toEqual([true, true, false]);
    expect(filter.hasMany(['a', 'b', ''])).toEqual([false, false, true]);
  });

  test('a union is the filter of all the items', () => {
    const [left, right, both] = [0, 1, 2].map(() => new BloomFilter({ capacity: 3000, seed: 9 }));
    left.addMany(named('a', 1500));
    right.addMany(named('b', 1500));
    both.addMany([...named('a', 1500), ...named('b', 1500)]);
    const before = right.toBytes();
    expect(left.union(right)).toBe(left);
    expect(left.union(left).toBytes()).toEqual(both.toBytes());
    expect(right.toBytes()).toEqual(before);
  });
});

describe('the error rate', () => {
  const probes = named('https://example.com/absent/', 400_000);

  test.each([
    [20, 1e-6],
    [20, 0.01],
    [100, 0.001],
    [1000, 0.3],
    [5000, 1e-4],
    [2000, 0.01],
    [50_000, 0.1],
    [100_000, 5e-4],
    [300_000, 0.01],
  ])('%d items keep %d in at most 1.15x the optimal bits', (capacity, errorRate) => {
    const filter = new BloomFilter({ capacity, errorRate });
    filter.addMany(named('https://example.com/', capacity));
    expect(filter.bits).toBeLessThanOrEqual(1.15 * optimalBits(capacity, errorRate));
    const found = countTrue(filter.hasMany(probes));
    const allowed = errorRate * probes.length;
    expect(found).toBeLessThanOrEqual(allowed + 3 * Math.sqrt(allowed));
    const predicted = filter.currentErrorRate() * probes.length;
    expect(Math.abs(found - predicted)).toBeLessThanOrEqual(1 + 4 * Math.sqrt(predicted));
    expect(Math.abs(filter.estimatedCount() - capacity)).toBeLessThanOrEqual(1.5 * Math.sqrt(capacity));
  });

  test('tiny filters keep their rate one by one, not just on average', () => {
    const rates = named('set', 500).map((prefix) => {
      const filter = new BloomFilter({ capacity: 20, errorRate: 1e-6 });
      filter.addMany(named(`${prefix}:`, 20));
      return filter.currentErrorRate();
    });
    expect(countTrue(rates.map((rate) => rate > 1e-6))).toBeLessThanOrEqual(3);
  });

  test('no size from 20 items up passes the budget, and none falls short of the rate', () => {
    const size = fc.integer({ min: 0, max: 100 }).map((steps) => Math.ceil(20 * 1.08 ** steps));
    const rate = fc.integer({ min: 10, max: 120 }).map((tenths) => 10 ** (-tenths / 10));
    fc.assert(
      fc.property(size, rate, (capacity, errorRate) => {
        const filter = new BloomFilter({ capacity, errorRate });
        filter.addMany(probes.slice(0, capacity));
        expect(filter.bits).toBeLessThanOrEqual(1.15 * optimalBits(capacity, errorRate));
        expect(filter.currentErrorRate()).toBeLessThanOrEqual(1.1 * errorRate);
      }),
    );
  });

  test('empty and saturated filters say so', () => {
    const filter = new BloomFilter({ bits: 8, hashes: 1 });
    expect([filter.bits, filter.hashes, filter.estimatedCount(), filter.currentErrorRate()]).toEqual([
      8, 1, 0, 0,
    ]);
    filter.addMany(named('a', 200));
    expect([filter.estimatedCount(), filter.currentErrorRate()]).toEqual([Number.POSITIVE_INFINITY, 1]);
  });
});

describe('the saved form', () => {
  const items = ['', 'a', '张三', ...[5, 12, 40, 200, 3000].map((length) => 'x'.repeat(length))];

  test.each([
    { bits: 61, hashes: 2, seed: 0, layout: 0 },
    { bits: 100_003, hashes: 9, seed: 0xfffffffe, layout: 0 },
    { bits: 64, hashes: 1, seed: 0, layout: 1 },
    { bits: 640 * 37, hashes: 10, seed: 5, layout: 1 },
  ])('version 1 is as documented for %o', (header) => {
    const expected = documentedBytes(header, items);
    const filter = BloomFilter.fromBytes(documentedBytes(header, []));
    filter.addMany(items);
    expect(filter.toBytes()).toEqual(expected);
    const inLargerBuffer = new DataView(Uint8Array.of(0, ...expected, 0).buffer, 1, expected.length);
    expect(BloomFilter.fromBytes(inLargerBuffer).hasMany(items)).not.toContain(false);
  });

  test('damage is named', () => {
    const saved = new BloomFilter({ capacity: 100 }).toBytes();
    const load = (bytes) => () => BloomFilter.fromBytes(bytes);
    expect(load(saved.subarray(0, -1))).toRefuse('WRONG_SAVED_LENGTH', 'bytes');
    expect(load(Uint8Array.of(...saved, 0))).toRefuse('WRONG_SAVED_LENGTH', 'bytes');
    expect(load(saved.with(40, 1))).toRefuse('DAMAGED_FILTER', 'bytes');
    for (const header of [
      { bits: 65, hashes: 1, layout: 1 },
      { bits: 704, hashes: 11, layout: 1 },
      { bits: 64, hashes: 1, layout: 2 },
    ]) {
      expect(load(documentedBytes({ seed: 0, ...header }, []))).toRefuse('DAMAGED_FILTER', 'bytes');
    }
    expect(load(saved.with(4, 2))).toRefuse('UNKNOWN_FILTER_VERSION', 'bytes');
    expect(load(new Uint8Array())).toRefuse('NOT_A_SAVED_FILTER', 'bytes');
    for (const wrong of ['HLBF', null, undefined, [...saved]])
      expect(load(wrong)).toRefuse('INVALID_TYPE', 'bytes');
  });
});

test.each([
  [undefined, 'INVALID_TYPE', 'capacity'],
  [100, 'INVALID_TYPE', 'options'],
  [{ capacity: 0 }, 'OUT_OF_RANGE', 'capacity'],
  [{ capacity: -1 }, 'OUT_OF_RANGE', 'capacity'],
  [{ capacity: Number.NaN }, 'OUT_OF_RANGE', 'capacity'],
  [{ capacity: 1.5 }, 'NOT_AN_INTEGER', 'capacity'],
  [{ capacity: 1e12 }, 'FILTER_TOO_LARGE', 'capacity'],
  [{ capacity: 1e15, errorRate: 1e-30 }, 'FILTER_TOO_LARGE', 'capacity'],
  ...[0, 1, 2, Number.NaN, 1e-300].map((errorRate) => [
    { capacity: 9, errorRate },
    'RATE_OUT_OF_RANGE',
    'errorRate',
  ]),
  [{ capacity: 9, errorRate: '1%' }, 'INVALID_TYPE', 'errorRate'],
  [{ capacity: 9, rate: 0.1 }, 'UNKNOWN_OPTION', 'rate'],
  [{ capacity: 9, seed: -1 }, 'OUT_OF_RANGE', 'seed'],
  [{ capacity: 9, hashes: 3 }, 'MIXED_SIZING', 'hashes'],
  [{ bits: 64 }, 'INVALID_TYPE', 'hashes'],
  [{ bits: 64, hashes: 256 }, 'OUT_OF_RANGE', 'hashes'],
  [{ bits: 2 ** 40, hashes: 1 }, 'FILTER_TOO_LARGE', 'bits'],
])('%o is refused', (options, code, argument) => {
  expect(() => new BloomFilter(options)).toRefuse(code, argument);
});

test('a refused call changes nothing, and a disposed filter refuses all', () => {
  const filter = new BloomFilter({ bits: 640, hashes: 3 });
  expect(() => filter.add(7)).toRefuse('INVALID_TYPE', 'item');
  expect(() => filter.hasMany('abc')).toRefuse('INVALID_TYPE', 'items');
  expect(() => filter.addMany([...named('a', 2000), null])).toRefuse('INVALID_TYPE', 'items[2000]');
  expect(() => filter.union({})).toRefuse('INVALID_TYPE', 'other');
  for (const change of [{ bits: 641 }, { hashes: 4 }, { seed: 1 }]) {
    const unlike = new BloomFilter({ bits: 640, hashes: 3, ...change });
    unlike.add('a');
    expect(() => filter.union(unlike)).toRefuse('UNLIKE_FILTERS', 'other');
  }
  const blocked = new BloomFilter({ capacity: 100_000 });
  const scattered = new BloomFilter({ bits: blocked.bits, hashes: blocked.hashes });
  expect(() => blocked.union(scattered)).toRefuse('UNLIKE_FILTERS', 'other');
  expect(filter.estimatedCount()).toBe(0);
  filter.dispose();
  for (const use of [
    () => filter.add('a'),
    () => filter.hasMany([]),
    () => filter.bits,
    () => filter.toBytes(),
  ]) {
    expect(use).toRefuse('DISPOSED', 'this');
  }
});
