import { toBase64 } from '@exodus/bytes/base64.js';
import { toHex } from '@exodus/bytes/hex.js';
import { type Digest, hmac, md5, sha1, sha256 } from 'hashlab';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, sameChoice } from '#ui/parse/numbers.ts';
import type { Diagnosis } from './diagnose.ts';
import { hasGbk, INPUTS, type Input, isText, loadGbk, readBytes, readExpected, withCrlf } from './input.ts';
import type { Words } from './words.ts';

export const defaults = {
  text: 'hello',
  input: 'utf8',
  lineEnding: 'lf',
  algorithm: 'md5,sha1,sha256',
  output: 'hex',
  expected: '',
  key: '',
};
export type State = typeof defaults;

export interface Model {
  text: string;
  input: Input;
  bytes: Uint8Array;
  keyed: boolean;
  /** A digest that is not cryptographic has no value under a key. */
  rows: { digest: Digest; hex?: string; shown?: string; matches: boolean }[];
  check?: Diagnosis & { bits: number };
}

// The other digests and GBK weigh more than the whole first screen, so they load when they are first needed.
let extras: typeof import('./diagnose.ts') | undefined;

export const knownDigests = (): readonly Digest[] => extras?.digests ?? [md5, sha1, sha256];

export async function loadAllDigests(): Promise<void> {
  extras = await import('./diagnose.ts');
}

/** What has to load before this state can be computed. */
export function loadsFor(state: State): Promise<void>[] {
  const checking = state.expected.trim() !== '';
  const isKnown = (name: string) => knownDigests().some(({ algorithm }) => sameChoice(algorithm, name));
  return [
    ...(!extras && (checking || !parseList(state.algorithm).every(isKnown)) ? [loadAllDigests()] : []),
    ...(!hasGbk() && (checking || sameChoice(state.input, 'gbk')) ? [loadGbk()] : []),
  ];
}

function chosenDigests(list: string, t: Words): Digest[] {
  const names = knownDigests().map(({ algorithm }) => algorithm as string);
  const chosen = parseList(list).map((name) => parseChoice(name, 'algorithm', [...names, 'all']));
  if (chosen.length === 0) throw new FieldError('algorithm', t.noAlgorithm);
  return knownDigests().filter(({ algorithm }) => chosen.includes(algorithm) || chosen.includes('all'));
}

function refusal(text: string, input: Input, t: Words): FieldError {
  if (input !== 'gbk') return new FieldError('text', input === 'hex' ? t.badHex : t.badBase64);
  return new FieldError(
    'text',
    t.notInGbk([...new Set(text)].find((character) => !readBytes(character, input)) ?? ''),
  );
}

export function computeModel(state: State, t: Words): Model {
  const input = parseChoice(state.input, 'input', INPUTS);
  const crlf = parseChoice(state.lineEnding, 'lineEnding', ['lf', 'crlf']) === 'crlf';
  const print = parseChoice(state.output, 'output', ['hex', 'base64']) === 'hex' ? toHex : toBase64;
  const text = crlf && isText(input) ? withCrlf(state.text) : state.text;
  const bytes = readBytes(text, input);
  if (!bytes) throw refusal(text, input, t);
  const shownDigests = new Set(chosenDigests(state.algorithm, t));

  let check: Model['check'];
  if (extras && state.expected.trim() !== '') {
    const expected = readExpected(state.expected);
    if (!expected) throw new FieldError('expected', t.badExpected);
    check = { ...extras.diagnose(text, input, state.key, expected), bits: expected.length * 8 };
  }
  const found = check?.found;
  if (found) shownDigests.add(found.digest);

  const keyed = state.key !== '';
  const rows = [...shownDigests].map((digest) => {
    const matches = found?.digest === digest && found.causes.length === 0 && found.input === input;
    if (keyed && digest.security === 'none') return { digest, matches };
    const value = keyed ? hmac.bytes(digest, state.key, bytes) : digest.bytes(bytes);
    return { digest, hex: toHex(value), shown: print(value), matches };
  });
  return { text, input, bytes, keyed, rows, check };
}
