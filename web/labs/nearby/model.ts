import { type GeoBox, geohash, type LatLon } from 'hashlab';
import { searchTown, type TownAnswers, type TownSearch } from '#lab/geohash';
import { FieldError } from '#ui/errors.ts';
import { parseInteger, parseNumber } from '#ui/parse/numbers.ts';
import { parsePoint } from '../geohash/coordinates.ts';
import type { Words } from './words.ts';

export const defaults = { point: '39.9238, 116.3994', radius: '300', precision: '6', people: '4000' };
export type State = typeof defaults;

/** About 10 by 9 km of central Beijing. */
export const TOWN: GeoBox = { south: 39.88, west: 116.34, north: 39.96, east: 116.46 };
export const RADIUS = { min: 50, max: 1500 };
export const PRECISION = { min: 5, max: 8 };
const MAX_PEOPLE = 10_000;

export interface Model extends TownAnswers {
  me: LatLon;
  radius: number;
  /** My hash at the finest precision on offer, and the cell that is searched. */
  fullHash: string;
  hash: string;
  around: string[];
}

export const placeOf = ({ places }: Model, row: number): LatLon => ({
  lat: places[2 * row],
  lon: places[2 * row + 1],
});

export const wasRead = ({ read }: TownSearch, row: number): boolean =>
  read.some(({ first, end }) => first <= row && row < end);

/** Those within the radius whose rows the search never read, nearest first. */
export const missedBy = (search: TownSearch, { scan }: Model): TownSearch['found'] =>
  scan.found.filter(({ row }) => !wasRead(search, row));

export const keepInTown = ({ lat, lon }: LatLon): LatLon => ({
  lat: Math.max(TOWN.south, Math.min(TOWN.north, lat)),
  lon: Math.max(TOWN.west, Math.min(TOWN.east, lon)),
});

export function computeModel(state: State, t: Words): Model {
  const me = parsePoint(state.point, 'point');
  const kept = keepInTown(me);
  if (kept.lat !== me.lat || kept.lon !== me.lon) throw new FieldError('point', t.outOfTown(TOWN));
  const radius = parseNumber(state.radius, 'radius', RADIUS.min, RADIUS.max);
  const precision = parseInteger(state.precision, 'precision', PRECISION.min, PRECISION.max);
  const people = parseInteger(state.people, 'people', 1, MAX_PEOPLE);
  const fullHash = geohash.encode(me.lat, me.lon, PRECISION.max);
  const hash = fullHash.slice(0, precision);
  const around = Object.values(geohash.neighbors(hash)).filter((cell) => cell !== null);
  return {
    ...searchTown({ area: TOWN, people, me, radiusMeters: radius, precision }),
    me,
    radius,
    fullHash,
    hash,
    around,
  };
}
