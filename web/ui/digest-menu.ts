// Choosing one of the library's digests.
import type { Digest } from 'hashlab';
import { parseChoice } from './parse/numbers.ts';

export const digestChoices = (digests: readonly Digest[]) =>
  digests.map(({ algorithm, label }) => [algorithm, label] as const);

export function parseDigest(text: string, field: string, digests: readonly Digest[]): Digest {
  const names = digests.map(({ algorithm }) => algorithm);
  return digests[names.indexOf(parseChoice(text, field, names))];
}
