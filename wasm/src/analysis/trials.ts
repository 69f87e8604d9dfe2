import glue from '../../generated/analysis_trials.mjs';
import compile from '../../generated/analysis_trials.wasm?compile';
import { lazyEngine } from '../base/engine.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile);

/** Counts of flips in `samples` tries: 64 rows of input bits, each with a column for every output bit. */
export function avalancheMatrix(algorithm: string, samples: number): Uint16Array {
  return engine().wasm.avalancheMatrix(algorithm, samples);
}

/** The first two numbers that, written after the prefix, give digests whose first `bits` bits agree. */
export function findCollision(algorithm: string, prefix: string, bits: number) {
  return engine().wasm.findCollision(algorithm, engine().write(prefix, 'prefix'), bits);
}
