import { baseError } from '#lab/base';
import { SCHEMES } from '#lab/simhash';
import { parseChoice, parseInteger } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import { both, type Comparison, compare, hasBit, type Input, type Pair } from './compare.ts';
import { LIBRARY } from './samples.ts';
import { parseWeights } from './weights.ts';
import type { Words } from './words.ts';

export const defaults = {
  a: LIBRARY.text,
  b: LIBRARY.edited,
  threshold: '3',
  weights: '',
  scheme: 'v1',
  bit: '',
};
export type State = typeof defaults;

export interface Model extends Input, Comparison {
  threshold: number;
  /** The bits in which the fingerprints differ, from the highest down. */
  flips: number[];
  /** The bit whose arithmetic is spelled out. */
  bit: number;
}

export const MAX_THRESHOLD = 32;
/** With fewer features, one changed word alone moves the fingerprint by about five bits. */
export const FEW_FEATURES = 30;
const MAX_LENGTH = 1_000_000;
const QUICK_LENGTH = 4000;

/** In the order that they are written. */
export const BITS = Array.from({ length: 64 }, (_, column) => 63 - column);

export function computeModel(state: State, job: Job, t: Words): Model | Promise<Model> {
  for (const field of ['a', 'b'] as const) {
    if (state[field].length > MAX_LENGTH)
      throw baseError('TOO_LARGE', field, MAX_LENGTH, state[field].length);
  }
  const scheme = parseChoice(state.scheme, 'scheme', SCHEMES);
  const threshold = parseInteger(state.threshold, 'threshold', 0, MAX_THRESHOLD);
  const chosenBit = state.bit.trim() === '' ? undefined : parseInteger(state.bit, 'bit', 0, 63);
  const input: Input = { texts: [state.a, state.b], scheme, edits: parseWeights(state.weights, scheme, t) };
  const finish = (comparison: Comparison): Model => {
    const [a, b] = comparison.votes;
    const flips = BITS.filter((bit) => hasBit(a.fingerprint ^ b.fingerprint, bit));
    return { ...input, ...comparison, threshold, flips, bit: chosenBit ?? flips[0] ?? 63 };
  };
  if (state.a.length + state.b.length <= QUICK_LENGTH) return finish(compare(input));
  return job.inWorker<typeof compare>(() => import('./compare.worker.ts?worker&inline'), input).then(finish);
}

/** Each bit's sum once the first `count` ballots are in. */
export const sumsAfter = ({ ballots }: Model, count: number): Pair<number[]> =>
  both((side) =>
    BITS.map((_, bit) => ballots.slice(0, count).reduce((sum, { adds }) => sum + adds[side][bit], 0)),
  );

/** The ballots, then a step that takes the signs, then one that compares. */
export const stepCount = ({ ballots }: Model): number => ballots.length + 2;
