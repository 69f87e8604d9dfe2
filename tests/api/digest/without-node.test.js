// Node hands long SHA inputs to node:crypto. Without it, as in a browser, wasm and WebCrypto do the work.
import { afterAll, describe, expect, test, vi } from 'vitest';
import { testConformance } from './conformance.js';
import { named, noise, oracles } from './oracles.js';

vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
afterAll(() => vi.restoreAllMocks());
const hashlab = await import('hashlab');
const { hashStream, md5, sha1, sha224, sha256, sha384, sha512, sha3_256, sha3_512 } = hashlab;

describe.each(named([sha1, sha224, sha256, sha384, sha512, sha3_256, sha3_512]))(
  '%s in wasm',
  (_name, digest) => testConformance(hashlab, digest),
);

test('a blob of modest size goes to WebCrypto where that knows the digest', async () => {
  const subtle = vi.spyOn(crypto.subtle, 'digest');
  const bytes = noise(300_000);
  const onProgress = vi.fn();
  const answers = await hashStream(new Blob([bytes]), [md5, sha256, sha224], { onProgress });
  expect(answers).toEqual([oracles.md5(bytes), oracles.sha256(bytes), oracles.sha224(bytes)]);
  expect(subtle.mock.calls.map(([name]) => name)).toEqual(['SHA-256']);
  expect(onProgress).toHaveBeenLastCalledWith(300_000, 300_000);
});

test('a larger blob streams through one buffer', async () => {
  const bytes = noise(17 * 2 ** 20);
  expect(await hashStream(new Blob([bytes]), [sha1])).toEqual([oracles.sha1(bytes)]);
  expect(await hashStream(new Blob([]), [sha1])).toEqual([oracles.sha1('')]);
});

test('the bit count passes 32 bits at 512 MiB', async () => {
  const zeros = new Uint8Array(2 ** 29 + 1);
  expect(sha1(zeros)).toBe(oracles.sha1(zeros));
});
