// Format 1 is frozen. These models follow docs/routing.md, on another package's XXH3.
import { createXXHash3 } from 'hash-wasm';
import { jumpHash, Router } from 'hashlab';
import { expect, test } from 'vitest';

const hasher = await createXXHash3();
const xxh3 = (text) => BigInt(`0x${hasher.init().update(text).digest()}`);
const position = (text) => Number(xxh3(text) >> 32n);
const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

function ringPoints(nodes, virtualNodes) {
  const pointsOf = ({ name, weight = 1 }) =>
    Array.from({ length: Math.max(1, Math.round(weight * virtualNodes)) }, (_, i) => ({
      name,
      at: position(`${name}#${i}`),
    }));
  return nodes.flatMap(pointsOf).sort((a, b) => a.at - b.at || byBytes(a.name, b.name));
}

function clockwise(points, key) {
  const at = position(key);
  const first = Math.max(
    0,
    points.findIndex((point) => point.at >= at),
  );
  return [...new Set([...points.slice(first), ...points.slice(0, first)].map(({ name }) => name))];
}

function cheapestFirst(nodes, key) {
  const cost = ({ name, weight = 1 }) => {
    let x = BigInt.asUintN(64, xxh3(key) + xxh3(name));
    x = BigInt.asUintN(64, (x ^ (x >> 30n)) * 0xbf58476d1ce4e5b9n);
    x = BigInt.asUintN(64, (x ^ (x >> 27n)) * 0x94d049bb133111ebn);
    return -Math.log((Number((x ^ (x >> 31n)) >> 12n) + 0.5) / 2 ** 52) * (1 / weight);
  };
  return nodes.toSorted((a, b) => cost(a) - cost(b)).map(({ name }) => name);
}

const NODES = [
  { name: 'A' },
  { name: '缓存-2', weight: 2.5 },
  { name: '10.0.0.3:11211', weight: 0.001 },
  { name: 'D#1' },
];
const NAMES = NODES.map(({ name }) => name);
// A key named like a point lies exactly on it.
const KEYS = [
  '',
  'A#0',
  'D#1#0',
  '用户😀',
  ...Array.from({ length: 300 }, (_, i) => `${'k'.repeat(i)}:${i}`),
];

test.each([undefined, 1, 7])('ring, with %s virtual nodes', (virtualNodes) => {
  const router = new Router({ nodes: NODES, virtualNodes });
  const points = ringPoints(NODES, virtualNodes ?? 160);
  const expected = KEYS.map((key) => clockwise(points, key));
  expect(router.routeMany(KEYS)).toEqual(expected.map(([first]) => first));
  expect(KEYS.map((key) => router.replicas(key, 4))).toEqual(expected);
});

test('ring: of two points at one position, the smaller name comes first, in any order of nodes', () => {
  const seen = new Map();
  let name = 'n0';
  for (let i = 1; !seen.has(position(`${name}#0`)); name = `n${i++}`) seen.set(position(`${name}#0`), name);
  const pair = [name, seen.get(position(`${name}#0`))].sort(byBytes);
  for (const nodes of [pair, pair.toReversed()]) {
    expect(new Router({ nodes, virtualNodes: 1, format: 1 }).replicas('key', 2)).toEqual(pair);
  }
});

test('rendezvous', () => {
  const router = new Router({ scheme: 'rendezvous', nodes: NODES });
  const expected = KEYS.map((key) => cheapestFirst(NODES, key));
  expect(router.routeMany(KEYS)).toEqual(expected.map(([first]) => first));
  expect(KEYS.map((key) => router.replicas(key, 3))).toEqual(expected.map((names) => names.slice(0, 3)));
});

test('jump', () => {
  const router = new Router({ scheme: 'jump', nodes: NAMES });
  expect(router.routeMany(KEYS)).toEqual(KEYS.map((key) => NAMES[jumpHash(xxh3(key), 4)]));
});

test('modulo', () => {
  const times33 = (key) => Buffer.from(key).reduce((hash, byte) => (hash * 33 + byte) % 2 ** 32, 5381);
  const router = new Router({ scheme: 'modulo', nodes: NAMES.slice(0, 3) });
  expect(router.routeMany(KEYS)).toEqual(KEYS.map((key) => NAMES[times33(key) % 3]));
});
