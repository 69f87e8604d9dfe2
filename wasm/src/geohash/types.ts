/** A place, in degrees. */
export interface LatLon {
  /** From -90 (south) to 90. */
  lat: number;
  /** From -180 (west) to 180. */
  lon: number;
}

/** A box, in degrees. As a shape to cover, it crosses the antimeridian if `west` is greater than `east`. */
export interface GeoBox {
  south: number;
  west: number;
  north: number;
  east: number;
}

/** All points within a distance of a centre, on a sphere of radius 6,371,008.8 m. */
export interface GeoCircle extends LatLon {
  radiusMeters: number;
}

/** The eight cells around one, by compass direction. There are none past a pole. */
export interface GeohashNeighbors {
  n: string | null;
  ne: string | null;
  e: string;
  se: string | null;
  s: string | null;
  sw: string | null;
  w: string;
  nw: string | null;
}

/** A cell as a GeoJSON feature. */
export interface GeohashFeature {
  type: 'Feature';
  properties: { geohash: string };
  geometry: { type: 'Polygon'; coordinates: number[][][] };
}

/** Cells as a GeoJSON feature collection. */
export interface GeohashFeatureCollection {
  type: 'FeatureCollection';
  features: GeohashFeature[];
}

type Rings = readonly (readonly (readonly number[])[])[];

/** GeoJSON that holds polygons. A position is `[longitude, latitude]`. */
export type GeoJsonArea =
  | { type: 'Polygon'; coordinates: Rings }
  | { type: 'MultiPolygon'; coordinates: readonly Rings[] }
  | { type: 'Feature'; geometry: GeoJsonArea | null; properties?: unknown }
  | { type: 'FeatureCollection'; features: readonly GeoJsonArea[] }
  | { type: 'GeometryCollection'; geometries: readonly GeoJsonArea[] };

/** What `geohashCover` takes after the precision. */
export interface GeohashCoverOptions {
  /** Only the cells that lie wholly inside the box, the circle or one of the polygons. */
  insideOnly?: boolean;
  /** Replaces each full group of 32 cells by its parent, again and again, so that lengths differ. */
  merge?: boolean;
  /**
   * How a polygon's edge runs if its ends are over 180° apart: the short way over the antimeridian (`'wrap'`),
   * or as written (`'straight'`). Without it, such an edge is refused.
   */
  longEdges?: 'wrap' | 'straight';
  /** A larger cover is refused before it is built. 4,000,000 by default, and at most 20,000,000. */
  maxCells?: number;
}
