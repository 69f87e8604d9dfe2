import type { GeoBox } from 'hashlab';
import type { Ring } from '#lab/geohash';
import { wrapLongitude } from './coordinates.ts';

/** A ring as one unbroken line, which runs past ±180 where it steps over the antimeridian. */
export function unwrapRing(ring: Ring): Ring {
  let previous = ring[0][0];
  return ring.map(([lon, lat]) => {
    previous = wrapLongitude(lon, previous);
    return [previous, lat];
  });
}

export function boxAround(positions: Ring): GeoBox {
  const box = { south: Infinity, west: Infinity, north: -Infinity, east: -Infinity };
  for (const [lon, lat] of positions) {
    box.south = Math.min(box.south, lat);
    box.west = Math.min(box.west, lon);
    box.north = Math.max(box.north, lat);
    box.east = Math.max(box.east, lon);
  }
  return box;
}

export const STRETCH = 32;

/** A ring made ready for drawing. */
export interface Outline {
  box: GeoBox;
  lons: Float64Array;
  lats: Float64Array;
  /** The box around each `STRETCH` edges, so that those out of sight are passed over together. */
  stretches: GeoBox[];
}

export function outlineOf(ring: Ring): Outline {
  const [lons, lats] = [new Float64Array(ring.length), new Float64Array(ring.length)];
  ring.forEach((position, i) => {
    lons[i] = position[0];
    lats[i] = position[1];
  });
  const stretches = Array.from({ length: Math.ceil(ring.length / STRETCH) }, (_, index) =>
    boxAround(ring.slice(index * STRETCH, (index + 1) * STRETCH + 1)),
  );
  return { box: boxAround(ring), lons, lats, stretches };
}
