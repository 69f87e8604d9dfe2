import { murmur3_32 } from 'hashlab';
import { expect, test } from 'vitest';
import { makeExercise, raceLookups, spreadUrls } from '#lab/table';

/** SplitMix64, and the rule of docs/tables.md for drawing an exercise. */
function documentedExercise(seed) {
  let state = BigInt(seed);
  const below = (bound) => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let x = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    x = BigInt.asUintN(64, (x ^ (x >> 27n)) * 0x94d049bb133111ebn);
    return Number((((x ^ (x >> 31n)) >> 32n) * BigInt(bound)) >> 32n);
  };
  const [modulus, size] = [7, 11, 13, 17].slice(below(3));
  const multiplier = 1 + below(3);
  for (;;) {
    const keys = new Set();
    while (keys.size < (size + 1) / 2) keys.add(1 + below(99));
    const last = [...keys].filter((key) => (multiplier * key) % modulus === modulus - 1);
    if (last.length >= 2) return { size, modulus, multiplier, keys: [...keys], deleted: last[0] };
  }
}

test('a seed gives the documented exercise', () => {
  for (const seed of [0, 1, 2, 3, 408, 2 ** 32 - 1])
    expect(makeExercise(seed)).toEqual(documentedExercise(seed));
});

test('a scan grows with the URLs and the table does not', () => {
  for (const { urls, array, table } of raceLookups([1000, 30_000])) {
    // Half the look-ups pass every URL, and the others half of them.
    expect(array.comparisons / urls).toBeCloseTo(0.75, 2);
    expect(table.comparisons).toBeGreaterThan(0.5);
    expect(table.comparisons).toBeLessThan(1.5);
  }
});

test('picked URLs collide only under the seed that they were picked for', () => {
  expect(Math.max(...spreadUrls(500, 64, 1, 1).attacked)).toBe(500);
  const { attacked, good } = spreadUrls(500, 64, 2, 1);
  expect(Math.max(...attacked)).toBeLessThan(25);
  const counts = new Array(64).fill(0);
  for (let i = 0; i < 500; i++)
    counts[murmur3_32.number(`https://example.com/${Math.imul(i, 0x9e3779b1) >>> 0}`, { seed: 2 }) % 64]++;
  expect(good).toEqual(counts);
});
