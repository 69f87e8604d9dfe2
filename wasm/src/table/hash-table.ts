import { checkBoolean, checkInteger, checkOptions, wrongType } from '../base/check.ts';
import { Resource } from '../base/resource.ts';
import { engine } from './engine.ts';
import { checkTableOptions, type HashTableOptions } from './options.ts';
import { readSteps, type TableKey, type TableStep } from './steps.ts';

/** What an operation did. */
export interface TableResult {
  /** False for a duplicate or a miss. */
  ok: boolean;
  /** Where the key is, or was until it was deleted. `null` for a miss. */
  slot: number | null;
  /** The trace: the hash, each probe, and each change. */
  steps: TableStep[];
}

/** One slot of a table. */
export interface TableSlot {
  /** The chain from its head; under open addressing, one key at most. */
  keys: TableKey[];
  /** Whether it holds a tombstone. */
  deleted: boolean;
}

/** An average search length as a fraction that is not reduced: `total` probes over `count` searches. */
export interface SearchLength {
  total: number;
  count: number;
}

/** The figures that an exercise asks for. */
export interface TableStats {
  /** Keys over slots. Tombstones do not count. */
  loadFactor: number;
  /** Over the keys in the table. */
  aslSuccess: SearchLength;
  /** Over the home slots. `null` where {@link HashTable.missCosts} is. */
  aslFailure: SearchLength | null;
}

/** The choices on which textbooks differ when they count a search that fails. */
export interface MissOptions {
  /** Whether the null link that ends a chain counts as a probe. By default it does not. */
  countNull?: boolean;
  /** Average over the slots from 0 to `homes - 1`. By default the hash's outermost modulus, or else the size. */
  homes?: number;
}

const INSERT = 0;
const FIND = 1;
const DELETE = 2;

/** A view of a list that C++ left in its memory, valid until the next call. */
function listAt(address: number): Float64Array {
  const { doubles } = engine();
  const start = address >>> 3;
  return doubles.subarray(start + 1, start + doubles[start]);
}

/**
 * The hash table of the textbooks, which reports every step that it takes.
 *
 * @example
 * const table = new HashTable({ size: 8, hash: 'k mod 7', strategy: 'linear' });
 * table.insert(23);
 * table.insert(2).slot; // 3, since 23 has taken slot 2
 */
export class HashTable extends Resource {
  /** The key of each id that the table in C++ has given out. No key has the id 0. */
  private readonly keys: (TableKey | null)[] = [null];

  constructor(options: HashTableOptions) {
    const checked = checkTableOptions(options);
    const { wasm } = engine();
    super(wasm.create(checked), wasm.free);
  }

  /** The number of slots now. */
  get size(): number {
    return engine().wasm.size(this.handle);
  }

  /** The number of keys. */
  get count(): number {
    return engine().wasm.count(this.handle);
  }

  /** The formulas in use, as they were understood. `probe` is the step or the custom offset, or else empty. */
  get formulas(): { hash: string; probe: string } {
    const { wasm } = engine();
    return { hash: wasm.formula(this.handle, false), probe: wasm.formula(this.handle, true) };
  }

  /** Adds the key, in the first tombstone on its path if there is one. Throws `TABLE_FULL` or `PROBE_CYCLE`. */
  insert(key: TableKey): TableResult {
    return this.operate(INSERT, key);
  }

  /** Looks for the key, through tombstones and up to the first empty slot. */
  find(key: TableKey): TableResult {
    return this.operate(FIND, key);
  }

  /** Removes the key. Under open addressing it leaves a tombstone. */
  delete(key: TableKey): TableResult {
    return this.operate(DELETE, key);
  }

  /** Every slot, in order. */
  slots(): TableSlot[] {
    const slots: TableSlot[] = [];
    let keys: TableKey[] = [];
    for (const id of listAt(engine().wasm.slots(this.handle))) {
      if (id <= 0) {
        slots.push({ keys, deleted: id < 0 });
        keys = [];
      } else if (keys.length === 0) {
        // `push` would reserve room for many keys in every slot.
        keys = [this.keys[id] as TableKey];
      } else {
        keys.push(this.keys[id] as TableKey);
      }
    }
    return slots;
  }

  /** The load factor and both average search lengths. */
  stats(options?: MissOptions): TableStats {
    const { count, size } = this;
    const aslSuccess = { total: engine().wasm.hitTotal(this.handle), count };
    const { searches, totals } = this.countMisses(options);
    const total = totals.reduce((sum, probes) => sum + probes, 0);
    return {
      loadFactor: count / size,
      aslSuccess,
      aslFailure: searches > 0 ? { total, count: searches * totals.length } : null,
    };
  }

  /**
   * The terms of `aslFailure`: the probes of a failed search from each home slot. Under double hashing each is
   * the sum over all steps. `null` where a custom offset uses the key, or counting would take over 2^26 probes.
   */
  missCosts(options?: MissOptions): number[] | null {
    const { searches, totals } = this.countMisses(options);
    return searches > 0 ? Array.from(totals) : null;
  }

  private countMisses(options: MissOptions | undefined) {
    const { countNull = false, homes } = checkOptions(options, ['countNull', 'homes']);
    const homeCount = homes === undefined ? 0 : checkInteger(homes, 'homes', 1, this.size);
    const list = listAt(
      engine().wasm.missCosts(this.handle, homeCount, checkBoolean(countNull, 'countNull')),
    );
    return { searches: list[0], totals: list.subarray(1) };
  }

  private operate(operation: number, key: TableKey): TableResult {
    const module = engine();
    let address: number;
    if (typeof key === 'number') {
      checkInteger(key, 'key', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      address = module.wasm.onInteger(this.handle, operation, key);
    } else if (typeof key === 'string' && key.isWellFormed()) {
      address = module.wasm.onText(this.handle, operation, module.write(key, 'key'));
    } else {
      // In UTF-8 all lone surrogates look alike, so different keys would count as one.
      throw wrongType('key', 'an integer or a string without lone surrogates', key);
    }
    const { doubles } = module;
    const start = address >>> 3;
    const end = start + doubles[start] - 2;
    const slot = doubles[end + 1] | 0;
    return {
      ok: doubles[end] === 1,
      slot: slot < 0 ? null : slot,
      // -0 is the key 0.
      steps: readSteps(doubles, start + 1, end, key === 0 ? 0 : key, this.keys),
    };
  }
}
