import { geohash, HashlabError, type LatLon } from 'hashlab';
import { MAX_PRECISION } from '#lab/geohash';
import { blame } from '#ui/errors.ts';
import { parseInteger, toAscii } from '#ui/parse/numbers.ts';
import { decimalsFor, formatPoint, parsePoint } from './coordinates.ts';
import { OPEN_STREET_MAP } from './tiles.ts';

export const defaults = {
  cell: 'wx4er',
  point: '',
  precision: '5',
  curve: 'off',
  view: '',
  shape: '',
  coverPrecision: 'auto',
  insideOnly: 'off',
  merge: 'off',
  longEdges: 'refuse',
  tileUrl: OPEN_STREET_MAP.url,
  tileCredit: OPEN_STREET_MAP.credit,
};
export type State = typeof defaults;

/** Where the reader has moved the map. */
export interface View extends LatLon {
  degreesAcross: number;
}

/** Undefined for text that is no view. */
export function parseView(text: string): View | undefined {
  const [lat, lon, degreesAcross, ...rest] = toAscii(text).split(',').map(Number);
  const valid = Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && degreesAcross > 0 && rest.length === 0;
  return valid ? { lat, lon, degreesAcross } : undefined;
}

export const formatView = ({ lat, lon, degreesAcross }: View): string =>
  [lat.toFixed(9), lon.toFixed(9), degreesAcross.toPrecision(4)].map(Number).join();

export function parseCell(text: string): string {
  const hash = toAscii(text);
  blame('cell', () => geohash.bounds(hash));
  return hash.toLowerCase();
}

export const parsePrecision = (text: string): number => parseInteger(text, 'precision', 1, MAX_PRECISION);

function liesIn(pointText: string, hash: string): boolean {
  try {
    const { lat, lon } = parsePoint(pointText, 'point');
    return geohash.encode(lat, lon, hash.length) === hash;
  } catch (error) {
    if (error instanceof HashlabError) return false;
    throw error;
  }
}

function agreeing(before: State, state: State): Partial<State> {
  const changed = (name: keyof State) => state[name] !== before[name];
  const newPoint = changed('point') && state.point.trim() !== '';
  if (changed('cell') && !newPoint) {
    const hash = parseCell(state.cell);
    return { precision: String(hash.length), point: liesIn(state.point, hash) ? state.point : '' };
  }
  if (!newPoint && !changed('precision')) return {};
  // A link may name the cell beside its point, and leave the precision out.
  if (changed('cell') && !changed('precision') && liesIn(state.point, state.cell)) {
    return { precision: String(state.cell.length) };
  }
  // The centre becomes the point, so that a shorter hash can be made longer again.
  const centre = () => formatPoint(geohash.decode(parseCell(state.cell)), decimalsFor(state.cell.length));
  const point = state.point.trim() === '' ? centre() : state.point;
  const { lat, lon } = parsePoint(point, 'point');
  return { point, cell: geohash.encode(lat, lon, parsePrecision(state.precision)) };
}

/**
 * The cell, the point and the precision describe one place, so whichever has changed decides the others.
 * A new subject also brings the map back from where the reader had moved it.
 */
export function reconcile(before: State, state: State): State {
  const next = { ...state, ...agreeing(before, state) };
  const newSubject = (['cell', 'point', 'shape'] as const).some((name) => next[name] !== before[name]);
  return newSubject && next.view === before.view ? { ...next, view: '' } : next;
}
