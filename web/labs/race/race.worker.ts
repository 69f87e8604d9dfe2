import { type Digest, digests } from 'hashlab';
import { webDigest } from '#lab/base';
import { type Report, serve } from '#ui/worker.ts';

export type Way = 'single' | 'batch' | 'platform';
/** Bytes a second. WebCrypto has no entry where it lacks the digest. */
export type Rates = Partial<Record<Way, number>>;

const TURNS = 3;
const TURN_MS = 30;

function waysOf(digest: Digest, messages: Uint8Array<ArrayBuffer>[]): [Way, () => unknown][] {
  const platform = webDigest(digest.algorithm);
  const ways: [Way, () => unknown][] = [
    ['single', () => messages.map((message) => digest(message))],
    ['batch', () => digest.many(messages)],
  ];
  return platform ? [...ways, ['platform', () => Promise.all(messages.map(platform))]] : ways;
}

async function callsPerSecond(call: () => unknown): Promise<number> {
  const start = performance.now();
  let calls = 0;
  do {
    await call();
    calls++;
  } while (performance.now() - start < TURN_MS);
  return (1000 * calls) / (performance.now() - start);
}

async function job({ algorithms, size }: { algorithms: string[]; size: number }, report: Report) {
  const count = Math.max(16, Math.min(1024, 2 ** 20 / size)) & ~15;
  const messages = Array.from({ length: count }, (_, index) => new Uint8Array(size).fill(index));
  const results: Rates[] = [];
  for (const algorithm of algorithms) {
    const rates: Rates = {};
    for (const [way, call] of waysOf(
      digests.find((digest) => digest.algorithm === algorithm) as Digest,
      messages,
    )) {
      // The first turn lets the engine optimise the code.
      await callsPerSecond(call);
      const turns: number[] = [];
      while (turns.length < TURNS) turns.push(await callsPerSecond(call));
      rates[way] = turns.sort((a, b) => a - b)[TURNS >> 1] * count * size;
    }
    results.push(rates);
    report(results.length / algorithms.length);
  }
  return results;
}

export type RaceJob = typeof job;
serve(job);
