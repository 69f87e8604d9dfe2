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
const TURN_MS = 5;
const TURNS = 3;

/** The time is the best turn's. The comparisons come from a fixed number of look-ups, the same on every device. */
function measure(lookups: number, run: (lookups: number) => number): LookupCost {
  const cost = { comparisons: 0, ms: Number.POSITIVE_INFINITY };
  for (let turn = 0; turn < TURNS; turn++) {
    const start = performance.now();
    let rounds = 0;
    for (; rounds === 0 || performance.now() - start < TURN_MS; rounds++)
      cost.comparisons = run(lookups) / lookups;
    cost.ms = Math.min(cost.ms, (performance.now() - start) / (rounds * lookups));
  }
  return cost;
}

/** Crawls up to each of the rising numbers of URLs, and times look-ups there. */
export function* raceLookups(sizes: readonly number[]): Generator<CrawlPoint> {
  const { wasm } = engine();
  const crawler = wasm.createCrawler(Math.max(...sizes));
  const measureAt = (urls: number): CrawlPoint => {
    wasm.crawlTo(crawler, urls);
    return {
      urls,
      array: measure(4, (lookups) => wasm.scanArray(crawler, lookups)),
      table: measure(10_000, (lookups) => wasm.askTable(crawler, lookups)),
    };
  };
  try {
    // The first runs are slow, until the engine has optimised the code.
    measureAt(sizes[0]);
    for (const urls of sizes) yield measureAt(urls);
  } finally {
    wasm.freeCrawler(crawler);
  }
}
