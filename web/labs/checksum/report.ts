// A verdict for each file, from the digests that are known so far.
import type { Digest } from 'hashlab';
import { groupBy } from './group-by.ts';
import type { Reading } from './hash-files.ts';
import { type Expectation, loosely, type Plan, type PlannedFile } from './plan.ts';

/** Worst first. */
const VERDICTS = ['mismatch', 'unreadable', 'pending', 'renamed', 'match', 'unlisted', 'hashed'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Row {
  path: string;
  size: number;
  verdict: Verdict;
  digest: Digest;
  hash?: string;
  expected?: Expectation;
}

export interface Copies {
  paths: string[];
  size: number;
  wasted: number;
}

export interface Report {
  rows: Row[];
  counts: Record<Verdict, number>;
  /** Listed, but not among the files. */
  missing: Expectation[];
  /** The most wasteful first. */
  copies: Copies[];
}

export type ReadingOf = (file: File) => Reading | undefined;

const baseName = (path: string) => loosely(path).replace(/^.*\//s, '');

/** A list may name `dist/app.zip` where only `app.zip` was dropped. */
const endsWithPath = (name: string, path: string) => `/${loosely(name)}`.endsWith(`/${loosely(path)}`);

function findCopies(files: PlannedFile[], readingOf: ReadingOf): Copies[] {
  const contentOf = ({ file }: PlannedFile) => readingOf(file)?.hashes.sha256;
  return [
    ...groupBy(
      files.filter((item) => item.hasTwin && contentOf(item)),
      contentOf,
    ).values(),
  ]
    .filter((group) => group.length > 1)
    .map((group) => {
      const { size } = group[0].file;
      return { paths: group.map(({ path }) => path), size, wasted: size * (group.length - 1) };
    })
    .sort((a, b) => b.wasted - a.wasted);
}

export function buildReport({ files, unplaced }: Plan, readingOf: ReadingOf): Report {
  const byContent = groupBy(unplaced, ({ digest, hash }) => digest.algorithm + hash);
  const byBaseName = groupBy(unplaced, ({ name }) => name && baseName(name));
  const isListed = files.some(({ listed }) => listed.length > 0);
  const met = new Set<Expectation>();

  function judge({ file, path, listed, digests }: PlannedFile): [Verdict, Expectation?] {
    const { hashes, failed } = readingOf(file) ?? {};
    if (failed) return ['unreadable'];
    if (!hashes || digests.some(({ algorithm }) => !hashes[algorithm])) return ['pending'];
    const holds = ({ digest, hash }: Expectation) => hashes[digest.algorithm] === hash;
    if (listed.length > 0) {
      const broken = listed.find((entry) => !holds(entry));
      return broken ? ['mismatch', broken] : ['match', listed[0]];
    }
    if (unplaced.length === 0) return [isListed ? 'unlisted' : 'hashed'];
    const namesakes = (byBaseName.get(baseName(path)) ?? []).filter(({ name = '' }) =>
      endsWithPath(name, path),
    );
    const sameContent = digests.flatMap(
      ({ algorithm }) => byContent.get(algorithm + hashes[algorithm]) ?? [],
    );
    const entry =
      namesakes.find(holds) ?? namesakes[0] ?? sameContent.find((other) => !met.has(other)) ?? sameContent[0];
    if (!entry) return ['unlisted'];
    met.add(entry);
    if (!holds(entry)) return ['mismatch', entry];
    return [entry.name === undefined || namesakes.includes(entry) ? 'match' : 'renamed', entry];
  }

  const judged = files.map(judge);
  const isDone = judged.every(([verdict]) => verdict !== 'pending');
  // A hash with no name that no other file has met was meant for a file that the list does not name.
  const orphan = isDone ? unplaced.find((entry) => entry.name === undefined && !met.has(entry)) : undefined;
  const rows = files.map(({ file, path, digests }, at): Row => {
    const [verdict, expected] =
      orphan && judged[at][0] === 'unlisted' ? (['mismatch', orphan] as const) : judged[at];
    if (expected) met.add(expected);
    const digest = expected?.digest ?? digests[0];
    return {
      path,
      size: file.size,
      verdict,
      digest,
      hash: readingOf(file)?.hashes[digest.algorithm],
      expected,
    };
  });
  const byVerdict = groupBy(rows, ({ verdict }) => verdict);
  return {
    rows: VERDICTS.flatMap((verdict) => byVerdict.get(verdict) ?? []),
    counts: Object.fromEntries(
      VERDICTS.map((verdict) => [verdict, byVerdict.get(verdict)?.length ?? 0]),
    ) as Report['counts'],
    missing: isDone ? unplaced.filter((entry) => !met.has(entry)) : [],
    copies: findCopies(files, readingOf),
  };
}
