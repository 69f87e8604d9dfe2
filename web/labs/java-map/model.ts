import { type JavaEntry, type JavaFrame, type JavaOperation, recordJavaMap } from '#lab/maps';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger, parseNumber } from '#ui/parse/numbers.ts';
import type { Words } from './words.ts';

/** Eleven strings with one hashCode. */
export const COLLIDING =
  'AaAaAaAa AaAaAaBB AaAaBBAa AaAaBBBB AaBBAaAa AaBBAaBB AaBBBBAa AaBBBBBB BBAaAaAa BBAaAaBB BBAaBBAa'.split(
    ' ',
  );

export const defaults = {
  keys: ['Aa', 'BB', 'cat', 'dog', ...COLLIDING].join(', '),
  removals: '',
  laterKeys: '',
  keyType: 'String',
  capacity: '16',
  loadFactor: '0.75',
};
export type State = typeof defaults;
export type Model = ReturnType<typeof computeModel>;

const MAX_KEYS = 200;
const MAX_KEY_LENGTH = 100;
const MAX_BUCKETS = 512;

export function computeModel(state: State, words: Words) {
  const integers = parseChoice(state.keyType, 'keyType', ['String', 'Integer']) === 'Integer';
  const read = (field: 'keys' | 'removals' | 'laterKeys'): JavaOperation[] => {
    const items = parseList(state[field]);
    if (items.length > MAX_KEYS || items.some((item) => item.length > MAX_KEY_LENGTH)) {
      throw new FieldError(field, words.tooMany(MAX_KEYS, MAX_KEY_LENGTH));
    }
    return items.map((item) => ({
      remove: field === 'removals',
      // Keys pasted from Java source come in quotes.
      key: integers
        ? parseInteger(item, field, -(2 ** 31), 2 ** 31 - 1)
        : item.replace(/^["“](.*)["”]$/, '$1'),
    }));
  };
  const operations = [...read('keys'), ...read('removals'), ...read('laterKeys')];
  const options = {
    capacity: parseInteger(state.capacity, 'capacity', 0, MAX_BUCKETS),
    loadFactor: parseNumber(state.loadFactor, 'loadFactor', 0, 1000),
  };
  const labels = operations.map(({ key }) => (key === '' ? '""' : String(key)));
  return { operations, labels, options, ...recordJavaMap(options, operations, MAX_BUCKETS) };
}

/** The map after `step` frames, and the last of them. */
export function replay({ frames, firstCapacity, firstThreshold }: Model, step: number) {
  const frame: JavaFrame | undefined = frames[step - 1];
  const { capacity = firstCapacity, threshold = firstThreshold, size = 0 } = frame ?? {};
  const buckets = Array.from({ length: capacity }, (): JavaEntry[] => []);
  for (const { changes } of frames.slice(0, step)) {
    for (const { slot, entries } of changes) buckets[slot] = entries;
  }
  return { frame, capacity, threshold, size, buckets };
}

export const isTree = (entries: readonly JavaEntry[]): boolean => Boolean(entries[0]?.color);
