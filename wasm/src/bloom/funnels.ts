// The bytes that Guava's funnels make of an item.
import { checkInteger, describe, wrongType } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { baseError } from '../base/errors.ts';
import { type BloomEngine, dataWriter, type ItemWriter } from './filter.ts';

/** The items that each funnel takes. */
export interface FunnelItems {
  /** `Funnels.stringFunnel(UTF_8)`. Bytes match `Funnels.byteArrayFunnel()`. */
  string: Data;
  /** `Funnels.integerFunnel()`. */
  int: number;
  /** `Funnels.longFunnel()`. A number has to be a safe integer. */
  long: bigint | number;
}

/** The name of a Guava funnel. */
export type Funnel = keyof FunnelItems;

const MAX_BATCH = 1024;

const isIllFormed = (item: Data): item is string => typeof item === 'string' && !item.isWellFormed();

/** Java encodes a lone surrogate as a question mark, where TextEncoder writes U+FFFD. */
const asJavaText = (item: Data): Data => (isIllFormed(item) ? item.replace(/\p{Cs}/gu, '?') : item);

const stringWriter: ItemWriter<Data> = {
  one: (engine, item) => dataWriter.one(engine, asJavaText(item)),
  check: (items) => dataWriter.check(items),
  many: (engine, items, consume) =>
    dataWriter.many(engine, items.some(isIllFormed) ? items.map(asJavaText) : items, consume),
};

function checkLong(item: unknown, argument: string): void {
  if (typeof item === 'number')
    checkInteger(item, argument, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  else if (typeof item !== 'bigint') throw wrongType(argument, 'a bigint or a number', item);
  else if (BigInt.asIntN(64, item) !== item) {
    throw baseError('OUT_OF_RANGE', argument, '-2^63', '2^63 - 1', describe(item));
  }
}

/** Writes a little-endian integer. A typed array keeps the low byte of whatever it is given. */
function writeInteger(input: Uint8Array, at: number, item: bigint | number, width: number): void {
  const isBig = typeof item === 'bigint';
  const low = isBig ? Number(BigInt.asIntN(32, item)) : item | 0;
  const high = isBig ? Number(item >> 32n) : Math.floor(item / 2 ** 32);
  for (let i = 0; i < width; i++) input[at + i] = (i < 4 ? low : high) >> (8 * (i % 4));
}

function integerWriter(
  width: number,
  checkItem: (item: unknown, argument: string) => void,
): ItemWriter<bigint | number> {
  const check = (items: readonly unknown[]) => {
    let index = 0;
    try {
      for (; index < items.length; index++) checkItem(items[index], 'items');
    } catch {
      // Naming every item costs more than adding it, so only the wrong one is named.
      checkItem(items[index], `items[${index}]`);
    }
  };
  const writeRun = (
    engine: BloomEngine,
    items: readonly (bigint | number)[],
    first: number,
    count: number,
  ) => {
    const input = engine.reserve(count * width, 'items');
    for (let i = 0; i < count; i++) writeInteger(input, i * width, items[first + i], width);
    engine.words.fill(width, engine.lengths >>> 2, (engine.lengths >>> 2) + count);
  };
  return {
    one(engine, item) {
      checkItem(item, 'item');
      writeInteger(engine.reserve(width, 'item'), 0, item, width);
      return width;
    },
    check,
    many(engine, items, consume) {
      check(items);
      for (let first = 0; first < items.length; first += MAX_BATCH) {
        const count = Math.min(MAX_BATCH, items.length - first);
        writeRun(engine, items, first, count);
        consume(count, first);
      }
    },
  };
}

export const funnels: { [Name in Funnel]: ItemWriter<FunnelItems[Name]> } = {
  string: stringWriter,
  int: /* @__PURE__ */ integerWriter(4, (item, argument) =>
    checkInteger(item, argument, -(2 ** 31), 2 ** 31 - 1),
  ),
  long: /* @__PURE__ */ integerWriter(8, checkLong),
};
