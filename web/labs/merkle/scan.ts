// Reads a file piece by piece, and spoils some of the pieces as a bad download would.
import { fromHex } from '@exodus/bytes/hex.js';
import { pieceHashes, sha1 } from 'hashlab';
import { checkRead, cutIntoPieces, emptyNodes, hashLeaves, hashLevels } from '#lab/integrity';

/** What one side knows of the pieces: the hash list with its root hash, and the tree. */
export interface Side {
  list: string[];
  listRoot: string;
  nodes: Uint8Array;
}

export interface ScanInput {
  source: Blob | Uint8Array;
  pieceSize: number;
  corrupt: number[];
  /** From an earlier scan of the same pieces, which spares reading them again. */
  sent?: Side;
}

const RUN = 1 << 22;

const lengthOf = (source: Blob | Uint8Array) => (source instanceof Blob ? source.size : source.length);

export const countPieces = (source: Blob | Uint8Array, pieceSize: number): number =>
  Math.ceil(lengthOf(source) / pieceSize);

/** Flips the bit that tells a capital letter from a small one, in the first byte. */
export const spoil = (piece: Uint8Array): Uint8Array => piece.with(0, piece[0] ^ 0x20);

async function read(source: Blob | Uint8Array, start: number, length: number): Promise<Uint8Array> {
  const end = Math.min(start + length, lengthOf(source));
  if (!(source instanceof Blob)) return source.subarray(start, end);
  const bytes = new Uint8Array(await source.slice(start, end).arrayBuffer());
  checkRead(end, start + bytes.length, 'file');
  return bytes;
}

function completeSide(list: string[], nodes: Uint8Array): Side {
  hashLevels(nodes, list.length);
  return { list, listRoot: sha1(fromHex(list.join(''))), nodes };
}

async function scanSent({ source, pieceSize }: ScanInput, report: (share: number) => void): Promise<Side> {
  const count = countPieces(source, pieceSize);
  const list: string[] = [];
  const nodes = emptyNodes(count);
  while (list.length < count) {
    const run = await read(source, list.length * pieceSize, Math.ceil(RUN / pieceSize) * pieceSize);
    hashLeaves(nodes, cutIntoPieces(run, pieceSize), list.length);
    for (const hash of await pieceHashes(run, { digest: sha1, pieceSize })) list.push(hash);
    report(list.length / count);
  }
  return completeSide(list, nodes);
}

export async function scan(input: ScanInput, report: (share: number) => void = () => {}) {
  const { source, pieceSize, corrupt } = input;
  const sent = input.sent ?? (await scanSent(input, report));
  const list = [...sent.list];
  const nodes = sent.nodes.slice();
  for (const index of corrupt) {
    const piece = spoil(await read(source, index * pieceSize, pieceSize));
    list[index] = sha1(piece);
    hashLeaves(nodes, [piece], index);
  }
  return { sent, received: completeSide(list, nodes) };
}
