// Long input goes through in slices, so that memory stays flat and the copy stays in cache.
import { type Data, toBytes } from '../base/data.ts';

/** Data whose type has been checked. */
export type Input = string | Uint8Array;

export const SLICE = 1 << 17;

export const toInput = (data: Data, argument: string): Input =>
  typeof data === 'string' ? data : toBytes(data, argument);

/** Where text may be cut at or just before `end`: never after the first half of a surrogate pair. */
export const safeEnd = (text: string, end: number): number =>
  end > 0 && (text.charCodeAt(end - 1) & 0xfc00) === 0xd800 ? end - 1 : end;

export function updateInSlices(target: { update(slice: Input): unknown }, input: Input): void {
  let start = 0;
  const cut = (end?: number) =>
    typeof input === 'string' ? input.slice(start, end) : input.subarray(start, end);
  while (input.length - start > SLICE) {
    const end = typeof input === 'string' ? safeEnd(input, start + SLICE) : start + SLICE;
    target.update(cut(end));
    start = end;
  }
  target.update(start === 0 ? input : cut());
}
