import fc from 'fast-check';
import { expect, test } from 'vitest';
import { operationText, parseKeys, parseOperations } from '../../../web/labs/table/input.ts';

test.each([
  '19, 1, -23',
  '（19、01、－23）',
  '{19，1，−23}。',
  '<19; +1; -23>',
  'keys = [19 1 -23]',
  '关键字序列：19，1，-23',
  '19, 1, and -23.',
  '19、1和-23',
  '\ufeff１９\r\n\r\n1 \r\n-23\r\n',
])('the keys %j', (text) => expect(parseKeys(text, 'keys')).toEqual([19, 1, -23]));

test('words and quoted numbers are strings', () => {
  expect(parseKeys('Jan, “Feb”, "7", and, a.b., 共和国, k=v', 'keys')).toEqual([
    'Jan',
    'Feb',
    '7',
    'and',
    'a.b.',
    '共和国',
    'k=v',
  ]);
  expect(parseKeys('a=1 b=2', 'keys')).toEqual(['a=1', 'b=2']);
});

test('a number that cannot be a key is refused, not read as a string', () => {
  expect(() => parseKeys('1, 2.5', 'keys')).toRefuse('NOT_AN_INTEGER', 'keys');
  expect(() => parseKeys('9007199254740993', 'keys')).toRefuse('OUT_OF_RANGE', 'keys');
});

test.each([
  'delete 23, find 2, 9',
  'Delete(23); then search 2 and 9.',
  '删除23，查找 2、9。',
  '删除 23，再查找2和9',
  'remove: 23\r\nfind: 2 9',
])('the operations %j', (text) =>
  expect(parseOperations(text, 'operations').map(operationText)).toEqual(['delete 23', 'find 2', 'find 9']),
);

test('a key needs a verb', () => expect(parseOperations('23, find 2', 'operations')).toBeUndefined());

test('any key that can be typed survives being written as an operation', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('find', 'and', '删除', '12', '"12"', '(a)', '1和2'));
  const property = fc.property(word, (text) => {
    fc.pre(!/\d\.\d/.test(text));
    const operations = parseKeys(text, 'key').map((key) => ({ verb: 'find', key }));
    expect(parseOperations(operations.map(operationText).join(', '), 'operations')).toEqual(operations);
  });
  fc.assert(property, { numRuns: 1000 });
});
