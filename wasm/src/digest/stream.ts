import { checkList, checkOptions, wrongType } from '../base/check.ts';
import { nodeCrypto, webDigest } from '../base/platform.ts';
import { checkDigest } from './define.ts';
import {
  checkRead,
  checkStreamOptions,
  isBlob,
  readSource,
  type Source,
  type StreamOptions,
  unlessAborted,
} from './source.ts';
import type { Digest } from './types.ts';

// WebCrypto cannot stream, and holds a copy of its input, so it gets only blobs of a modest size.
const WEB_CRYPTO_FROM = 1 << 16;
const WEB_CRYPTO_UP_TO = 1 << 24;

async function hashInPass(source: Source, digests: Digest[], options: StreamOptions): Promise<string[]> {
  const hashers = digests.map((digest) => digest.create());
  await readSource(source, 'source', options, (bytes) => {
    for (const hasher of hashers) hasher.update(bytes);
  });
  return hashers.map((hasher) => hasher.hex());
}

/** WebCrypto does the digests that it knows, on its own threads, while wasm does the rest. */
async function hashWithWebCrypto(
  blob: Blob,
  digests: Digest[],
  { signal, onProgress }: StreamOptions,
): Promise<string[]> {
  const bytes = await unlessAborted(blob.arrayBuffer(), signal);
  checkRead(blob.size, bytes.byteLength, 'source');
  const once = async function* () {
    yield bytes;
  };
  const hashOne = async (digest: Digest) =>
    webDigest(digest.algorithm)?.(bytes) ?? (await hashInPass(once(), [digest], { signal }))[0];
  const results = await unlessAborted(Promise.all(digests.map(hashOne)), signal);
  onProgress?.(blob.size, blob.size);
  signal?.throwIfAborted();
  return results;
}

/**
 * Reads a file or a stream once, and gives its hex digest for each of `digests`, in their order.
 * Memory stays bounded and the event loop keeps running. A failed read rejects with the source's own error.
 */
export async function hashStream(
  source: Source,
  digests: Iterable<Digest>,
  options?: StreamOptions,
): Promise<string[]> {
  const list = Array.from(checkList(digests, 'digests'), (digest, i) => checkDigest(digest, `digests[${i}]`));
  if (list.length === 0) throw wrongType('digests', 'at least one digest', digests);
  const settings = checkOptions(options, ['signal', 'onProgress']);
  checkStreamOptions(settings);
  const suitsWebCrypto =
    isBlob(source) &&
    source.size >= WEB_CRYPTO_FROM &&
    source.size <= WEB_CRYPTO_UP_TO &&
    !nodeCrypto() &&
    list.some(({ algorithm }) => webDigest(algorithm));
  return suitsWebCrypto ? hashWithWebCrypto(source, list, settings) : hashInPass(source, list, settings);
}
