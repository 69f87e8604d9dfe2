import glue from '../../generated/simhash.mjs';
import compile from '../../generated/simhash.wasm?compile';
import { type Engine, lazyEngine } from '../base/engine.ts';
import { simhashMessages } from './errors.ts';

export const engine = /* @__PURE__ */ lazyEngine(glue, compile, simhashMessages);

// A leading U+FEFF is part of the string.
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });
let fingerprints: BigUint64Array = /* @__PURE__ */ new BigUint64Array();

export const readText = ({ heap }: Engine, address: number, length: number): string =>
  decoder.decode(heap.subarray(address, address + length));

/** The output area, as fingerprints. */
export function outputFingerprints(core: Engine): BigUint64Array {
  if (fingerprints.length === 0) fingerprints = new BigUint64Array(core.heap.buffer, core.output);
  return fingerprints;
}

/** The result of a hot call, which gives -1 where it has failed. */
export function orThrow(core: Engine, result: number): number {
  if (result < 0) throw core.takeError();
  return result;
}
