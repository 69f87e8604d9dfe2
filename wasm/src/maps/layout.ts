// Reads the flat numbers of core/maps/layout.hpp.
export const NO_ENTRY = -1;

/** One entry of a Java bucket. In a list it has no colour and no children. */
export interface JavaEntry {
  id: number;
  color: 'red' | 'black' | null;
  left: number;
  right: number;
}

const COLORS = [null, 'red', 'black'] as const;

export function readBucket(numbers: Int32Array): JavaEntry[] {
  const entries: JavaEntry[] = [];
  for (let at = 0; at < numbers.length; at += 4) {
    entries.push({
      id: numbers[at],
      color: COLORS[numbers[at + 1]],
      left: numbers[at + 2],
      right: numbers[at + 3],
    });
  }
  return entries;
}

/** A map's keys by entry id. The ids of removed keys are used again, so memory follows the map's size. */
export class KeyStore<Key> {
  private keys: (Key | undefined)[] = [];
  private freeIds: number[] = [];

  /** The id that the next `keep` gives its key. */
  get nextId(): number {
    return this.freeIds.at(-1) ?? this.keys.length;
  }

  keep(key: Key): void {
    this.keys[this.freeIds.pop() ?? this.keys.length] = key;
  }

  drop(id: number): void {
    this.keys[id] = undefined;
    this.freeIds.push(id);
  }

  get(id: number): Key {
    return this.keys[id] as Key;
  }

  /** Every bucket's keys, from pairs of slot and id. */
  buckets(capacity: number, pairs: Int32Array): Key[][] {
    const buckets: Key[][] = [];
    for (let slot = 0, at = 0; slot < capacity; slot++) {
      const first = at;
      while (at < pairs.length && pairs[at] === slot) at += 2;
      // Pushing would reserve room for 17 keys in every bucket.
      const keys = new Array<Key>((at - first) / 2);
      for (let i = 0; i < keys.length; i++) keys[i] = this.get(pairs[first + 2 * i + 1]);
      buckets.push(keys);
    }
    return buckets;
  }

  clear(): void {
    this.keys = [];
    this.freeIds = [];
  }
}
