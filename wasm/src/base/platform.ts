// The few speed paths that depend on the runtime. Each gives the same answers as the portable way.
import type { Data } from './data.ts';

export interface NodeHash {
  update(data: Data): NodeHash;
  copy(): NodeHash;
  digest(): Uint8Array;
}

/** The part of `node:crypto` that long inputs are handed to. */
export interface NodeCrypto {
  hash(algorithm: string, data: Data, as: 'hex'): string;
  hash(algorithm: string, data: Data, as: 'buffer'): Uint8Array;
  getHashes(): string[];
  createHash(algorithm: string): NodeHash;
  createHmac(algorithm: string, key: Data): Omit<NodeHash, 'copy'>;
}

export interface NodeBuffer {
  write(text: string, at: number): number;
  toString(as: 'hex'): string;
  latin1Slice(start: number, end: number): string;
}

interface NodeModules {
  'node:crypto': NodeCrypto;
  'node:timers': { setImmediate(callback: () => void): void };
  'node:buffer': { Buffer: { from(buffer: ArrayBufferLike, offset: number, length: number): NodeBuffer } };
}

interface Host {
  process?: {
    versions: { node: string };
    getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined;
  };
}

// Unlike an import, this leaves nothing for a browser's bundler to resolve.
const builtin = <Name extends keyof NodeModules>(name: Name) =>
  (globalThis as Host).process?.getBuiltinModule?.(name);

export const hasNodeModules = (): boolean => builtin('node:buffer') !== undefined;

/** `node:crypto`, which uses the CPU's SHA instructions where wasm cannot; undefined in a browser. */
export function nodeCrypto(): NodeCrypto | undefined {
  const crypto = builtin('node:crypto');
  return crypto?.hash === undefined ? undefined : crypto;
}

/** How long asynchronous work runs between calls to `nextTask`. */
export const LONGEST_TASK_MS = 12;

/** Lets timers, input and painting run. `setTimeout` would wait 4 ms, and a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const timers = builtin('node:timers');
    if (timers) return timers.setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The same bytes as a `Buffer`; undefined in a browser. */
export const nodeBuffer = (bytes: Uint8Array): NodeBuffer | undefined =>
  builtin('node:buffer')?.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether `Buffer.write` is quicker to call than `encodeInto`. In Node 22.7 it garbled accented letters. */
export const prefersBufferWrite = (): boolean =>
  Number.parseInt((globalThis as Host).process?.versions?.node ?? '', 10) > 22;

/** The length up to which a loop copies ASCII faster than the platform, which is slow to call in browsers. */
export const longestLoopedAscii = (): number => (hasNodeModules() ? 20 : 192);

/**
 * Reads a blob's stream. Browsers that can refill one buffer do: in Chromium that doubles the speed, and keeps
 * used chunks from piling up. A chunk is valid until the next read.
 */
export function blobReader(blob: Blob): Pick<ReadableStreamDefaultReader<Uint8Array>, 'read' | 'cancel'> {
  const stream = blob.stream();
  if (hasNodeModules()) return stream.getReader();
  let reader: ReadableStreamBYOBReader;
  try {
    reader = stream.getReader({ mode: 'byob' });
  } catch {
    return stream.getReader();
  }
  let buffer = new ArrayBuffer(Math.min(blob.size + 1, 1 << 21));
  return {
    async read() {
      const chunk = await reader.read(new Uint8Array(buffer)).catch(() => {
        // Chromium's own message is "network error".
        throw new DOMException(
          'The file could not be read: it may have been changed, moved or deleted.',
          'NotReadableError',
        );
      });
      if (chunk.value) buffer = chunk.value.buffer;
      return chunk;
    },
    cancel: () => reader.cancel(),
  };
}

const WEB_DIGESTS: Record<string, string | undefined> = {
  sha1: 'SHA-1',
  sha256: 'SHA-256',
  sha384: 'SHA-384',
  sha512: 'SHA-512',
};

/** WebCrypto's form of a digest, for asynchronous calls; undefined for other digests and on plain HTTP. */
export function webDigest(algorithm: string): ((bytes: BufferSource) => Promise<string>) | undefined {
  const name = WEB_DIGESTS[algorithm];
  const subtle = globalThis.crypto?.subtle;
  if (!name || !subtle) return undefined;
  return async (bytes) => toHex(new Uint8Array(await subtle.digest(name, bytes)));
}

/** Whether the platform makes hex; Node before 25 and older browsers do not. */
export const hasToHex = /* @__PURE__ */ Reflect.has(Uint8Array.prototype, 'toHex');

/** Lower-case hex. */
export function toHex(bytes: Uint8Array): string {
  if (hasToHex) return bytes.toHex();
  return (
    nodeBuffer(bytes)?.toString('hex') ??
    Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
  );
}
