import type { Data } from '../base/data.ts';
import { toHex } from '../base/platform.ts';
import { safeEnd, toInput, updateInSlices } from './slices.ts';
import type { State } from './state.ts';
import type { Hasher } from './types.ts';

export class StreamingHasher implements Hasher {
  private readonly state: State;
  // A high surrogate that ended the last update: its other half may start the next.
  private halfPair = '';

  constructor(state: State) {
    this.state = state;
  }

  update(data: Data): this {
    let input = toInput(data, 'data');
    if (typeof input === 'string') {
      const text = this.halfPair + input;
      input = text.slice(0, safeEnd(text, text.length));
      this.halfPair = text.slice(input.length);
    } else if (this.halfPair !== '' && input.length > 0) {
      this.state.update(this.halfPair);
      this.halfPair = '';
    }
    updateInSlices(this.state, input);
    return this;
  }

  hex(): string {
    return toHex(this.digest());
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.digest());
  }

  private digest(): Uint8Array {
    if (this.halfPair === '') return this.state.digest();
    const ended = this.state.copy();
    ended.update(this.halfPair);
    return ended.digest();
  }
}
