import type { Data } from '../base/data.ts';
import { PairMender, toInput, updateInSlices } from './slices.ts';
import type { State } from './state.ts';
import type { Hasher } from './types.ts';

export class StreamingHasher implements Hasher {
  readonly #state: State;
  readonly #pairs = new PairMender();

  constructor(state: State) {
    this.#state = state;
  }

  update(data: Data): this {
    updateInSlices(this.#state, this.#pairs.next(toInput(data, 'data')));
    return this;
  }

  hex(): string {
    return this.#state.kernel.hexOf(this.#digest());
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#digest());
  }

  #digest(): Uint8Array {
    if (this.#pairs.held === '') return this.#state.digest();
    const ended = this.#state.copy();
    ended.update(this.#pairs.held);
    return ended.digest();
  }
}
