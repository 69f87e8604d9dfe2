// Checksum lists that come as files, by themselves or among the files that they describe.
import type { PickedFile } from '#ui/files.ts';
import { readTextFile } from '#ui/parse/text-file.ts';
import { type ChecksumList, digestNamed, parseChecksumList } from './list.ts';

export interface ListFile extends ChecksumList {
  path: string;
}

const LONGEST_LIST = 32e6;
const KIND = '(md5|sha\\d[\\d_]*|b2|b3|blake2b|blake3)';
const LIST_NAME = new RegExp(
  `(?:(?:^|[._-])(?:${KIND}|check|sha)sums?\\d*|\\.${KIND})(?:\\.txt)?(?:\\.asc)?$`,
  'i',
);

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** SHA256SUMS, checksums.txt, disk.iso.sha256 and the like, loose or at the top of a folder. */
export const looksLikeList = ({ path, file }: PickedFile): boolean =>
  path.split('/').length <= 2 && file.size <= LONGEST_LIST && LIST_NAME.test(baseName(path));

export async function readListFile({ file, path }: PickedFile): Promise<ListFile> {
  const list = parseChecksumList(await readTextFile(file, 'list', LONGEST_LIST));
  // A name such as B2SUMS tells apart digests of one length.
  const [, before, after] = LIST_NAME.exec(baseName(path)) ?? [];
  const named = digestNamed(before ?? after ?? '');
  const folder = path.slice(0, -baseName(path).length);
  const entries = list.entries.map((entry) => {
    const fitting = named && entry.hash.length === 2 * named.size ? named : undefined;
    return { ...entry, digest: entry.digest ?? fitting, folder };
  });
  return { ...list, entries, path };
}
