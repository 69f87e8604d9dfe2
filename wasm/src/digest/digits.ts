// Makes strings of the hex digits that a module has spelled into its output area.
import type { Engine } from '../base/engine.ts';
import { type NodeBuffer, nodeBuffer } from '../base/platform.ts';

// Slicing a string is the quickest way to make one, but a slice keeps the whole alive. So only this many share.
const SHARING = 32;

const decoder = /* @__PURE__ */ new TextDecoder();

const readEight = (d: Uint8Array) => String.fromCharCode(d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]);

// biome-ignore format: one argument a line would hide the pattern
const readSixteen = (d: Uint8Array) => String.fromCharCode(
  d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8], d[9], d[10], d[11], d[12], d[13], d[14], d[15],
);

// biome-ignore format: as above
const readThirtyTwo = (d: Uint8Array) => String.fromCharCode(
  d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8], d[9], d[10], d[11], d[12], d[13], d[14], d[15],
  d[16], d[17], d[18], d[19], d[20], d[21], d[22], d[23], d[24], d[25], d[26], d[27], d[28], d[29], d[30], d[31],
);

export class Digits {
  private readonly engine: Engine;
  private view: Uint8Array = new Uint8Array();
  private buffer: NodeBuffer | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** The first `count` digits. Up to 32 do not repay a call to the platform. */
  first(count: number): string {
    if (count === 16) return readSixteen(this.bytes);
    if (count === 32) return readThirtyTwo(this.bytes);
    return count === 8 ? readEight(this.bytes) : this.between(0, count);
  }

  /** Cuts the digits into `count` strings of `width`, and puts them in the list from index `first`. */
  cut(count: number, width: number, list: string[], first: number): void {
    for (let done = 0; done < count; done += SHARING) {
      const end = Math.min(done + SHARING, count);
      const shared = this.between(done * width, end * width);
      for (let i = done, at = 0; i < end; i++, at += width) list[first + i] = shared.slice(at, at + width);
    }
  }

  private between(start: number, end: number): string {
    const { bytes } = this;
    return this.buffer ? this.buffer.latin1Slice(start, end) : decoder.decode(bytes.subarray(start, end));
  }

  private get bytes(): Uint8Array {
    if (this.view.length === 0) {
      this.view = this.engine.heap.subarray(this.engine.output);
      this.buffer = nodeBuffer(this.view);
    }
    return this.view;
  }
}
