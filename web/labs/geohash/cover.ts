// Reads pasted or dropped GeoJSON, and covers it. It runs in a worker.
import { type GeoBox, type GeohashCoverOptions, type GeoJsonArea, geohash, geohashCover } from 'hashlab';
import { createError } from '#lab/base';
import { MAX_PRECISION, polygonsIn, type Ring } from '#lab/geohash';
import { wrapLongitude } from './coordinates.ts';
import { labMessages } from './errors.ts';
import { boxAround, type Outline, outlineOf, unwrapRing } from './outline.ts';

const AUTOMATIC_CELLS = 2000;
const DRAWN_CELLS = 3000;
const DRAWN_VERTICES = 10_000;
const DRAWN_RINGS = 300;

export interface CoverRequest {
  text: string;
  /** Absent for the finest that is quick to draw. */
  precision?: number;
  options: GeohashCoverOptions;
}

export interface CoverResult {
  request: Required<CoverRequest>;
  count: number;
  /** One a line. */
  hashes: string;
  /** The cover itself or, where that is too large to draw, a coarser one. */
  drawn: { precision: number; cells: (GeoBox & { hash: string })[] };
  outline: Outline[];
  box: GeoBox;
}

function parseShape(text: string): GeoJsonArea {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw createError(labMessages, 'NOT_JSON', 'shape', (error as Error).message);
  }
}

function finestPrecision(shape: GeoJsonArea, { longEdges }: GeohashCoverOptions, maxCells: number): number {
  let precision = 1;
  // One letter more makes at most 32 times the cells, so no trial is large.
  while (precision < MAX_PRECISION && geohashCover(shape, precision + 1, { longEdges }).length <= maxCells) {
    precision++;
  }
  return precision;
}

/** The longest rings, thinned until they are quick to draw. */
function thinned(rings: Ring[], { longEdges }: GeohashCoverOptions): Ring[] {
  const longest = rings.toSorted((a, b) => b.length - a.length).slice(0, DRAWN_RINGS);
  const stride = Math.ceil(longest.reduce((count, ring) => count + ring.length, 0) / DRAWN_VERTICES);
  return longest
    .map((ring) => (longEdges === 'wrap' ? unwrapRing(ring) : ring))
    .map((ring) =>
      ring.filter((_, i) => i % Math.min(stride, ring.length >> 2) === 0 || i === ring.length - 1),
    );
}

/** Centred on Greenwich or on the antimeridian, whichever is narrower. */
function frameFor(outline: Ring[]): GeoBox {
  const turned = outline.flatMap((ring) => {
    const { west, east } = boxAround(ring);
    const middle = (west + east) / 2;
    return ring.map(([lon, lat]) => [lon + wrapLongitude(middle, 180) - middle, lat]);
  });
  const [plain, pacific] = [outline.flat(), turned].map(boxAround);
  return pacific.east - pacific.west < plain.east - plain.west - 1 ? pacific : plain;
}

export function coverShape({ text, options, ...wanted }: CoverRequest): CoverResult {
  const shape = parseShape(text);
  const precision = wanted.precision ?? finestPrecision(shape, options, AUTOMATIC_CELLS);
  const cells = geohashCover(shape, precision, options);
  const drawnPrecision =
    cells.length > DRAWN_CELLS ? finestPrecision(shape, options, DRAWN_CELLS) : precision;
  const drawn = drawnPrecision === precision ? cells : geohashCover(shape, drawnPrecision, options);
  const outline = thinned(polygonsIn(shape).flat(), options);
  return {
    request: { text, precision, options },
    count: cells.length,
    hashes: cells.map((hash) => `${hash}\n`).join(''),
    drawn: { precision: drawnPrecision, cells: drawn.map((hash) => ({ hash, ...geohash.bounds(hash) })) },
    outline: outline.map(outlineOf),
    box: frameFor(outline),
  };
}
