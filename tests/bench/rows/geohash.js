import { geohash, geohashCover } from 'hashlab';
import latlon from 'latlon-geohash';
import ngeohash from 'ngeohash';
import { nodeOnly, seededRandom } from '../inputs.js';

// It is built on Node's streams.
const shape2geohash = nodeOnly('shape2geohash');
const COUNT = 1000;

function randomPoints(count) {
  const random = seededRandom(count);
  // Off the exact borders, which ngeohash gives to the other side, and short of the poles.
  const lats = Float64Array.from({ length: count }, () => random() * 159.9 - 79.97);
  return { lats, lons: lats.map(() => random() * 359.9 - 179.97) };
}

/** `precision` is a number, or 'mixed'. */
function randomHashes(count, precision) {
  const { lats, lons } = randomPoints(count);
  const length = (i) => (precision === 'mixed' ? 2 + ((i * 7) % 11) : precision);
  return Array.from(lats, (lat, i) => ngeohash.encode(lat, lons[i], length(i)));
}

/** shape2geohash loses a few cells on a polygon's border. */
function sameCells(ours, theirs, peer) {
  const found = new Set(ours);
  const lost = found.size - new Set(theirs).size;
  return theirs.every((hash) => found.has(hash)) && lost <= (peer === 'shape2geohash' ? 2 : 0);
}

const everyPair = (same) => (ours, theirs, peer) => ours.every((answer, i) => same(answer, theirs[i], peer));

const encodeRow = (precision, target) => ({
  name: `geohash encode, ${precision} letters`,
  target,
  setup() {
    const { lats, lons } = randomPoints(COUNT);
    const [ours, first, second] = [[], [], []];
    // Three loops, since a shared one would time its own indirect call.
    return {
      count: COUNT,
      unit: 'points',
      hashlab() {
        for (let i = 0; i < COUNT; i++) ours[i] = geohash.encode(lats[i], lons[i], precision);
        return ours;
      },
      peers: {
        'latlon-geohash'() {
          for (let i = 0; i < COUNT; i++) first[i] = latlon.encode(lats[i], lons[i], precision);
          return first;
        },
        ngeohash() {
          for (let i = 0; i < COUNT; i++) second[i] = ngeohash.encode(lats[i], lons[i], precision);
          return second;
        },
      },
    };
  },
});

/** Each contender maps a list of hashes. */
const hashRow = (name, precision, target, { hashlab, peers = {}, agree }) => ({
  name: `geohash ${name}, ${precision} letters`,
  target,
  setup() {
    const hashes = randomHashes(COUNT, precision);
    const calls = Object.entries(peers).map(([peer, call]) => [peer, () => call(hashes)]);
    return {
      count: COUNT,
      unit: 'hashes',
      hashlab: () => hashlab(hashes),
      peers: Object.fromEntries(calls),
      agree,
    };
  },
});

const decode = {
  hashlab: (hashes) => hashes.map((hash) => geohash.decode(hash)),
  peers: {
    ngeohash: (hashes) => hashes.map((hash) => ngeohash.decode(hash)),
    'latlon-geohash': (hashes) => hashes.map((hash) => latlon.decode(hash)),
  },
  // latlon-geohash rounds the centre.
  agree: everyPair(({ lat, lon }, theirs, peer) =>
    peer === 'ngeohash'
      ? lat === theirs.latitude && lon === theirs.longitude
      : Math.abs(lat - theirs.lat) < 1,
  ),
};

const bounds = {
  hashlab: (hashes) => hashes.map((hash) => geohash.bounds(hash)),
  peers: { ngeohash: (hashes) => hashes.map((hash) => ngeohash.decode_bbox(hash)) },
  agree: everyPair((ours, theirs) => Object.values(ours).join() === theirs.join()),
};

const neighbors = {
  hashlab: (hashes) => hashes.map((hash) => geohash.neighbors(hash)),
  peers: {
    'latlon-geohash': (hashes) => hashes.map((hash) => latlon.neighbours(hash)),
    ngeohash: (hashes) => hashes.map((hash) => ngeohash.neighbors(hash)),
  },
  agree: everyPair((ours, theirs) => Object.values(ours).join() === Object.values(theirs).join()),
};

const batchRows = (count) => [
  {
    name: `geohash encodeMany, ${count} points`,
    target: 2,
    setup() {
      const { lats, lons } = randomPoints(count);
      return {
        count,
        unit: 'points',
        hashlab: () => geohash.encodeMany(lats, lons, 9),
        peers: { 'latlon-geohash': () => Array.from(lats, (lat, i) => latlon.encode(lat, lons[i], 9)) },
      };
    },
  },
  {
    name: `geohash decodeMany, ${count} hashes`,
    target: 2,
    setup() {
      const hashes = randomHashes(count, 9);
      const viaNgeohash = () => {
        const [lats, lons] = [new Float64Array(count), new Float64Array(count)];
        for (let i = 0; i < count; i++)
          ({ latitude: lats[i], longitude: lons[i] } = ngeohash.decode(hashes[i]));
        return { lats, lons };
      };
      return {
        count,
        unit: 'hashes',
        hashlab: () => geohash.decodeMany(hashes),
        peers: { ngeohash: viaNgeohash },
      };
    },
  },
];

/** A ragged outline round Berlin. */
function raggedPolygon(vertices, degrees) {
  const random = seededRandom(vertices);
  const ring = Array.from({ length: vertices }, (_, i) => {
    const angle = (2 * Math.PI * i) / vertices;
    const reach = degrees * (1 + 0.15 * Math.sin(5 * angle) + (2 * random()) / vertices);
    return [13.4 + reach * Math.cos(angle), 52.5 + reach * Math.sin(angle)];
  });
  return { type: 'Polygon', coordinates: [[...ring, ring[0]]] };
}

const coverRow = (name, target, shape, precision, { options, peers } = {}) => ({
  name: `geohashCover, ${name}`,
  target,
  setup() {
    const hashlab = () => geohashCover(shape, precision, options);
    return { count: hashlab().length, unit: 'cells', hashlab, peers, agree: sameCells };
  },
});

function polygonRow(name, target, vertices, degrees) {
  const shape = raggedPolygon(vertices, degrees);
  const peers = { shape2geohash: shape2geohash && (() => shape2geohash(shape, { precision: 6 })) };
  return coverRow(`polygon of ${name}`, target, shape, 6, { peers });
}

function boxRow(name, degrees) {
  const [south, west, north, east] = [39.9, 116.4, 39.9 + degrees, 116.4 + degrees];
  const peers = { ngeohash: () => ngeohash.bboxes(south, west, north, east, 6) };
  return coverRow(`box of ${name}`, 2, { south, west, north, east }, 6, { peers });
}

export const rows = [
  encodeRow(9, 8),
  encodeRow(5, 2),
  encodeRow(12, 8),
  hashRow('decode', 9, 5, decode),
  hashRow('decode', 'mixed', 2, decode),
  hashRow('bounds', 9, 2, bounds),
  hashRow('neighbors', 9, 4, neighbors),
  hashRow('neighbors', 5, 2, neighbors),
  hashRow('size', 9, undefined, { hashlab: (hashes) => hashes.map((hash) => geohash.size(hash)) }),
  hashRow('parent', 9, undefined, { hashlab: (hashes) => hashes.map((hash) => geohash.parent(hash)) }),
  hashRow('children', 9, undefined, { hashlab: (hashes) => hashes.map((hash) => geohash.children(hash)) }),
  hashRow('toFeature and toFeatureCollection', 9, undefined, { hashlab: geohash.toFeatureCollection }),
  ...batchRows(3),
  ...batchRows(1_000_000),
  polygonRow('28,000 cells', 10, 60, 0.715),
  polygonRow('20 cells', 2, 6, 0.013),
  polygonRow('1,000 vertices', 2, 1000, 0.15),
  boxRow('9 cells', 0.012),
  boxRow('280,000 cells', 4.1),
  coverRow('circle of 500 m', undefined, { lat: 39.9, lon: 116.4, radiusMeters: 500 }, 7),
  coverRow('circle of 70 km', undefined, { lat: 39.9, lon: 116.4, radiusMeters: 70_000 }, 6),
  coverRow('polygon, merged', undefined, raggedPolygon(60, 0.715), 7, { options: { merge: true } }),
];
