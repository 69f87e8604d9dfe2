// Reads a file or a stream in bounded memory, without blocking the event loop.
import { classOf, wrongType } from '../base/check.ts';
import { type Data, toBytes } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { blobReader, LONGEST_TASK_MS, nextTask } from '../base/platform.ts';
import { digestMessages } from './errors.ts';
import { PairMender, SLICE, toInput } from './slices.ts';

/** A `Blob` or `File`, a `ReadableStream`, or an async iterable such as a Node stream. */
export type Source = Blob | ReadableStream<Data> | AsyncIterable<Data>;

/** How to follow and stop the reading of a source. */
export interface StreamOptions {
  /** Stops the work; the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as the work goes on, with the bytes done so far and, for a `Blob`, its size. */
  onProgress?: (bytes: number, total: number | undefined) => void;
}

interface Reader {
  read(): Promise<{ done?: boolean; value?: Data }>;
  cancel(): unknown;
}

// A spent generator looks empty, and must not hash as if it were.
const spent = /* @__PURE__ */ new WeakSet<object>();

export const isBlob = (value: unknown): value is Blob => /^(Blob|File)$/.test(classOf(value));

export function checkStreamOptions({ signal, onProgress }: StreamOptions): void {
  if (signal !== undefined && classOf(signal) !== 'AbortSignal')
    throw wrongType('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongType('onProgress', 'a function', onProgress);
  }
}

/** Settles as the promise does, or as soon as the signal aborts. */
export function unlessAborted<Value>(
  promise: Promise<Value>,
  signal: AbortSignal | undefined,
): Promise<Value> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    Promise.resolve(promise)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

export function checkRead(expected: number, got: number, argument: string): void {
  if (got < expected) throw createError(digestMessages, 'SHORT_READ', argument, expected, got);
}

function openReader(source: Source, argument: string): Reader {
  if (isBlob(source)) return blobReader(source);
  const inUse = () => createError(digestMessages, 'STREAM_IN_USE', argument);
  // The lock is never released, so a second reading is refused too.
  if (typeof (source as ReadableStream)?.getReader === 'function') {
    if ((source as ReadableStream).locked) throw inUse();
    return (source as ReadableStream<Data>).getReader();
  }
  if (typeof source?.[Symbol.asyncIterator] !== 'function') {
    throw wrongType(argument, 'a Blob, a ReadableStream or an async iterable', source);
  }
  const stream: { readableEnded?: boolean; destroy?(): void } & AsyncIterable<Data> = source;
  const iterator = stream[Symbol.asyncIterator]();
  if (stream.readableEnded || spent.has(iterator)) throw inUse();
  spent.add(iterator);
  return {
    read: () => iterator.next(),
    cancel() {
      // A Node stream's iterator would wait for the read in progress before it closed anything.
      stream.destroy?.();
      return iterator.return?.();
    },
  };
}

/**
 * Gives `consume` the source's bytes in order, in slices of at most 128 KiB that are valid only during the call.
 * If it returns a promise, reading waits for it. A failure of any kind closes the source and rejects.
 */
export async function readSource(
  source: Source,
  argument: string,
  options: StreamOptions,
  consume: (bytes: Uint8Array) => unknown,
): Promise<void> {
  checkStreamOptions(options);
  const { signal, onProgress } = options;
  const reader = openReader(source, argument);
  // Only a lower bound: Node gives the size of a file's blob modulo 4 GiB.
  const total = isBlob(source) ? source.size : undefined;
  let done = 0;
  let taskStart = performance.now();
  const pairs = new PairMender();

  const pause = async () => {
    await nextTask();
    taskStart = performance.now();
  };
  const feed = async (bytes: Uint8Array) => {
    const { length } = bytes;
    let at = 0;
    do {
      const slice = length <= SLICE ? bytes : bytes.subarray(at, at + SLICE);
      const waiting = consume(slice);
      if (waiting instanceof Promise) await unlessAborted(waiting, signal);
      at += slice.length;
      done += slice.length;
      const tired = performance.now() - taskStart > LONGEST_TASK_MS;
      if (tired || at === length) onProgress?.(done, total && Math.max(total, done));
      if (tired) await pause();
      signal?.throwIfAborted();
      // The owner of the buffer has had a chance to transfer or shrink it.
      if (at < length) checkRead(length, bytes.length, argument);
    } while (at < length);
  };

  try {
    signal?.throwIfAborted();
    for (;;) {
      const chunk = await unlessAborted(reader.read(), signal);
      if (chunk.done) break;
      await feed(toBytes(pairs.next(toInput(chunk.value as Data, argument)), argument));
    }
    if (pairs.held !== '') await feed(toBytes(pairs.held, argument));
    checkRead(total ?? 0, done, argument);
  } catch (error) {
    // Not awaited: a source that hangs must not hold up the rejection, nor its own error replace this one.
    (async () => reader.cancel())().catch(() => {});
    throw error;
  }
}
