import { describe } from '../base/check.ts';

export const geohashMessages = {
  GEOHASH_LENGTH: (got: number) => `a geohash has 1 to 12 letters, got ${got}`,
  GEOHASH_LETTER: (position: number, unit: number) =>
    `letter ${position} is ${describe(String.fromCharCode(unit))}, but a geohash has only digits and the letters b to z without i, l and o`,
  LENGTHS_DIFFER: (lats: number, lons: number) =>
    `expected one for each of the ${lats} latitudes, got ${lons}`,
  BOX_UPSIDE_DOWN: (south: number, north: number) => `south (${south}) must not be above north (${north})`,
  NOT_AN_AREA: (type: string) =>
    `expected a GeoJSON Polygon or MultiPolygon, alone or in features or collections, got type ${type}`,
  NO_POLYGON: () => 'there is no polygon in it',
  OPEN_RING: () => 'a ring needs at least four positions, and its last must repeat its first',
  BAD_POSITION: (lon: string, lat: string) =>
    `expected [longitude, latitude] in degrees, within ±180 and ±90 and in that order, got [${lon}, ${lat}]`,
  AMBIGUOUS_EDGE: (from: number, to: number) =>
    `the edge from longitude ${from} to ${to} may run either way round the world: set longEdges to 'wrap' (over the antimeridian) or 'straight'`,
  COVER_TOO_LARGE: (limit: number) =>
    `the cover has more than ${limit} cells: lower the precision, set merge or raise maxCells`,
  COVER_TOO_INTRICATE: () => 'the border crosses too many cells of this size: lower the precision',
};
