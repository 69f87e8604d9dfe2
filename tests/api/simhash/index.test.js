import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { hammingDistance, SimHashIndex } from 'hashlab';
import { describe, expect, test } from 'vitest';
import { randomBytes } from '../../bench/inputs.js';

const CENTRE = 0xf0e1d2c3b4a59687n;
const nearCentre = fc
  .array(fc.bigInt(0n, 63n), { maxLength: 6 })
  .map((bits) => bits.reduce((fingerprint, bit) => fingerprint ^ (1n << bit), CENTRE));
const anyId = fc.oneof(
  fc.integer({ min: -3, max: 40 }),
  fc.constantFrom('', '1', '__proto__', '文档😀', '\ufeffa', 'a\0', 2 ** 53 - 1),
);

const scan = (entries, query, maxDistance) =>
  [...entries]
    .map(([id, fingerprint]) => ({ id, distance: hammingDistance(fingerprint, query) }))
    .filter(({ distance }) => distance <= maxDistance)
    .sort((a, b) => a.distance - b.distance);

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'agrees with a scan at distance %d, through adds, removals and a save',
  (maxDistance) => {
    const actions = fc.array(fc.tuple(fc.boolean(), anyId, nearCentre), { maxLength: 150, size: 'max' });
    const check = (steps) => {
      const index = new SimHashIndex({ maxDistance });
      const entries = new Map();
      for (const [adding, id, fingerprint] of steps) {
        expect(index.get(id)).toBe(entries.get(id));
        const existed = entries.delete(id);
        if (adding) entries.set(id, fingerprint);
        expect(adding ? !index.add(id, fingerprint) : index.remove(id)).toBe(existed);
        expect(index.near(fingerprint)).toEqual(scan(entries, fingerprint, maxDistance));
      }
      const copy = SimHashIndex.fromBytes(index.toBytes());
      expect([copy.size, copy.maxDistance]).toEqual([entries.size, maxDistance]);
      expect(copy.near(CENTRE, { maxDistance: 7 })).toEqual(scan(entries, CENTRE, 7));
    };
    fc.assert(fc.property(actions, check), { numRuns: 15 });
  },
);

test('a million entries take under 100 MB', () => {
  const fingerprints = new BigUint64Array(randomBytes(8e6).buffer);
  const before = process.memoryUsage().external;
  const index = new SimHashIndex();
  for (const [i, fingerprint] of fingerprints.entries()) index.add(`document-${i}`, fingerprint);
  // Node counts WebAssembly memory as external.
  const used = process.memoryUsage().external - before;
  expect(used).toBeGreaterThan(30e6);
  expect(used).toBeLessThan(100e6);
  expect(index.near(fingerprints[765_432] ^ 0x100010001n)).toEqual([{ id: 'document-765432', distance: 3 }]);
  index.dispose();
}, 30_000);

test('bad arguments are refused and change nothing', () => {
  const index = new SimHashIndex();
  index.add(0, 1n);
  for (const maxDistance of [-1, 8, Number.NaN]) {
    expect(() => new SimHashIndex({ maxDistance })).toRefuse('OUT_OF_RANGE', 'maxDistance');
    expect(() => index.near(1n, { maxDistance })).toRefuse('OUT_OF_RANGE', 'maxDistance');
  }
  expect(() => new SimHashIndex({ k: 3 })).toRefuse('UNKNOWN_OPTION', 'k');
  for (const [id, code] of [
    [null, 'INVALID_TYPE'],
    [1n, 'INVALID_TYPE'],
    [1.5, 'NOT_AN_INTEGER'],
    [Number.NaN, 'OUT_OF_RANGE'],
    ['\ud800', 'LONE_SURROGATE'],
    ['中'.repeat(22_000), 'TOO_LARGE'],
  ]) {
    expect(() => index.add(id, 1n)).toRefuse(code, 'id');
  }
  expect(() => index.add(0, 5)).toRefuse('INVALID_TYPE', 'fingerprint');
  expect(() => index.near(-1n)).toRefuse('OUT_OF_RANGE', 'fingerprint');
  expect([index.size, index.get(-0)]).toEqual([1, 1n]);
  index.dispose();
  expect(() => index.near(1n)).toRefuse('DISPOSED', 'this');
});

describe('the saved form', () => {
  const seal = (hex) => {
    const body = Buffer.from(hex.replaceAll(' ', ''), 'hex');
    return Uint8Array.from([...body, ...new Uint8Array(Uint32Array.of(crc32(body)).buffer)]);
  };
  // Written by hand from docs/simhash.md.
  const NAMED = 'efcdab8967452301 00 0200 6162';
  const saved = seal(`484c5349 01 05 02000000 ${NAMED} ffffffffffffffff 01 0800 0000000000001c40`);

  test('is frozen', () => {
    const index = new SimHashIndex({ maxDistance: 5 });
    index.add('ab', 0x0123456789abcdefn);
    index.add(7, 2n ** 64n - 1n);
    expect(index.toBytes()).toEqual(saved);
    expect(SimHashIndex.fromBytes(saved.buffer).near(2n ** 64n - 32n)).toEqual([{ id: 7, distance: 5 }]);
  });

  test('is refused if cut short or altered anywhere', () => {
    for (let at = 0; at < saved.length; at++) {
      const code = at < 4 ? 'NOT_AN_INDEX' : 'DAMAGED_INDEX';
      expect(() => SimHashIndex.fromBytes(saved.subarray(0, at))).toRefuse(code, 'bytes');
      expect(() => SimHashIndex.fromBytes(saved.with(at, saved[at] ^ 2))).toRefuse(
        at === 4 ? 'UNKNOWN_INDEX_VERSION' : code,
        'bytes',
      );
    }
    expect(() => SimHashIndex.fromBytes('HLSI')).toRefuse('INVALID_TYPE', 'bytes');
  });

  test.each([
    ['a distance of 8', '08 00000000'],
    ['a wrong count', `03 ffffffff ${NAMED}`],
    ['an id twice', `03 02000000 ${NAMED} ${NAMED}`],
    ['an id of 1.5', '03 01000000 0000000000000000 01 0800 000000000000f83f'],
    ['an id past the end', '03 01000000 0000000000000000 00 0300 6162'],
  ])('is refused with a right checksum but %s', (_, rest) => {
    expect(() => SimHashIndex.fromBytes(seal(`484c5349 01 ${rest}`))).toRefuse('DAMAGED_INDEX', 'bytes');
  });
});
