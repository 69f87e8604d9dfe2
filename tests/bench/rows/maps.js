// No package lays keys out as Java or Redis does. The engine's own Set, which does less, shows the scale.
import { JavaHashMap, RedisDict } from 'hashlab';
import { collidingText } from '../../api/maps/shapes.js';
import { ALPHABETS, randomBytes, randomTexts, randomUrls } from '../inputs.js';

const seed = randomBytes(16);
const MAPS = {
  JavaHashMap: { make: () => new JavaHashMap(), add: 'put', remove: 'remove' },
  RedisDict: { make: () => new RedisDict({ seed }), add: 'add', remove: 'delete' },
};
const KEYS = {
  '10,000 URLs': () => randomUrls(10_000),
  '300,000 URLs': () => randomUrls(300_000),
  '10,000 integers': () => Array.from({ length: 10_000 }, (_, index) => Math.imul(index, 0x9e3779b1)),
  '10,000 Chinese keys': () => randomTexts(10_000, 8, ALPHABETS.chinese),
  '8,192 keys with one Java hash': () => Array.from({ length: 8192 }, (_, index) => collidingText(index, 13)),
};

function callEach(target, methods, keys) {
  for (const method of methods) for (const key of keys) target[method](key);
  return target;
}

const lifeCycle = (name, { make, add, remove }) =>
  Object.entries(KEYS).map(([input, makeKeys]) => ({
    name: `${name} ${add}, find and ${remove}, ${input}`,
    setup() {
      const keys = makeKeys();
      return {
        count: 3 * keys.length,
        unit: 'calls',
        hashlab: () => callEach(make(), [add, 'find', remove], keys).dispose(),
        beside: { Set: () => callEach(new Set(), ['add', 'has', 'delete'], keys) },
      };
    },
  }));

/** Reads a map that holds the keys. `count` is the work in one read; by default, all the keys. */
const reading = (name, input, unit, read, count) => ({
  name: `${name}, ${input}`,
  setup() {
    const { make, add } = MAPS[name.split(' ')[0]];
    const keys = KEYS[input]();
    const map = callEach(make(), [add], keys);
    return {
      count: count ?? keys.length,
      unit,
      hashlab: () => read(map, keys),
      teardown: () => map.dispose(),
    };
  },
});

export const rows = [
  ...Object.entries(MAPS).flatMap(([name, map]) => lifeCycle(name, map)),
  reading('JavaHashMap buckets', '10,000 URLs', 'keys', (map) => map.buckets()),
  reading('JavaHashMap tree', '8,192 keys with one Java hash', 'keys', (map, [key]) =>
    map.tree(map.find(key).slot),
  ),
  reading('RedisDict tables', '10,000 URLs', 'keys', (dict) => dict.tables()),
  reading('RedisDict hash', '10,000 URLs', 'keys', (dict, keys) => callEach(dict, ['hash'], keys)),
  reading('RedisDict resize and state', '10,000 URLs', 'calls', (dict) => [dict.resize(), dict.state()], 2),
];
