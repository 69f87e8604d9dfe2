// From pasted text or dropped files to fingerprints, and the distances between them all.
import { HashlabError, simhash } from 'hashlab';
import { baseError } from '#lab/base';
import { type Survey, survey } from '#lab/simhash';
import type { PickedFile } from '#ui/files.ts';
import { parseLines } from '#ui/parse/lists.ts';
import { readTextFile } from '#ui/parse/text-file.ts';
import { asRefusal, type Refusal, type Report } from '#ui/worker.ts';

export const SEPARATORS = ['line', 'blank-line'] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Sources {
  text: string;
  separator: Separator;
  /** They replace the text. One file alone is split as the text would be; of several, each is a document. */
  files: PickedFile[];
}

export interface Document {
  name: string;
  fingerprint: bigint;
  opening: string;
  /** A file is read again when its differences are wanted, so that 10,000 need not stay in memory. */
  content: string | File;
}

export interface Collection extends Survey {
  documents: Document[];
  skipped: { name: string; error: Refusal }[];
}

const MAX_DOCUMENTS = 50_000;
const MAX_FILE_BYTES = 50e6;
const OPENING_LENGTH = 90;
const FILES_AT_ONCE = 32;

export const readContent = async (content: string | File): Promise<string> =>
  typeof content === 'string' ? content : readTextFile(content, 'files', MAX_FILE_BYTES);

export function splitDocuments(text: string, separator: Separator): string[] {
  if (separator === 'line') return parseLines(text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines
    .join('\n')
    .split(/\n{2,}/)
    .map((part) => part.trim())
    .filter(Boolean);
}

function checkCount(count: number, field: string): void {
  if (count > MAX_DOCUMENTS) throw baseError('TOO_LARGE', field, MAX_DOCUMENTS, count);
}

/** A document that cannot be used is set aside with its reason: one stray file must not stop the rest. */
function admit(
  into: Omit<Collection, keyof Survey>,
  name: string,
  content: string | File,
  text: string | Error,
) {
  try {
    if (typeof text !== 'string') throw text;
    const opening = text.trimStart().slice(0, OPENING_LENGTH).replace(/\s+/g, ' ');
    into.documents.push({ name, content, opening, fingerprint: simhash(text) });
  } catch (error) {
    if (!(error instanceof HashlabError)) throw error;
    into.skipped.push({ name, error: asRefusal(error) });
  }
}

const surveyed = (found: Omit<Collection, keyof Survey>): Collection => ({
  ...found,
  ...survey(found.documents.map(({ fingerprint }) => fingerprint)),
});

export function collectText(text: string, separator: Separator): Collection {
  const parts = splitDocuments(text, separator);
  checkCount(parts.length, 'documents');
  const found = { documents: [], skipped: [] };
  for (const [index, part] of parts.entries()) admit(found, `#${index + 1}`, part, part);
  return surveyed(found);
}

export async function collect({ text, separator, files }: Sources, report: Report): Promise<Collection> {
  if (files.length < 2) return collectText(await readContent(files[0]?.file ?? text), separator);
  checkCount(files.length, 'files');
  const found = { documents: [], skipped: [] };
  for (let first = 0; first < files.length; first += FILES_AT_ONCE) {
    const some = files.slice(first, first + FILES_AT_ONCE);
    const texts = await Promise.all(some.map(({ file }) => readContent(file).catch((error: Error) => error)));
    for (const [index, { path, file }] of some.entries()) admit(found, path, file, texts[index]);
    report(first / files.length);
  }
  return surveyed(found);
}
