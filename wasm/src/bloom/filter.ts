import glue from '../../generated/bloom.mjs';
import compile from '../../generated/bloom.wasm?compile';
import { checkItems, forEachBatch } from '../base/batch.ts';
import { checkList } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { lazyEngine } from '../base/engine.ts';
import { renamed } from '../base/errors.ts';
import { Resource } from '../base/resource.ts';
import { bloomMessages } from './errors.ts';

export const bloomEngine = /* @__PURE__ */ lazyEngine(glue, compile, bloomMessages);

export type BloomEngine = ReturnType<typeof bloomEngine>;

/** How a filter's items reach the input area as bytes. */
export interface ItemWriter<Item> {
  /** Returns the item's length. */
  one(engine: BloomEngine, item: Item): number;
  /** Refuses a wrong item before any is added. */
  check(items: readonly Item[]): void;
  many(engine: BloomEngine, items: readonly Item[], consume: (count: number, first: number) => void): void;
}

export const dataWriter: ItemWriter<Data> = {
  one: (engine, item) => engine.write(item, 'item'),
  check: (items) => checkItems(items, 'items'),
  many: (engine, items, consume) => forEachBatch(engine, items, 'items', consume),
};

const free = (handle: number) => bloomEngine().wasm.freeFilter(handle);

/** What every Bloom filter can do. */
export abstract class Filter<Item> extends Resource {
  /** @internal */
  protected readonly engine: BloomEngine = bloomEngine();
  private readonly writer: ItemWriter<Item>;

  /** @internal */
  protected constructor(handle: number, writer: ItemWriter<Item>) {
    super(handle, free);
    this.writer = writer;
  }

  /** The number of bits, over all layers. */
  get bits(): number {
    return this.engine.wasm.shape(this.handle).bits;
  }

  /** The number of bits that a new item sets. */
  get hashes(): number {
    return this.engine.wasm.shape(this.handle).hashes;
  }

  /** Adds the item. True if it was new; false if the filter already took it for present. */
  add(item: Item): boolean {
    const { engine } = this;
    const reply = engine.wasm.add(this.handle, this.writer.one(engine, item));
    if (reply < 0) throw engine.takeError();
    return reply === 1;
  }

  /** False if the item was certainly never added; true if it probably was. */
  has(item: Item): boolean {
    const { engine } = this;
    return engine.wasm.has(this.handle, this.writer.one(engine, item)) === 1;
  }

  /** `add` for each item in turn, but faster. If an item has the wrong type, none is added. */
  addMany(items: Iterable<Item>): boolean[] {
    const { engine } = this;
    const list = checkList(items, 'items');
    this.writer.check(list);
    return this.answers(list, (handle, count, first) => {
      const taken = engine.wasm.addMany(handle, count);
      if (taken === count) return;
      // The index tells the caller which items are in.
      throw renamed(engine.takeError(), `items[${first + taken}]`);
    });
  }

  /** `has` for each item, but faster. */
  hasMany(items: Iterable<Item>): boolean[] {
    return this.answers(checkList(items, 'items'), (handle, count) =>
      this.engine.wasm.hasMany(handle, count),
    );
  }

  /** How many different items were added, judging by the bits that are set. `Infinity` once all are. */
  estimatedCount(): number {
    return Math.round(this.engine.wasm.estimatedCount(this.handle));
  }

  /** The chance, as the filter stands now, that `has` is true for an item that was never added. */
  currentErrorRate(): number {
    return this.engine.wasm.errorRate(this.handle);
  }

  private answers(
    items: readonly Item[],
    run: (handle: number, count: number, first: number) => void,
  ): boolean[] {
    const { engine, handle } = this;
    const answers = new Array<boolean>(items.length);
    this.writer.many(engine, items, (count, first) => {
      run(handle, count, first);
      const { heap, output } = engine;
      for (let i = 0; i < count; i++) answers[first + i] = heap[output + i] === 1;
    });
    return answers;
  }
}
