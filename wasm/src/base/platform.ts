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

function chooseHex(): (bytes: Uint8Array) => string {
  if ('toHex' in Uint8Array.prototype) return (bytes) => bytes.toHex();
  const buffers = builtin('node:buffer')?.Buffer;
  if (buffers) return (bytes) => buffers.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('hex');
  const pairs = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
  return (bytes) => bytes.reduce((hex, byte) => hex + pairs[byte], '');
}

/** Lower-case hex. */
export const toHex = /* @__PURE__ */ chooseHex();
