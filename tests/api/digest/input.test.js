import { runInNewContext } from 'node:vm';
import { crc32, digests, hmac, md5, murmur3_32, sha3_256, sha256, xxh64 } from 'hashlab';
import { expect, test } from 'vitest';
import { named } from './oracles.js';

const ABC = '900150983cd24fb0d6963f7d28e17f72';

test.each([
  ['ä', '8419b71c87a225a2c70b50486fbee545'],
  ['中文', 'a7bac2239fcdcb3a067903d8077c4a07'],
  [Uint8Array.of(0xd6, 0xd0, 0xce, 0xc4), 'bcce109775e8e1972e9f5fcda3e12895'],
  ['abc\n', '0bee89b07a248e27c83fc3d5951213c1'],
  ['abc\r\n', 'c13b6afecf97ea6b38d21a8f5167fa1e'],
  ['\ufeffabc', '53a492debae1c7abf6615813b4b5ca99'],
  ['a\0b', '70350f6027bce3713f6b76473084309b'],
  ['\ud800a', 'd985ca5b568d8ab15a0bccf6156e0817'],
  ['这是一个测试文案', '2124968af757ed51e71e6abeac04f98d'],
])('%j is hashed unaltered', (data, expected) => {
  expect([md5(data), md5.create().update(data).hex(), ...md5.many(Array(4).fill(data))]).toEqual(
    Array(6).fill(expected),
  );
});

test('a surrogate pair joins across updates, but never across items or bytes', () => {
  expect(md5.create().update('\ud83d').update('').update(new Uint8Array()).update('\ude00').hex()).toBe(
    '2a02eac39d716a70ecf37579185927b6',
  );
  expect(md5.many(['\ud83d', '\ude00', '\ud83d', '\ude00'])).toEqual(Array(4).fill(md5('\ufffd')));
  expect(md5.create().update('\ud83d').update(Uint8Array.of(97)).update('\ude00').hex()).toBe(
    md5('\ufffda\ufffd'),
  );
});

test('a view gives its own bytes, from any realm', () => {
  const padded = new TextEncoder().encode('xxabcxx');
  const shared = new Uint8Array(new SharedArrayBuffer(3));
  shared.set([97, 98, 99]);
  const views = [
    padded.subarray(2, 5),
    new DataView(padded.buffer, 2, 3),
    new Int8Array(padded.buffer, 2, 3),
    padded.buffer.slice(2, 5),
    Buffer.from('abc'),
    shared,
    shared.buffer,
    runInNewContext('new Uint8Array([120, 97, 98, 99]).subarray(1)'),
    runInNewContext('new Uint8Array([97, 98, 99]).buffer'),
  ];
  expect(views.map(md5)).toEqual(views.map(() => ABC));
  expect(md5.many(views)).toEqual(views.map(() => ABC));
  expect(md5(Uint16Array.of(0x6261, 0x6463))).toBe(md5('abcd'));
});

test('values keep their leading zeros, and numbers are unsigned', () => {
  expect(crc32('c')).toBe('06b9df6f');
  expect(murmur3_32.number('foo')).toBe(4138058784);
  expect(xxh64.bigint('')).toBe(0xef46db3751d8e999n);
});

test('SHA-3 is not Keccak', () => {
  expect(sha3_256('')).toBe('a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a');
});

test('results are plain arrays with buffers of their own', () => {
  const long = 'x'.repeat(1000);
  for (const bytes of [
    md5.bytes('abc'),
    sha256.bytes(long),
    sha256.create().update(long).bytes(),
    hmac.bytes(sha256, 'k', long),
  ]) {
    expect(Object.getPrototypeOf(bytes)).toBe(Uint8Array.prototype);
    expect(bytes.buffer.byteLength).toBe(bytes.length);
  }
});

const detached = new Uint8Array(8);
structuredClone(detached.buffer, { transfer: [detached.buffer] });
const notData = [
  null,
  undefined,
  123,
  1n,
  true,
  {},
  [353],
  Symbol('x'),
  new Blob(['abc']),
  detached,
  detached.buffer,
  { byteLength: 1e9 },
  Object.create(null),
];

test.each(named(digests))('%s refuses what is not data', (_name, digest) => {
  const hasher = digest.create().update('ab');
  for (const value of notData) {
    for (const form of [digest, digest.bytes, digest.number, digest.bigint].filter(Boolean)) {
      expect(() => form(value)).toRefuse('INVALID_TYPE', 'data');
    }
    expect(() => hasher.update(value)).toRefuse('INVALID_TYPE', 'data');
    expect(() => digest.many(['a', value])).toRefuse('INVALID_TYPE', 'items[1]');
    expect(() => digest.many([...'abcd', value])).toRefuse('INVALID_TYPE', 'items[4]');
  }
  expect(hasher.update('c').hex()).toBe(digest('abc'));
});

test('a blob is pointed to hashStream', () => {
  expect(() => md5(new Blob([]))).toThrow('hashStream');
});

test('a batch must be a list', () => {
  for (const items of ['abc', null, 5, {}, new Uint8Array()])
    expect(() => md5.many(items)).toRefuse('INVALID_TYPE', 'items');
  expect(() => md5.many(Array(2 ** 32 - 1))).toRefuse('INVALID_TYPE', 'items[0]');
  expect(md5.many([])).toEqual([]);
});

test('a seed that is wrong, misspelt or not taken is refused', () => {
  for (const call of [
    (options) => murmur3_32('a', options),
    (options) => murmur3_32.number('a', options),
    (options) => murmur3_32.many([], options),
    murmur3_32.create,
  ]) {
    for (const seed of [Number.NaN, -1, 2 ** 32])
      expect(() => call({ seed })).toRefuse('OUT_OF_RANGE', 'seed');
    for (const seed of ['1', 1n, null]) expect(() => call({ seed })).toRefuse('INVALID_TYPE', 'seed');
    expect(() => call({ seed: 1.5 })).toRefuse('NOT_AN_INTEGER', 'seed');
    expect(() => call({ sead: 1 })).toRefuse('UNKNOWN_OPTION', 'sead');
    expect(() => call(42)).toRefuse('INVALID_TYPE', 'options');
  }
  for (const seed of [2 ** 53, -1n, 2n ** 64n])
    expect(() => xxh64('a', { seed })).toRefuse('OUT_OF_RANGE', 'seed');
  expect(() => md5('a', { seed: 1 })).toRefuse('TAKES_NO_SEED', 'seed');
  expect(() => md5('a', 'salt')).toRefuse('INVALID_TYPE', 'options');
  expect(md5('abc', {})).toBe(ABC);
});

test('HMAC names the argument at fault', () => {
  for (const digest of ['sha256', undefined, () => ''])
    expect(() => hmac(digest, 'k', 'd')).toRefuse('INVALID_TYPE', 'digest');
  expect(() => hmac(crc32, 'k', 'd')).toRefuse('NOT_CRYPTOGRAPHIC', 'digest');
  expect(() => hmac(sha256, undefined, 'd')).toRefuse('INVALID_TYPE', 'key');
  expect(() => hmac.bytes(sha256, 'k')).toRefuse('INVALID_TYPE', 'data');
});
