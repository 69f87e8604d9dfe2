import fc from 'fast-check';
import { BloomFilter, GuavaBloomFilter } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

const FUNNELS = { string_utf8: ['string', String], integer: ['int', Number], long: ['long', BigInt] };

test.each(referenceCases('guava_bloom'))(
  'matches Guava: $funnel, $expected_insertions at $fpp',
  (recorded) => {
    const [funnel, read] = FUNNELS[recorded.funnel];
    const create = () =>
      new GuavaBloomFilter({ capacity: recorded.expected_insertions, errorRate: recorded.fpp, funnel });
    if (recorded.error) {
      expect(create).toThrow(/^errorRate: /);
      return;
    }
    const [single, batched] = [create(), create()];
    const items = recorded.items.map(read);
    expect(items.map((item) => Number(single.add(item)))).toEqual(recorded.put_results);
    expect(batched.addMany(items).map(Number)).toEqual(recorded.put_results);
    const loaded = GuavaBloomFilter.fromBytes(Buffer.from(recorded.write_to_hex, 'hex'), { funnel });
    for (const filter of [single, batched, loaded]) {
      expect(Buffer.from(filter.toBytes()).toString('hex')).toBe(recorded.write_to_hex);
      expect(filter.hasMany(recorded.probes.map(read)).map(Number)).toEqual(recorded.might_contain);
      expect(filter.estimatedCount()).toBe(Number(recorded.approximate_element_count));
    }
  },
);

test('a long is the same as a number and as a bigint', () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), (number) => {
      const filter = new GuavaBloomFilter({ capacity: 10, errorRate: 1e-9, funnel: 'long' });
      filter.add(number);
      expect(filter.hasMany([BigInt(number), BigInt(number) + 2n ** 32n])).toEqual([true, false]);
    }),
  );
});

test('a union needs the same size and funnel', () => {
  const create = (options) => new GuavaBloomFilter({ capacity: 100, ...options });
  const other = create();
  other.add('a');
  expect(create().union(other).has('a')).toBe(true);
  expect(() => other.union(create({ capacity: 200 }))).toRefuse('UNLIKE_FILTERS', 'other');
  expect(() => other.union(create({ funnel: 'int' }))).toRefuse('UNLIKE_FILTERS', 'other');
  expect(() => other.union(new BloomFilter({ capacity: 100 }))).toRefuse('INVALID_TYPE', 'other');
});

test.each([
  ['string', 1, 'INVALID_TYPE'],
  ['int', '1', 'INVALID_TYPE'],
  ['int', 2 ** 31, 'OUT_OF_RANGE'],
  ['int', 1.5, 'NOT_AN_INTEGER'],
  ['long', 2 ** 53, 'OUT_OF_RANGE'],
  ['long', 2n ** 63n, 'OUT_OF_RANGE'],
  ['long', null, 'INVALID_TYPE'],
])('the %s funnel refuses %o', (funnel, item, code) => {
  const filter = new GuavaBloomFilter({ capacity: 10, funnel });
  expect(() => filter.add(item)).toRefuse(code, 'item');
  expect(() => filter.addMany([item])).toRefuse(code, 'items[0]');
  expect(() => filter.hasMany([item])).toRefuse(code, 'items[0]');
});

test('bad options and bad bytes are named', () => {
  expect(() => new GuavaBloomFilter({ capacity: -1 })).toRefuse('OUT_OF_RANGE', 'capacity');
  expect(() => new GuavaBloomFilter({ capacity: 1e12 })).toRefuse('FILTER_TOO_LARGE', 'capacity');
  expect(() => new GuavaBloomFilter({ capacity: 1, errorRate: 1e-99 })).toRefuse(
    'GUAVA_REFUSES_RATE',
    'errorRate',
  );
  expect(() => new GuavaBloomFilter({ capacity: 1, funnel: 'float' })).toRefuse('INVALID_CHOICE', 'funnel');
  const saved = new GuavaBloomFilter({ capacity: 100 }).toBytes();
  expect(() => GuavaBloomFilter.fromBytes(saved.subarray(0, -1))).toRefuse('WRONG_SAVED_LENGTH', 'bytes');
  expect(() => GuavaBloomFilter.fromBytes(saved.with(0, 0))).toRefuse('NOT_A_GUAVA_FILTER', 'bytes');
  expect(() => GuavaBloomFilter.fromBytes(saved.with(1, 0))).toRefuse('DAMAGED_FILTER', 'bytes');
});
