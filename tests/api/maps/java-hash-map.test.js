import fc from 'fast-check';
import { JavaHashMap } from 'hashlab';
import { expect, test } from 'vitest';
import { recordJavaMap } from '#lab/maps';
import { referenceCases } from '../../support/reference.js';
import { collidingText, occupied, treesOf } from './shapes.js';

test.each(referenceCases('java_hashmap').map((one, index) => [index, one]))(
  'recorded case %i matches OpenJDK 17',
  (_index, recorded) => {
    const { initial_capacity: capacity, load_factor: loadFactor } = recorded;
    const map = capacity === null ? new JavaHashMap() : new JavaHashMap({ capacity, loadFactor });
    const operations = [
      ...recorded.put.map((key) => () => map.put(key)),
      ...recorded.then_remove.map((key) => () => map.remove(key)),
      ...recorded.then_put.map((key) => () => map.put(key)),
    ];
    operations.forEach((operate, index) => {
      operate();
      const { after_op, ...expected } = recorded.changes.findLast((change) => change.after_op <= index + 1);
      const trees = Object.keys(treesOf(map)).map(Number);
      expect({ capacity: map.capacity, threshold: map.threshold, tree_buckets: trees }).toEqual(expected);
    });
    expect(map.buckets()).toHaveLength(recorded.capacity);
    expect(occupied(map.buckets())).toEqual(recorded.buckets_in_next_order);
    expect(treesOf(map)).toEqual(recorded.trees_key_colour_left_right);
  },
);

const anyKey = fc.oneof(
  fc.nat(31).map((index) => collidingText(index, 5)),
  fc.integer({ min: -30, max: 30 }).map((index) => index * 64),
  fc.constantFrom('', '\0', '\ud800', '\ufffd', '__proto__', '0', '中文😀'),
);
const anyOperations = fc.array(fc.record({ remove: fc.nat(2).map((n) => n === 0), key: anyKey }), {
  maxLength: 300,
  size: 'max',
});

test('it holds what a Set holds, each key in the bucket that it reports', () => {
  fc.assert(
    fc.property(anyOperations, (operations) => {
      const map = new JavaHashMap();
      const set = new Set();
      for (const { remove, key } of operations) {
        expect(map.find(key).ok).toBe(set.has(key));
        if (remove) expect(map.remove(key).ok).toBe(set.delete(key));
        else expect(map.put(key).ok).toBe(set.size < set.add(key).size);
      }
      const buckets = map.buckets();
      expect([map.size, buckets.flat().length]).toEqual([set.size, set.size]);
      for (const key of set) expect(buckets[map.find(key).slot]).toContain(key);
    }),
    { numRuns: 40 },
  );
});

test('replaying a recording gives the final buckets and trees', () => {
  fc.assert(
    fc.property(anyOperations, fc.nat(70), (operations, capacity) => {
      const options = { capacity, loadFactor: 0.75 };
      const map = new JavaHashMap(options);
      for (const { remove, key } of operations) map[remove ? 'remove' : 'put'](key);

      const buckets = [];
      for (const { changes } of recordJavaMap(options, operations, 1024).frames) {
        for (const { slot, entries } of changes) buckets[slot] = entries;
      }
      map.buckets().forEach((keys, slot) => {
        const entries = buckets[slot] ?? [];
        const node = (id) => {
          const { color, left, right } = entries.find((entry) => entry.id === id) ?? {};
          return color ? { key: operations[id].key, color, left: node(left), right: node(right) } : null;
        };
        expect(entries.map(({ id }) => operations[id].key)).toEqual(keys);
        expect(node(entries[0]?.id)).toEqual(map.tree(slot));
      });
    }),
    { numRuns: 40 },
  );
});

test('65,536 keys with one hash form a balanced tree', () => {
  const map = new JavaHashMap();
  const { slot } = Array.from({ length: 2 ** 16 }, (_, index) => map.put(collidingText(index, 16))).at(-1);
  const height = (node) => (node ? 1 + Math.max(height(node.left), height(node.right)) : 0);
  expect(map.buckets()[slot]).toHaveLength(2 ** 16);
  expect(height(map.tree(slot))).toBeLessThanOrEqual(32);
});

test('a put past the limit on buckets is refused, and loses nothing', () => {
  const map = new JavaHashMap({ capacity: 2 ** 23, loadFactor: 1e-9 });
  map.put('first');
  expect(() => map.put('second')).toRefuse('TOO_MANY_BUCKETS', 'key');
  expect([map.size, map.find('first').ok, map.find('second').ok]).toEqual([1, true, false]);
  map.dispose();
});

test('bad input is refused by name, and the map still works', () => {
  const map = new JavaHashMap();
  for (const method of ['put', 'find', 'remove']) {
    for (const key of [null, undefined, {}, 1n, true, ['a']]) {
      expect(() => map[method](key)).toRefuse('INVALID_TYPE', 'key');
    }
    for (const key of [Number.NaN, 2 ** 31]) expect(() => map[method](key)).toRefuse('OUT_OF_RANGE', 'key');
    expect(() => map[method](1.5)).toRefuse('NOT_AN_INTEGER', 'key');
  }
  for (const bad of [-1, Number.NaN, 1e300]) {
    expect(() => new JavaHashMap({ capacity: bad })).toRefuse('OUT_OF_RANGE', 'capacity');
    expect(() => new JavaHashMap({ loadFactor: bad })).toRefuse('OUT_OF_RANGE', 'loadFactor');
    expect(() => map.tree(bad)).toRefuse('OUT_OF_RANGE', 'slot');
  }
  expect(() => new JavaHashMap({ loadFactor: 0 })).toRefuse('BAD_LOAD_FACTOR', 'loadFactor');
  expect(() => new JavaHashMap({ size: 8 })).toRefuse('UNKNOWN_OPTION', 'size');
  expect(() => new JavaHashMap(16)).toRefuse('INVALID_TYPE', 'options');
  expect(map.put(-0)).toEqual({ ok: true, slot: 0 });
  expect(map.buckets()[0]).toEqual([0]);
  map.dispose();
  expect(() => map.put('a')).toRefuse('DISPOSED', 'this');
});
