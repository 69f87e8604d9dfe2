import fc from 'fast-check';
import { geohash, geohashCover } from 'hashlab';
import { expect, test } from 'vitest';
import { contains, metersBetween, modelCover, polygon, travel, WORLD } from './shapes.js';

// fc.double favours tiny values; these spread evenly, and still hit both ends.
const between = (min, max) =>
  fc.integer({ min: 0, max: 1e9 }).map((step) => min + (max - min) * (step / 1e9));
const shares = fc.array(fc.tuple(between(0, 1), between(0, 1)), { minLength: 40, maxLength: 40 });
const precisions = fc.integer({ min: 1, max: 12 });
const cellDegrees = (precision) => 180 / 2 ** Math.floor(2.5 * precision);
const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));
const wrapped = (lon) => (Math.abs(lon) > 180 ? lon - 360 * Math.sign(lon) : lon);

function expectCovered(cells, points, precision) {
  const cover = new Set(cells);
  expect(points.filter(({ lat, lon }) => !cover.has(geohash.encode(lat, lon, precision)))).toEqual([]);
}

// Vertices on half cells, so that edges often run along borders and through corners.
const latticeRing = (columns) =>
  fc.array(
    fc
      .tuple(fc.integer({ min: -columns, max: columns }), fc.integer({ min: -32, max: 32 }))
      .map(([x, y]) => [x * 5.625, y * 2.8125]),
    { minLength: 3, maxLength: 6 },
  );

test('a polygon gets exactly the cells of the model', () => {
  fc.assert(
    fc.property(
      fc.array(latticeRing(32), { minLength: 1, maxLength: 2 }),
      fc.boolean(),
      (rings, insideOnly) => {
        const shape = polygon(...rings);
        expect(geohashCover(shape, 2, { insideOnly, longEdges: 'straight' })).toEqual(
          modelCover(shape, insideOnly),
        );
      },
    ),
    { numRuns: 300 },
  );
});

test('a polygon turned half way round the world has its cover turned too', () => {
  const turn = (lon) => (lon >= 0 ? lon - 180 : lon + 180);
  fc.assert(
    fc.property(latticeRing(15), fc.boolean(), (ring, insideOnly) => {
      const expected = modelCover(polygon(ring), insideOnly)
        .map(geohash.decode)
        .map(({ lat, lon }) => geohash.encode(lat, turn(lon), 2));
      const turned = polygon(ring.map(([lon, lat]) => [turn(lon), lat]));
      // Longitude 180 is also -180, so a vertex there reaches into the last column too.
      fc.pre(insideOnly || !ring.some(([lon]) => lon === 0));
      const cover = geohashCover(turned, 2, { insideOnly, longEdges: 'wrap' });
      expect(cover).toEqual(expect.arrayContaining(expected));
      const extra = cover.filter((hash) => !expected.includes(hash));
      expect(extra.filter((hash) => insideOnly || geohash.bounds(hash).east !== 180)).toEqual([]);
    }),
  );
});

test('no point of a polygon is missed, at any precision', () => {
  const corners = fc.array(fc.tuple(between(-1, 1), between(-1, 1)), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(
      between(-90, 90),
      between(-180, 180),
      corners,
      precisions,
      shares,
      (lat, lon, offsets, precision, samples) => {
        const reach = Math.min(80, 20 * cellDegrees(precision));
        const place = ([x, y]) => [lon + x * reach, clamp(lat + y * reach, 90)];
        const ring = offsets.map(place);
        const inner = samples
          .map(([x, y]) => place([2 * x - 1, 2 * y - 1]))
          .filter(([x, y]) => contains(polygon(ring), y, x));
        const shape = polygon(ring.map(([x, y]) => [wrapped(x), y]));
        const points = [...ring, ...inner].map(([x, y]) => ({ lat: y, lon: wrapped(x) }));
        expectCovered(geohashCover(shape, precision, { longEdges: 'wrap' }), points, precision);
      },
    ),
    { numRuns: 400 },
  );
});

test('no point of a box is missed, at any precision', () => {
  fc.assert(
    fc.property(
      between(-90, 90),
      between(-180, 180),
      precisions,
      shares,
      (south, west, precision, [[x, y], ...samples]) => {
        const reach = Math.min(300, 30 * cellDegrees(precision));
        const at = ([across, up]) => ({
          lat: clamp(south + up * y * reach, 90),
          lon: wrapped(west + across * x * reach),
        });
        const { lat: north, lon: east } = at([1, 1]);
        const points = [[0, 0], [1, 1], ...samples].map(at);
        expectCovered(geohashCover({ south, west, north, east }, precision), points, precision);
      },
    ),
    { numRuns: 300 },
  );
});

test('no point of a circle is missed, on its rim or within, at any precision', () => {
  fc.assert(
    fc.property(
      between(-90, 90),
      between(-180, 180),
      between(0, 20),
      precisions,
      shares,
      (lat, lon, cells, precision, samples) => {
        const radiusMeters = Math.min(2e7, cells * cellDegrees(precision) * 111_000);
        // Round a pole, fine cells number in the billions.
        fc.pre(precision < 6 || Math.abs(lat) < 89);
        const points = samples.flatMap(([share, turn]) =>
          [share, 1].map((part) => travel({ lat, lon }, part * radiusMeters, 2 * Math.PI * turn)),
        );
        const cover = geohashCover({ lat, lon, radiusMeters }, precision);
        expectCovered(cover, radiusMeters > 0 ? points : [{ lat, lon }], precision);
      },
    ),
    { numRuns: 300 },
  );
});

test('a circle takes no cell that is clearly outside, and as inside only those that are', () => {
  const steps = [0, 0.25, 0.5, 0.75, 1];
  // The samples are at most this far from any point of the cell.
  const margin = 180_000;
  fc.assert(
    fc.property(between(-90, 90), between(-180, 180), between(0, 2e7), (lat, lon, radiusMeters) => {
      const [touched, inside] = [false, true].map(
        (insideOnly) => new Set(geohashCover({ lat, lon, radiusMeters }, 2, { insideOnly })),
      );
      const wrong = WORLD.filter((hash) => {
        const { south, west, north, east } = geohash.bounds(hash);
        const distances = steps.flatMap((y) =>
          steps.map((x) =>
            metersBetween({ lat, lon }, { lat: south + y * (north - south), lon: west + x * (east - west) }),
          ),
        );
        if (touched.has(hash) && Math.min(...distances) > radiusMeters + margin) return true;
        const farthest = Math.max(...distances);
        return inside.has(hash) ? farthest > radiusMeters : farthest < radiusMeters - margin;
      });
      expect(wrong).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test('merging keeps the same ground, leaves no full group, and is counted exactly', () => {
  const expand = (hash) => (hash.length === 3 ? [hash] : geohash.children(hash).flatMap(expand));
  fc.assert(
    fc.property(latticeRing(32), latticeRing(32), fc.boolean(), (first, second, insideOnly) => {
      const shape = {
        type: 'MultiPolygon',
        coordinates: [first, second].map((ring) => polygon(ring).coordinates),
      };
      const options = { insideOnly, longEdges: 'straight' };
      const merged = geohashCover(shape, 3, { ...options, merge: true });
      expect(merged.flatMap(expand).join()).toBe(geohashCover(shape, 3, options).join());
      const full = (hash, i) =>
        hash.length > 1 &&
        hash.endsWith('0') &&
        merged.slice(i, i + 32).join() === geohash.children(hash.slice(0, -1)).join();
      expect(merged.filter(full)).toEqual([]);
      expect(geohashCover(shape, 3, { ...options, merge: true, maxCells: merged.length || 1 })).toHaveLength(
        merged.length,
      );
    }),
    { numRuns: 40 },
  );
});
