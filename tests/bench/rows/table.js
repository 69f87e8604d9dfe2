// No package traces a table, so these rows have no peer. The untraced built-in Set shows the scale.
import { HashTable } from 'hashlab';
import { ALPHABETS, randomTexts, randomUrls, seededRandom } from '../inputs.js';

const STRATEGIES = {
  chaining: {},
  linear: {},
  quadratic: {},
  alternating: {},
  double: { step: '1 + k mod (m - 2)' },
  custom: { offset: 'i + 3i^2' },
};

function randomIntegers(count) {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => Math.floor((random() - 0.5) * 2 ** 40));
}

function filled(options, keys) {
  const table = new HashTable(options);
  for (const key of keys) table.insert(key);
  return table;
}

const lifeRow = (name, options, makeKeys) => ({
  name: `HashTable insert, find, delete: ${name}`,
  setup() {
    const keys = makeKeys();
    return {
      count: 3 * keys.length,
      unit: 'operations',
      hashlab() {
        const table = filled(options, keys);
        for (const key of keys) table.find(key);
        for (const key of keys) table.delete(key);
        table.dispose();
      },
      beside: {
        Set() {
          const set = new Set(keys);
          for (const key of keys) set.has(key);
          for (const key of keys) set.delete(key);
        },
      },
    };
  },
});

const reportRow = (method, strategy) => ({
  name: `HashTable ${method}: ${strategy}, 100,003 slots`,
  setup() {
    const table = filled({ size: 100_003, strategy }, randomIntegers(50_000));
    return {
      count: table.size,
      unit: 'slots',
      hashlab: () => table[method](),
      teardown: () => table.dispose(),
    };
  },
});

export const rows = [
  lifeRow('an exercise of 7 keys', { size: 10, hash: '3k mod 7', strategy: 'linear' }, () => [
    7, 8, 30, 11, 18, 9, 14,
  ]),
  ...Object.entries(STRATEGIES).map(([strategy, formulas]) =>
    lifeRow(`${strategy}, 5,000 integers`, { size: 10_007, strategy, ...formulas }, () =>
      randomIntegers(5000),
    ),
  ),
  lifeRow('5,000 URLs', { size: 10_007 }, () => randomUrls(5000)),
  lifeRow('5,000 Chinese texts', { size: 10_007 }, () => randomTexts(5000, 12, ALPHABETS.chinese)),
  lifeRow('growing to 200,000 integers', { size: 11, strategy: 'linear', growAt: 0.7 }, () =>
    randomIntegers(200_000),
  ),
  reportRow('slots', 'chaining'),
  reportRow('stats', 'linear'),
  reportRow('missCosts', 'quadratic'),
];
