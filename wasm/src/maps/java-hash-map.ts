import { checkInteger, checkNumber, checkOptions, wrongType } from '../base/check.ts';
import { writeUtf16 } from '../base/data.ts';
import { Resource } from '../base/resource.ts';
import { engine, outcome } from './engine.ts';
import { KeyStore, readBucket } from './layout.ts';

/** A string stands for a Java `String`, and a 32-bit integer for an `Integer`. */
export type JavaKey = string | number;

/** The arguments of Java's constructor. */
export interface JavaHashMapOptions {
  /** The initial capacity, which is rounded up to a power of two. Default: 16. */
  capacity?: number;
  /** The keys per bucket above which the table doubles, as a 32-bit float. Default: 0.75. */
  loadFactor?: number;
}

/** What an operation on a `JavaHashMap` did. */
export interface JavaOutcome {
  /** False for a duplicate or a miss. */
  ok: boolean;
  /** The bucket that the key belongs to after the operation. */
  slot: number;
}

/** A node of a bucket's red-black tree. */
export interface JavaTreeNode {
  /** The node's key. */
  key: JavaKey;
  /** The node's colour. */
  color: 'red' | 'black';
  /** The keys that sort before it: by spread hash, then by `compareTo`. */
  left: JavaTreeNode | null;
  /** The keys that sort after it. */
  right: JavaTreeNode | null;
}

const MAX_CAPACITY = 2 ** 24;
const MAX_FLOAT = 3.4e38;

/** Gives an Integer as it is. A String goes to the input area as UTF-16, lone surrogates and all, and gives its length. */
function writeKey(key: JavaKey): number {
  if (typeof key === 'number') return checkInteger(key, 'key', -(2 ** 31), 2 ** 31 - 1);
  if (typeof key !== 'string') throw wrongType('key', 'a string or a 32-bit integer', key);
  writeUtf16(engine().reserve(2 * key.length, 'key'), 0, key);
  return key.length;
}

/** Lays keys out as OpenJDK 17's `java.util.HashMap` does: the same capacities, order and trees. It holds no values. */
export class JavaHashMap extends Resource {
  private readonly store = new KeyStore<JavaKey>();

  /** Like `new HashMap<>(capacity, loadFactor)`; both are optional. */
  constructor(options?: JavaHashMapOptions) {
    const { capacity = 16, loadFactor = 0.75 } = checkOptions(options, ['capacity', 'loadFactor']);
    const { wasm } = engine();
    super(
      wasm.mapCreate(
        checkInteger(capacity, 'capacity', 0, MAX_CAPACITY),
        checkNumber(loadFactor, 'loadFactor', 0, MAX_FLOAT),
      ),
      wasm.mapFree,
    );
  }

  /** The number of keys. */
  get size(): number {
    return engine().wasm.mapSize(this.handle);
  }

  /** The number of buckets. */
  get capacity(): number {
    return engine().wasm.mapCapacity(this.handle);
  }

  /** The table doubles once the size exceeds this. */
  get threshold(): number {
    return engine().wasm.mapThreshold(this.handle);
  }

  /** Adds the key. `ok` is false if it was there already. */
  put(key: JavaKey): JavaOutcome {
    const ok = engine().wasm.mapPut(this.handle, typeof key === 'string', writeKey(key), this.store.nextId);
    // Java has no -0.
    if (ok) this.store.keep(key === 0 ? 0 : key);
    return { ok, slot: outcome('slot') };
  }

  /** Looks the key up, as `containsKey` does. */
  find(key: JavaKey): JavaOutcome {
    const ok = engine().wasm.mapFind(this.handle, typeof key === 'string', writeKey(key));
    return { ok, slot: outcome('slot') };
  }

  /** Removes the key. `ok` is false if it was not there. */
  remove(key: JavaKey): JavaOutcome {
    const ok = engine().wasm.mapRemove(this.handle, typeof key === 'string', writeKey(key));
    if (ok) this.store.drop(outcome('id'));
    return { ok, slot: outcome('slot') };
  }

  /** Every bucket's keys, empty buckets too. Flattened, it is Java's order of iteration. */
  buckets(): JavaKey[][] {
    return this.store.buckets(this.capacity, engine().wasm.mapKeys(this.handle));
  }

  /** The root of the bucket's red-black tree, or null if the bucket is a list. */
  tree(slot: number): JavaTreeNode | null {
    checkInteger(slot, 'slot', 0, this.capacity - 1);
    const entries = readBucket(engine().wasm.mapBucket(this.handle, slot));
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    const node = (id: number): JavaTreeNode | null => {
      const entry = byId.get(id);
      if (!entry?.color) return null;
      return {
        key: this.store.get(id),
        color: entry.color,
        left: node(entry.left),
        right: node(entry.right),
      };
    };
    return entries.length > 0 ? node(entries[0].id) : null;
  }

  /** Frees the memory now. Any later use throws `DISPOSED`. */
  override dispose(): void {
    this.store.clear();
    super.dispose();
  }
}
