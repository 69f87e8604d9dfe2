// The bodies of the git objects that the git lab makes.
import { fromHex } from '@exodus/bytes/hex.js';
import { utf8 } from '../base/data.ts';

export interface CommitFields {
  tree: string;
  parents: readonly string[];
  /** `name <email> seconds zone`, as is `committer`. */
  author: string;
  committer: string;
  message: string;
}

/** A tree of one plain file. Unlike a commit, it holds the id as raw bytes. */
export const treeBody = (fileName: string, blobId: string): Uint8Array =>
  Uint8Array.of(...utf8.encode(`100644 ${fileName}\0`), ...fromHex(blobId));

export function commitBody({ tree, parents, author, committer, message }: CommitFields): string {
  const headers = [
    `tree ${tree}`,
    ...parents.map((id) => `parent ${id}`),
    `author ${author}`,
    `committer ${committer}`,
  ];
  return `${headers.join('\n')}\n\n${message}`;
}
