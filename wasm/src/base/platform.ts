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
  createHash(algorithm: string): NodeHash;
  createHmac(algorithm: string, key: Data): Omit<NodeHash, 'copy'>;
}

interface NodeModules {
  'node:crypto': NodeCrypto;
  'node:timers': { setImmediate(callback: () => void): void };
  'node:buffer': {
    Buffer: {
      from(buffer: ArrayBufferLike, offset: number, length: number): { toString(as: 'hex'): string };
    };
  };
}

interface Host {
  process?: { getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined };
}

// Unlike an import, this leaves nothing for a browser's bundler to resolve.
const builtin = <Name extends keyof NodeModules>(name: Name) =>
  (globalThis as Host).process?.getBuiltinModule?.(name);

/** `node:crypto`, which uses the CPU's SHA instructions where wasm cannot; undefined in a browser. */
export function nodeCrypto(): NodeCrypto | undefined {
  const crypto = builtin('node:crypto');
  return crypto?.hash === undefined ? undefined : crypto;
}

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

/** The length up to which a loop copies ASCII faster than `encodeInto`, which is slow to call in browsers. */
export const longestLoopedText = (): number => (builtin('node:buffer') ? 40 : 192);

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

const DIGITS = /* @__PURE__ */ Uint8Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));

/** Four bytes in one call, which beats the platform's own functions on so few. */
function wordToHex(bytes: Uint8Array, at: number): string {
  const a = bytes[at];
  const b = bytes[at + 1];
  const c = bytes[at + 2];
  const d = bytes[at + 3];
  return String.fromCharCode(
    DIGITS[a >> 4],
    DIGITS[a & 15],
    DIGITS[b >> 4],
    DIGITS[b & 15],
    DIGITS[c >> 4],
    DIGITS[c & 15],
    DIGITS[d >> 4],
    DIGITS[d & 15],
  );
}

function portableHex(bytes: Uint8Array): string {
  let hex = '';
  for (let at = 0; at < bytes.length; at += 4) hex += wordToHex(bytes, at);
  return hex.slice(0, 2 * bytes.length);
}

const hasToHex = /* @__PURE__ */ Reflect.has(Uint8Array.prototype, 'toHex');
let nodeBuffers: NodeModules['node:buffer'] | undefined;

/** A function that gives the lower-case hex of whatever the view holds at the time, for a view that is read often. */
export function hexReader(bytes: Uint8Array): () => string {
  if (bytes.length === 4) return () => wordToHex(bytes, 0);
  if (bytes.length === 8) return () => wordToHex(bytes, 0) + wordToHex(bytes, 4);
  if (hasToHex) return () => bytes.toHex();
  nodeBuffers ??= builtin('node:buffer');
  const buffer = nodeBuffers?.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return buffer ? () => buffer.toString('hex') : () => portableHex(bytes);
}

/** Lower-case hex. */
export const toHex = (bytes: Uint8Array): string => (hasToHex ? bytes.toHex() : hexReader(bytes)());
