// The two ways to hash consecutive pieces: several whole ones at a time, or one as its bytes go by.
import { nodeCrypto, webDigest } from '../base/platform.ts';
import type { Digest, Hasher } from '../digest/types.ts';

export interface PieceSink {
  /** It takes this many bytes, a whole number of pieces, without a copy. */
  readonly runSize: number;
  /** The bytes are needed only during the call. A promise asks the caller to wait before it writes more. */
  write(bytes: Uint8Array): Promise<void> | undefined;
  finish(): Promise<string[]>;
}

const LANES = 16;
// Fewer pieces than this at a time gain nothing from the lanes.
const FEWEST_IN_RUN = 4;
const SHORTEST_RUN = 1 << 17;
const LONGEST_RUN = 1 << 25;
const MOST_IN_RUN = 1024;
// Below these sizes a call to the platform costs more than it saves.
const NODE_CRYPTO_FROM = 1 << 14;
const WEB_CRYPTO_FROM = 1 << 16;

export function cutIntoPieces(bytes: Uint8Array, pieceSize: number): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += pieceSize) pieces.push(bytes.subarray(at, at + pieceSize));
  return pieces;
}

/** Holds no data, so it suits pieces of any size. */
class OneByOne implements PieceSink {
  readonly runSize = 1 << 20;
  private readonly digest: Digest;
  private readonly pieceSize: number;
  private readonly hashes: string[] = [];
  private hasher: Hasher;
  private filled = 0;

  constructor(digest: Digest, pieceSize: number) {
    this.digest = digest;
    this.pieceSize = pieceSize;
    this.hasher = digest.create();
  }

  write(bytes: Uint8Array): undefined {
    for (let at = 0; at < bytes.length; ) {
      const part = bytes.subarray(at, at + this.pieceSize - this.filled);
      at += part.length;
      if (part.length === this.pieceSize) {
        // One call to the platform, where the digest would go through a hasher in slices.
        const { crypto, nodeName } = this.digest.kernel();
        this.hashes.push(crypto?.hash(nodeName, part, 'hex') ?? this.digest(part));
        continue;
      }
      this.hasher.update(part);
      this.filled += part.length;
      if (this.filled === this.pieceSize) this.endPiece();
    }
  }

  async finish(): Promise<string[]> {
    if (this.filled > 0) this.endPiece();
    return this.hashes;
  }

  private endPiece(): void {
    this.hashes.push(this.hasher.hex());
    this.hasher = this.digest.create();
    this.filled = 0;
  }
}

type HashRun = (pieces: Uint8Array[]) => string[] | Promise<string[]>;

/** Gathers a run of whole pieces for the SIMD lanes, or for WebCrypto's threads. */
class InRuns implements PieceSink {
  readonly runSize: number;
  private readonly pieceSize: number;
  private readonly hashRun: HashRun;
  private readonly runs: (string[] | Promise<string[]>)[] = [];
  private held = new Uint8Array();
  private filled = 0;

  constructor(hashRun: HashRun, pieceSize: number, piecesInRun: number) {
    this.hashRun = hashRun;
    this.pieceSize = pieceSize;
    this.runSize = pieceSize * piecesInRun;
  }

  write(bytes: Uint8Array): Promise<void> | undefined {
    for (let at = 0; at < bytes.length; ) {
      const part = bytes.subarray(at, at + this.runSize - this.filled);
      at += part.length;
      if (part.length === this.runSize) this.hash(part);
      else this.hold(part);
    }
    // The newest run is left to WebCrypto while the next one is read.
    const earlier = this.runs.at(-2);
    return earlier instanceof Promise ? earlier.then(() => {}) : undefined;
  }

  async finish(): Promise<string[]> {
    this.hashHeld();
    const hashes: string[] = [];
    for (const run of this.runs) hashes.push(...(await run));
    return hashes;
  }

  private hold(part: Uint8Array): void {
    if (this.filled + part.length > this.held.length) {
      // Input that comes in one part needs no more room than its own length.
      const larger = new Uint8Array(this.filled === 0 ? part.length : this.runSize);
      larger.set(this.held.subarray(0, this.filled));
      this.held = larger;
    }
    this.held.set(part, this.filled);
    this.filled += part.length;
    if (this.filled === this.runSize) this.hashHeld();
  }

  private hashHeld(): void {
    this.hash(this.held.subarray(0, this.filled));
    this.filled = 0;
  }

  private hash(run: Uint8Array): void {
    this.runs.push(this.hashRun(cutIntoPieces(run, this.pieceSize)));
  }
}

export function pieceSink(digest: Digest, pieceSize: number): PieceSink {
  const wanted = Math.min(LANES * Math.ceil(SHORTEST_RUN / pieceSize / LANES), MOST_IN_RUN);
  const piecesInRun = Math.min(wanted, Math.floor(LONGEST_RUN / pieceSize));
  const web = !nodeCrypto() && pieceSize >= WEB_CRYPTO_FROM && webDigest(digest.algorithm);
  if (web && piecesInRun > 0) {
    const hashRun = (pieces: Uint8Array[]) => Promise.all(pieces.map((piece) => web(unshared(piece))));
    return new InRuns(hashRun, pieceSize, piecesInRun);
  }
  const handedOver = digest.kernel().crypto && pieceSize >= NODE_CRYPTO_FROM;
  if (handedOver || piecesInRun < FEWEST_IN_RUN) return new OneByOne(digest, pieceSize);
  return new InRuns(digest.many, pieceSize, piecesInRun);
}

/** WebCrypto refuses views of shared and of resizable buffers. */
const unshared = (piece: Uint8Array) =>
  piece.buffer instanceof ArrayBuffer && !piece.buffer.resizable
    ? (piece as Uint8Array<ArrayBuffer>)
    : new Uint8Array(piece);
