import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { md5 } from 'hashlab';
import { expect, test } from 'vitest';

const BORDERS = [
  0, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xffff, 0x10000, 0x10ffff,
];
const point = fc.oneof(
  fc.constantFrom(...BORDERS),
  fc.integer({ min: 0, max: 0xff }),
  fc.integer({ min: 0, max: 0x10ffff }),
);
const anyText = fc.array(point, { maxLength: 8 }).map((points) => String.fromCodePoint(...points));
// Runs of ASCII carry the length over each point where another encoder takes over.
const ascii = fc.nat(60).map((length) => 'a'.repeat(length));
const text = fc.oneof(
  anyText,
  fc.tuple(ascii, anyText, ascii, anyText).map((parts) => parts.join('')),
);

const md5OfUtf8 = (item) => createHash('md5').update(new TextEncoder().encode(item)).digest('hex');

test('text of any characters reaches wasm as TextEncoder would write it', () => {
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const expected = texts.map(md5OfUtf8);
      expect(texts.map(md5)).toEqual(expected);
      expect(md5.many(texts)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});

test("one item's last surrogate does not pair with the next item's first", () => {
  for (const between of [[], [''], ['', '']]) {
    const items = ['a', 'é', '哈', 'b\ud83d', ...between, '\ude00c', '😀', 'd'];
    expect(md5.many(items)).toEqual(items.map(md5OfUtf8));
  }
});

test('accented letters stay right once the engine has optimised the call', () => {
  const item = 'déjà vu, '.repeat(8);
  const digests = new Set(Array.from({ length: 50_000 }, () => md5(item)));
  expect([...digests]).toEqual([md5OfUtf8(item)]);
});
