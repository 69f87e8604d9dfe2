// Runs one digest: in its wasm module (wasm/bindings/digest/digest_module.hpp), or on the platform where that is faster.
import type { MainModule } from '../../generated/digest_more.mjs';
import { forEachBatch, sizeOf } from '../base/batch.ts';
import type { Data } from '../base/data.ts';
import type { Engine } from '../base/engine.ts';
import { hasNodeModules, hasToHex, type NodeCrypto, nodeCrypto, toHex } from '../base/platform.ts';
import { type Input, SLICE, toInput, updateInSlices } from './slices.ts';
import { HandOverState, Slot, type State, WasmState } from './state.ts';
import type { DigestInfo } from './types.ts';

export type DigestEngine = Engine<MainModule>;

/** The halves of a 64-bit seed. */
export interface Seed {
  low: number;
  high: number;
}

/** The lengths from which the platform's crypto, where there is one, is faster than wasm. */
export interface HandOver {
  alone: number;
  inBatch: number;
}

// Fewer items do not repay the setting up of a batch.
const FEWEST_IN_BATCH = 4;
// A batch is copied whole, so a longer item is streamed by itself.
const LONG_IN_BATCH = 1 << 24;

const slots = /* @__PURE__ */ new WeakMap<DigestEngine, Slot>();

export class Kernel {
  readonly engine: DigestEngine;
  readonly info: DigestInfo;
  readonly index: number;
  readonly defaultSeed: Seed;
  readonly slot: Slot;

  private readonly handOver: HandOver | undefined;
  private loadedCrypto: NodeCrypto | undefined;
  /** Shorter inputs take one call into wasm; the others go to the platform, or in slices. */
  private readonly longFrom: number;
  private readonly longInBatchFrom: number;
  private readonly stateStart: number;
  private readonly stateEnd: number;
  private outputView: Uint8Array = new Uint8Array();
  private residentView: Uint8Array = new Uint8Array();

  constructor(engine: DigestEngine, info: DigestInfo, handOver?: HandOver) {
    const { index, defaultSeed, state, stateSize } = engine.wasm.findAlgorithm(
      engine.write(info.algorithm, 'digest'),
    );
    this.engine = engine;
    this.info = info;
    this.index = index;
    this.defaultSeed = { low: defaultSeed, high: 0 };
    this.stateStart = state;
    this.stateEnd = state + stateSize;
    this.slot = slots.get(engine) ?? new Slot();
    slots.set(engine, this.slot);
    this.handOver = hasNodeModules() ? handOver : undefined;
    this.longFrom = this.handOver?.alone ?? SLICE;
    this.longInBatchFrom = this.handOver?.inBatch ?? LONG_IN_BATCH;
  }

  /** The platform's crypto, if it is faster at this digest on long inputs. Loading it takes milliseconds, so ask last. */
  get crypto(): NodeCrypto | undefined {
    this.loadedCrypto ??= this.handOver && nodeCrypto();
    return this.loadedCrypto;
  }

  /** The digest that wasm wrote last. */
  get output(): Uint8Array {
    if (this.outputView.length === 0) {
      this.outputView = this.engine.heap.subarray(this.engine.output, this.engine.output + this.info.size);
    }
    return this.outputView;
  }

  /** The module's room for a state. */
  get resident(): Uint8Array {
    if (this.residentView.length === 0) {
      this.residentView = this.engine.heap.subarray(this.stateStart, this.stateEnd);
    }
    return this.residentView;
  }

  start(seed: Seed): State {
    return this.crypto ? new HandOverState(this, this.crypto) : new WasmState(this, seed);
  }

  /** The bytes are valid until the next call into the module. */
  digest(input: Input, seed: Seed): Uint8Array {
    if (input.length >= this.longFrom) return this.digestLong(input, seed);
    const length = this.engine.write(input, 'data');
    if (seed === this.defaultSeed) this.engine.wasm.hash(this.index, length);
    else this.engine.wasm.hashSeeded(this.index, length, seed.low, seed.high);
    return this.output;
  }

  hex(input: Input, seed: Seed): string {
    // Where making hex is slow, node:crypto wins at any length, as it makes its own.
    if ((input.length >= this.longFrom || !hasToHex) && input.length <= SLICE && this.crypto) {
      return this.crypto.hash(this.info.algorithm, input, 'hex');
    }
    return toHex(this.digest(input, seed));
  }

  many(items: readonly Data[], seed: Seed): string[] {
    const aloneFrom = items.length < FEWEST_IN_BATCH ? 0 : this.longInBatchFrom;
    const fitsBatch = (item: Data, index: number) => sizeOf(item, 'items', index) < aloneFrom;
    let firstAlone = 0;
    while (firstAlone < items.length && fitsBatch(items[firstAlone], firstAlone)) firstAlone++;
    if (firstAlone === items.length) return this.inBatches(items, seed);

    const batched = this.inBatches(items.filter(fitsBatch), seed);
    const digests: string[] = [];
    for (let i = 0, next = 0; i < items.length; i++) {
      digests.push(fitsBatch(items[i], i) ? batched[next++] : this.hex(toInput(items[i], 'items'), seed));
    }
    return digests;
  }

  private inBatches(items: readonly Data[], seed: Seed): string[] {
    const { engine } = this;
    const digests = new Array<string>(items.length);
    const width = 2 * this.info.size;
    forEachBatch(engine, items, 'items', (count, first) => {
      engine.wasm.hashMany(this.index, count, seed.low, seed.high);
      const hex = toHex(engine.heap.subarray(engine.output, engine.output + count * this.info.size));
      for (let i = 0; i < count; i++) digests[first + i] = hex.slice(i * width, (i + 1) * width);
    });
    return digests;
  }

  private digestLong(input: Input, seed: Seed): Uint8Array {
    if (this.crypto && input.length <= SLICE) return this.crypto.hash(this.info.algorithm, input, 'buffer');
    const state = this.start(seed);
    updateInSlices(state, input);
    return state.digest();
  }
}
