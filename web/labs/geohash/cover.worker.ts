import { geohash } from 'hashlab';
import { parseLines } from '#ui/parse/lists.ts';
import { serve } from '#ui/worker.ts';
import { type CoverRequest, coverShape } from './cover.ts';

const asGeoJson = (hashes: string) =>
  new Blob([JSON.stringify(geohash.toFeatureCollection(parseLines(hashes)))]);

export type CoverJob = typeof coverShape;
export type ExportJob = typeof asGeoJson;

// One worker does both, so that the wasm is bundled once.
serve((input: CoverRequest | string) => (typeof input === 'string' ? asGeoJson(input) : coverShape(input)));
