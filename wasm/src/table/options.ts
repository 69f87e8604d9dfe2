import { checkChoice, checkInteger, checkNumber, checkOptions, checkString } from '../base/check.ts';
import { baseError } from '../base/errors.ts';

export const STRATEGIES = ['chaining', 'linear', 'quadratic', 'alternating', 'double', 'custom'] as const;
export const STRING_HASHES = ['java', 'sum', 'firstLetter', 'length', 'times33', 'fnv1a32'] as const;
const MAX_SIZE = 2 ** 22;
// The parser's own limit, checked here too so that a huge string is never copied to it.
const MAX_TEXT = 200;

/** How collisions are resolved. `quadratic` adds i²; `alternating` adds +1, -1, +4, -4 and so on. */
export type TableStrategy = (typeof STRATEGIES)[number];

/** What a {@link HashTable} is made from. Formulas are typed as a textbook prints them. */
export interface HashTableOptions {
  /** The number of slots, `m` in formulas. */
  size: number;
  /** The home slot of the key `k`, such as `'3k mod 7'`. By default `'k mod m'`. */
  hash?: string;
  /** By default `'chaining'`. */
  strategy?: TableStrategy;
  /** For `'chaining'`: where a new key joins its chain. By default `'tail'`. */
  insertAt?: 'tail' | 'head';
  /** For `'double'`: the second hash, such as `'1 + k mod 10'`. */
  step?: string;
  /** For `'custom'`: the distance from home at attempt `i`, such as `'i + 3i^2'`, or a list such as `'5, 9, 2'`. */
  offset?: string;
  /** How a string becomes the number `k`. By default `'java'`, which is `String.hashCode()`. */
  stringHash?: (typeof STRING_HASHES)[number];
  /** Grow when an insertion takes the load factor above this. By default the table never grows. */
  growAt?: number;
  /** The new size: the first prime from twice the old size (the default), or exactly twice. */
  growTo?: 'prime' | 'double';
}

const NAMES = [
  'size',
  'hash',
  'strategy',
  'insertAt',
  'step',
  'offset',
  'stringHash',
  'growAt',
  'growTo',
] as const;

function checkFormula(value: unknown, argument: string): string {
  const text = checkString(value, argument);
  if (text.length > MAX_TEXT) throw baseError('TOO_LARGE', argument, MAX_TEXT, text.length);
  return text;
}

export function checkTableOptions(options: HashTableOptions) {
  const given = checkOptions(options, NAMES);
  const { hash = 'k mod m', insertAt = 'tail', stringHash = 'java', growAt, growTo = 'prime' } = given;
  const formulas = (['step', 'offset'] as const).filter((name) => given[name] !== undefined);
  for (const name of formulas) checkFormula(given[name], name);
  // A step or an offset shows that chaining was not meant.
  const { strategy: wanted = formulas.length === 0 ? 'chaining' : undefined } = given;
  const strategy = checkChoice(wanted, 'strategy', STRATEGIES);
  const probe = strategy === 'double' ? 'step' : strategy === 'custom' && 'offset';
  return {
    size: checkInteger(given.size, 'size', 1, MAX_SIZE),
    strategy,
    hash: checkFormula(hash, 'hash'),
    probe: probe ? checkFormula(given[probe], probe) : '',
    insertAtHead: checkChoice(insertAt, 'insertAt', ['tail', 'head']) === 'head',
    stringHash: checkChoice(stringHash, 'stringHash', STRING_HASHES),
    growAt:
      growAt === undefined ? 0 : checkNumber(growAt, 'growAt', 0.05, strategy === 'chaining' ? 100 : 0.99),
    growTo: checkChoice(growTo, 'growTo', ['prime', 'double'] as const),
  };
}
