import fc from 'fast-check';
import { geohash } from 'hashlab';
import { describe, expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

const LETTERS = '0123456789bcdefghjkmnpqrstuvwxyz';
const degrees = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const anyHash = (maxLength = 12) => fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 1, maxLength });

describe('recorded PostGIS answers', () => {
  test('encode', () => {
    for (const { lat, lon, length, geohash: expected } of referenceCases('geohash_encode')) {
      const encode = () => geohash.encode(lat, lon, length);
      if (expected.startsWith('error')) expect(encode).toRefuse('OUT_OF_RANGE', lat > 90 ? 'lat' : 'lon');
      else expect(encode(), `${lat}, ${lon}`).toBe(expected);
    }
  });

  test('bounds, centres and neighbours', () => {
    for (const cell of referenceCases('geohash_cells')) {
      const [south, west, north, east] = cell.south_west_north_east;
      const [lat, lon] = cell.centre_lat_lon;
      const [n, e, s, w] = cell.perl_adjacent_n_e_s_w;
      const around = geohash.neighbors(cell.geohash);
      expect(geohash.bounds(cell.geohash)).toEqual({ south, west, north, east });
      expect(geohash.decode(cell.geohash)).toEqual({ lat, lon });
      expect(Object.values(around).filter(Boolean).sort()).toEqual(cell.neighbours_unordered);
      // Perl wraps over the poles too.
      expect(around).toMatchObject({ n: north === 90 ? null : n, e, s: south === -90 ? null : s, w });
    }
  });
});

test('the corners of the world, either case, and the antimeridian', () => {
  expect(geohash.encode(0, 0, 5)).toBe('s0000');
  expect(geohash.encode(90, 180, 5)).toBe('zzzzz');
  expect(geohash.decode('EZS42')).toEqual(geohash.decode('ezs42'));
  expect(geohash.neighbors('XZRBX').e).toBe('8p208');
  expect(geohash.neighbors('u')).toEqual({
    n: null,
    ne: null,
    e: 'v',
    se: 't',
    s: 's',
    sw: 'e',
    w: 'g',
    nw: null,
  });
});

test('a point lies in its cell, which owns its south and west edges', () => {
  fc.assert(
    fc.property(degrees(90), degrees(180), fc.integer({ min: 1, max: 12 }), (lat, lon, precision) => {
      const hash = geohash.encode(lat, lon, precision);
      const { south, west, north, east } = geohash.bounds(hash);
      expect(hash).toHaveLength(precision);
      expect(south <= lat && (lat < north || lat === 90)).toBe(true);
      expect(west <= lon && (lon < east || lon === 180)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('each neighbour lies one cell away in its direction', () => {
  fc.assert(
    fc.property(anyHash(), (hash) => {
      const { south, west, north, east } = geohash.bounds(hash);
      const centre = geohash.decode(hash);
      for (const [direction, cell] of Object.entries(geohash.neighbors(hash))) {
        const lat = centre.lat + (north - south) * (direction.includes('n') - direction.includes('s'));
        const lon = centre.lon + (east - west) * (direction.includes('e') - direction.includes('w'));
        const wrapped = ((lon + 540) % 360) - 180;
        expect(cell).toBe(Math.abs(lat) > 90 ? null : geohash.encode(lat, wrapped, hash.length));
      }
    }),
  );
});

test('parents drop a letter and children add one', () => {
  fc.assert(
    fc.property(anyHash(), (hash) => {
      expect(geohash.parent(hash.toUpperCase())).toBe(hash.slice(0, -1) || null);
      expect(geohash.children(hash)).toEqual(
        hash.length < 12 ? [...LETTERS].map((letter) => hash + letter) : [],
      );
    }),
  );
  expect(geohash.children('wx4erwx4erwx')).toEqual([]);
});

test('a size is the arc on the mean sphere', () => {
  const degree = (6_371_008.8 * Math.PI) / 180;
  expect(geohash.size('s').heightMeters).toBeCloseTo(45 * degree, 6);
  expect(geohash.size('s').widthMeters).toBeCloseTo(45 * degree * Math.cos(Math.PI / 8), 6);
});

test('batches take typed and plain arrays', () => {
  const hashes = ['u4pru', 'ezs42', 's0000'];
  expect(geohash.encodeMany(Float64Array.of(57.64911, 42.6, 0), [10.40744, -5.6, 0], 5)).toEqual(hashes);
  expect(geohash.encodeMany(Float32Array.of(42.6), Int16Array.of(-6), 2)).toEqual(['ez']);
  expect(geohash.encodeMany([], [], 5)).toEqual([]);
  expect(geohash.decodeMany(new Set(['s', 'EZS42']))).toEqual({
    lats: Float64Array.of(22.5, 42.60498046875),
    lons: Float64Array.of(22.5, -5.60302734375),
  });
});

test('a cell as GeoJSON runs anticlockwise, longitude first', () => {
  const ring = JSON.parse('[[45,0],[90,0],[90,45],[45,45],[45,0]]');
  const feature = {
    type: 'Feature',
    properties: { geohash: 't' },
    geometry: { type: 'Polygon', coordinates: [ring] },
  };
  expect(geohash.toFeature('T')).toEqual(feature);
  expect(geohash.toFeatureCollection(['t'])).toEqual({ type: 'FeatureCollection', features: [feature] });
});

describe('bad input', () => {
  test.each([
    [[Number.NaN, 0, 5], 'OUT_OF_RANGE', 'lat'],
    [[null, 0, 5], 'INVALID_TYPE', 'lat'],
    [['39.9', 0, 5], 'INVALID_TYPE', 'lat'],
    [[116.4, 39.9, 5], 'OUT_OF_RANGE', 'lat'],
    [[0, -Infinity, 5], 'OUT_OF_RANGE', 'lon'],
    [[0, 0, 0], 'OUT_OF_RANGE', 'precision'],
    [[0, 0, 13], 'OUT_OF_RANGE', 'precision'],
    [[0, 0, 2.5], 'NOT_AN_INTEGER', 'precision'],
    [[0, 0], 'INVALID_TYPE', 'precision'],
  ])('encode%j', (values, code, argument) => {
    expect(() => geohash.encode(...values)).toRefuse(code, argument);
  });

  test.each(['decode', 'bounds', 'size', 'neighbors', 'parent', 'children', 'toFeature'])('%s', (name) => {
    const good = geohash[name]('ezs42');
    // The last three become valid letters if cut to a byte or folded to lower case.
    for (const hash of [
      'ezs4a',
      'ezs4i',
      'ezs4L',
      'ezs4o',
      ' ezs4',
      'ez\0s',
      'ezs\u0162',
      'ezs\u212a',
      'ezs\x10',
    ]) {
      expect(() => geohash[name](hash)).toRefuse('GEOHASH_LETTER', 'hash');
    }
    for (const hash of ['', 'e'.repeat(13), 'e'.repeat(1e6)]) {
      expect(() => geohash[name](hash)).toRefuse('GEOHASH_LENGTH', 'hash');
    }
    for (const hash of [null, undefined, 42, ['e'], {}]) {
      expect(() => geohash[name](hash)).toRefuse('INVALID_TYPE', 'hash');
    }
    expect(geohash[name]('ezs42')).toEqual(good);
  });

  test('the message names the letter', () => {
    expect(() => geohash.decode('ezs4a')).toThrow('hash: letter 5 is "a"');
  });

  test('a batch names the item', () => {
    expect(() => geohash.encodeMany([0, 91], [0, 0], 5)).toRefuse('OUT_OF_RANGE', 'lats[1]');
    expect(() => geohash.encodeMany([0], ['1'], 5)).toRefuse('INVALID_TYPE', 'lons[0]');
    expect(() => geohash.encodeMany([0], [0, 0], 5)).toRefuse('LENGTHS_DIFFER', 'lons');
    expect(() => geohash.encodeMany('12', [0, 0], 5)).toRefuse('INVALID_TYPE', 'lats');
    expect(() => geohash.encodeMany([], [], 0)).toRefuse('OUT_OF_RANGE', 'precision');
    expect(() => geohash.decodeMany(['s', 'a'])).toRefuse('GEOHASH_LETTER', 'hashes[1]');
    expect(() => geohash.decodeMany('ezs42')).toRefuse('INVALID_TYPE', 'hashes');
    expect(() => geohash.decodeMany(new Array(4e9))).toRefuse('TOO_LARGE', 'hashes');
    expect(() => geohash.toFeatureCollection([null])).toRefuse('INVALID_TYPE', 'hashes[0]');
  });
});
