import { geohash, geohashCover } from 'hashlab';
import { describe, expect, test } from 'vitest';
import { polygon, rectangle, WORLD } from './shapes.js';

const box = (south, west, north, east) => ({ south, west, north, east });
const WHOLE_WORLD = box(-90, -180, 90, 180);

describe('boxes', () => {
  test('cross the antimeridian when west is greater than east', () => {
    expect(geohashCover(box(10, 179, 11, -179), 2)).toEqual(['81', 'xc']);
    expect(geohashCover(box(-90, 1.5, 90, 1), 2)).toEqual(WORLD);
  });

  test('include their north and east borders, which the next cells own', () => {
    const { n, ne, e } = geohash.neighbors('wx4er');
    expect(geohashCover(geohash.bounds('wx4er'), 5)).toEqual(['wx4er', n, ne, e].sort());
    expect(geohashCover(geohash.bounds('wx4er'), 6, { insideOnly: true })).toEqual(geohash.children('wx4er'));
    expect(geohashCover(geohash.bounds('wx4er'), 12, { insideOnly: true, merge: true })).toEqual(['wx4er']);
  });

  test('may be a point or the world', () => {
    expect(geohashCover(box(0, 0, 0, 0), 12)).toEqual(['s00000000000']);
    expect(geohashCover(box(90, 180, 90, 180), 3)).toEqual(['zzz']);
    expect(geohashCover(box(1, 1, 1, 1), 3, { insideOnly: true })).toEqual([]);
    expect(geohashCover(WHOLE_WORLD, 12, { merge: true }).join('')).toBe('0123456789bcdefghjkmnpqrstuvwxyz');
  });
});

describe('circles', () => {
  test('at a pole take the whole top row', () => {
    expect(geohashCover({ lat: 90, lon: 0, radiusMeters: 0 }, 1).join('')).toBe('bcfguvyz');
    expect(geohashCover({ lat: -89.9, lon: 10, radiusMeters: 20_000 }, 1).join('')).toBe('0145hjnp');
  });

  test('may be a point, straddle the antimeridian or hold the world', () => {
    expect(geohashCover({ lat: 0, lon: 0, radiusMeters: 0 }, 4)).toEqual(['s000']);
    expect(geohashCover({ lat: 10.5, lon: 180, radiusMeters: 1000 }, 2)).toEqual(['81', 'xc']);
    expect(geohashCover({ lat: 5, lon: 5, radiusMeters: 3e7 }, 2, { insideOnly: true })).toEqual(WORLD);
  });
});

describe('polygons', () => {
  const wrap = { longEdges: 'wrap' };
  const parallel = (lat) => [0, 120, -120].map((lon) => [lon, lat]);

  test('leave out the cells inside a hole', () => {
    const holed = polygon(rectangle(-80, -80, 80, 80), rectangle(-1, -1, 46, 46));
    expect(geohashCover(holed, 1).join('')).toBe('4567defghjkmtuv');
  });

  test('come in features and collections, and overlap without repeats or gaps', () => {
    const [a, b] = [polygon(rectangle(0, 0, 20, 30)), polygon(rectangle(0, 10, 20, 40))];
    const features = [a, null, { type: 'GeometryCollection', geometries: [b] }].map((geometry) => ({
      type: 'Feature',
      geometry,
    }));
    const expected = geohashCover(box(0, 0, 20, 40), 3);
    expect(geohashCover({ type: 'FeatureCollection', features }, 3)).toEqual(expected);
    expect(geohashCover({ type: 'MultiPolygon', coordinates: [a.coordinates, b.coordinates] }, 3)).toEqual(
      expected,
    );
  });

  test('need longEdges for an edge over 180 degrees, but not for one of 180 or 360', () => {
    const strip = polygon(rectangle(10, 179, 11, -179));
    expect(() => geohashCover(strip, 2)).toRefuse('AMBIGUOUS_EDGE', 'shape');
    expect(geohashCover(strip, 2, wrap)).toEqual(['81', 'xc']);
    expect(geohashCover(strip, 2, { longEdges: 'straight' })).toEqual(
      geohashCover(box(10, -179, 11, 179), 2),
    );
    expect(geohashCover(polygon(rectangle(1, -90, 2, 90)), 2)).toEqual(geohashCover(box(1, -90, 2, 90), 2));
    for (const options of [undefined, wrap]) {
      expect(geohashCover(polygon(rectangle(-90, -180, 90, 180)), 2, options)).toEqual(WORLD);
    }
  });

  test('wrapped, may step from 180 to -180', () => {
    const ring = JSON.parse('[[170,1],[180,1],[-180,1],[-170,1],[-170,20],[-180,20],[180,20],[170,20]]');
    expect(geohashCover(polygon(ring), 3, wrap)).toEqual(geohashCover(box(1, 170, 20, -170), 3));
  });

  test('wrapped, keep a band whose corners are written twice', () => {
    const ring = rectangle(10, -180, 60, 180).flatMap((corner) => [corner, corner]);
    expect(geohashCover(polygon(ring), 2, wrap)).toEqual(geohashCover(box(10, -180, 60, 180), 2));
  });

  test('and boxes may carry their centre', () => {
    const centre = { lat: 1.5, lon: 1.5 };
    expect(geohashCover({ ...polygon(rectangle(1, 1, 2, 2)), ...centre }, 1)).toEqual(['s']);
    expect(geohashCover({ ...box(1, 1, 2, 2), ...centre }, 1)).toEqual(['s']);
  });

  test('that go round the world hold the nearer pole, or the band up to their hole', () => {
    const band = (south, north) => geohashCover(box(south, -180, north, 180), 2);
    expect(geohashCover(polygon(parallel(70)), 2, wrap)).toEqual(band(70, 90));
    expect(geohashCover(polygon(parallel(-70).reverse()), 2, wrap)).toEqual(band(-90, -70));
    expect(geohashCover(polygon(parallel(-10), parallel(70)), 2, wrap)).toEqual(band(-10, 70));
  });

  test('are exact one ulp from a border', () => {
    const below = 45 - 2 ** -47;
    expect(geohashCover(polygon(rectangle(1, 1, below, below)), 1)).toEqual(['s']);
    expect(geohashCover(polygon(rectangle(-1e-300, -1e-300, 0, 0)), 1)).toEqual(['7', 'e', 'k', 's']);
    // The long edge passes through the corner of v, or a hair below it.
    const triangle = (top) => polygon(JSON.parse(`[[40,40],[50,40],[40,${top}]]`));
    expect(geohashCover(triangle(50), 1)).toEqual(['s', 't', 'u', 'v']);
    expect(geohashCover(triangle(50 - 2 ** -47), 1)).toEqual(['s', 't', 'u']);
  });

  test('may have hundreds of thousands of vertices', () => {
    const side = Array.from({ length: 300_000 }, (_, i) => [i / 30_000, 0]);
    const shape = polygon([...side, ...rectangle(0, 0, 10, 10).slice(1)]);
    expect(geohashCover(shape, 4)).toEqual(geohashCover(box(0, 0, 10, 10), 4));
  });
});

describe('refusals', () => {
  test('an oversized cover is counted, not built', () => {
    const shapes = [WHOLE_WORLD, { lat: 1, lon: 1, radiusMeters: 1e6 }, polygon(rectangle(1, 1, 20, 20))];
    for (const shape of shapes)
      expect(() => geohashCover(shape, 12)).toRefuse('COVER_TOO_LARGE', 'precision');
    expect(() => geohashCover(box(1, 1, 20, 20), 12, { merge: true })).toRefuse(
      'COVER_TOO_LARGE',
      'precision',
    );
    expect(() => geohashCover(WHOLE_WORLD, 2, { maxCells: 1023 })).toRefuse('COVER_TOO_LARGE', 'precision');
    expect(geohashCover(WHOLE_WORLD, 2, { maxCells: 1024 })).toEqual(WORLD);
    expect(geohashCover(WHOLE_WORLD, 4)).toHaveLength(32 ** 4);
  });

  test('a long border with nothing inside ends too', () => {
    const sliver = polygon(rectangle(1, -80, 1, 80));
    expect(() => geohashCover(sliver, 12, { insideOnly: true })).toRefuse('COVER_TOO_INTRICATE', 'precision');
  });

  const square = polygon(rectangle(0, 0, 1, 1));
  const endless = { type: 'GeometryCollection', geometries: [] };
  endless.geometries.push(endless);

  test.each([
    [null, 'INVALID_TYPE', 'shape'],
    ['wx4er', 'INVALID_TYPE', 'shape'],
    [square.coordinates, 'INVALID_TYPE', 'shape'],
    [box(2, 0, 1, 1), 'BOX_UPSIDE_DOWN', 'shape.south'],
    [box(0, 0, 91, 1), 'OUT_OF_RANGE', 'shape.north'],
    [box(0, 0, 1), 'INVALID_TYPE', 'shape.east'],
    [{ lat: 0, lon: 0, radius: 5 }, 'INVALID_TYPE', 'shape.radiusMeters'],
    [{ lat: 0, lon: 0, radiusMeters: -1 }, 'OUT_OF_RANGE', 'shape.radiusMeters'],
    [{ lat: 0, lon: 0, radiusMeters: Number.NaN }, 'OUT_OF_RANGE', 'shape.radiusMeters'],
    [{ type: 'Point', coordinates: [0, 0] }, 'NOT_AN_AREA', 'shape'],
    [{ type: 'Polygon' }, 'INVALID_TYPE', 'shape.coordinates'],
    [{ type: 'Polygon', coordinates: [] }, 'NO_POLYGON', 'shape'],
    [{ type: 'Polygon', coordinates: [[]] }, 'OPEN_RING', 'shape.coordinates[0]'],
    [{ type: 'Polygon', coordinates: [rectangle(0, 0, 1, 1)] }, 'OPEN_RING', 'shape.coordinates[0]'],
    [{ type: 'Polygon', coordinates: square.coordinates[0] }, 'INVALID_TYPE', 'shape.coordinates[0][0]'],
    [polygon(rectangle(116, 39, 117, 40)), 'BAD_POSITION', 'shape.coordinates[0][0]'],
    [polygon(rectangle(0, 0, 1, '1')), 'BAD_POSITION', 'shape.coordinates[0][1]'],
    [endless, 'TOO_LARGE', `shape${'.geometries[0]'.repeat(17)}`],
  ])('a bad shape, %#', (shape, code, argument) => {
    expect(() => geohashCover(shape, 3)).toRefuse(code, argument);
    expect(geohashCover(square, 1)).toEqual(['s']);
  });

  test('bad precisions and options', () => {
    expect(() => geohashCover(square, 0)).toRefuse('OUT_OF_RANGE', 'precision');
    expect(() => geohashCover(square, 3, { inside: true })).toRefuse('UNKNOWN_OPTION', 'inside');
    expect(() => geohashCover(square, 3, { merge: 1 })).toRefuse('INVALID_TYPE', 'merge');
    expect(() => geohashCover(square, 3, { longEdges: 'east' })).toRefuse('INVALID_CHOICE', 'longEdges');
    expect(() => geohashCover(square, 3, { maxCells: 1e9 })).toRefuse('OUT_OF_RANGE', 'maxCells');
  });
});
