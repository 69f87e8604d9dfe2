import { checkInteger, checkOptions, checkUint64, wrongType } from '../base/check.ts';
import { toBytes } from '../base/data.ts';
import { baseError, createError } from '../base/errors.ts';
import { Loaded, Resource } from '../base/resource.ts';
import { engine, orThrow, outputFingerprints, readText } from './engine.ts';
import { simhashMessages } from './errors.ts';

/** Your name for a fingerprint: a string or a safe integer. `1` and `'1'` are different ids. */
export type SimHashId = string | number;

/** The options of `SimHashIndex`, and of one search. */
export interface SimHashIndexOptions {
  /** The greatest Hamming distance that counts as near, from 0 to 7. An index's default is 3. */
  maxDistance?: number;
}

/** What `near` finds. */
export interface SimHashMatch<Id extends SimHashId = SimHashId> {
  /** As it was given to `add`. */
  id: Id;
  /** The Hamming distance from the query. */
  distance: number;
}

const MAX_ID_BYTES = 65_535;

function distanceIn(options: SimHashIndexOptions | undefined, fallback: number): number {
  const { maxDistance = fallback } = checkOptions(options, ['maxDistance']);
  return checkInteger(maxDistance, 'maxDistance', 0, 7);
}

/** Puts a string in the input area and gives its size; gives -1 for a number. */
function writeId(id: SimHashId): number {
  if (typeof id === 'number') {
    checkInteger(id, 'id', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    return -1;
  }
  if (typeof id !== 'string') throw wrongType('id', 'a string or a whole number', id);
  if (id.length > MAX_ID_BYTES) throw baseError('TOO_LARGE', 'id', MAX_ID_BYTES, id.length);
  const size = engine().write(id, 'id');
  if (size !== id.length && /\p{Cs}/u.test(id)) throw createError(simhashMessages, 'LONE_SURROGATE', 'id');
  return size;
}

// Adding 0 turns -0 into 0.
const numberOf = (id: SimHashId) => (typeof id === 'number' ? id + 0 : 0);

/** Finds the fingerprints near a query: the same ones as a full scan, without one. */
export class SimHashIndex<Id extends SimHashId = SimHashId> extends Resource {
  /** The distance within which `near` searches, unless it is given another. */
  readonly maxDistance: number;

  /** An empty index. */
  constructor(options?: SimHashIndexOptions) {
    const { wasm } = engine();
    super(
      options instanceof Loaded ? options.handle : wasm.createIndex(distanceIn(options, 3)),
      wasm.freeIndex,
    );
    this.maxDistance = wasm.indexDistance(this.handle);
  }

  /** Opens what `toBytes` saved. Refuses bytes that are cut short or altered. */
  static fromBytes<Id extends SimHashId = SimHashId>(
    bytes: ArrayBufferLike | ArrayBufferView,
  ): SimHashIndex<Id> {
    if (typeof bytes === 'string') throw wrongType('bytes', 'an ArrayBuffer or a view of one', bytes);
    const core = engine();
    const address = core.wasm.loadIndex(core.write(toBytes(bytes, 'bytes'), 'bytes'));
    return new SimHashIndex(new Loaded(address) as SimHashIndexOptions);
  }

  /** The number of ids. */
  get size(): number {
    return engine().wasm.indexSize(this.handle);
  }

  /** Stores a fingerprint, and says whether the id is new. An id that is there already gets the new fingerprint. */
  add(id: Id, fingerprint: bigint): boolean {
    const core = engine();
    checkUint64(fingerprint, 'fingerprint');
    return orThrow(core, core.wasm.add(this.handle, writeId(id), numberOf(id), fingerprint)) === 1;
  }

  /** The id's fingerprint, if it is there. */
  get(id: Id): bigint | undefined {
    const core = engine();
    return core.wasm.find(this.handle, writeId(id), numberOf(id)) ? outputFingerprints(core)[0] : undefined;
  }

  /** Forgets the id, and says whether it was there. */
  remove(id: Id): boolean {
    return engine().wasm.remove(this.handle, writeId(id), numberOf(id));
  }

  /** Everything within `maxDistance` of the fingerprint: nearest first, and equally near ones in order of adding. */
  near(fingerprint: bigint, options?: SimHashIndexOptions): SimHashMatch<Id>[] {
    const reach = options === undefined ? this.maxDistance : distanceIn(options, this.maxDistance);
    const core = engine();
    const count = orThrow(core, core.wasm.near(this.handle, checkUint64(fingerprint, 'fingerprint'), reach));
    const { doubles } = core;
    const at = core.output >>> 3;
    const matches: SimHashMatch<Id>[] = [];
    for (let rank = 0; rank < count; rank++) {
      const distance = core.wasm.readMatch(this.handle, rank);
      const id = doubles[at] < 0 ? doubles[at + 1] : readText(core, doubles[at + 1], doubles[at]);
      matches.push({ id: id as Id, distance });
    }
    return matches;
  }

  /** The ids, their fingerprints and `maxDistance`, in a form that every later release opens. */
  toBytes(): Uint8Array {
    return engine().wasm.saveIndex(this.handle);
  }
}
