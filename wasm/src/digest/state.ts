// The state of a digest in the making, in wasm or in the platform's crypto.
import type { NodeCrypto, NodeHash } from '../base/platform.ts';
import type { DigestEngine, Kernel, Seed } from './kernel.ts';
import type { Input } from './slices.ts';

export interface State {
  readonly kernel: Kernel;
  update(slice: Input): void;
  copy(): State;
  /** Leaves the state usable. The bytes are valid until the next call into the module. */
  digest(): Uint8Array;
}

/**
 * A module has room for one state. The one that used it last stays there; the others are plain bytes in
 * JavaScript. So nothing in wasm has to be freed, and a hasher that is used alone is never copied.
 */
export class Slot {
  owner: WasmState | undefined;
}

// Allocating a buffer for each state would cost more than hashing a short message, so states share slabs.
const SLAB_SIZE = 8192;
let slab: ArrayBuffer | undefined;
let slabUsed = 0;

function carve(size: number): Uint8Array {
  if (slab === undefined || slabUsed + size > SLAB_SIZE) {
    slab = new ArrayBuffer(SLAB_SIZE);
    slabUsed = 0;
  }
  slabUsed += size;
  return new Uint8Array(slab, slabUsed - size, size);
}

export class WasmState implements State {
  readonly kernel: Kernel;
  private readonly seed: Seed;
  private saved: Uint8Array | undefined;

  constructor(kernel: Kernel, seed: Seed) {
    this.kernel = kernel;
    this.seed = seed;
  }

  update(slice: Input): void {
    const engine = this.enter();
    engine.wasm.update(this.kernel.index, engine.write(slice, 'data'));
  }

  copy(): State {
    this.enter();
    const copy = new WasmState(this.kernel, this.seed);
    copy.save();
    return copy;
  }

  digest(): Uint8Array {
    this.enter().wasm.finish(this.kernel.index);
    return this.kernel.output;
  }

  private save(): void {
    const resident = this.kernel.resident;
    this.saved ??= carve(resident.length);
    this.saved.set(resident);
  }

  private enter(): DigestEngine {
    const { engine, slot, index } = this.kernel;
    if (slot.owner !== this) {
      slot.owner?.save();
      slot.owner = this;
      if (this.saved) this.kernel.resident.set(this.saved);
      else engine.wasm.start(index, this.seed.low, this.seed.high);
    }
    return engine;
  }
}

// Starting and reading a Node hash costs about as much as hashing this many bytes in wasm.
const WORTH_A_NODE_HASH = 512;

/** Holds its input back until there is enough to hand to the platform. Less than that is hashed in wasm. */
export class HandOverState implements State {
  readonly kernel: Kernel;
  private readonly crypto: NodeCrypto;
  private held: Input[] = [];
  private heldLength = 0;
  private hash: NodeHash | undefined;

  constructor(kernel: Kernel, crypto: NodeCrypto) {
    this.kernel = kernel;
    this.crypto = crypto;
  }

  update(slice: Input): void {
    if (this.hash === undefined) {
      this.heldLength += slice.length;
      if (this.heldLength < WORTH_A_NODE_HASH) {
        if (slice.length > 0) this.held.push(typeof slice === 'string' ? slice : new Uint8Array(slice));
        return;
      }
      this.hash = this.crypto.createHash(this.kernel.nodeName);
      for (const earlier of this.held.splice(0)) this.hash.update(earlier);
    }
    this.hash.update(slice);
  }

  copy(): State {
    return Object.assign(new HandOverState(this.kernel, this.crypto), {
      held: [...this.held],
      heldLength: this.heldLength,
      hash: this.hash?.copy(),
    });
  }

  digest(): Uint8Array {
    if (this.hash) return this.hash.copy().digest();
    const state = new WasmState(this.kernel, this.kernel.defaultSeed);
    for (const slice of this.held) state.update(slice);
    const digest = state.digest();
    this.kernel.slot.owner = undefined;
    return digest;
  }
}
