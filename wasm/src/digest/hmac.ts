import type { Data } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { checkDigest } from './define.ts';
import { digestMessages } from './errors.ts';
import { SLICE, toInput, updateInSlices } from './slices.ts';
import type { Digest } from './types.ts';

/** HMAC (RFC 2104). Call it for lower-case hex. */
export interface Hmac {
  (digest: Digest, key: Data, data: Data): string;
  /** The same, as bytes. */
  bytes(digest: Digest, key: Data, data: Data): Uint8Array<ArrayBuffer>;
}

// Starting a Node HMAC costs about as much as hashing this many bytes in wasm.
const WORTH_A_NODE_HMAC = 512;

function authenticate(digest: Digest, key: Data, data: Data): Uint8Array {
  if (checkDigest(digest, 'digest').security === 'none') {
    throw createError(digestMessages, 'NOT_CRYPTOGRAPHIC', 'digest', digest.label);
  }
  let secret = toInput(key, 'key');
  const input = toInput(data, 'data');
  // HMAC hashes a long key anyway; doing it here streams it.
  if (secret.length > SLICE) secret = digest.bytes(secret);

  const kernel = digest.kernel();
  if (input.length >= WORTH_A_NODE_HMAC && kernel.crypto) {
    const state = kernel.crypto.createHmac(kernel.nodeName, secret);
    updateInSlices(state, input);
    return state.digest();
  }
  const { engine } = kernel;
  engine.wasm.hmacStart(kernel.index, engine.write(secret, 'key'));
  updateInSlices({ update: (slice) => engine.wasm.hmacUpdate(engine.write(slice, 'data')) }, input);
  engine.wasm.hmacFinish();
  return kernel.output;
}

/** HMAC over any cryptographic digest: `hmac(sha256, key, data)`. */
export const hmac: Hmac = /* @__PURE__ */ Object.assign(
  (digest: Digest, key: Data, data: Data) => {
    const code = authenticate(digest, key, data);
    return digest.kernel().hexOf(code);
  },
  { bytes: (digest: Digest, key: Data, data: Data) => new Uint8Array(authenticate(digest, key, data)) },
);
