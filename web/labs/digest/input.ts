// From what is typed to the bytes that are hashed.
import { fromBase64any } from '@exodus/bytes/base64.js';
import { fromHex } from '@exodus/bytes/hex.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';

const ENCODINGS = ['utf8', 'utf16le', 'gbk'] as const;
export const INPUTS = [...ENCODINGS, 'hex', 'base64'] as const;
export type Input = (typeof INPUTS)[number];

export const isText = (input: Input): boolean => input !== 'hex' && input !== 'base64';

let encodeGbk: ((text: string) => Uint8Array) | undefined;

export const hasGbk = (): boolean => encodeGbk !== undefined;

export async function loadGbk(): Promise<void> {
  encodeGbk = (await import('@exodus/bytes/multi-byte.js')).createMultibyteEncoder('gbk');
}

const readers: Record<Input, (text: string) => Uint8Array | undefined> = {
  utf8: (text) => new TextEncoder().encode(text),
  utf16le: (text) => utf16fromStringLoose(text, 'uint8-le'),
  gbk: (text) => encodeGbk?.(text),
  // As hex dumps, C arrays and certificate viewers print it: 68 69, 0x68, 0x69, \x68\x69 or 68:69.
  hex(text) {
    const groups = text.normalize('NFKC').split(/(?:[\s,:-]|\b0x|\\x)+/i);
    return groups.some((group) => group.length % 2 === 1) ? undefined : fromHex(groups.join(''));
  },
  base64: (text) => fromBase64any(text.replace(/\s/g, '')),
};

/** Undefined where the text is not valid hex or Base64, or has a character that the encoding lacks. */
export function readBytes(text: string, input: Input): Uint8Array | undefined {
  try {
    return readers[input](text);
  } catch {
    return undefined;
  }
}

export const withCrlf = (text: string): string => text.replace(/\r?\n/g, '\r\n');

/** The kinds of line ending in a text, such as ['CRLF']. */
export function lineEndingsIn(text: string): string[] {
  const kinds = { CRLF: /\r\n/, LF: /(?<!\r)\n/, CR: /\r(?!\n)/ };
  return Object.entries(kinds).flatMap(([kind, pattern]) => (pattern.test(text) ? kind : []));
}

/** A hash as it is copied: in any case, from a line of a checksum list, or as `sha256:…` or `sha384-…`. */
export function readExpected(pasted: string): Uint8Array | undefined {
  const text = pasted
    .normalize('NFKC')
    .trim()
    .replace(/^["']|["']$/g, '');
  const bare = text.replace(/^[\w-]+ ?\(.*\) ?= |^(?:md5|sha\d+)[:=-] ?/i, '');
  const [first] = bare.split(/\s/);
  // Hex with a digit missing is a slip, not Base64.
  if (/^[\da-f]+$/i.test(first)) return readBytes(bare, 'hex') ?? readBytes(first, 'hex');
  return readBytes(bare, 'hex') ?? readBytes(first, 'base64');
}
