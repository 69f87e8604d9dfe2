// Electron's node:crypto, like others that are built on BoringSSL, has SHA-2 but no SHA-3.
import crypto from 'node:crypto';
import { sha3_256, sha256 } from 'hashlab';
import { afterAll, expect, test, vi } from 'vitest';
import { noise, oracles } from './oracles.js';

afterAll(() => vi.restoreAllMocks());

test('a digest that the platform lacks stays in wasm', () => {
  const bytes = noise(1000);
  const expected = [oracles.sha256(bytes), oracles.sha3_256(bytes)];
  vi.spyOn(crypto, 'getHashes').mockReturnValue(['sha1', 'sha256']);
  const hash = vi.spyOn(crypto, 'hash');
  expect([sha256(bytes), sha3_256(bytes)]).toEqual(expected);
  expect(hash.mock.calls.map(([name]) => name)).toEqual(['sha256']);
});
