import { checkInteger } from '#lab/base';
import { type Comparison, type Join, TreePair } from '#lab/integrity';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger, parseNumber, toAscii } from '#ui/parse/numbers.ts';
import { countPieces, type ScanInput, type Side } from './scan.ts';
import type { Words } from './words.ts';

export const defaults = {
  text: 'Cut a file in pieces, hash each one, and find the bad one fast.',
  pieceSize: '4',
  corrupt: '11',
  show: 'search',
  piece: '5',
};
export type State = typeof defaults;

const SHOWS = ['search', 'proof'] as const;
const MOST_PIECES = 2 ** 17;
const MOST_CORRUPT = 64;
const LARGEST_PIECE = 2 ** 28;
const UNITS: Record<string, number> = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };

export interface Request extends ScanInput {
  show: (typeof SHOWS)[number];
  /** The piece whose proof is shown. */
  piece: number;
}

export interface Model extends Omit<Request, 'sent'> {
  /** Absent where a file is split. */
  text?: string;
  sent: Side;
  received: Side;
  trees: TreePair;
  comparisons: Comparison[];
  /** The root hashes, and then, if they differ, every piece: a list cannot tell when all faults are found. */
  listComparisons: number;
  joins: Join[];
}

/** As torrent programs count: 256K, 256 KB and 256 KiB all mean 262,144 bytes. */
export function parsePieceSize(text: string): number {
  const [, digits = text, unit = ''] =
    /^([\d,.]+)\s*(?:([kmg])i?)?(?:b|bytes?|字节)?$/.exec(toAscii(text).toLowerCase()) ?? [];
  const bytes = parseNumber(digits, 'pieceSize', -Infinity, Infinity) * (UNITS[unit] ?? 1);
  return checkInteger(bytes, 'pieceSize', 1, LARGEST_PIECE);
}

/** A torrent's piece size that cuts the file into at most 1,024 pieces, or is the largest in common use. */
export function suitablePieceSize(length: number): string {
  const power = Math.min(Math.max(Math.ceil(Math.log2(length / 1024)), 15), 24);
  return power < 20 ? `${2 ** (power - 10)} KiB` : `${2 ** (power - 20)} MiB`;
}

export function readRequest(state: State, file: File | undefined, t: Words): Request {
  const source = file ?? new TextEncoder().encode(state.text);
  const pieceSize = parsePieceSize(state.pieceSize);
  const show = parseChoice(state.show, 'show', SHOWS);
  const count = countPieces(source, pieceSize);
  if (count === 0) throw new FieldError('text', t.empty);
  if (count > MOST_PIECES) throw new FieldError('pieceSize', t.tooManyPieces(MOST_PIECES));
  const numberIn = (field: string) => (item: string) => parseInteger(item, field, 0, MOST_PIECES);
  const listed = [...new Set(parseList(state.corrupt).map(numberIn('corrupt')))];
  if (listed.length > MOST_CORRUPT) throw new FieldError('corrupt', t.tooManyCorrupt(MOST_CORRUPT));
  // A text that is being typed keeps growing and shrinking, so a piece past its end is no mistake.
  const corrupt = listed.filter((index) => index < count).sort((a, b) => a - b);
  const piece = show === 'proof' ? Math.min(numberIn('piece')(state.piece), count - 1) : 0;
  return { source, pieceSize, show, corrupt, piece };
}

export function buildModel(
  request: Request,
  { sent, received }: Record<'sent' | 'received', Side>,
  text?: string,
): Model {
  const trees = new TreePair(sent.list.length, sent.nodes, received.nodes);
  return {
    ...request,
    text,
    sent,
    received,
    trees,
    comparisons: trees.search(),
    listComparisons: sent.listRoot === received.listRoot ? 1 : 1 + trees.size,
    joins: trees.climb(request.piece),
  };
}

/** Both ways make one comparison a step. Once the tree is done, a last step finishes the list. */
export function stepCount({ show, comparisons, listComparisons, joins }: Model): number {
  if (show === 'proof') return joins.length + 2;
  return comparisons.length + (listComparisons > comparisons.length ? 1 : 0);
}

export function comparisonsAt(model: Model, step: number): Record<'tree' | 'list', number> {
  const { comparisons, listComparisons } = model;
  return {
    tree: Math.min(step, comparisons.length),
    list: step > comparisons.length ? listComparisons : Math.min(step, listComparisons),
  };
}

/** The hash that the verifier of a proof holds after this many joins. */
export const climbed = ({ trees, joins, piece }: Model, count: number): string =>
  count === 0 ? trees.hash('received', { level: 0, index: piece }) : joins[count - 1].parent;

export const proofHolds = (model: Model): boolean =>
  climbed(model, model.joins.length) === model.trees.hash('sent', model.trees.root);
