import { type GeoBox, geohash, geohashCover, type LatLon } from 'hashlab';
import { createError } from '#lab/base';
import { explainGeohash, type Letter, MAX_PRECISION } from '#lab/geohash';
import { parseToggle } from '#ui/parse/numbers.ts';
import { parsePoint } from './coordinates.ts';
import type { CoverResult } from './cover.ts';
import { labMessages } from './errors.ts';
import { parseCell, parsePrecision, parseView, type State } from './state.ts';
import { parseTileSource, type TileSource } from './tiles.ts';

export const WORLD: GeoBox = { south: -90, west: -180, north: 90, east: 180 };
/** Five halvings, then their letter. */
export const STEPS_PER_LETTER = 6;

export interface Model {
  hash: string;
  /** The reader's point, or else the centre of the cell. */
  point: LatLon;
  typedPoint: boolean;
  letters: Letter[];
  /** The children of the cell and of its siblings, in the order of their hashes; empty while the curve is off. */
  curve: (LatLon & { hash: string })[];
  tiles: TileSource;
  cover?: CoverResult;
}

export const cellsInside = (box: GeoBox, precision: number): string[] =>
  geohashCover(box, precision, { insideOnly: true });

function curveAround(hash: string): Model['curve'] {
  const parent = geohash.parent(hash);
  const cells = cellsInside(
    parent ? geohash.bounds(parent) : WORLD,
    Math.min(hash.length + 1, MAX_PRECISION),
  );
  return cells.map((cell) => ({ hash: cell, ...geohash.decode(cell) }));
}

export function computeModel(state: State): Model {
  const point = state.point.trim() === '' ? undefined : parsePoint(state.point, 'point');
  const hash = parseCell(state.cell);
  // The map reads the view from the state, since panning changes it without a new model.
  if (state.view.trim() !== '' && !parseView(state.view))
    throw createError(labMessages, 'NOT_A_VIEW', 'view');
  parsePrecision(state.precision);
  return {
    hash,
    point: point ?? geohash.decode(hash),
    typedPoint: point !== undefined,
    letters: explainGeohash(hash),
    curve: parseToggle(state.curve, 'curve') ? curveAround(hash) : [],
    tiles: parseTileSource(state.tileUrl, state.tileCredit),
  };
}

/** What a step is about. `cuts` counts the halvings done for the letter at `position`. */
export type Moment =
  | { kind: 'cover'; cover: CoverResult }
  | { kind: 'cell' }
  | { kind: 'start' | 'halving' | 'letter'; position: number; cuts: number };

export function momentAt({ cover, hash }: Model, step: number): Moment {
  if (cover) return { kind: 'cover', cover };
  if (step >= hash.length * STEPS_PER_LETTER) return { kind: 'cell' };
  if (step === 0) return { kind: 'start', position: 0, cuts: 0 };
  const position = Math.floor((step - 1) / STEPS_PER_LETTER);
  const cuts = step % STEPS_PER_LETTER;
  return cuts === 0 ? { kind: 'letter', position, cuts: 5 } : { kind: 'halving', position, cuts };
}
