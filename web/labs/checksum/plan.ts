// Decides, from names and sizes alone, what each file is compared with and which digests it needs.
import { type Digest, sha256 } from 'hashlab';
import type { PickedFile } from '#ui/files.ts';
import { groupBy } from './group-by.ts';
import { type Entry, usualDigest } from './list.ts';

export interface Expectation extends Entry {
  digest: Digest;
  /** Whether only the hash's length told its algorithm. */
  guessed: boolean;
}

export interface PlannedFile extends PickedFile {
  /** The entries that name this file. All must hold. */
  listed: Expectation[];
  /** The first is the one on show. */
  digests: Digest[];
  /** Whether another file has the same size, and so may be a copy. */
  hasTwin: boolean;
}

export interface Plan {
  files: PlannedFile[];
  /** The entries that name none of the files. A file may still match one by its content. */
  unplaced: Expectation[];
}

/** A name as people type it, or as another system spells it. */
export const loosely = (path: string): string =>
  path
    .normalize('NFC')
    .replaceAll('\\', '/')
    .trim()
    .replace(/^\*/, '')
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/');

const withoutTopFolder = (path: string) => path.slice(path.indexOf('/') + 1);

/** Exact spellings come first, so that names which differ only in spaces or accents stay apart. */
function fileFinder(files: PlannedFile[]): (name: string) => PlannedFile | undefined {
  const exactly = (path: string) => path.replace(/^(\.\/)+/, '');
  const lookups = [exactly, loosely].flatMap((spell) =>
    [(path: string) => path, withoutTopFolder].map((shorten) => {
      let index: Map<string, PlannedFile[]> | undefined;
      return (name: string) => {
        index ??= groupBy(files, ({ path }) => spell(shorten(path)));
        const found = index.get(spell(name));
        return found?.length === 1 ? found[0] : undefined;
      };
    }),
  );
  return (name) =>
    lookups.reduce<PlannedFile | undefined>((found, lookup) => found ?? lookup(name), undefined);
}

function expectationOf(entry: Entry, chosen: Digest): Expectation {
  const fits = 2 * chosen.size === entry.hash.length;
  const digest = entry.digest ?? (fits ? chosen : (usualDigest(entry.hash) as Digest));
  return { ...entry, digest, guessed: !entry.digest };
}

/** The files at `listPaths` hold the entries. They are left out, unless an entry names them. */
export function planChecks(
  picked: readonly PickedFile[],
  entries: readonly Entry[],
  chosen: Digest,
  listPaths = new Set<string | undefined>(),
): Plan {
  const bySize = groupBy(picked, ({ file }) => file.size);
  const files = picked.map(
    (item): PlannedFile => ({
      ...item,
      listed: [],
      digests: [],
      hasTwin: item.file.size > 0 && bySize.get(item.file.size)?.length !== 1,
    }),
  );
  const find = fileFinder(files);
  const unplaced: Expectation[] = [];
  for (const entry of entries) {
    const { name, folder = '' } = entry;
    const owner = name === undefined ? undefined : (find(folder + name) ?? find(name));
    (owner?.listed ?? unplaced).push(expectationOf(entry, chosen));
  }
  const unplacedDigests = [...new Set(unplaced.map(({ digest }) => digest))];
  for (const file of files) {
    const wanted = file.listed.length > 0 ? file.listed.map(({ digest }) => digest) : unplacedDigests;
    // Copies are told by SHA-256 whatever the list uses, since different files can share an MD5.
    file.digests = [
      ...new Set([...(wanted.length > 0 ? wanted : [chosen]), ...(file.hasTwin ? [sha256] : [])]),
    ];
  }
  return { files: files.filter(({ path, listed }) => listed.length > 0 || !listPaths.has(path)), unplaced };
}
