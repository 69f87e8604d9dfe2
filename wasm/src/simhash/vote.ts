import { forEachBatch } from '../base/batch.ts';
import { checkChoice, checkList, checkNumber, checkOptions, checkString, wrongType } from '../base/check.ts';
import { engine } from './engine.ts';

/** `'v1'` is hashlab's own scheme; `'python'` is that of the Python package simhash 2.1. Neither will ever change. */
export type SimHashScheme = 'v1' | 'python';

/** The options of `simhash` and of its other forms. */
export interface SimHashOptions {
  /** How features are found, weighted and hashed. Compare only fingerprints of one scheme. Default `'v1'`. */
  scheme?: SimHashScheme;
}

/** A feature, and a weight from 0 to `Number.MAX_SAFE_INTEGER` that need not be whole. */
export type WeightedFeature = readonly [feature: string, weight: number];

export const SCHEMES: readonly SimHashScheme[] = ['v1', 'python'];

export function isPython(options: SimHashOptions | undefined): boolean {
  const { scheme = 'v1' } = checkOptions(options, ['scheme']);
  return checkChoice(scheme, 'scheme', SCHEMES) === 'python';
}

/** The tally of the last vote: each bit's weight in favour, from the lowest bit up, then the total weight. */
export function lastTally(): Float64Array {
  const core = engine();
  return core.doubles.subarray(core.output >>> 3, (core.output >>> 3) + 65);
}

export function vote(features: Iterable<WeightedFeature>, python: boolean): bigint {
  const pairs = checkList(features, 'features');
  const names: string[] = [];
  const weights: number[] = [];
  for (let i = 0; i < pairs.length; i++) {
    const pair = pairs[i];
    if (!Array.isArray(pair) || pair.length !== 2)
      throw wrongType(`features[${i}]`, '[feature, weight]', pair);
    const name = pair[0];
    const weight = pair[1];
    // Naming the argument costs more than the vote, so only a suspect is named.
    if (typeof name !== 'string' || typeof weight !== 'number' || !(weight >= 0 && weight < 2 ** 53)) {
      checkString(name, `features[${i}][0]`);
      checkNumber(weight, `features[${i}][1]`, 0, Number.MAX_SAFE_INTEGER);
    }
    names.push(name);
    weights.push(weight);
  }
  const core = engine();
  core.wasm.startVote(python);
  forEachBatch(core, names, 'features', (count, first) => {
    core.doubles.set(weights.slice(first, first + count), core.output >>> 3);
    core.wasm.addVotes(count);
  });
  return BigInt.asUintN(64, core.wasm.finishVote());
}
