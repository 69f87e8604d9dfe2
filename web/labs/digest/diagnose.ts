// Finds the digest that gives an expected hash, and the invisible difference that explains a mismatch.
import { type Digest, digests, hmac } from 'hashlab';
import { INPUTS, type Input, isText, readBytes, withCrlf } from './input.ts';

export { digests };

export type Cause = 'finalNewline' | 'trimmed' | 'lf' | 'crlf' | 'bom' | 'noKey';

export interface Diagnosis {
  /** The digests whose length fits. */
  candidates: Digest[];
  found?: { digest: Digest; causes: Cause[]; input: Input };
}

interface Reading {
  text: string;
  causes: Cause[];
}

// At most one change from each line is made.
const CHANGES: Partial<Record<Cause, (text: string) => string>>[] = [
  { finalNewline: (text) => `${text}\n`, trimmed: (text) => text.trim() },
  { crlf: withCrlf, lf: (text) => text.replaceAll('\r\n', '\n') },
  { bom: (text) => `\ufeff${text}` },
];

function variantsOf(text: string): Reading[] {
  const vary = (readings: Reading[], changes: (typeof CHANGES)[number]) =>
    readings.flatMap((reading) => [
      reading,
      ...Object.entries(changes)
        .map(([cause, change]) => ({
          text: change(reading.text),
          causes: [...reading.causes, cause as Cause],
        }))
        .filter((changed) => changed.text !== reading.text),
    ]);
  return CHANGES.reduce(vary, [{ text, causes: [] }]);
}

export function diagnose(text: string, chosen: Input, key: string, expected: Uint8Array): Diagnosis {
  const candidates = digests.filter(({ size }) => size === expected.length);
  const variants = variantsOf(text);
  const attempts = INPUTS.flatMap((input) =>
    (isText(input) ? variants : variants.slice(0, 1)).map((one) => ({ ...one, input })),
  );
  const distance = ({ causes, input }: (typeof attempts)[number]) =>
    causes.length + (input === chosen ? 0 : 1.5);
  const isExpected = (bytes: Uint8Array) => bytes.every((byte, i) => byte === expected[i]);
  for (const { text, causes, input } of attempts.sort((a, b) => distance(a) - distance(b))) {
    const bytes = readBytes(text, input);
    if (!bytes) continue;
    for (const digest of candidates) {
      if (key && digest.security !== 'none' && isExpected(hmac.bytes(digest, key, bytes))) {
        return { candidates, found: { digest, causes, input } };
      }
      if (isExpected(digest.bytes(bytes))) {
        return { candidates, found: { digest, causes: key ? [...causes, 'noKey'] : causes, input } };
      }
    }
  }
  return { candidates };
}
