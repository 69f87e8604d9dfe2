import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

test.each(['with', 'without'])("hex is right at every length, %s Node's Buffer", async (node) => {
  vi.resetModules();
  if (node === 'without') vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  const { toHex } = await import('../../../wasm/src/base/platform.ts');
  const bytes = Uint8Array.from({ length: 300 }, (_, i) => i * 37);
  for (let length = 0; length < 280; length++) {
    const view = bytes.subarray(3, 3 + length);
    expect(toHex(view)).toBe(Buffer.from(view).toString('hex'));
  }
});
