// Runs one digest: in its wasm module (wasm/bindings/digest/digest_module.hpp), or on the platform where that is faster.
import type { MainModule } from '../../generated/digest_more.mjs';
import { checkItems, forEachBatch } from '../base/batch.ts';
import type { Data } from '../base/data.ts';
import type { Engine } from '../base/engine.ts';
import { hasNodeModules, hasToHex, type NodeCrypto, nodeCrypto, toHex } from '../base/platform.ts';
import { Digits } from './digits.ts';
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
  /** What `node:crypto` calls this digest. */
  readonly nodeName: string;
  readonly defaultSeed: Seed;
  readonly slot: Slot;

  private cryptoToLoad: boolean;
  private loadedCrypto: NodeCrypto | undefined;
  /** Shorter inputs take one call into wasm; the others go to the platform, or in slices. */
  private readonly longFrom: number;
  private readonly longInBatchFrom: number;
  /** Whether the module spells the hex, as the platform is quicker only at longer digests, if it can at all. */
  private readonly spells: boolean;
  private readonly digits: Digits;
  private readonly width: number;
  private readonly stateStart: number;
  private readonly stateEnd: number;
  private outputView: Uint8Array = new Uint8Array();
  private valueView: DataView = new DataView(this.outputView.buffer);
  private residentView: Uint8Array = new Uint8Array();

  constructor(engine: DigestEngine, info: DigestInfo, handOver?: HandOver) {
    const { index, defaultSeed, state, stateSize } = engine.wasm.findAlgorithm(
      engine.write(info.algorithm, 'digest'),
    );
    this.engine = engine;
    this.info = info;
    this.index = index;
    this.nodeName = info.algorithm.replace('_', '-');
    this.digits = new Digits(engine);
    this.width = 2 * info.size;
    this.spells = info.size <= 8 || !hasToHex;
    this.defaultSeed = { low: defaultSeed, high: 0 };
    this.stateStart = state;
    this.stateEnd = state + stateSize;
    this.slot = slots.get(engine) ?? new Slot();
    slots.set(engine, this.slot);
    const limits = hasNodeModules() ? handOver : undefined;
    this.cryptoToLoad = limits !== undefined;
    this.longFrom = limits?.alone ?? SLICE;
    this.longInBatchFrom = limits?.inBatch ?? LONG_IN_BATCH;
  }

  /** The platform's crypto, if it is faster at this digest on long inputs. Loading it takes milliseconds, so ask last. */
  get crypto(): NodeCrypto | undefined {
    if (this.cryptoToLoad) {
      this.cryptoToLoad = false;
      const crypto = nodeCrypto();
      // Runtimes that are built on BoringSSL have no SHA-3.
      if (crypto?.getHashes().includes(this.nodeName)) this.loadedCrypto = crypto;
    }
    return this.loadedCrypto;
  }

  /** The digest that wasm wrote last. */
  get output(): Uint8Array {
    if (this.outputView.length === 0) {
      this.outputView = this.engine.heap.subarray(this.engine.output, this.engine.output + this.info.size);
      this.valueView = new DataView(this.outputView.buffer, this.engine.output);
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

  /** The same as a view to read a number from, for a digest that is never handed over. */
  value(input: Input, seed: Seed): DataView {
    this.digest(input, seed);
    return this.valueView;
  }

  hex(input: Input, seed: Seed): string {
    if (input.length >= this.longFrom || seed !== this.defaultSeed)
      return this.hexOfLongOrSeeded(input, seed);
    const { engine } = this;
    const length = engine.write(input, 'data');
    if (this.spells) {
      engine.wasm.hashAndSpell(this.index, length);
      return this.digits.first(this.width);
    }
    engine.wasm.hash(this.index, length);
    return this.output.toHex();
  }

  /** The hex of a digest that has just been made. */
  hexOf(digest: Uint8Array): string {
    if (digest !== this.outputView || !this.spells) return toHex(digest);
    this.engine.wasm.spell(digest.length);
    return this.digits.first(this.width);
  }

  many(items: readonly Data[], seed: Seed): string[] {
    if (items.length < FEWEST_IN_BATCH) {
      checkItems(items, 'items');
      return items.map((item) => this.hex(toInput(item, 'items'), seed));
    }
    const digests = new Array<string>(items.length);
    const keep = (count: number, first: number) => {
      this.engine.wasm.hashMany(this.index, count, seed.low, seed.high);
      this.engine.wasm.spell(count * this.info.size);
      this.digits.cut(count, this.width, digests, first);
    };
    for (const i of forEachBatch(this.engine, items, 'items', keep, this.longInBatchFrom)) {
      digests[i] = this.hex(toInput(items[i], 'items'), seed);
    }
    return digests;
  }

  private hexOfLongOrSeeded(input: Input, seed: Seed): string {
    if (input.length <= SLICE && this.crypto) return this.crypto.hash(this.nodeName, input, 'hex');
    return this.hexOf(this.digest(input, seed));
  }

  private digestLong(input: Input, seed: Seed): Uint8Array {
    if (this.crypto && input.length <= SLICE) return this.crypto.hash(this.nodeName, input, 'buffer');
    const state = this.start(seed);
    updateInSlices(state, input);
    return state.digest();
  }
}
