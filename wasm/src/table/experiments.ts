// Experiments and exercises for the labs, in a module that the package leaves out.
import glue from '../../generated/table_lab.mjs';
import compile from '../../generated/table_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { tableMessages } from './errors.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile, tableMessages);
type Wasm = ReturnType<typeof engine>['wasm'];

export type Exercise = ReturnType<Wasm['makeExercise']>;
export type LoadPoint = ReturnType<Wasm['probesByLoad']>[number];
export type Spread = ReturnType<Wasm['spreadUrls']>;

export const makeExercise: Wasm['makeExercise'] = (seed) => engine().wasm.makeExercise(seed);
export const probesByLoad: Wasm['probesByLoad'] = (...values) => engine().wasm.probesByLoad(...values);
export const spreadUrls: Wasm['spreadUrls'] = (...values) => engine().wasm.spreadUrls(...values);

/** The average of one look-up. */
export interface LookupCost {
  comparisons: number;
  ms: number;
}

export interface CrawlPoint {
  urls: number;
  array: LookupCost;
  table: LookupCost;
}

// Browsers coarsen their clocks, to as much as a millisecond.
const MIN_TIMED_MS = 15;

/** The comparisons come from a fixed number of look-ups, so that they are the same on every device. */
function measure(lookups: number, run: (lookups: number) => number): LookupCost {
  const start = performance.now();
  let comparisons = 0;
  let rounds = 0;
  do {
    comparisons = run(lookups) / lookups;
    rounds++;
  } while (performance.now() - start < MIN_TIMED_MS);
  return { comparisons, ms: (performance.now() - start) / (rounds * lookups) };
}

/** Crawls up to each of the rising numbers of URLs, and times look-ups there. */
export function* raceLookups(sizes: readonly number[]): Generator<CrawlPoint> {
  const { wasm } = engine();
  const crawler = wasm.createCrawler(Math.max(...sizes));
  try {
    for (const urls of sizes) {
      wasm.crawlTo(crawler, urls);
      yield {
        urls,
        array: measure(4, (lookups) => wasm.scanArray(crawler, lookups)),
        table: measure(20_000, (lookups) => wasm.askTable(crawler, lookups)),
      };
    }
  } finally {
    wasm.freeCrawler(crawler);
  }
}
