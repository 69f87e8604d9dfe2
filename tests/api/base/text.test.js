import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { md5 } from 'hashlab';
import { expect, test } from 'vitest';

const BORDERS = [
  0, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xffff, 0x10000, 0x10ffff,
];
const point = fc.oneof(fc.constantFrom(...BORDERS), fc.integer({ min: 0, max: 0x10ffff }));
const shortText = fc.array(point, { maxLength: 8 }).map((points) => String.fromCodePoint(...points));

test('short text of any characters reaches wasm as TextEncoder would write it', () => {
  fc.assert(
    fc.property(fc.array(shortText), (texts) => {
      const expected = texts.map((text) =>
        createHash('md5').update(new TextEncoder().encode(text)).digest('hex'),
      );
      expect(texts.map((text) => md5(text))).toEqual(expected);
      expect(md5.many(texts)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});
