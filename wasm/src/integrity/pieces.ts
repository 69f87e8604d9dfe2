import { checkInteger, checkOptions, classOf } from '../base/check.ts';
import { type Data, toBytes } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { LONGEST_TASK_MS, nextTask } from '../base/platform.ts';
import { sha1 } from '../digest/common.ts';
import { checkDigest } from '../digest/define.ts';

import {
  checkRead,
  checkStreamOptions,
  isBlob,
  readSource,
  type Source,
  type StreamOptions,
} from '../digest/source.ts';
import type { Digest } from '../digest/types.ts';
import { integrityMessages } from './errors.ts';
import { type PieceSink, pieceSink } from './piece-sinks.ts';

/** The options of `pieceHashes`. */
export interface PieceOptions extends StreamOptions {
  /** The length of a piece in bytes. Torrents use a power of two, such as 262144. */
  pieceSize: number;
  /** Any digest. The default is `sha1`, as in a torrent. */
  digest?: Digest;
}

const MAX_PIECES = 10_000_000;

const isData = (value: Data | Source): value is Data =>
  typeof value === 'string' || ArrayBuffer.isView(value) || classOf(value).endsWith('ArrayBuffer');

/** Unlike `readSource`, it gives the sink whole runs, which need no copy. */
async function writeInRuns(bytes: Uint8Array, sink: PieceSink, { signal, onProgress }: StreamOptions) {
  const { length } = bytes;
  let taskStart = performance.now();
  for (let at = 0; at < length; ) {
    signal?.throwIfAborted();
    // The owner of the buffer has had a chance to transfer or shrink it.
    checkRead(length, bytes.length, 'source');
    const end = Math.min(at + sink.runSize, length);
    const waiting = sink.write(bytes.subarray(at, end));
    at = end;
    if (waiting) await waiting;
    onProgress?.(at, length);
    if (at < length && performance.now() - taskStart > LONGEST_TASK_MS) {
      await nextTask();
      taskStart = performance.now();
    }
  }
}

/**
 * Cuts data, a file or a stream into pieces of `pieceSize` bytes, the last of which may be shorter, and gives
 * each piece's hex digest. With `sha1` these are the `pieces` of a torrent.
 * Memory stays bounded and the event loop keeps running, so leave the data unchanged until the promise settles.
 */
export async function pieceHashes(source: Data | Source, options: PieceOptions): Promise<string[]> {
  const settings = checkOptions(options, ['pieceSize', 'digest', 'signal', 'onProgress']);
  const pieceSize = checkInteger(settings.pieceSize, 'pieceSize', 1, Number.MAX_SAFE_INTEGER);
  const { digest = sha1 } = settings;
  checkStreamOptions(settings);
  const sink = pieceSink(checkDigest(digest, 'digest'), pieceSize);
  const checkLength = (length: number) => {
    if (length > MAX_PIECES * pieceSize)
      throw createError(integrityMessages, 'TOO_MANY_PIECES', 'pieceSize', MAX_PIECES);
  };

  if (isData(source)) {
    const bytes = toBytes(source, 'source');
    checkLength(bytes.length);
    await writeInRuns(bytes, sink, settings);
  } else {
    if (isBlob(source)) checkLength(source.size);
    let length = 0;
    await readSource(source, 'source', settings, (bytes) => {
      length += bytes.length;
      checkLength(length);
      return sink.write(bytes);
    });
  }
  const hashes = await sink.finish();
  settings.signal?.throwIfAborted();
  return hashes;
}
