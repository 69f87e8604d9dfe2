import fc from 'fast-check';
import { HashTable } from 'hashlab';
import { expect, test } from 'vitest';

const emptySlots = (size) => Array.from({ length: size }, () => ({ keys: [], deleted: false }));

function replay(slots, steps, chained) {
  let table = slots;
  for (const { type, slot, position, key, size, from } of steps) {
    if (type === 'grow') table = emptySlots(size);
    if (type === 'move') expect(slots[from].keys.shift()).toBe(key);
    if (type === 'remove') expect(table[slot].keys.splice(position, 1)).toEqual([key]);
    if (type === 'place' || type === 'move') table[slot].keys.splice(position, 0, key);
    if (type === 'place' || type === 'remove') table[slot].deleted = type === 'remove' && !chained;
  }
  return table;
}

const anyOptions = fc.record({
  size: fc.integer({ min: 1, max: 20 }),
  strategy: fc.constantFrom('chaining', 'linear', 'quadratic', 'alternating', 'double', 'custom'),
  insertAt: fc.constantFrom('head', 'tail'),
  step: fc.constant('1 + k mod 3'),
  offset: fc.constant('i + 3i^2'),
  stringHash: fc.constantFrom('java', 'length'),
  growAt: fc.constantFrom(undefined, 0.5, 0.9),
  growTo: fc.constantFrom('prime', 'double'),
});
const anyKey = fc.oneof(
  fc.integer({ min: -12, max: 12 }),
  fc.constantFrom('', '1', 'Aa', 'BB', 'a\0', '中', '__proto__', 2 ** 53 - 1),
);
const anyOperations = fc.array(fc.tuple(fc.constantFrom('insert', 'insert', 'find', 'delete'), anyKey), {
  minLength: 20,
  maxLength: 80,
});

test('a table behaves as a Set, and replaying its trace gives its state', () => {
  const property = fc.property(anyOptions, anyOperations, (options, operations) => {
    const table = new HashTable(options);
    const set = new Set();
    let slots = emptySlots(options.size);
    for (const [verb, key] of operations) {
      let result;
      try {
        result = table[verb](key);
      } catch (error) {
        expect(error.code).toMatch(set.size === table.size ? /TABLE_FULL/ : /_CYCLE/);
        continue;
      }
      expect(result.ok).toBe(set.has(key) !== (verb === 'insert'));
      if (verb === 'insert') set.add(key);
      if (verb === 'delete') set.delete(key);
      slots = replay(slots, result.steps, options.strategy === 'chaining');
      if (set.has(key)) expect(slots[result.slot].keys).toContain(key);
    }
    expect(table.slots()).toEqual(slots);
    expect(new Set(slots.flatMap(({ keys }) => keys))).toEqual(set);
    const probes = [...set].flatMap((key) => table.find(key).steps.filter(({ type }) => type === 'probe'));
    expect(table.stats().aslSuccess).toEqual({ total: probes.length, count: set.size });
  });
  fc.assert(property, { numRuns: 300 });
});

test('an insertion looks past a tombstone for its key, then reuses it', () => {
  const table = new HashTable({ size: 8, hash: 'k mod 7', strategy: 'linear' });
  table.insert(23);
  table.insert(2);
  expect(table.delete(23)).toMatchObject({ ok: true, slot: 2 });
  expect(table.insert(2)).toMatchObject({ ok: false, slot: 3 });
  expect(table.find(9)).toMatchObject({ ok: false, slot: null });
  expect(table.insert(9).steps).toEqual([
    { type: 'hash', slot: 2, k: 9, step: 0 },
    { type: 'probe', slot: 2, attempt: 0, offset: 0, holds: 'deleted', key: null },
    { type: 'probe', slot: 3, attempt: 1, offset: 1, holds: 'other', key: 2 },
    { type: 'probe', slot: 4, attempt: 2, offset: 2, holds: 'empty', key: null },
    { type: 'place', slot: 2, position: 0, key: 9 },
  ]);
});

test('a cycle is not a full table', () => {
  const quadratic = new HashTable({ size: 8, strategy: 'quadratic' });
  for (const key of [8, 16, 24]) quadratic.insert(key);
  expect(() => quadratic.insert(32)).toRefuse('PROBE_CYCLE', 'key');
  for (const key of [2, 3, 5, 6, 7]) quadratic.insert(key);
  expect(() => quadratic.insert(32)).toRefuse('TABLE_FULL', 'key');
  expect([quadratic.insert(8).ok, quadratic.find(32).ok]).toEqual([false, false]);
});

test('growth that fails loses nothing', () => {
  // With 8 slots the two keys share a home, and their step leads nowhere.
  const table = new HashTable({
    size: 4,
    hash: 'k div (m - 3)^2 mod m',
    strategy: 'double',
    step: '8',
    growAt: 0.3,
    growTo: 'double',
  });
  table.insert(0);
  const before = table.slots();
  expect(() => table.insert(1)).toRefuse('REHASH_CYCLE', 'growAt');
  expect(table.slots()).toEqual(before);
});

test('one cluster of 200,000 keys is counted without walking it from each slot', () => {
  const count = 200_000;
  const table = new HashTable({ size: count + 1, strategy: 'linear' });
  for (let key = 0; key < count; key++) table.insert(key);
  expect(table.stats().aslFailure.total).toBe(((count + 1) * (count + 2)) / 2);
});

test('an average over too many homes and steps is left out, not waited for', () => {
  const table = new HashTable({ size: 1_000_003, strategy: 'double', step: '1 + k mod (m - 2)' });
  expect(table.stats().aslFailure).toBeNull();
});

test.each([
  [undefined, 'INVALID_TYPE', 'size'],
  [8, 'INVALID_TYPE', 'options'],
  [{ size: 0 }, 'OUT_OF_RANGE', 'size'],
  [{ size: 1e12 }, 'OUT_OF_RANGE', 'size'],
  [{ size: 1.5 }, 'NOT_AN_INTEGER', 'size'],
  [{ size: 8, hash: (k) => k }, 'INVALID_TYPE', 'hash'],
  [{ size: 8, strategy: 'cuckoo' }, 'INVALID_CHOICE', 'strategy'],
  [{ size: 8, step: '3' }, 'INVALID_CHOICE', 'strategy'],
  [{ size: 8, strategy: 'double' }, 'INVALID_TYPE', 'step'],
  [{ size: 8, strategy: 'custom', offset: 'i +' }, 'FORMULA_INCOMPLETE', 'offset'],
  [{ size: 8, strategy: 'linear', growAt: 1 }, 'OUT_OF_RANGE', 'growAt'],
  [{ size: 8, growAt: Number.NaN }, 'OUT_OF_RANGE', 'growAt'],
  [{ size: 8, hash: 'k mod 7 + 1', growAt: 1 }, 'HASH_IGNORES_SIZE', 'hash'],
  [{ size: 8, stratgy: 'linear' }, 'UNKNOWN_OPTION', 'stratgy'],
])('the options %o are refused', (options, code, argument) => {
  expect(() => new HashTable(options)).toRefuse(code, argument);
});

test('wrong keys are refused, and the table goes on working until it is disposed', () => {
  const table = new HashTable({ size: 8 });
  for (const key of [null, undefined, {}, [1], 1n, '\ud800'])
    expect(() => table.insert(key)).toRefuse('INVALID_TYPE', 'key');
  for (const key of [Number.NaN, 2 ** 53]) expect(() => table.find(key)).toRefuse('OUT_OF_RANGE', 'key');
  expect(() => table.delete(1.5)).toRefuse('NOT_AN_INTEGER', 'key');
  expect(() => table.stats({ homes: 9 })).toRefuse('OUT_OF_RANGE', 'homes');
  expect(() => table.missCosts({ countNull: 1 })).toRefuse('INVALID_TYPE', 'countNull');
  table.insert(-0);
  expect(table.slots()[0].keys).toEqual([0]);
  table.dispose();
  expect(() => table.find(0)).toRefuse('DISPOSED', 'this');
});
