import { Router } from 'hashlab';
import { describe, expect, test } from 'vitest';

const SCHEMES = ['ring', 'modulo', 'jump', 'rendezvous', 'ketama', 'nginx', 'nginx-consistent'];
const WEIGHTED = SCHEMES.filter((scheme) => !['modulo', 'jump'].includes(scheme));
// Of many lengths, since nginx’s retries are not independent among keys of one length.
const KEYS = Array.from({ length: 20_000 }, (_, i) => `${'u'.repeat(i % 200)}:${i * 7919}`);
const names = (count) => Array.from({ length: count }, (_, i) => `10.0.0.${i + 1}:8080`);
const changes = (before, after) =>
  KEYS.flatMap((_, i) => (before[i] === after[i] ? [] : [[before[i], after[i]]]));

function expectShares(router) {
  const routes = router.routeMany(KEYS);
  const shares = router.shares();
  expect([...shares.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  for (const [name, share] of shares) {
    expect(Math.abs(routes.filter((route) => route === name).length / KEYS.length - share)).toBeLessThan(
      0.015,
    );
  }
}

describe.each(SCHEMES)('%s', (scheme) => {
  test('a changed router is the same as a new one with those nodes', () => {
    const [a, b, c, d] = names(4);
    const router = new Router({ scheme, nodes: [a, b, c] });
    router.route('key');
    router.remove(b);
    router.add(d);
    expect(router.nodes).toEqual([a, c, d].map((name) => ({ name, weight: 1, down: false })));
    expect(router.routeMany(KEYS)).toEqual(new Router({ scheme, nodes: [a, c, d] }).routeMany(KEYS));
  });

  test('its shares predict the load', () => expectShares(new Router({ scheme, nodes: names(5) })));

  test('a batch may mix kinds and lengths, and be any iterable', () => {
    const keys = ['a', '中文\ud83d', '\ude00', new Uint8Array([0, 255]), 'x'.repeat(300_000), 'a\nb'];
    const router = new Router({ scheme, nodes: names(50) });
    expect(router.routeMany(new Set(keys))).toEqual(keys.map((key) => router.route(key)));
    expect(router.routeMany([])).toEqual([]);
  });

  test('__proto__ is an ordinary key and an ordinary name', () => {
    const router = new Router({ scheme, nodes: ['__proto__'] });
    expect(router.route('__proto__')).toBe('__proto__');
    expect([...router.shares()]).toEqual([['__proto__', 1]]);
  });
});

describe.each(WEIGHTED)('%s, weighted', (scheme) => {
  test('the load follows the weights, and passes over a node that is down', () => {
    const nodes = names(3).map((name, i) => ({ name, weight: [1, 3, 2][i], down: i === 2 }));
    const router = new Router({ scheme, nodes });
    expectShares(router);
    expect(Math.abs(router.shares().get(nodes[1].name) - 0.75)).toBeLessThan(0.08);
    expect(router.shares().get(nodes[2].name)).toBe(0);
  });

  test('a failure moves only that node’s keys, and they come back', () => {
    const nodes = names(8);
    const router = new Router({ scheme, nodes });
    const before = router.routeMany(KEYS);
    router.setDown(nodes[2]);
    const after = router.routeMany(KEYS);
    expect(after).not.toContain(nodes[2]);
    expect(new Set(changes(before, after).map(([from]) => from))).toEqual(new Set([nodes[2]]));
    router.setDown(nodes[2], false);
    expect(router.routeMany(KEYS)).toEqual(before);
  });
});

test.each(['ring', 'jump', 'rendezvous', 'nginx-consistent'])(
  '%s: a new node takes keys only to itself',
  (scheme) => {
    const router = new Router({ scheme, nodes: names(9) });
    const before = router.routeMany(KEYS);
    router.add('new');
    const moved = changes(before, router.routeMany(KEYS));
    expect(new Set(moved.map(([, to]) => to))).toEqual(new Set(['new']));
    expect(moved.length / KEYS.length).toBeCloseTo(0.1, 1);
  },
);

test.each(['ring', 'rendezvous'])('%s: the order of the nodes does not matter', (scheme) => {
  const route = (nodes) => new Router({ scheme, nodes }).routeMany(KEYS);
  expect(route(names(30).reverse())).toEqual(route(names(30)));
});

test.each(['ring', 'rendezvous', 'ketama'])('%s: the second replica takes over from the first', (scheme) => {
  const router = new Router({ scheme, nodes: names(5) });
  for (const key of KEYS.slice(0, 30)) {
    const [first, ...rest] = router.replicas(key, 5);
    expect(router.route(key)).toBe(first);
    router.setDown(first);
    expect(router.replicas(key, 4)).toEqual(rest);
    router.setDown(first, false);
  }
});

test.each([
  [1000, 1],
  [1, 0.001],
])('weights of %d to %d leave the light node a point', (heavy, light) => {
  const nodes = [
    { name: 'heavy', weight: heavy },
    { name: 'light', weight: light },
  ];
  expect(new Router({ nodes }).shares().get('light')).toBeGreaterThan(0);
});

describe.each(['nginx', 'nginx-consistent'])('%s, where it turns to round robin', (scheme) => {
  const heavy = { name: 'heavy', weight: 3000, down: true };

  test('there is no answer among several servers', () => {
    const router = new Router({ scheme, nodes: ['a', 'b'] });
    expect(() => router.route('')).toRefuse('NO_FIXED_ANSWER', 'key');
    expect(() => router.routeMany(['a', ''])).toRefuse('NO_FIXED_ANSWER', 'keys[1]');
    router.add(heavy);
    expect(() => router.route('key')).toRefuse('NO_FIXED_ANSWER', 'key');
  });

  test('the only live server gets every key', () => {
    expect(new Router({ scheme, nodes: [heavy, 'a'] }).routeMany(['', 'key'])).toEqual(['a', 'a']);
  });
});
