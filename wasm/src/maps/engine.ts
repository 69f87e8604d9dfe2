import glue from '../../generated/maps.mjs';
import compile from '../../generated/maps.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { mapsMessages } from './errors.ts';

export const engine = /* @__PURE__ */ lazyEngine(glue, compile, mapsMessages);

/** The last operation's entry id, slot or table, which C++ left in the output area. */
export function outcome(field: 'id' | 'slot' | 'table'): number {
  const { words, output } = engine();
  return words[(output >>> 2) + (field === 'id' ? 0 : field === 'slot' ? 1 : 2)] | 0;
}
