import glue from '../../generated/simhash_lab.mjs';
import compile from '../../generated/simhash_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { lastTally, type SimHashScheme, vote, type WeightedFeature } from './vote.ts';

export { simhashMessages } from './errors.ts';
export { SCHEMES } from './vote.ts';

const labEngine = /* @__PURE__ */ lazyEngine(glue, compile);

export interface Votes {
  fingerprint: bigint;
  /** The weight for and against each bit, from the lowest bit up. */
  plus: number[];
  minus: number[];
}

/** The tally behind `simhash.ofFeatures`. With no weight there are no votes. */
export function countVotes(features: readonly WeightedFeature[], scheme: SimHashScheme): Votes {
  const fingerprint = vote(features, scheme === 'python');
  const tally = lastTally();
  const plus = [...tally.subarray(0, 64)];
  return { fingerprint, plus, minus: plus.map((weight) => tally[64] - weight) };
}

/** The distances of all pairs, and an order in which every threshold's clusters are stretches. */
export function survey(fingerprints: readonly bigint[]) {
  const core = labEngine();
  return core.wasm.survey(core.write(BigUint64Array.from(fingerprints), 'fingerprints'));
}

export type Survey = ReturnType<typeof survey>;
