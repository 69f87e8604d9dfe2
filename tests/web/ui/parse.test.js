import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLines, parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger, parseRate } from '#ui/parse/numbers.ts';
import { readTextFile } from '#ui/parse/text-file.ts';

const count = (text) => parseInteger(text, 'items', -1e15, 1e15);

test.each([
  '1e8',
  '100,000,000',
  '100M',
  '100 million',
  '1亿',
  '１００，０００，０００',
  ' 100 000 000 ',
  '0.1B',
])('%s is a hundred million', (text) => expect(count(text)).toBe(1e8));

test.each(['', '1,5', '10⁶', '0x10', '1 2', '12abc', '0,001', '5constructor'])(
  '%j is refused, not guessed',
  (text) => expect(() => count(text)).toRefuse('NOT_A_NUMBER', 'items'),
);

test('a scaled decimal stays exact', () => {
  expect(count('1.1M')).toBe(1_100_000);
  expect(parseRate('0.07%', 'rate')).toBe(0.0007);
  expect(parseRate('１％', 'rate')).toBe(0.01);
  for (const text of ['0', '1', '100%', '-1%'])
    expect(() => parseRate(text, 'rate')).toRefuse('NOT_A_RATE', 'rate');
});

test('any integer reads back, however it is grouped', () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.boolean(),
      (number, useGrouping) => count(number.toLocaleString('en', { useGrouping })) === number,
    ),
  );
});

test('a list reads the same with any separators and brackets', () => {
  const separator = fc.constantFrom(',', ', ', ' ', '\n', '\r\n', '、', '，', '；', '\u3000', '\t');
  const brackets = fc.constantFrom(['', ''], '{}', '<>', '[]', '()', '（）');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer().map(String), separator)), brackets, (items, [open, close]) => {
      expect(parseList(`\ufeff ${open}${items.flat().join('')}${close}\n`)).toEqual(
        items.map(([item]) => item),
      );
    }),
  );
  expect(parseList('{a}x, y{b}')).toEqual(['{a}x', 'y{b}']);
});

test('lines and choices ignore what people do not see', () => {
  expect(parseLines('\ufeffa, b \r\n\r\n 中文\rc\n')).toEqual(['a, b', '中文', 'c']);
  expect(parseChoice('SHA3-256', 'algorithm', ['sha256', 'sha3_256'])).toBe('sha3_256');
});

test('a file that is not UTF-8 is named, not misread', async () => {
  const read = (bytes) => readTextFile(new File([bytes], 'list.txt'), 'file', 100);
  expect(await read('\ufeff中文')).toBe('中文');
  for (const bytes of [Buffer.from('ab', 'utf16le'), Buffer.from('d6d0cec4', 'hex')]) {
    await expect(read(bytes)).rejects.toMatchObject({ code: 'NOT_UTF8' });
  }
  await expect(read('x'.repeat(101))).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
});
