/** A key of a {@link HashTable}: a safe integer or a string. `1` and `'1'` are different keys. */
export type TableKey = number | string;

/** One fact in the trace of an operation. Replaying `place`, `remove`, `grow` and `move` gives the table's state. */
export type TableStep =
  | {
      /** The key was hashed to its home `slot`. */
      type: 'hash';
      slot: number;
      /** What the formula saw: the key itself, or a string's hash. */
      k: number;
      /** The second hash under double hashing, and otherwise 0. */
      step: number;
    }
  | {
      /** One slot, or one node of its chain, was examined. */
      type: 'probe';
      slot: number;
      /** Counts from 0. */
      attempt: number;
      /** The distance from the home slot, before wrapping. */
      offset: number;
      holds: 'empty' | 'deleted' | 'other' | 'match';
      /** The key that was there. */
      key: TableKey | null;
    }
  | {
      /** The key was put in or taken out. */
      type: 'place' | 'remove';
      slot: number;
      /** The place in the chain, from 0. Always 0 under open addressing. */
      position: number;
      key: TableKey;
    }
  | {
      /** A new, empty table was made. A `move` follows for each key. */
      type: 'grow';
      size: number;
    }
  | {
      /** A key went from the old table's slot `from` to the new table's `slot`. */
      type: 'move';
      slot: number;
      position: number;
      key: TableKey;
      from: number;
      /** Its home slot in the new table. */
      home: number;
      /** How many probes or nodes it passed there. */
      attempt: number;
    };

const TYPES = ['hash', 'probe', 'place', 'remove', 'grow', 'move'] as const;
const HOLDS = ['empty', 'deleted', 'other', 'match'] as const;

/** Reads the structs of core/table/steps.hpp, and keeps `keys`, the key of each id, in step with them. */
export function readSteps(
  numbers: Float64Array,
  start: number,
  end: number,
  key: TableKey,
  keys: (TableKey | null)[],
): TableStep[] {
  const steps: TableStep[] = [];
  let at = start;
  // `| 0` makes small integers of the doubles, which an object holds without boxing them.
  const next = () => numbers[at++] | 0;
  while (at < end) {
    const type = TYPES[next()];
    if (type === 'hash') {
      steps.push({ type, slot: next(), k: numbers[at++], step: next() });
    } else if (type === 'probe') {
      steps.push({
        type,
        slot: next(),
        attempt: next(),
        offset: numbers[at++],
        holds: HOLDS[next()],
        key: keys[next()],
      });
    } else if (type === 'grow') {
      steps.push({ type, size: next() });
    } else if (type === 'move') {
      steps.push({
        type,
        slot: next(),
        position: next(),
        key: keys[next()] as TableKey,
        from: next(),
        home: next(),
        attempt: next(),
      });
    } else {
      steps.push({ type, slot: next(), position: next(), key });
      keys[next()] = type === 'place' ? key : null;
    }
  }
  return steps;
}
