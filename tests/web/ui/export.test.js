import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTabSeparated } from '#ui/csv.ts';
import { readLink, writeLink } from '#ui/export/link.ts';
import { literal } from '#ui/format.ts';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'\\\'"<!/\r\n #&=+%?\u2028') }),
);

test('any text survives a link, through a real URL', () => {
  fc.assert(
    fc.property(anyText, anyText, (a, b) => {
      const { hash } = new URL(writeLink('simhash', { a, b }), 'https://example.com/');
      expect(readLink(hash)).toEqual({ lab: 'simhash', inputs: { a, b } });
    }),
  );
});

test('any fragment reads as some link', () => {
  fc.assert(fc.property(anyText, (fragment) => typeof readLink(`#${fragment}`).lab === 'string'));
});

test('any text survives as a JavaScript literal on one line, and cannot close a script', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const source = literal({ [text]: [text] });
      expect(source).not.toMatch(/[\n\r\u2028\u2029]|<\/|<!/);
      expect(new Function(`return ${source}`)()).toEqual({ [text]: [text] });
    }),
  );
});

test('copied rows hold no spreadsheet formula', () => {
  expect(toTabSeparated([['=1+1', 'A']])).toBe(`"'=1+1"\tA`);
});
