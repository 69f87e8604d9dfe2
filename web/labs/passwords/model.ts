import { hmac, md5, sha256 } from 'hashlab';
import { FieldError } from '#ui/errors.ts';
import { parseChoice, parseInteger } from '#ui/parse/numbers.ts';
import { GUESSES, READER, USERS, type User } from './samples.ts';
import type { Words } from './words.ts';

export const SCHEMES = ['plain', 'md5', 'salted', 'hmac', 'pbkdf2'] as const;
/** Each leak includes those before it. */
const LEAKS = ['hashes', 'salts', 'one-key', 'all-keys'] as const;
export type Scheme = (typeof SCHEMES)[number];

export const defaults = { password: READER.password, scheme: 'md5', leak: 'hashes', iterations: '600,000' };
export type State = typeof defaults;
export type Model = ReturnType<typeof computeModel>;

const MAX_PASSWORD_LENGTH = 256;

/** What the four quick schemes store. PBKDF2 is in costs.ts. */
export const STORE = {
  plain: (password: string) => password,
  md5: (password: string) => md5(password),
  salted: (password: string, { salt }: User) => md5(salt + password),
  hmac: (password: string, { key }: User) => hmac(sha256, key, password),
};

export interface Row {
  user: User;
  /** Missing for PBKDF2, which takes a while. */
  stored?: string;
  /** The row's salt or key, and whether the attacker has it. */
  extra?: { value: string; leaked: boolean };
  /** What the attacker looks the row up in: one value for each guess. Missing where that is not run. */
  reverseTable?: string[];
  /** The password, if the attacker gets it. */
  exposed?: string;
}

function extraOf(scheme: Scheme, leak: (typeof LEAKS)[number], user: User): Row['extra'] {
  if (scheme === 'salted' || scheme === 'pbkdf2') return { value: user.salt, leaked: leak !== 'hashes' };
  if (scheme !== 'hmac') return undefined;
  return {
    value: user.key,
    leaked: leak === 'all-keys' || (leak === 'one-key' && user.name === READER.name),
  };
}

export function computeModel(state: State, words: Pick<Words, 'tooLong'>) {
  if (state.password.length > MAX_PASSWORD_LENGTH)
    throw new FieldError('password', words.tooLong(MAX_PASSWORD_LENGTH));
  const leak = parseChoice(state.leak, 'leak', LEAKS);
  const users = [...USERS, { ...READER, password: state.password }];
  const readyMade = GUESSES.map(STORE.md5);

  const attack = (scheme: Scheme, user: User): Row => {
    const extra = extraOf(scheme, leak, user);
    if (scheme === 'plain') return { user, stored: user.password, exposed: user.password };
    // Really trying every guess would take seconds, and would find just the passwords on the list.
    if (scheme === 'pbkdf2') {
      return extra?.leaked
        ? { user, extra, exposed: GUESSES.find((guess) => guess === user.password) }
        : { user, extra, reverseTable: readyMade };
    }
    const stored = STORE[scheme](user.password, user);
    const reverseTable = extra?.leaked ? GUESSES.map((guess) => STORE[scheme](guess, user)) : readyMade;
    return { user, stored, extra, reverseTable, exposed: GUESSES[reverseTable.indexOf(stored)] };
  };
  const tables = Object.fromEntries(
    SCHEMES.map((scheme) => [scheme, users.map((user) => attack(scheme, user))]),
  );
  return {
    users,
    scheme: parseChoice(state.scheme, 'scheme', SCHEMES),
    iterations: parseInteger(state.iterations, 'iterations', 10_000, 5_000_000),
    tables: tables as Record<Scheme, Row[]>,
  };
}

/** Whether the row holds something that the reader typed, which a saved image must leave out. */
export const isPrivate = ({ user }: Row): boolean =>
  user.name === READER.name && user.password !== READER.password;
