import { classOf, wrongType } from './check.ts';

/** Text (hashed as UTF-8), an `ArrayBuffer`, or any view of one. */
export type Data = string | ArrayBufferLike | ArrayBufferView;

export const utf8 = /* @__PURE__ */ new TextEncoder();

/** The bytes of the data, without a copy unless it is text. */
export function toBytes(data: Data, argument: string): Uint8Array {
  if (typeof data === 'string') return utf8.encode(data);
  if (data instanceof Uint8Array && data.length > 0) return data;
  const isView = ArrayBuffer.isView(data);
  if (!isView && !classOf(data).endsWith('ArrayBuffer')) {
    const hint = /^(Blob|File|ReadableStream)$/.test(classOf(data)) ? ' (hashStream reads files)' : '';
    throw wrongType(argument, `a string, an ArrayBuffer or a view of one${hint}`, data);
  }
  try {
    return isView ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);
  } catch {
    // A transferred buffer looks empty, and must not hash as if it were.
    throw wrongType(argument, 'a buffer that is not detached', data);
  }
}

function encodeBeyondAscii(text: string, from: number, into: Uint8Array, start: number): number {
  let at = start;
  for (let i = from; i < text.length; i++) {
    let point = text.charCodeAt(i);
    if (point < 0x80) {
      into[at++] = point;
      continue;
    }
    if (point < 0x800) {
      into[at++] = 0xc0 | (point >> 6);
    } else {
      if ((point & 0xf800) === 0xd800) {
        point = text.codePointAt(i++) as number;
        if (point < 0x10000) return -1;
        into[at++] = 0xf0 | (point >> 18);
        into[at++] = 0x80 | ((point >> 12) & 0x3f);
      } else {
        into[at++] = 0xe0 | (point >> 12);
      }
      into[at++] = 0x80 | ((point >> 6) & 0x3f);
    }
    into[at++] = 0x80 | (point & 0x3f);
  }
  return at;
}

/**
 * Writes a short key as UTF-8 from `start`, since a browser's `encodeInto` costs more than hashing it.
 * Returns the end, or -1 for a lone surrogate, which is left to `encodeInto`.
 */
export function encodeShort(text: string, into: Uint8Array, start: number): number {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 127) return encodeBeyondAscii(text, i, into, start + i);
    into[start + i] = unit;
  }
  return start + text.length;
}

/** Writes text as Java holds it: UTF-16LE, lone surrogates and all. */
export function writeUtf16(input: Uint8Array, start: number, text: string): void {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    input[start + 2 * i] = unit;
    input[start + 2 * i + 1] = unit >> 8;
  }
}
