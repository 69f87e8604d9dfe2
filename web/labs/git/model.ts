import { type Digest, type GitObjectType, gitObjectId, sha1, sha256 } from 'hashlab';
import { commitBody, treeBody } from '#lab/integrity';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, toAscii } from '#ui/parse/numbers.ts';
import { readPasted } from './pasted.ts';
import type { Words } from './words.ts';

export const NUMBERS = [1, 2, 3] as const;
export const KINDS = ['commit', 'tree', 'blob'] as const;
export type CommitNumber = (typeof NUMBERS)[number];
export type Kind = (typeof KINDS)[number];

export const defaults = {
  file1: 'hello\n',
  message1: 'Say hello',
  author1: 'user1 <user1@example.com>',
  date1: '1700000000 +0000',
  tree1: '',
  parent1: '',
  file2: 'hello world\n',
  message2: 'Greet the world',
  author2: 'user2 <user2@example.com>',
  date2: '1700003600 +0000',
  tree2: '',
  parent2: '',
  file3: 'hello world!\n',
  message3: 'Say it louder',
  author3: 'user1 <user1@example.com>',
  date3: '1700007200 +0000',
  tree3: '',
  parent3: '',
  fileName: 'hello.txt',
  algorithm: 'sha1',
  object: 'commit1',
  pasted: '',
};
export type State = typeof defaults;

export interface GitObject {
  type: GitObjectType;
  body: string | Uint8Array;
  id: string;
}

export interface Link extends Record<Kind, GitObject> {
  /** Whether the commit names the tree under it, and the commit before it. */
  namesTree: boolean;
  namesPrevious: boolean;
}

export interface ChainModel {
  digest: Digest;
  chain: Link[];
  /** The opening example, which changes are marked against. */
  original: Link[];
  number: CommitNumber;
  kind: Kind;
  /** What each object's card quotes. */
  excerpts: Record<Kind, string>[];
}

export interface PasteModel {
  digest: Digest;
  /** The likelier reading first. */
  readings: GitObject[];
}

export type Model = ChainModel | PasteModel;

const DIGESTS = { sha1, sha256 };
const OBJECTS = NUMBERS.flatMap((number) => KINDS.map((kind) => `${kind}${number}` as const));
const LONGEST_FILE_NAME = 255;

const objectOf = (type: GitObjectType, body: GitObject['body'], digest: Digest): GitObject => ({
  type,
  body,
  id: gitObjectId(type, body, { digest }),
});

function readIds(state: State, field: keyof State, digest: Digest, t: Words): string[] {
  const ids = parseList(toAscii(state[field]).toLowerCase());
  if (ids.some((id) => id.length !== 2 * digest.size || /[^\da-f]/.test(id))) {
    throw new FieldError(field, t.badId(2 * digest.size));
  }
  return ids;
}

function readPerson(state: State, number: CommitNumber, t: Words): string {
  const author = state[`author${number}`].replace('＜', '<').replace('＞', '>').trim();
  const [, name, email] = /^([^<>\0\n]+)<([^<>\0\n]*)>$/.exec(author) ?? [];
  if (name === undefined) throw new FieldError(`author${number}`, t.badAuthor);
  const [, seconds, zone] =
    /^@?(0|[1-9]\d{0,11})\s*([+-]\d\d[0-5]\d)$/.exec(toAscii(state[`date${number}`])) ?? [];
  if (seconds === undefined) throw new FieldError(`date${number}`, t.badDate);
  return `${name.trim()} <${email.trim()}> ${seconds} ${zone}`;
}

function buildChain(state: State, digest: Digest, t: Words): Link[] {
  const { fileName } = state;
  if (/^\.{0,2}$|^\.git$|[/\0]/.test(fileName) || fileName.length > LONGEST_FILE_NAME) {
    throw new FieldError('fileName', t.badFileName);
  }
  const chain: Link[] = [];
  for (const number of NUMBERS) {
    const blob = objectOf('blob', state[`file${number}`], digest);
    const tree = objectOf('tree', treeBody(fileName, blob.id), digest);
    const [treeId = tree.id, secondTree] = readIds(state, `tree${number}`, digest, t);
    if (secondTree) throw new FieldError(`tree${number}`, t.oneTree);
    const previous = chain.slice(-1).map(({ commit }) => commit.id);
    const typedParents = readIds(state, `parent${number}`, digest, t);
    const parents = typedParents.length > 0 ? typedParents : previous;
    const author = readPerson(state, number, t);
    // As `git commit-tree -m` ends it.
    const message = state[`message${number}`].replace(/[^\n]$/, '$&\n');
    const commit = objectOf(
      'commit',
      commitBody({ tree: treeId, parents, author, committer: author, message }),
      digest,
    );
    chain.push({
      blob,
      tree,
      commit,
      namesTree: treeId === tree.id,
      namesPrevious: parents.includes(previous[0]),
    });
  }
  return chain;
}

function pasteModel(text: string, t: Words): PasteModel {
  const pasted = readPasted(text);
  if (typeof pasted === 'string') throw new FieldError('pasted', t.pasteFaults[pasted]);
  const { type, algorithm, tidied, asPasted } = pasted;
  const digest = DIGESTS[algorithm];
  const bodies = asPasted === undefined ? [tidied] : [tidied, asPasted];
  return { digest, readings: bodies.map((body) => objectOf(type, body, digest)) };
}

export const isPasting = ({ pasted }: State): boolean => pasted.trim() !== '';

export function computeModel(state: State, t: Words): Model {
  if (isPasting(state)) return pasteModel(state.pasted, t);
  const digest = DIGESTS[parseChoice(state.algorithm, 'algorithm', ['sha1', 'sha256'])];
  const object = parseChoice(state.object, 'object', OBJECTS);
  return {
    digest,
    chain: buildChain(state, digest, t),
    original: buildChain(defaults, digest, t),
    kind: object.slice(0, -1) as Kind,
    number: Number(object.at(-1)) as CommitNumber,
    excerpts: NUMBERS.map((number) => ({
      commit: state[`message${number}`],
      tree: state.fileName,
      blob: state[`file${number}`],
    })),
  };
}

/** The object whose bytes are on show. */
export const shownObject = (model: Model): GitObject =>
  'chain' in model ? model.chain[model.number - 1][model.kind] : model.readings[0];
