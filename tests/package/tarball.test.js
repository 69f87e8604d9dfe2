import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Consumer, PASSED, SMOKE } from '../support/consumer.js';

const consumer = new Consumer();
const tool = (name, ...args) => consumer.run(resolve('node_modules/.bin', name), args);
const node = (name, source) => consumer.run(process.execPath, [consumer.write(name, source)]).trim();

beforeAll(() => consumer.install());
afterAll(() => consumer.remove());

test('it runs under import and under require', () => {
  expect(node('a.mjs', `${SMOKE} console.log(await report);`)).toBe(PASSED);
  expect(node('a.cjs', "require('./smoke.cjs')(require('hashlab')).then(console.log);")).toBe(PASSED);
});

test('it has no dependency and no install script, and ships the notices of what it bundles', () => {
  const { dependencies, scripts } = JSON.parse(
    readFileSync(consumer.path('node_modules/hashlab/package.json')),
  );
  expect([dependencies, scripts.preinstall, scripts.install, scripts.postinstall].filter(Boolean)).toEqual(
    [],
  );
  const notices = readFileSync(consumer.path('node_modules/hashlab/dist/package/licences.txt'), 'utf8');
  for (const name of ['Emscripten', 'xxHash', 'lit-html', 'leaflet', 'world-atlas'])
    expect(notices).toContain(`==== ${name}`);
});

test('importing it, with the elements, compiles nothing and adds no global or handler', () => {
  const program = `
    const state = () => JSON.stringify([Object.keys(globalThis), process.eventNames()]);
    const before = state();
    WebAssembly.Module = undefined;
    await import('hashlab');
    await import('hashlab/elements');
    console.log(state() === before);`;
  expect(node('quiet.mjs', program)).toBe('true');
});

test('publint and attw find nothing', () => {
  expect(tool('publint', '--strict', consumer.tarball)).toContain('All good');
  expect(tool('attw', consumer.tarball, '--exclude-entrypoints', 'elements')).toContain('No problems found');
  expect(tool('attw', consumer.tarball, '--profile', 'esm-only')).not.toContain('❌');
});

test('its types hold in a strict project, and refuse a wrong call', () => {
  const source = `import { BloomFilter, geohash, md5 } from 'hashlab';
    export const hex: string = md5('a') + geohash.encode(1, 2, 3);
    export const added: boolean = new BloomFilter({ capacity: 9, errorRate: 0.1 }).add('a');
    // @ts-expect-error
    md5(1);`;
  const files = [consumer.write('typed.mts', source), consumer.write('typed.cts', source)];
  expect(tool('tsc', '--noEmit', '--strict', '--module', 'node16', '--target', 'es2022', ...files)).toBe('');
});

test.each([
  ['md5, sha1, sha256', 55],
  ['sha512, sha3_256, blake3, xxh3, crc32', 65],
  ['MerkleTree, gitObjectId, pieceHashes', 55],
  ['HashTable', 45],
  ['JavaHashMap, RedisDict', 45],
  ['BloomFilter, RedisBloomFilter, GuavaBloomFilter', 45],
  ['Router, redisSlot, kafkaPartition, openSearchShard, jumpHash', 45],
  ['simhash, hammingDistance, SimHashIndex', 45],
  ['geohash', 45],
  ['geohashCover', 70],
])('a bundle of %s is at most %i kB gzip', (names, limit) => {
  const stdin = { contents: `export { ${names} } from 'hashlab';`, resolveDir: consumer.folder };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  expect(text).not.toMatch(/lit-html|\$lit\$|leaflet/i);
  expect(gzipSync(text).length).toBeLessThanOrEqual(limit * 1000);
});
