import glue from '../../generated/geohash.mjs';
import compile from '../../generated/geohash.wasm?compile';
import { checkInteger, checkList, checkNumber, checkString, classOf, wrongType } from '../base/check.ts';
import { lazyEngine } from '../base/engine.ts';
import { baseError, createError, HashlabError, renamed } from '../base/errors.ts';
import { geohashMessages } from './errors.ts';
import { MAX_PRECISION, MOST_HASHES, readHash, TEXT_SIZE } from './text.ts';
import type { GeoBox, GeohashFeature, GeohashFeatureCollection, GeohashNeighbors, LatLon } from './types.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile, geohashMessages);

/** The module's functions and its output area. These calls never allocate, so the views stay valid. */
function start() {
  const { wasm, heap, output } = engine();
  const { encode, decode, bounds, size, neighbors, parent, children } = wasm;
  return {
    ...{ encode, decode, bounds, size, neighbors, parent, children },
    texts: heap.subarray(output),
    units: new Uint32Array(heap.buffer, output, MAX_PRECISION),
    doubles: new Float64Array(heap.buffer, output, 4),
  };
}

let started: ReturnType<typeof start> | undefined;
const kernel = () => {
  started ??= start();
  return started;
};

/** Puts the hash where the module reads it, and returns its length. */
function send(units: Uint32Array, hash: string): number {
  const { length } = checkString(hash, 'hash');
  for (let i = 0; i < length && i < MAX_PRECISION; i++) units[i] = hash.charCodeAt(i);
  return length;
}

function accept(valid: number): void {
  if (valid === 0) throw engine().takeError();
}

/** The same refusal, about one item of a list. */
function atItem(error: unknown, lists: Record<string, string>, index: number): unknown {
  if (!(error instanceof HashlabError)) return error;
  return renamed(error, `${lists[error.argument]}[${index}]`);
}

function checkLength<List extends ArrayLike<unknown>>(list: List, argument: string): List {
  if (list.length > MOST_HASHES) throw baseError('TOO_LARGE', argument, MOST_HASHES, list.length);
  return list;
}

function checkDegrees(list: ArrayLike<number>, argument: string): void {
  if (!Array.isArray(list) && !(ArrayBuffer.isView(list) && classOf(list) !== 'DataView')) {
    throw wrongType(argument, 'an array or a typed array of numbers', list);
  }
  checkLength(list, argument);
}

function encode(lat: number, lon: number, precision: number): string {
  const module = kernel();
  module.encode(
    checkNumber(lat, 'lat', -90, 90),
    checkNumber(lon, 'lon', -180, 180),
    checkInteger(precision, 'precision', 1, MAX_PRECISION),
  );
  return readHash(module.texts, 0);
}

function decode(hash: string): LatLon {
  const { decode, units, doubles } = kernel();
  accept(decode(send(units, hash)));
  return { lat: doubles[0], lon: doubles[1] };
}

function bounds(hash: string): GeoBox {
  const { bounds, units, doubles } = kernel();
  accept(bounds(send(units, hash)));
  return { south: doubles[0], west: doubles[1], north: doubles[2], east: doubles[3] };
}

function size(hash: string): { widthMeters: number; heightMeters: number } {
  const { size, units, doubles } = kernel();
  accept(size(send(units, hash)));
  return { widthMeters: doubles[0], heightMeters: doubles[1] };
}

function neighbors(hash: string): GeohashNeighbors {
  const { neighbors, units, texts } = kernel();
  accept(neighbors(send(units, hash)));
  return {
    n: readHash(texts, 0) || null,
    ne: readHash(texts, TEXT_SIZE) || null,
    e: readHash(texts, 2 * TEXT_SIZE),
    se: readHash(texts, 3 * TEXT_SIZE) || null,
    s: readHash(texts, 4 * TEXT_SIZE) || null,
    sw: readHash(texts, 5 * TEXT_SIZE) || null,
    w: readHash(texts, 6 * TEXT_SIZE),
    nw: readHash(texts, 7 * TEXT_SIZE) || null,
  };
}

function parent(hash: string): string | null {
  const { parent, units, texts } = kernel();
  accept(parent(send(units, hash)));
  return readHash(texts, 0) || null;
}

function children(hash: string): string[] {
  const { children, units, texts } = kernel();
  accept(children(send(units, hash)));
  const cells = new Array<string>(hash.length < MAX_PRECISION ? 32 : 0);
  for (let i = 0; i < cells.length; i++) cells[i] = readHash(texts, i * TEXT_SIZE);
  return cells;
}

function encodeMany(lats: ArrayLike<number>, lons: ArrayLike<number>, precision: number): string[] {
  checkDegrees(lats, 'lats');
  checkDegrees(lons, 'lons');
  checkInteger(precision, 'precision', 1, MAX_PRECISION);
  if (lats.length !== lons.length) {
    throw createError(geohashMessages, 'LENGTHS_DIFFER', 'lons', lats.length, lons.length);
  }
  const hashes = new Array<string>(lats.length);
  let i = 0;
  try {
    for (; i < hashes.length; i++) hashes[i] = encode(lats[i], lons[i], precision);
  } catch (error) {
    throw atItem(error, { lat: 'lats', lon: 'lons' }, i);
  }
  return hashes;
}

function forEachHash(hashes: readonly string[], visit: (hash: string, index: number) => void): void {
  let i = 0;
  try {
    for (; i < hashes.length; i++) visit(hashes[i], i);
  } catch (error) {
    throw atItem(error, { hash: 'hashes' }, i);
  }
}

function decodeMany(hashes: Iterable<string>): { lats: Float64Array; lons: Float64Array } {
  const list = checkLength(checkList(hashes, 'hashes'), 'hashes');
  const lats = new Float64Array(list.length);
  const lons = new Float64Array(list.length);
  forEachHash(list, (hash, i) => {
    ({ lat: lats[i], lon: lons[i] } = decode(hash));
  });
  return { lats, lons };
}

function toFeature(hash: string): GeohashFeature {
  const { south, west, north, east } = bounds(hash);
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
  const geometry = { type: 'Polygon' as const, coordinates: [ring] };
  return { type: 'Feature', properties: { geohash: hash.toLowerCase() }, geometry };
}

function toFeatureCollection(hashes: Iterable<string>): GeohashFeatureCollection {
  const features: GeohashFeature[] = [];
  forEachHash(checkList(hashes, 'hashes'), (hash) => features.push(toFeature(hash)));
  return { type: 'FeatureCollection', features };
}

/** Geohashes of 1 to 12 letters, as PostGIS makes them. Either case goes in; lower case comes out. */
export const geohash = {
  /** The cell that holds a point. A point on a border belongs to the cell north or east of it. */
  encode,
  /** The exact centre of a cell. */
  decode,
  /** The exact edges of a cell, in degrees. */
  bounds,
  /** The size of a cell on the ground. Its width is measured through its centre. */
  size,
  /** The eight cells around a cell. They wrap at the antimeridian, and are null past a pole. */
  neighbors,
  /** The cell one letter shorter that holds this one; null for a hash of one letter. */
  parent,
  /** The 32 cells one letter longer, in order; none for a hash of 12 letters. */
  children,
  /** Encodes each pair of `lats[i]` and `lons[i]`, from typed or plain arrays. */
  encodeMany,
  /** The centres of many cells, as two typed arrays. */
  decodeMany,
  /** A cell as a GeoJSON polygon feature, with its hash as the property `geohash`. */
  toFeature,
  /** Cells as a GeoJSON feature collection. */
  toFeatureCollection,
};
