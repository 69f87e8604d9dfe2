// Long input goes through in slices, so that memory stays flat and the copy stays in cache.
import { type Data, toBytes, utf8 } from '../base/data.ts';

/** Data whose type has been checked. */
export type Input = string | Uint8Array;

export const SLICE = 1 << 17;

export const toInput = (data: Data, argument: string): Input =>
  typeof data === 'string' ? data : toBytes(data, argument);

/** Where text may be cut at or just before `end`: never after the first half of a surrogate pair. */
const safeEnd = (text: string, end: number): number =>
  end > 0 && (text.charCodeAt(end - 1) & 0xfc00) === 0xd800 ? end - 1 : end;

export function updateInSlices(target: { update(slice: Input): unknown }, input: Input): void {
  if (input.length <= SLICE) {
    target.update(input);
    return;
  }
  let start = 0;
  const cut = (end?: number) =>
    typeof input === 'string' ? input.slice(start, end) : input.subarray(start, end);
  while (input.length - start > SLICE) {
    const end = typeof input === 'string' ? safeEnd(input, start + SLICE) : start + SLICE;
    target.update(cut(end));
    start = end;
  }
  target.update(cut());
}

/** Mends surrogate pairs that were cut between two parts of a stream. */
export class PairMender {
  /** A high surrogate that ended the last part. If the stream ends here, it is still to be hashed. */
  held = '';

  /** What may be hashed, now that this part has come. */
  next(part: Input): Input {
    if (typeof part === 'string') {
      const text = this.held + part;
      const end = safeEnd(text, text.length);
      this.held = end === text.length ? '' : text[end];
      return end === text.length ? text : text.slice(0, end);
    }
    if (this.held === '' || part.length === 0) return part;
    const lone = utf8.encode(this.held);
    const joined = new Uint8Array(lone.length + part.length);
    joined.set(lone);
    joined.set(part, lone.length);
    this.held = '';
    return joined;
  }
}
