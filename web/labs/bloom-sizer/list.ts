// A user's list, one item a line, as a filter in each of the three saved forms.
import { BloomFilter, GuavaBloomFilter, RedisBloomFilter, type ScanDumpChunk } from 'hashlab';
import { parseLines } from '#ui/parse/lists.ts';
import { readTextFile } from '#ui/parse/text-file.ts';
import type { Report } from '#ui/worker.ts';

const MAX_LIST_BYTES = 400e6;
const RUN_LENGTH = 1 << 20;

export interface BuiltList {
  count: number;
  first: string;
  hashlab: Uint8Array<ArrayBuffer>;
  guava: Blob;
  redis: ScanDumpChunk<Blob>[];
}

/** The lines a run at a time, since all of them at once could take many times the file's size. */
function* runsOf(text: string): Generator<{ lines: string[]; share: number }> {
  const lineEnd = /[\r\n]|$/g;
  for (let start = 0; start < text.length; ) {
    lineEnd.lastIndex = Math.min(text.length, start + RUN_LENGTH);
    const end = (lineEnd.exec(text) as RegExpExecArray).index;
    yield { lines: parseLines(text.slice(start, end)), share: end / text.length };
    start = end;
  }
}

/** Undefined for a file with no items. */
export async function buildList(
  { file, errorRate }: { file: File; errorRate: number },
  report: Report,
): Promise<BuiltList | undefined> {
  const text = await readTextFile(file, 'list', MAX_LIST_BYTES);
  let count = 0;
  let first: string | undefined;
  for (const { lines, share } of runsOf(text)) {
    count += lines.length;
    first ??= lines[0];
    report(share / 4);
  }
  if (first === undefined) return undefined;

  // Guava has no filter for a single item at a rate above a half.
  const options = { capacity: count, errorRate: Math.min(errorRate, 0.5) };
  const filters = [
    new BloomFilter(options),
    new GuavaBloomFilter(options),
    new RedisBloomFilter(options),
  ] as const;
  for (const { lines, share } of runsOf(text)) {
    for (const filter of filters) filter.addMany(lines);
    report((1 + 3 * share) / 4);
  }
  const [own, guava, redis] = filters;
  return {
    count,
    first,
    hashlab: own.toBytes(),
    guava: new Blob([guava.toBytes()]),
    redis: redis.scanDump().map(({ iterator, data }) => ({ iterator, data: new Blob([data]) })),
  };
}
