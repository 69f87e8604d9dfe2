import fc from 'fast-check';
import { RedisDict } from 'hashlab';
import { expect, test } from 'vitest';
import { profileAdds, recordDict } from '#lab/maps';
import { referenceCases } from '../../support/reference.js';
import { occupied } from './shapes.js';

const seed = new Uint8Array(16).map((_, index) => index);
const dictFor = (recorded) => new RedisDict({ seed: Buffer.from(recorded.seed_hex, 'hex') });

test('keys hash as in Redis 7.0', () => {
  for (const recorded of referenceCases('redis_siphash12')) {
    expect(dictFor(recorded).hash(recorded.key)).toBe(BigInt(`0x${recorded.hash_u64_hex}`));
  }
});

test.each(referenceCases('redis_dict'))('seed $seed_hex matches Redis 7.0 at every step', (recorded) => {
  const dict = dictFor(recorded);
  for (const { op, key, ok, size, used, rehashidx } of recorded.steps) {
    expect(dict[op](key).ok).toBe(ok);
    expect(dict.state()).toEqual({ size, used, rehashIndex: rehashidx });
  }
  expect(dict.tables().map(occupied)).toEqual(recorded.final_tables_bucket_to_chain);
});

test('it holds what a Set holds, where it says', () => {
  const operation = fc.tuple(
    fc.constantFrom('add', 'add', 'find', 'delete', 'resize'),
    fc.nat(60).map(String),
  );
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 300, size: 'max' }), (operations) => {
      const dict = new RedisDict({ seed });
      const set = new Set();
      for (const [verb, key] of operations) {
        const { ok, table, slot } = dict[verb](key);
        if (verb === 'add') expect(ok).toBe(set.size < set.add(key).size);
        if (verb === 'find') expect(ok).toBe(set.has(key));
        if (verb === 'delete') expect(ok).toBe(set.delete(key));
        else if (table !== null) expect(dict.tables()[table][slot]).toContain(key);
      }
      expect(dict.tables().flat(2).sort()).toEqual([...set].sort());
    }),
    { numRuns: 30 },
  );
});

test('an integer, its digits and their bytes are one key, and stored bytes are a copy', () => {
  const dict = new RedisDict({ seed });
  const bytes = Buffer.from('42');
  expect([bytes, 42, '42'].map((key) => dict.add(key).ok)).toEqual([true, false, false]);
  bytes.fill(0);
  expect(dict.tables().flat(2)).toEqual([new Uint8Array([52, 50])]);
  expect(dict.find('4\x002')).toEqual({ ok: false, table: null, slot: null });
});

test('rehashing at once has spikes as high as the table; incremental rehashing has none', () => {
  const [atOnce, incremental] = ['atOnce', 'incremental'].map((pace) => profileAdds(seed, pace, 70_000, 100));
  expect(Math.max(...atOnce.peaks)).toBeGreaterThan(65_536);
  expect(Math.max(...incremental.peaks)).toBeLessThan(40);
});

test('a profile counts the same work as a recording', () => {
  const adds = Array.from({ length: 50 }, (_, index) => ({ verb: 'add', key: `k${index + 1}` }));
  const works = recordDict(seed, 'incremental', adds).map(({ work }) => work);
  expect(profileAdds(seed, 'incremental', 50, 1).peaks).toEqual(works);
});

test('bad input is refused by name, and the dict still works', () => {
  for (const options of [undefined, {}, { seed: 7 }, { seed: null }]) {
    expect(() => new RedisDict(options)).toRefuse('INVALID_TYPE', 'seed');
  }
  for (const wrong of [new Uint8Array(15), '000102030405060708090a0b0c0d0e0f']) {
    expect(() => new RedisDict({ seed: wrong })).toRefuse('BAD_SEED_LENGTH', 'seed');
  }
  const dict = new RedisDict({ seed });
  for (const method of ['add', 'find', 'delete', 'hash']) {
    for (const key of [null, undefined, {}, true, [1]])
      expect(() => dict[method](key)).toRefuse('INVALID_TYPE', 'key');
    for (const key of [Number.NaN, 1e21]) expect(() => dict[method](key)).toRefuse('OUT_OF_RANGE', 'key');
  }
  expect(dict.state()).toEqual({ size: [0, 0], used: [0, 0], rehashIndex: -1 });
  expect(dict.add('').ok).toBe(true);
  dict.dispose();
  expect(() => dict.state()).toRefuse('DISPOSED', 'this');
});
