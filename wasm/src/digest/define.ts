// Makes the public forms of a digest from its facts.
import { checkInteger, checkList, checkOptions, checkUint64, MAX_UINT32, wrongType } from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { digestMessages } from './errors.ts';
import { StreamingHasher } from './hasher.ts';
import { type DigestEngine, type HandOver, Kernel, type Seed } from './kernel.ts';
import { toInput } from './slices.ts';
import type { Digest, Digest32, Digest64, DigestInfo, SeedOptions } from './types.ts';

export interface Definition extends DigestInfo {
  seedBits?: 32 | 64;
  handOver?: HandOver;
}

type Options = SeedOptions<number | bigint>;

const SEED_OPTION = ['seed'] as const;

function readSeed(kernel: Kernel, bits: Definition['seedBits'], options: Options | undefined): Seed {
  if (options === undefined) return kernel.defaultSeed;
  const { seed } = checkOptions(options, SEED_OPTION);
  if (seed === undefined) return kernel.defaultSeed;
  if (bits === undefined) throw createError(digestMessages, 'TAKES_NO_SEED', 'seed', kernel.info.label);
  if (bits === 64 && typeof seed === 'bigint') {
    return { low: Number(checkUint64(seed, 'seed') & 0xffffffffn), high: Number(seed >> 32n) };
  }
  const number = checkInteger(seed, 'seed', 0, bits === 64 ? Number.MAX_SAFE_INTEGER : MAX_UINT32);
  return { low: number >>> 0, high: Math.floor(number / 2 ** 32) };
}

/** `array.map(md5)` passes an index and the array, which are no options. */
const unlessMapping = (options: Options | undefined, list: unknown) =>
  typeof options === 'number' && Array.isArray(list) ? undefined : options;

export function defineDigest(
  engine: () => DigestEngine,
  definition: Definition,
): Digest<[options?: Options]> {
  const { seedBits, handOver, ...info } = definition;
  let started: Kernel | undefined;
  const kernel = () => {
    started ??= new Kernel(engine(), info, handOver);
    return started;
  };
  const seed = (options?: Options, list?: unknown) =>
    readSeed(kernel(), seedBits, unlessMapping(options, list));

  const hex = (data: Data, options?: Options, list?: unknown) =>
    kernel().hex(toInput(data, 'data'), seed(options, list));
  return Object.assign(hex, info, {
    bytes: (data: Data, options?: Options, list?: unknown) =>
      new Uint8Array(kernel().digest(toInput(data, 'data'), seed(options, list))),
    many(items: Iterable<Data>, options?: Options) {
      if (ArrayBuffer.isView(items)) throw wrongType('items', 'an array', items);
      return kernel().many(checkList(items, 'items'), seed(options));
    },
    create: (options?: Options) => new StreamingHasher(kernel().start(seed(options))),
    kernel,
  });
}

/** A form of the digest that makes a value of its bytes. */
function formOf<Value>(digest: Digest, { seedBits }: Definition, read: (view: DataView) => Value) {
  return (data: Data, options?: Options, list?: unknown) => {
    const kernel = digest.kernel();
    return read(
      kernel.value(toInput(data, 'data'), readSeed(kernel, seedBits, unlessMapping(options, list))),
    );
  };
}

export function defineDigest32(engine: () => DigestEngine, definition: Definition): Digest32 {
  const digest = defineDigest(engine, definition);
  return Object.assign(digest, { number: formOf(digest, definition, (view) => view.getUint32(0)) });
}

export function defineDigest64(engine: () => DigestEngine, definition: Definition): Digest64 {
  const digest = defineDigest(engine, definition);
  return Object.assign(digest, { bigint: formOf(digest, definition, (view) => view.getBigUint64(0)) });
}

export function checkDigest(value: unknown, argument: string): Digest {
  if (typeof value !== 'function' || !('kernel' in value))
    throw wrongType(argument, 'a digest such as sha256', value);
  return value as Digest;
}
