// A tree as it was sent and as it was received, with recordings of the ways to compare them.
import glue from '../../generated/merkle_lab.mjs';
import compile from '../../generated/merkle_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { toHex } from '../base/platform.ts';
import { hashAt } from './merkle-nodes.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile);

/** Level 0 holds the leaves. */
export interface Place {
  level: number;
  index: number;
}

export interface Comparison extends Place {
  equal: boolean;
}

/** One hash of a proof, joined with the hash so far. */
export interface Join {
  sibling: Place;
  left: string;
  right: string;
  parent: string;
}

const hexOf = (bytes: number[]) => toHex(Uint8Array.from(bytes));

export class TreePair {
  readonly size: number;
  readonly root: Place;
  private readonly starts: number[];
  private readonly nodes: Record<'sent' | 'received', Uint8Array>;

  constructor(size: number, sent: Uint8Array, received: Uint8Array) {
    this.size = size;
    this.nodes = { sent, received };
    this.starts = engine().wasm.levelStarts(size);
    this.root = { level: this.starts.length - 1, index: 0 };
  }

  /** The number of nodes on a level, with one that is only carried through. */
  width(level: number): number {
    return level === this.root.level ? 1 : this.starts[level + 1] - this.starts[level];
  }

  hash(tree: 'sent' | 'received', { level, index }: Place): string {
    return hashAt(this.nodes[tree], this.starts[level] + index);
  }

  /** The comparisons that find every changed leaf. */
  search(): Comparison[] {
    return this.load()
      .traceSearch(this.size)
      .map(({ place: { level, index }, equal }) => ({ level, index: Number(index), equal }));
  }

  /** The way from a received leaf to a root, through the sender's proof. */
  climb(leaf: number): Join[] {
    return this.load()
      .traceProof(this.size, leaf)
      .map(({ sibling: { level, index }, left, right, parent }) => ({
        sibling: { level, index: Number(index) },
        left: hexOf(left),
        right: hexOf(right),
        parent: hexOf(parent),
      }));
  }

  private load() {
    const { sent, received } = this.nodes;
    const input = engine().reserve(2 * sent.length, 'pieceSize');
    input.set(sent);
    input.set(received, sent.length);
    return engine().wasm;
  }
}
