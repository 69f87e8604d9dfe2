// Streams files through their digests, and says how far it has come.
import { digests, hashStream } from 'hashlab';
import type { Report } from '#ui/worker.ts';

export interface Order {
  file: File;
  algorithms: string[];
}

export interface Reading {
  /** Hex, by algorithm. */
  hashes: Record<string, string | undefined>;
  failed?: boolean;
}

export interface Progress {
  bytes: number;
  ms: number;
  /** The readings since the last report, in the order of the orders. */
  readings: Reading[];
}

// Opening a small file takes longer than hashing it, so several are read at once.
const MOST_AT_ONCE = 16;
const BYTES_AT_ONCE = 1 << 23;
const REPORT_EVERY_MS = 200;

function* batchesOf(orders: Order[]): Generator<Order[]> {
  let batch: Order[] = [];
  let bytes = 0;
  for (const order of orders) {
    if (batch.length === MOST_AT_ONCE || (batch.length > 0 && bytes + order.file.size > BYTES_AT_ONCE)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(order);
    bytes += order.file.size;
  }
  yield batch;
}

export const totalSize = (items: readonly { file: File }[]): number =>
  items.reduce((sum, { file }) => sum + file.size, 0);

export async function hashFiles(orders: Order[], report: Report<Progress>): Promise<Progress> {
  const total = totalSize(orders);
  const start = performance.now();
  const readings: Reading[] = [];
  let bytes = 0;
  let reportedAt = start;
  const progress = () => {
    reportedAt = performance.now();
    return { bytes, ms: reportedAt - start, readings: readings.splice(0) };
  };

  async function read({ file, algorithms }: Order): Promise<Reading> {
    const chosen = digests.filter(({ algorithm }) => algorithms.includes(algorithm));
    let counted = 0;
    const onProgress = (done: number) => {
      bytes += done - counted;
      counted = done;
      if (performance.now() - reportedAt > REPORT_EVERY_MS) report(bytes / (total || 1), progress());
    };
    try {
      const hashes = await hashStream(file, chosen, { onProgress });
      return { hashes: Object.fromEntries(chosen.map(({ algorithm }, at) => [algorithm, hashes[at]])) };
    } catch {
      // The file was moved, changed or locked after it was chosen. The others can still be read.
      return { hashes: {}, failed: true };
    }
  }

  for (const batch of batchesOf(orders)) {
    const done = await Promise.all(batch.map(read));
    readings.push(...done);
  }
  return progress();
}
