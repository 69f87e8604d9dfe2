// Seeded operations on JavaHashMap and on a real JVM's HashMap, compared after every one.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { JavaHashMap } from 'hashlab';
import { beforeAll, expect, test } from 'vitest';
import { findProgram, installDebianPackages } from '../../wasm/build/run.mjs';
import { collidingText, treesOf } from '../api/maps/shapes.js';
import { seededRandom } from '../bench/inputs.js';

const RUNS = 25;
const OPERATIONS = 360;
// "AaAaAa".hashCode()
const COLLIDING_HASH = 1952508096;

beforeAll(() => {
  if (!findProgram('java')) installDebianPackages('default-jdk-headless');
});

/** Each kind makes key number `index` of a run's pool. `below(n)` is a random integer. */
const KEY_KINDS = {
  'strings with one hash': (index) => collidingText(index, 7),
  'strings with a few hashes': (index) => collidingText(index, 7) + ['', '@', '\x80', '\u0100'][index % 4],
  'any UTF-16': (index, below) => String.fromCharCode(index, below(65536), 0xd800 + below(2048)),
  'integers that split their trees': (index, below) => (index - 60) * 256 + below(4) * 64,
  'integers that differ in the high half': (index, below) => {
    const spread = (index << 25) | (below(2) << 7);
    return spread ^ (spread >>> 16);
  },
  'strings and integers in one tree': (index) =>
    index % 2 && index < 16 ? collidingText(index >> 1, 3) : COLLIDING_HASH + index * 2 ** 23,
};

function makeRun(seed, makeKey) {
  const random = seededRandom(seed);
  const below = (bound) => Math.floor(random() * bound);
  const keys = Array.from({ length: 12 + below(110) }, (_, index) => makeKey(index, below)).map((key) =>
    typeof key === 'number' ? key | 0 : key,
  );
  const loadFactors = [0.75, 0.05, 0.3, 0.9, 1, 2.5, 40, 0.1 + random()];
  const options =
    seed % 4 ? { capacity: below(2 ** below(9)), loadFactor: loadFactors[below(8)] } : undefined;
  // The map fills and drains in turns, so that trees grow, shrink and become lists. Java has no table before a put.
  const operations = Array.from({ length: OPERATIONS }, (_, index) => ({
    verb: index > 0 && random() < (index % 180 < 100 ? 0.1 : 0.9) ? 'remove' : 'put',
    id: below(keys.length),
  }));
  return { keys, options, operations };
}

function commandsFor({ keys, options, operations }) {
  const hexUnit = (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0');
  const words = keys.map((key) =>
    typeof key === 'number' ? `i${key}` : `s${key.split('').map(hexUnit).join('')}`,
  );
  return [
    options ? `new ${options.capacity} ${options.loadFactor}` : 'new',
    ...operations.map(({ verb, id }) => `${verb} ${words[id]} ${id}`),
  ];
}

function runInJava(runs) {
  const args = [
    '--add-opens',
    'java.base/java.util=ALL-UNNAMED',
    join(import.meta.dirname, 'HashMapDump.java'),
  ];
  const input = runs.flatMap(commandsFor).join('\n');
  return execFileSync('java', args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 }).split('\n');
}

test.each(Object.keys(KEY_KINDS))('%s: capacities, order, trees and colours match the JVM', (kind) => {
  const runs = Array.from({ length: RUNS }, (_, run) => makeRun(100 * kind.length + run, KEY_KINDS[kind]));
  const dumps = runInJava(runs).values();
  let statesWithTrees = 0;
  for (const { keys, options, operations } of runs) {
    const map = new JavaHashMap(options);
    const idOf = (key) => keys.indexOf(key);
    const withIds = (node) => node && [idOf(node[0]), node[1], withIds(node[2]), withIds(node[3])];
    for (const { verb, id } of operations) {
      map[verb](keys[id]);
      const trees = Object.entries(treesOf(map)).map(([slot, tree]) => [slot, withIds(tree)]);
      const { capacity, threshold } = map;
      const order = map.buckets().flat().map(idOf);
      expect(JSON.stringify({ capacity, threshold, order, trees: Object.fromEntries(trees) })).toBe(
        dumps.next().value,
      );
      statesWithTrees += Math.sign(trees.length);
    }
    map.dispose();
  }
  if (kind !== 'any UTF-16') expect(statesWithTrees).toBeGreaterThan(RUNS * OPERATIONS * 0.1);
});
