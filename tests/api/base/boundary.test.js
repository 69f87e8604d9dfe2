// What goes wrong between JavaScript and WebAssembly, whatever the topic.
import { BloomFilter, md5, sha256 } from 'hashlab';
import { expect, test } from 'vitest';

const ABC = '900150983cd24fb0d6963f7d28e17f72';
const GIB = 2 ** 30;

test('results and hashers outlive a growth of the memory', () => {
  const { engine } = md5.kernel();
  const bytes = md5.bytes('abc');
  const hashers = [md5.create().update('a'), md5.create().update('a')];
  const oldHeap = engine.heap;
  md5.many(Array(16).fill(new Uint8Array(2 ** 20)));
  expect(oldHeap).toHaveLength(0);
  expect(Buffer.from(bytes).toString('hex')).toBe(ABC);
  expect([md5('abc'), ...hashers.map((hasher) => hasher.update('bc').hex())]).toEqual([ABC, ABC, ABC]);
});

test('text does not stop at a NUL, however it is copied', () => {
  for (const text of ['a\0b', 'ä\0b', `${'a'.repeat(300)}\0b`]) {
    const expected = md5(Buffer.from(text));
    expect([
      md5(text),
      md5.many([text, ...'abc'])[0],
      md5.many([text, ...'ab', new Uint8Array(1)])[0],
    ]).toEqual(Array(3).fill(expected));
  }
});

test('100,000 refusals, from TypeScript and from C++, leave the modules sound', () => {
  const calls = [() => md5(null), () => BloomFilter.fromBytes(new Uint8Array(64))];
  let refusals = 0;
  for (let i = 0; i < 100_000; i++) {
    try {
      calls[i % 2]();
    } catch (error) {
      if (error.name === 'HashlabError') refusals++;
    }
  }
  expect(refusals).toBe(100_000);
  expect(md5('abc')).toBe(ABC);
  expect(new BloomFilter({ capacity: 10, errorRate: 0.01 }).add('abc')).toBe(true);
});

test('a disposed object refuses all use but another dispose', () => {
  const filter = new BloomFilter({ capacity: 10, errorRate: 0.01 });
  filter[Symbol.dispose]();
  filter.dispose();
  expect(() => filter.has('a')).toRefuse('DISPOSED', 'this');
});

test('an input that cannot fit is refused, and the module survives', () => {
  expect(() => sha256.kernel().engine.write(new Uint8Array(2 * GIB), 'data')).toRefuse(
    'OUT_OF_MEMORY',
    'data',
  );
  expect(md5('abc')).toBe(ABC);
});

test('addresses above 2 GiB work, and running out of memory is survived', () => {
  const filters = Array.from({ length: 5 }, () => new BloomFilter({ capacity: 4.6e8, errorRate: 0.01 }));
  expect((4 * filters[0].bits) / 8).toBeGreaterThan(2 * GIB);
  expect(() => new BloomFilter({ capacity: 1.4e9, errorRate: 0.01 })).toRefuse('OUT_OF_MEMORY', 'capacity');

  // A key this long moves the input area to the top as well.
  const keys = ['short', 'k'.repeat(2 ** 22)];
  const last = filters.at(-1);
  expect(keys.map((key) => last.add(key))).toEqual([true, true]);
  expect(Array.from(last.hasMany([...keys, 'other']), Boolean)).toEqual([true, true, false]);
  for (const filter of filters) filter.dispose();
});
