// Finds the polygons in GeoJSON, and checks them. An error names the path to what is wrong.
import { describe, wrongType } from '../base/check.ts';
import { baseError, createError } from '../base/errors.ts';
import { geohashMessages } from './errors.ts';

/** `[longitude, latitude]` positions, the last the same as the first. */
export type Ring = readonly (readonly number[])[];

// It also ends a collection that holds itself.
const MAX_NESTING = 16;

function checkArray(value: unknown, path: string): readonly unknown[] {
  if (!Array.isArray(value)) throw wrongType(path, 'an array', value);
  return value;
}

const within = (degrees: unknown, limit: number) => typeof degrees === 'number' && Math.abs(degrees) <= limit;

function checkRing(value: unknown, path: string): Ring {
  const ring = checkArray(value, path) as Ring;
  for (let i = 0; i < ring.length; i++) {
    const position = ring[i];
    if (!Array.isArray(position)) throw wrongType(`${path}[${i}]`, '[longitude, latitude]', position);
    if (!within(position[0], 180) || !within(position[1], 90)) {
      const [lon, lat] = position;
      throw createError(geohashMessages, 'BAD_POSITION', `${path}[${i}]`, describe(lon), describe(lat));
    }
  }
  const last = ring[ring.length - 1];
  if (ring.length < 4 || ring[0][0] !== last[0] || ring[0][1] !== last[1]) {
    throw createError(geohashMessages, 'OPEN_RING', path);
  }
  return ring;
}

function collect(value: unknown, path: string, depth: number, polygons: Ring[][]): void {
  if (typeof value !== 'object' || value === null) throw wrongType(path, 'a GeoJSON object', value);
  if (depth > MAX_NESTING) throw baseError('TOO_LARGE', path, MAX_NESTING, depth);
  const node = value as Record<string, unknown>;
  const eachOf = (list: unknown, at: string, visit: (item: unknown, path: string) => void) => {
    for (const [i, item] of checkArray(list, at).entries()) visit(item, `${at}[${i}]`);
  };
  const addMember = (member: unknown, at: string) => collect(member, at, depth + 1, polygons);
  const addPolygon = (coordinates: unknown, at: string) => {
    const rings: Ring[] = [];
    eachOf(coordinates, at, (ring, ringPath) => rings.push(checkRing(ring, ringPath)));
    if (rings.length > 0) polygons.push(rings);
  };
  switch (node.type) {
    case 'Polygon':
      addPolygon(node.coordinates, `${path}.coordinates`);
      break;
    case 'MultiPolygon':
      eachOf(node.coordinates, `${path}.coordinates`, addPolygon);
      break;
    case 'Feature':
      if (node.geometry !== null) addMember(node.geometry, `${path}.geometry`);
      break;
    case 'FeatureCollection':
      eachOf(node.features, `${path}.features`, addMember);
      break;
    case 'GeometryCollection':
      eachOf(node.geometries, `${path}.geometries`, addMember);
      break;
    default:
      throw createError(geohashMessages, 'NOT_AN_AREA', path, describe(node.type));
  }
}

/** Each polygon as its rings, the outer one first. */
export function polygonsIn(shape: unknown): Ring[][] {
  const polygons: Ring[][] = [];
  collect(shape, 'shape', 0, polygons);
  if (polygons.length === 0) throw createError(geohashMessages, 'NO_POLYGON', 'shape');
  return polygons;
}
