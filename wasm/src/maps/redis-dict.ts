import { checkInteger, checkOptions, wrongType } from '../base/check.ts';
import { type Data, toBytes } from '../base/data.ts';
import { createError } from '../base/errors.ts';
import { Resource } from '../base/resource.ts';
import { engine, outcome } from './engine.ts';
import { mapsMessages } from './errors.ts';
import { KeyStore, NO_ENTRY } from './layout.ts';

/** Text (as UTF-8), bytes, or an integer, which stands for its decimal digits as it does in Redis. */
export type RedisKey = Data | number;

/** How a `RedisDict` is made. */
export interface RedisDictOptions {
  /** The 16 bytes that key SipHash. Redis picks them at random when it starts. */
  seed: Data;
}

/** What an operation on a `RedisDict` did. */
export interface RedisDictOutcome {
  /** False for a duplicate, a miss, or a resize that did not start. */
  ok: boolean;
  /** The table that has the key, or had it; null if neither does. */
  table: 0 | 1 | null;
  /** The key's bucket in that table. */
  slot: number | null;
}

/** The progress of a `RedisDict`'s rehash. */
export interface RedisDictState {
  /** The number of buckets in table 0 and in table 1. */
  size: [number, number];
  /** The number of keys in each. */
  used: [number, number];
  /** The next bucket of table 0 to move, or -1 if no rehash is running. */
  rehashIndex: number;
}

const SEED_BYTES = 16;

function writeKey(key: RedisKey): number {
  if (typeof key === 'number') {
    const integer = checkInteger(key, 'key', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    return engine().write(String(integer), 'key');
  }
  if (typeof key !== 'string' && typeof key !== 'object') {
    throw wrongType('key', 'a string, bytes or an integer', key);
  }
  return engine().write(key, 'key');
}

function report(ok: boolean): RedisDictOutcome {
  if (outcome('id') === NO_ENTRY) return { ok, table: null, slot: null };
  return { ok, table: outcome('table') as 0 | 1, slot: outcome('slot') };
}

/** Lays keys out as Redis 7.0's dict does, with its incremental rehash, step for step. It holds no values. */
export class RedisDict extends Resource {
  private readonly store = new KeyStore<string | number | Uint8Array>();

  /** An empty dict, which has no table until its first key. */
  constructor(options: RedisDictOptions) {
    const seed = toBytes(checkOptions(options, ['seed']).seed as Data, 'seed');
    if (seed.length !== SEED_BYTES) throw createError(mapsMessages, 'BAD_SEED_LENGTH', 'seed', seed.length);
    engine().write(seed, 'seed');
    super(engine().wasm.dictCreate(), engine().wasm.dictFree);
  }

  /** Does a rehash step, grows if the table is full, and adds the key. `ok` is false if it was there already. */
  add(key: RedisKey): RedisDictOutcome {
    const ok = engine().wasm.dictAdd(this.handle, writeKey(key), this.store.nextId);
    if (ok) this.store.keep(typeof key === 'object' ? new Uint8Array(toBytes(key, 'key')) : key);
    return report(ok);
  }

  /** Does a rehash step, and looks in both tables. */
  find(key: RedisKey): RedisDictOutcome {
    return report(engine().wasm.dictFind(this.handle, writeKey(key)));
  }

  /** Does a rehash step, and removes the key. The table never shrinks by itself: see `resize`. */
  delete(key: RedisKey): RedisDictOutcome {
    const ok = engine().wasm.dictDelete(this.handle, writeKey(key));
    if (ok) this.store.drop(outcome('id'));
    return report(ok);
  }

  /** Starts a rehash to the smallest table that holds the keys. `ok` is false during a rehash, or at that size. */
  resize(): RedisDictOutcome {
    return report(engine().wasm.dictResize(this.handle));
  }

  /** The sizes of both tables, and how far the rehash has got. */
  state(): RedisDictState {
    return engine().wasm.dictState(this.handle) as RedisDictState;
  }

  /** Both tables: every bucket's keys, head first. Keys given as bytes come back as a `Uint8Array`. */
  tables(): (string | number | Uint8Array)[][][] {
    return this.state().size.map((size, table) =>
      this.store.buckets(size, engine().wasm.dictKeys(this.handle, table)),
    );
  }

  /** The key's 64-bit SipHash-1-2 under this dict's seed. Its low bits pick the bucket. */
  hash(key: RedisKey): bigint {
    return engine().wasm.dictHash(this.handle, writeKey(key));
  }

  /** Frees the memory now. Any later use throws `DISPOSED`. */
  override dispose(): void {
    this.store.clear();
    super.dispose();
  }
}
