import { forEachBatch } from '../base/batch.ts';
import { checkList, checkString, checkUint64 } from '../base/check.ts';
import { baseError, createError, renamed } from '../base/errors.ts';
import { engine, orThrow, outputFingerprints, readText } from './engine.ts';
import { simhashMessages } from './errors.ts';
import { isPython, lastTally, type SimHashOptions, vote, type WeightedFeature } from './vote.ts';

/** Fingerprints of 64 bits that differ in few bits where the texts differ little. */
export interface SimHash {
  /** The text's fingerprint. By default, case, width, punctuation and spacing make no difference. */
  (text: string, options?: SimHashOptions): bigint;
  /** The fingerprint of each text. */
  many(texts: Iterable<string>, options?: SimHashOptions): bigint[];
  /** The fingerprint of your own features, such as keywords with TF-IDF weights. They are hashed as they are. */
  ofFeatures(features: Iterable<WeightedFeature>, options?: SimHashOptions): bigint;
  /** The text's features and weights. `ofFeatures` turns them into its fingerprint. */
  features(text: string, options?: SimHashOptions): [feature: string, weight: number][];
}

const MAX_TEXT_LENGTH = 100_000_000;

function checkText(text: string, argument: string): string {
  const { length } = checkString(text, argument);
  if (length > MAX_TEXT_LENGTH) throw baseError('TOO_LARGE', argument, MAX_TEXT_LENGTH, length);
  return text;
}

function ofText(text: string, options?: SimHashOptions): bigint {
  const python = isPython(options);
  const core = engine();
  const length = core.write(checkText(text, 'text'), 'text');
  core.words[core.lengths >>> 2] = length;
  if (core.wasm.fingerprintBatch(1, python) === 0) throw core.takeError();
  return outputFingerprints(core)[0];
}

function many(texts: Iterable<string>, options?: SimHashOptions): bigint[] {
  const python = isPython(options);
  const list = checkList(texts, 'texts');
  const suspect = list.findIndex((text) => typeof text !== 'string' || text.length > MAX_TEXT_LENGTH);
  if (suspect >= 0) checkText(list[suspect], `texts[${suspect}]`);
  const core = engine();
  const fingerprints: bigint[] = [];
  forEachBatch(core, list, 'texts', (count, first) => {
    const done = core.wasm.fingerprintBatch(count, python);
    if (done < count) throw renamed(core.takeError(), `texts[${first + done}]`);
    const written = outputFingerprints(core);
    for (let i = 0; i < count; i++) fingerprints.push(written[i]);
  });
  return fingerprints;
}

function features(text: string, options?: SimHashOptions): [string, number][] {
  const python = isPython(options);
  const core = engine();
  const count = orThrow(core, core.wasm.listFeatures(core.write(checkText(text, 'text'), 'text'), python));
  const [address, size, weights] = core.words.subarray(core.output >>> 2);
  const { doubles } = core;
  return readText(core, address, size)
    .split(' ', count)
    .map((feature, i) => [feature, doubles[(weights >>> 3) + i]]);
}

function ofFeatures(pairs: Iterable<WeightedFeature>, options?: SimHashOptions): bigint {
  const python = isPython(options);
  const fingerprint = vote(pairs, python);
  // With no weight at all, Python's package gives 0.
  if (fingerprint === 0n && !python && lastTally()[64] === 0)
    throw createError(simhashMessages, 'NO_WEIGHT', 'features');
  return fingerprint;
}

/** A text's 64-bit SimHash. Near-duplicates of 1,000 characters usually lie within a `hammingDistance` of 3. */
export const simhash: SimHash = /* @__PURE__ */ Object.assign(ofText, { many, ofFeatures, features });

/** The number of bits in which two fingerprints differ, from 0 to 64. */
export function hammingDistance(a: bigint, b: bigint): number {
  return engine().wasm.hammingDistance(checkUint64(a, 'a'), checkUint64(b, 'b'));
}
