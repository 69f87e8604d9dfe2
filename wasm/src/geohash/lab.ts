import glue from '../../generated/geohash_lab.mjs';
import compile from '../../generated/geohash_lab.wasm?compile';
import { lazyEngine } from '../base/engine.ts';
import { geohashMessages } from './errors.ts';

export { polygonsIn, type Ring } from './geojson.ts';
export { MAX_PRECISION } from './text.ts';
export { geohashMessages };

const engine = /* @__PURE__ */ lazyEngine(glue, compile, geohashMessages);
type Wasm = ReturnType<typeof engine>['wasm'];

export type Letter = ReturnType<Wasm['explain']>[number];
export type Halving = Letter['halvings'][number];
export type TownAnswers = ReturnType<Wasm['searchTown']>;
export type TownSearch = TownAnswers['own'];

/** The five halvings behind each letter of a hash. */
export const explainGeohash = (hash: string): Letter[] => engine().wasm.explain(hash);

/** Searches a seeded town in three ways: one cell, nine cells and every row. */
export const searchTown = (question: Parameters<Wasm['searchTown']>[0]): TownAnswers =>
  engine().wasm.searchTown(question);
