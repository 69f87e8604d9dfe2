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

/** Writes text as Java holds it: UTF-16LE, lone surrogates and all. */
export function writeUtf16(input: Uint8Array, start: number, text: string): void {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    input[start + 2 * i] = unit;
    input[start + 2 * i + 1] = unit >> 8;
  }
}
