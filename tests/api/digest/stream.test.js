import { createReadStream, openAsBlob } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { crc32, hashStream, md5, sha256 } from 'hashlab';
import { expect, onTestFinished, test, vi } from 'vitest';
import { noise, oracles } from './oracles.js';

async function* chunks(...parts) {
  yield* parts;
}
const webStream = (...parts) => Readable.toWeb(Readable.from(parts));
const refusal = (code, argument) => ({ name: 'HashlabError', code, argument });

test('every kind of source gives each digest, in order', async () => {
  const bytes = noise(9_000_000);
  const parts = [
    bytes.subarray(0, 1),
    bytes.subarray(1, 1),
    bytes.subarray(1, 70_000),
    bytes.subarray(70_000),
  ];
  const expected = [oracles.sha256(bytes), oracles.md5(bytes), oracles.crc32(bytes)];
  for (const source of [
    new Blob(parts),
    new File(parts, 'a'),
    chunks(...parts),
    webStream(...parts),
    Readable.from(parts),
  ]) {
    expect(await hashStream(source, [sha256, md5, crc32])).toEqual(expected);
  }
  const file = new URL(import.meta.url);
  expect(await hashStream(createReadStream(file), [md5])).toEqual([oracles.md5(await readFile(file))]);
  expect(await hashStream(new Blob([]), [md5])).toEqual(['d41d8cd98f00b204e9800998ecf8427e']);
});

test('text chunks may be cut inside a surrogate pair', async () => {
  const source = chunks('a\ud83d', '', '\ude00\ud83d', Uint8Array.of(98), '\ud83d');
  expect(await hashStream(source, [md5])).toEqual([md5('a😀\ufffdb\ufffd')]);
});

test('a source may refill one buffer', async () => {
  async function* refilling() {
    const buffer = new Uint8Array(10);
    for (let i = 0; i < 3; i++) yield buffer.fill(97 + i);
  }
  expect(await hashStream(refilling(), [sha256])).toEqual([
    sha256('a'.repeat(10) + 'b'.repeat(10) + 'c'.repeat(10)),
  ]);
});

test('progress rises to the size', async () => {
  const onProgress = vi.fn();
  await hashStream(new Blob(Array(3).fill(new Uint8Array(3_000_000))), [md5], { onProgress });
  const counts = onProgress.mock.calls.map(([bytes]) => bytes);
  expect(counts.length).toBeGreaterThan(1);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(onProgress).toHaveBeenLastCalledWith(9_000_000, 9_000_000);
});

test('a failed read rejects with its own error', async () => {
  const failure = new Error('the disk is gone');
  async function* failing() {
    yield 'abc';
    throw failure;
  }
  await expect(hashStream(failing(), [md5])).rejects.toBe(failure);
  await expect(
    hashStream(new ReadableStream({ pull: (stream) => stream.error(failure) }), [md5]),
  ).rejects.toBe(failure);

  const folder = await mkdtemp(join(tmpdir(), 'hashlab-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'file');
  await expect(hashStream(createReadStream(file), [md5])).rejects.toMatchObject({ code: 'ENOENT' });
  await writeFile(file, 'abc');
  const blob = await openAsBlob(file);
  await writeFile(file, 'changed since');
  await expect(hashStream(blob, [md5])).rejects.toMatchObject({ name: 'NotReadableError' });
});

test('a blob that is shorter than it says is refused', async () => {
  const blob = Object.defineProperty(new Blob(['abc']), 'size', { value: 10 });
  await expect(hashStream(blob, [md5])).rejects.toMatchObject(refusal('SHORT_READ', 'source'));
});

test("a blob is read to its end, since Node understates the size of a huge file's", async () => {
  const blob = Object.defineProperty(new Blob(['abc']), 'size', { value: 1 });
  expect(await hashStream(blob, [md5])).toEqual([md5('abc')]);
});

test('a stream that was read before does not pass as an empty one', async () => {
  for (const source of [chunks('abc'), webStream('abc'), Readable.from(['abc'])]) {
    await hashStream(source, [md5]);
    await expect(hashStream(source, [md5])).rejects.toMatchObject(refusal('STREAM_IN_USE', 'source'));
  }
});

test('a timer can abort a source that never waits, which is then closed', async () => {
  const closed = vi.fn();
  async function* endless(chunk) {
    try {
      for (;;) yield chunk;
    } finally {
      closed();
    }
  }
  for (const chunk of [new Uint8Array(2 ** 28), 'a', new Uint8Array()]) {
    const signal = AbortSignal.timeout(20);
    await expect(hashStream(endless(chunk), [md5], { signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  }
  await vi.waitFor(() => expect(closed).toHaveBeenCalledTimes(3));
});

test('an abort does not wait for a source that hangs', async () => {
  const cancel = vi.fn();
  const nodeStream = new Readable({ read() {} });
  for (const source of [new ReadableStream({ cancel }), nodeStream]) {
    await expect(hashStream(source, [md5], { signal: AbortSignal.timeout(5) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  }
  expect(cancel).toHaveBeenCalled();
  expect(nodeStream.destroyed).toBe(true);
  await expect(hashStream(new Blob([]), [md5], { signal: AbortSignal.abort('why') })).rejects.toBe('why');
});

test('wrong arguments are named', async () => {
  const blob = new Blob(['abc']);
  for (const [args, code, argument] of [
    [['file.iso', [md5]], 'INVALID_TYPE', 'source'],
    [[null, [md5]], 'INVALID_TYPE', 'source'],
    [[new Uint8Array(3), [md5]], 'INVALID_TYPE', 'source'],
    [[chunks('a', 5), [md5]], 'INVALID_TYPE', 'source'],
    [[chunks(undefined), [md5]], 'INVALID_TYPE', 'source'],
    [[blob, md5], 'INVALID_TYPE', 'digests'],
    [[blob, []], 'INVALID_TYPE', 'digests'],
    [[blob, [md5, 'sha1']], 'INVALID_TYPE', 'digests[1]'],
    [[blob, [md5], { signal: new AbortController() }], 'INVALID_TYPE', 'signal'],
    [[blob, [md5], { onProgress: 1 }], 'INVALID_TYPE', 'onProgress'],
    [[blob, [md5], { progress() {} }], 'UNKNOWN_OPTION', 'progress'],
  ]) {
    await expect(hashStream(...args)).rejects.toMatchObject(refusal(code, argument));
  }
});
