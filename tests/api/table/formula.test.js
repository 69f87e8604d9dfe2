import { HashTable } from 'hashlab';
import { expect, test } from 'vitest';

const homeOf = (hash, key, options) => new HashTable({ size: 20_000, hash, ...options }).insert(key).slot;

test.each([
  '3k mod 7',
  '3k % 7',
  '3*k%7',
  '3kmod7',
  'H(key)=(key×3) MOD 7',
  'H(key) = (key x 3) MOD 7',
  'Ｈ（ｋｅｙ）＝（ｋｅｙ＊３）％７。',
  'h₁(x) = 3·x mod 7.',
  'ℎ(𝑘) = 3𝑘 mod 7',
  'h(i) = [3i] mod 7',
  '\ufeff k + 2k (mod 7)\r\n',
  '𝐻(𝐾) = 3∙𝐾\u2005mod\u202f7',
  'h(x) ≡ 3x (mod 7)',
  '(4k ‐ k) modulo 7',
  'hash(K) := (4K − K) Mod 7;',
])('%s', (hash) => {
  expect([homeOf(hash, 30), homeOf(hash, -1)]).toEqual([6, 4]);
  expect(new HashTable({ size: 10, hash }).stats().aslFailure.count).toBe(7);
});

test.each([
  ['k mod 20', 2348275235354, 14],
  ['k / 100 + k / 10 mod 10 + k mod 10', 199, 19],
  ['k² div 100 mod 100', 1234, 27],
  ['k**2 mod 1009', Number.MAX_SAFE_INTEGER, Number(BigInt(Number.MAX_SAFE_INTEGER) ** 2n % 1009n)],
  ['⌊10000 (k × 0.6180339887 mod 1)⌋', 123456, 41],
  ['k * 2654435769 mod 2^32 div 2^18', 123456, 67],
  ['|k| mod 7', -9, 2],
  ['k mod TableSize', 20_003, 3],
  ['h(k) = k mod N', 20_003, 3],
])('%s of %d', (hash, key, slot) => expect(homeOf(hash, key)).toBe(slot));

test.each([
  ['(k mod 7)', 7],
  ['k mod 7 mod 5', 5],
  ['k mod (m - 3)', 7],
  ['k mod 7 + 1', 10],
  ['1 + k mod 7', 10],
  ['k mod 13', 10],
  ['9 mod k', 10],
])('a miss under %s has %d homes in 10 slots', (hash, count) => {
  expect(new HashTable({ size: 10, hash }).stats().aslFailure.count).toBe(count);
});

test('an offset divides exactly', () => {
  const table = new HashTable({ size: 8, strategy: 'custom', offset: 'i/2 + i²/2' });
  expect([0, 8, 16, 24, 32, 40, 48, 56].map((key) => table.insert(key).slot)).toEqual([
    0, 1, 3, 6, 2, 7, 5, 4,
  ]);
});

test.each([
  ['3 x i', [1, 4, 7]],
  ['3xi', [1, 4, 7]],
  ['i x 3', [1, 4, 7]],
  ['i x i', [1, 2, 5]],
  ['i x (i + 1)', [1, 3, 7]],
  ['i(1 + x mod 5)', [1, 4, 5]],
  ['i x (1 + 2x mod 5)', [1, 6, 3]],
])('in the offset %s, x is the times sign or the key', (offset, slots) => {
  const table = new HashTable({ size: 11, strategy: 'custom', offset });
  expect([1, 12, 23].map((key) => table.insert(key).slot)).toEqual(slots);
});

test.each([
  ['', 'FORMULA_INCOMPLETE'],
  ['k mod', 'FORMULA_INCOMPLETE'],
  ['(k mod 7', 'FORMULA_INCOMPLETE'],
  ['k mod 7)', 'FORMULA_SYNTAX'],
  ['k2 mod 7', 'FORMULA_SYNTAX'],
  ['k mod 1,000', 'FORMULA_SYNTAX'],
  ['k mod p', 'FORMULA_SYNTAX'],
  ['(k + i) mod 7', 'FORMULA_SYNTAX'],
  ['k mod 7 = 3', 'FORMULA_SYNTAX'],
  ['k - 1 = 3', 'FORMULA_SYNTAX'],
  ['k^2 = 3', 'FORMULA_SYNTAX'],
  ['k mod 7\0', 'FORMULA_SYNTAX'],
  ['k mod 12345678901234567890', 'FORMULA_SYNTAX'],
  ['('.repeat(100_000), 'TOO_LARGE'],
  ['k mod 0', 'DIVISION_BY_ZERO'],
  ['k / (k - 5)', 'DIVISION_BY_ZERO'],
  ['0.5k', 'FORMULA_NOT_WHOLE'],
  ['9^9^9 mod 7', 'FORMULA_OVERFLOW'],
  ['k - 6', 'HOME_OUTSIDE_TABLE'],
  ['4000k', 'HOME_OUTSIDE_TABLE'],
])('refusal %#', (hash, code) => expect(() => homeOf(hash, 5)).toRefuse(code, 'hash'));

test('a syntax error counts characters as they were typed', () => {
  expect(() => homeOf('Ｈ(k)＝k ？ 7', 1)).toThrow('character 8');
});

test('strings become k by the chosen hash', () => {
  const k = (text, stringHash) => new HashTable({ size: 7, stringHash }).find(text).steps[0].k;
  expect(['Aa', 'BB', 'polygenelubricants', '', '😀'].map((text) => k(text))).toEqual([
    2112,
    2112,
    -(2 ** 31),
    0,
    0xd83d * 31 + 0xde00,
  ]);
  expect([k('a中', 'sum'), k('a😀', 'length'), k('zoo', 'firstLetter')]).toEqual([97 + 0x4e2d, 2, 26]);
  expect([k('a', 'times33'), k('a', 'fnv1a32')]).toEqual([5381 * 33 + 97, 0xe40c292c]);
  expect(() => k('中', 'firstLetter')).toRefuse('NO_FIRST_LETTER', 'key');
});
