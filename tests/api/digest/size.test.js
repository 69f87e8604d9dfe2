import { blake3, crc32, digests, hashStream, hmac, md5, sha256, xxh3, xxh32, xxh64 } from 'hashlab';
import { expect, test } from 'vitest';

const MIB = 2 ** 20;
const wasmMemory = (digest) => digest.kernel().engine.heap.length;

test('huge inputs leave wasm memory small', () => {
  const zeros = new Uint8Array(512 * MIB);
  expect(md5(zeros)).toBe('aa559b4e3523a6c931f08f4df52d58f2');
  const part = zeros.subarray(0, 20 * MIB);
  expect(md5.many([...'abc', part])).toEqual([...'abc', part].map(md5));
  expect(md5('\0'.repeat(part.length))).toBe(md5(part));
  expect(hmac(md5, part, part)).toBe(hmac(md5, md5.bytes(part), part));
  expect(wasmMemory(md5)).toBeLessThan(8 * MIB);
});

// From node:crypto and hash-wasm.
test('lengths pass 2 GiB and 4 GiB', async () => {
  async function* zerosThenAbc() {
    const zeros = new Uint8Array(MIB);
    for (let i = 0; i < 4096; i++) yield zeros;
    yield 'abc';
  }
  expect(await hashStream(zerosThenAbc(), [md5, blake3, crc32, xxh32, xxh64, xxh3])).toEqual([
    '59eb8cc802c86d3eda7e0d1912f6a9c3',
    '36432fb322c9d4f3417cc1ef0497c6073f07d0daefc14ce63749f643e023e08d',
    'eb2147cc',
    'c952616b',
    '9e10a35547c68f5a',
    'cd8ff705544b0774',
  ]);
  expect(wasmMemory(blake3)).toBeLessThan(8 * MIB);
});

test('a million hashers in one loop need no finalizer', () => {
  const firsts = digests.map((digest) => digest.create().update('a'));
  const before = [wasmMemory(md5), wasmMemory(xxh3)];
  for (let i = 0; i < 1e6; i++) [md5, sha256, xxh3][i % 3].create().update('x');
  expect([wasmMemory(md5), wasmMemory(xxh3)]).toEqual(before);
  expect(firsts.map((hasher) => hasher.update('bc').hex())).toEqual(digests.map((digest) => digest('abc')));
});
