import { HashTable } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

const _ = null;

function filled(options, keys, deleted = []) {
  const table = new HashTable(options);
  for (const key of keys) expect(table.insert(key).ok).toBe(true);
  for (const key of deleted) expect(table.delete(key).ok).toBe(true);
  return table;
}

const chains = (table) => table.slots().map(({ keys }) => keys);
const layout = (table) => table.slots().map(({ keys, deleted }) => (deleted ? 'DEL' : (keys[0] ?? null)));
const fraction = ({ total, count }) => `${total}/${count}`;

test.each(referenceCases('table_exercises'))('$from: $options.hash', (exercise) => {
  const table = filled(exercise.options, exercise.insert, exercise.delete);
  expect(exercise.options.strategy === 'chaining' ? chains(table) : layout(table)).toEqual(exercise.layout);
  expect(fraction(table.stats().aslSuccess)).toBe(exercise.asl_success);
  expect(fraction(table.stats().aslFailure)).toBe(exercise.asl_failure);
});

test('the opening example', () => {
  const keys = [32, 14, 23, 2, 20];
  const options = { size: 8, hash: 'k mod 7' };
  expect(chains(filled(options, keys))).toEqual([[14], [], [23, 2], [], [32], [], [20], []]);
  expect(chains(filled({ ...options, insertAt: 'head' }, keys))[2]).toEqual([2, 23]);
  const linear = filled({ ...options, strategy: 'linear' }, keys);
  expect(layout(linear)).toEqual([14, _, 23, 2, 32, _, 20, _]);
  expect(linear.stats()).toEqual({
    loadFactor: 5 / 8,
    aslSuccess: { total: 6, count: 5 },
    aslFailure: { total: 15, count: 7 },
  });
  expect(linear.missCosts()).toEqual([2, 1, 4, 3, 2, 1, 2]);
});

// The answers from here on are worked out from the definitions.
test.each([
  [{ strategy: 'linear' }, [22, 88, _, _, 4, 15, 28, 17, 59, 31, 10]],
  [{ strategy: 'custom', offset: 'i + 3i²' }, [22, _, 88, 17, 4, _, 28, 59, 15, 31, 10]],
  [{ strategy: 'double', step: 'h2(k) = 1 + (k mod (m − 1))' }, [22, _, 59, 17, 4, 15, 28, 88, _, 31, 10]],
])('nine keys in eleven slots with %o', (options, expected) => {
  expect(layout(filled({ size: 11, ...options }, [10, 22, 31, 4, 15, 28, 17, 88, 59]))).toEqual(expected);
});

test.each([
  [{ strategy: 'quadratic' }, [49, _, 58, 69, _, _, _, _, 18, 89]],
  [{ strategy: 'double', step: '7 - (x mod 7)' }, [69, _, _, 58, _, _, 49, _, 18, 89]],
  [{ strategy: 'custom', offset: 'd = 5, 9, 2' }, [_, 69, _, 58, 49, _, _, _, 18, 89]],
])('five keys in ten slots with %o', (options, expected) => {
  expect(layout(filled({ size: 10, hash: 'h(x) = x mod 10', ...options }, [89, 18, 49, 58, 69]))).toEqual(
    expected,
  );
});

test('alternating squares go left of slot 0', () => {
  const table = filled(
    { size: 11, hash: 'H(key) = key % 11', strategy: 'alternating' },
    [47, 7, 29, 11, 9, 84, 54, 20, 30],
  );
  expect(layout(table)).toEqual([11, 30, 20, 47, _, _, 84, 7, 29, 9, 54]);
  expect(fraction(table.stats().aslSuccess)).toBe('18/9');
  expect(filled({ size: 7, strategy: 'alternating' }, [0, 7]).insert(14).slot).toBe(6);
});

test('months by their first letter, with fewer homes than slots and no modulus', () => {
  const months = 'Jan Feb Mar Apr May June July Aug Sep Oct Nov Dec'.split(' ');
  const options = { size: 17, hash: 'H(x) = ⌊i/2⌋', stringHash: 'firstLetter' };
  const linear = filled({ ...options, strategy: 'linear' }, months);
  expect(fraction(linear.stats().aslSuccess)).toBe('31/12');
  expect(fraction(linear.stats({ homes: 14 }).aslFailure)).toBe('60/14');
  expect(linear.stats().aslFailure.count).toBe(17);
  const chained = filled(options, months);
  expect(fraction(chained.stats().aslSuccess)).toBe('18/12');
  expect(fraction(chained.stats({ homes: 14, countNull: true }).aslFailure)).toBe('26/14');
});

test('a miss under double hashing is averaged over every home and step', () => {
  // Slots 0 and 1 are taken. Step 1 costs 3, 2, 1, 1, 1 and step 2 costs 2, 2, 1, 1, 1.
  const table = filled({ size: 5, strategy: 'double', step: '1 + k mod 2' }, [0, 1]);
  expect(table.missCosts()).toEqual([5, 4, 2, 2, 2]);
  expect(table.stats().aslFailure).toEqual({ total: 15, count: 10 });
  expect(
    new HashTable({ size: 5, strategy: 'custom', offset: 'i(1 + k mod 2)' }).stats().aslFailure,
  ).toBeNull();
});

test('growth takes the next prime, and the modulus follows', () => {
  const table = filled({ size: 7, hash: 'x mod 7', strategy: 'linear', growAt: 0.7 }, [13, 15, 24, 6]);
  expect(table.size).toBe(7);
  expect(table.insert(23).slot).toBe(7);
  expect(layout(table)).toEqual([_, _, _, _, _, _, 6, 23, 24, _, _, _, _, 13, _, 15, _]);
  expect(table.formulas.hash).toBe('k mod m');
  expect(filled({ size: 4, growAt: 0.75, growTo: 'double' }, [1, 2, 3, 4]).size).toBe(8);
});
