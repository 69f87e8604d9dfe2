import glue from '../../generated/geohash_cover.mjs';
import compile from '../../generated/geohash_cover.wasm?compile';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  wrongType,
} from '../base/check.ts';
import { lazyEngine } from '../base/engine.ts';
import { geohashMessages } from './errors.ts';
import { polygonsIn, type Ring } from './geojson.ts';
import { MAX_PRECISION, MOST_HASHES, readHash, TEXT_SIZE } from './text.ts';
import type { GeoBox, GeoCircle, GeohashCoverOptions, GeoJsonArea } from './types.ts';

const engine = /* @__PURE__ */ lazyEngine(glue, compile, geohashMessages);

const DEFAULT_MAX_CELLS = 4_000_000;
// `LongEdges` in C++ numbers these from 1.
const LONG_EDGES = ['wrap', 'straight'] as const;
const SHAPES = 'a box { south, west, north, east }, a circle { lat, lon, radiusMeters } or GeoJSON polygons';

function addPolygon(rings: Ring[], longEdges: number): void {
  const module = engine();
  module.reserve(8 * rings.reduce((count, ring) => count + 1 + 2 * ring.length, 0), 'shape');
  const { doubles } = module;
  let at = module.input / 8;
  for (const ring of rings) doubles[at++] = ring.length;
  for (const ring of rings) {
    for (const position of ring) {
      doubles[at++] = position[1];
      doubles[at++] = position[0];
    }
  }
  module.wasm.addPolygon(rings.length, longEdges);
}

// A box or a feature may carry its centre. A centre alone is a circle that lacks its radius.
const isCircle = (shape: object): shape is GeoCircle =>
  'radiusMeters' in shape || ('lat' in shape && !('south' in shape || 'type' in shape));

/** Checks the shape, and returns what adds it to the cover. */
function readShape(shape: GeoBox | GeoCircle | GeoJsonArea, longEdges: number): () => void {
  if (typeof shape !== 'object' || shape === null) throw wrongType('shape', SHAPES, shape);
  if (isCircle(shape)) {
    const lat = checkNumber(shape.lat, 'shape.lat', -90, 90);
    const lon = checkNumber(shape.lon, 'shape.lon', -180, 180);
    const meters = checkNumber(shape.radiusMeters, 'shape.radiusMeters', 0, Number.MAX_SAFE_INTEGER);
    return () => engine().wasm.addCircle(lat, lon, meters);
  }
  if ('south' in shape) {
    const south = checkNumber(shape.south, 'shape.south', -90, 90);
    const west = checkNumber(shape.west, 'shape.west', -180, 180);
    const north = checkNumber(shape.north, 'shape.north', -90, 90);
    const east = checkNumber(shape.east, 'shape.east', -180, 180);
    return () => engine().wasm.addBox(south, west, north, east);
  }
  if (!('type' in shape)) throw wrongType('shape', SHAPES, shape);
  const polygons = polygonsIn(shape);
  return () => {
    for (const rings of polygons) addPolygon(rings, longEdges);
  };
}

function readCells(): string[] {
  const module = engine();
  const cells = new Array<string>(module.wasm.count());
  const { heap, output } = module;
  for (let done = 0; done < cells.length; ) {
    const end = output + module.wasm.read() * TEXT_SIZE;
    for (let at = output; at < end; at += TEXT_SIZE) cells[done++] = readHash(heap, at);
  }
  return cells;
}

/**
 * The cells that a box, a circle or GeoJSON polygons reach into, sorted. The shape includes its border, so the hash of
 * each of its points is in the list.
 *
 * @example geohashCover({ lat: 39.9, lon: 116.4, radiusMeters: 500 }, 6)
 */
export function geohashCover(
  shape: GeoBox | GeoCircle | GeoJsonArea,
  precision: number,
  options?: GeohashCoverOptions,
): string[] {
  const {
    insideOnly = false,
    merge = false,
    longEdges,
    maxCells = DEFAULT_MAX_CELLS,
  } = checkOptions(options, ['insideOnly', 'merge', 'longEdges', 'maxCells']);
  const addShape = readShape(
    shape,
    longEdges === undefined ? 0 : 1 + LONG_EDGES.indexOf(checkChoice(longEdges, 'longEdges', LONG_EDGES)),
  );
  const { wasm } = engine();
  wasm.start(
    checkInteger(precision, 'precision', 1, MAX_PRECISION),
    checkBoolean(insideOnly, 'insideOnly'),
    checkBoolean(merge, 'merge'),
    checkInteger(maxCells, 'maxCells', 1, MOST_HASHES),
  );
  try {
    addShape();
    return readCells();
  } finally {
    wasm.clear();
  }
}
