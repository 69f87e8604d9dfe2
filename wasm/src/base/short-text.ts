// UTF-8 for short keys, where a call to the platform's encoder costs more than the hash.

/** Writes `text` from index `from`. Each character is one store, which may spill a byte past the end. */
function encodeBeyondAscii(text: string, from: number, into: DataView, start: number): number {
  let at = start;
  for (let i = from; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) {
      into.setUint8(at++, unit);
    } else if (unit < 0x800) {
      into.setUint16(at, 0x80c0 | (unit >> 6) | ((unit & 0x3f) << 8), true);
      at += 2;
    } else if ((unit & 0xf800) !== 0xd800) {
      into.setInt32(at, 0x8080e0 | (unit >> 12) | ((unit & 0xfc0) << 2) | ((unit & 0x3f) << 16), true);
      at += 3;
    } else {
      const low = ++i < text.length ? text.charCodeAt(i) : 0;
      if (unit > 0xdbff || (low & 0xfc00) !== 0xdc00) return -1;
      const top = (unit & 0x3ff) + 0x40;
      const first = (top >> 8) | ((top & 0xfc) << 6) | ((top & 3) << 20);
      into.setInt32(at, 0x808080f0 | first | ((low & 0x3c0) << 10) | ((low & 0x3f) << 24), true);
      at += 4;
    }
  }
  return at;
}

/** Writes UTF-8 from `start`. Returns the end, or -1 for a lone surrogate, which is left to `TextEncoder`. */
export function encodeShort(text: string, into: DataView, start: number): number {
  const { length } = text;
  let i = 0;
  for (; i + 3 < length; i += 4) {
    const a = text.charCodeAt(i);
    const b = text.charCodeAt(i + 1);
    const c = text.charCodeAt(i + 2);
    const d = text.charCodeAt(i + 3);
    if ((a | b | c | d) > 127) return encodeBeyondAscii(text, i, into, start + i);
    into.setInt32(start + i, a | (b << 8) | (c << 16) | (d << 24), true);
  }
  for (; i < length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 127) return encodeBeyondAscii(text, i, into, start + i);
    into.setUint8(start + i, unit);
  }
  return start + length;
}
