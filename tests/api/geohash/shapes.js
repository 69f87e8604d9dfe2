// A slow, plain model of the cover, which looks at every cell of the world.
import { geohash } from 'hashlab';

const LETTERS = [...'0123456789bcdefghjkmnpqrstuvwxyz'];
export const WORLD = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

export const closed = (points) => [...points, points[0]];
export const polygon = (...rings) => ({ type: 'Polygon', coordinates: rings.map(closed) });
export const rectangle = (south, west, north, east) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
];

/** Whether any of the segment is left after clipping it to the box. */
function clips([x0, y0], [x1, y1], [west, south, east, north]) {
  let [enter, leave] = [0, 1];
  for (const [start, change, low, high] of [
    [x0, x1 - x0, west, east],
    [y0, y1 - y0, south, north],
  ]) {
    if (change === 0 && (start < low || start > high)) return false;
    if (change === 0) continue;
    const times = [(low - start) / change, (high - start) / change];
    enter = Math.max(enter, Math.min(...times));
    leave = Math.min(leave, Math.max(...times));
  }
  return enter <= leave;
}

const edgesOf = ({ coordinates }) =>
  coordinates.flatMap((ring) => ring.slice(1).map((to, i) => [ring[i], to]));

export function contains(shape, lat, lon) {
  const crossed = edgesOf(shape).filter(
    ([[x0, y0], [x1, y1]]) => y0 > lat !== y1 > lat && lon < x0 + ((lat - y0) * (x1 - x0)) / (y1 - y0),
  );
  return crossed.length % 2 === 1;
}

/** For vertices on a coarse lattice, where a small margin tells an owned edge from one that is not. */
export function modelCover(shape, insideOnly) {
  const edges = edgesOf(shape);
  return WORLD.filter((hash) => {
    const { south, west, north, east } = geohash.bounds(hash);
    const low = insideOnly ? 1e-6 : -1e-11;
    const high = (edge, limit) => edge - (edge === limit ? low : 1e-6);
    const box = [west + low, south + low, high(east, 180), high(north, 90)];
    if (edges.some(([from, to]) => clips(from, to, box))) return !insideOnly;
    return contains(shape, (south + north) / 2, (west + east) / 2);
  });
}

const RADIANS = Math.PI / 180;

/** The point at an angle from the centre along a bearing, by rotating unit vectors. */
export function travel({ lat, lon }, meters, bearing) {
  const angle = meters / 6_371_008.8;
  const northward = Math.sin(angle) * Math.cos(bearing);
  const outward = Math.cos(angle) * Math.cos(lat * RADIANS) - northward * Math.sin(lat * RADIANS);
  const up = Math.cos(angle) * Math.sin(lat * RADIANS) + northward * Math.cos(lat * RADIANS);
  const eastward = Math.sin(angle) * Math.sin(bearing);
  const turned = lon + Math.atan2(eastward, outward) / RADIANS;
  return {
    lat: Math.atan2(up, Math.hypot(outward, eastward)) / RADIANS,
    lon: Math.abs(turned) > 180 ? turned - 360 * Math.sign(turned) : turned,
  };
}

export function metersBetween(a, b) {
  const [from, to] = [a, b].map(({ lat, lon }) => [
    Math.cos(lat * RADIANS) * Math.cos(lon * RADIANS),
    Math.cos(lat * RADIANS) * Math.sin(lon * RADIANS),
    Math.sin(lat * RADIANS),
  ]);
  const length = (sign) => Math.hypot(...from.map((value, i) => value + sign * to[i]));
  return 2 * 6_371_008.8 * Math.atan2(length(-1), length(1));
}
