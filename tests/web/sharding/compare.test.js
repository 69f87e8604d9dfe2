import { Router } from 'hashlab';
import { expect, test } from 'vitest';
import { compare } from '../../../web/labs/sharding/compare.ts';
import { defaults, planOf } from '../../../web/labs/sharding/plan.ts';

const plan = (state, text = '') => planOf({ ...defaults, keyCount: '20k', ...state }, { text });
const run = (state, text) => compare(plan(state, text), () => {});
const movedShares = ({ outcomes, keyCount }) =>
  Object.fromEntries(outcomes.map(({ scheme, moved }) => [scheme, moved / keyCount]));

test('from 10 tables to 11, modulo moves 10 keys in 11 where 1 would do', () => {
  const comparison = run({});
  const { modulo, ...others } = movedShares(comparison);
  expect(comparison.least).toBeCloseTo(1 / 11, 9);
  expect(modulo).toBeCloseTo(10 / 11, 2);
  for (const share of Object.values(others)) expect(Math.abs(share - 1 / 11)).toBeLessThan(0.02);
});

test('from 10 to 100, every scheme moves about 90%, and the flows hold every key', () => {
  const comparison = run({ to: '100' });
  expect(comparison.least).toBeCloseTo(0.9, 9);
  for (const { moved, flows } of comparison.outcomes) {
    expect(Math.abs(moved / 20_000 - 0.9)).toBeLessThan(0.02);
    expect(flows.reduce((sum, { keys }) => sum + keys, 0)).toBe(20_000);
  }
});

test('an upstream block is compared under both nginx methods, on the user’s own names and keys', () => {
  const names = Array.from({ length: 10 }, (_, i) => `app${i + 1}.example:80`);
  const keys = Array.from({ length: 500 }, (_, i) => `/页面/${i}, a`);
  const from = `upstream u { hash $uri; ${names
    .slice(0, 8)
    .map((name) => `server ${name};`)
    .join(' ')} }`;
  const { outcomes } = run(
    { from, to: '10', serverName: 'app{n}.example:80', schemes: '' },
    `\ufeff${[...keys, keys[0]].join(' \r\n')}`,
  );
  expect(outcomes.map(({ scheme }) => scheme)).toEqual(['nginx', 'nginx-consistent']);
  for (const { scheme, moved } of outcomes) {
    const [before, after] = [names.slice(0, 8), names].map((nodes) =>
      new Router({ scheme, nodes }).routeMany(keys),
    );
    expect(moved).toBe(before.filter((name, i) => name !== after[i]).length);
  }
});

test('a scheme that cannot take weights says so, and the others go on', () => {
  const { outcomes, refusals, least } = run({ from: 'a, b', to: 'a*3, b' });
  expect(refusals.map(({ scheme, error }) => [scheme, error[0]])).toEqual([
    ['modulo', 'NO_WEIGHTS'],
    ['jump', 'NO_WEIGHTS'],
  ]);
  expect([least, outcomes.length]).toEqual([0.25, 3]);
});

test.each([
  [{ to: '0' }, 'OUT_OF_RANGE', 'to'],
  [{ keyCount: '2M' }, 'OUT_OF_RANGE', 'keyCount'],
  [{ keyPattern: 'user' }, 'NO_COUNTER', 'keyPattern'],
  [{ failed: 'other' }, 'UNKNOWN_NODE', 'failed'],
  [{ to: '1', failed: 'table-1' }, 'NO_LIVE_NODE', 'failed'],
  [{ schemes: '' }, 'INVALID_CHOICE', 'schemes'],
])('%j is refused', (state, code, field) => expect(() => plan(state)).toRefuse(code, field));
