import { BloomFilter, GuavaBloomFilter } from 'hashlab';
import { expect, test } from 'vitest';
import { buildList } from '../../../web/labs/bloom-sizer/list.ts';
import { parseBits } from '../../../web/labs/bloom-sizer/model.ts';
import { loadCommands } from '../../../web/labs/bloom-sizer/redis-pipe.ts';

const ITEMS = ['https://example.com/a?b=1,2', '张三 路 1 号', 'user1@example.com'];
const build = (content) => buildList({ file: new File([content], 'list.txt'), errorRate: 0.001 }, () => {});

test.each([
  ['LF', ITEMS.join('\n')],
  ['a BOM and CRLF', `\ufeff${ITEMS.join('\r\n')}\r\n`],
  ['CR', ITEMS.join('\r')],
  ['blank lines and outer spaces', `\n ${ITEMS.join(' \t\n\n\u3000')}\u00a0\n\n`],
])('a list with %s gives the filter of its items', async (_name, text) => {
  const expected = new BloomFilter({ capacity: ITEMS.length, errorRate: 0.001 });
  expected.addMany(ITEMS);
  expect((await build(text)).hashlab).toEqual(expected.toBytes());
});

test('no line is split where a long list is cut into runs', async () => {
  const lines = Array.from({ length: 100_000 }, (_, i) => `https://example.com/${i}`);
  const { count, guava } = await build(lines.join('\r\n'));
  expect(count).toBe(lines.length);
  expect(GuavaBloomFilter.fromBytes(await guava.arrayBuffer()).hasMany(lines)).not.toContain(false);
});

test('a file with no items gives no filter, and UTF-16 is refused', async () => {
  expect(await build('\r\n \n')).toBeUndefined();
  await expect(build(Buffer.from('\ufeffa\nb', 'utf16le'))).rejects.toMatchObject({ code: 'NOT_UTF8' });
});

test('a key stays one argument in the file for redis-cli', async () => {
  const file = loadCommands('键\r\nDEL', [{ iterator: 1, data: new Blob(['ab']) }]);
  expect(await file.text()).toBe('*4\r\n$12\r\nBF.LOADCHUNK\r\n$8\r\n键\r\nDEL\r\n$1\r\n1\r\n$2\r\nab\r\n');
});

test('bits may be typed as a size', () => {
  expect(['1,024', '8M', '1B', '64 MB', '１ＧiＢ', '1.5kB'].map(parseBits)).toEqual([
    1024,
    8e6,
    1e9,
    512e6,
    2 ** 33,
    12_000,
  ]);
  expect(() => parseBits('64 mb')).toRefuse('NOT_A_NUMBER', 'bits');
});
