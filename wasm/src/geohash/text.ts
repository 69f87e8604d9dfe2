// Reads the hashes that C++ has spelled out, as `Text` in core/geohash/cell.hpp.
export const MAX_PRECISION = 12;
export const TEXT_SIZE = 16;
// The strings of this many take most of a gigabyte.
export const MOST_HASHES = 20_000_000;

/**
 * Making the string is most of a call's time. One `fromCharCode` with just the right arguments is the quickest way
 * to do it, so there is one for each length.
 */
export function readHash(heap: Uint8Array, at: number): string {
  const a = heap[at];
  const b = heap[at + 1];
  const c = heap[at + 2];
  const d = heap[at + 3];
  const e = heap[at + 4];
  const f = heap[at + 5];
  switch (heap[at + MAX_PRECISION]) {
    case 1:
      return String.fromCharCode(a);
    case 2:
      return String.fromCharCode(a, b);
    case 3:
      return String.fromCharCode(a, b, c);
    case 4:
      return String.fromCharCode(a, b, c, d);
    case 5:
      return String.fromCharCode(a, b, c, d, e);
    case 6:
      return String.fromCharCode(a, b, c, d, e, f);
  }
  const g = heap[at + 6];
  const h = heap[at + 7];
  const i = heap[at + 8];
  switch (heap[at + MAX_PRECISION]) {
    case 7:
      return String.fromCharCode(a, b, c, d, e, f, g);
    case 8:
      return String.fromCharCode(a, b, c, d, e, f, g, h);
    case 9:
      return String.fromCharCode(a, b, c, d, e, f, g, h, i);
    case 10:
      return String.fromCharCode(a, b, c, d, e, f, g, h, i, heap[at + 9]);
    case 11:
      return String.fromCharCode(a, b, c, d, e, f, g, h, i, heap[at + 9], heap[at + 10]);
    case 12:
      return String.fromCharCode(a, b, c, d, e, f, g, h, i, heap[at + 9], heap[at + 10], heap[at + 11]);
  }
  return '';
}
