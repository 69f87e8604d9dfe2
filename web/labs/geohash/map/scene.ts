// What the map shows at each step: shapes, which lie under the cities, and labels, which lie over them.
import { type GeoBox, geohash, type LatLon } from 'hashlab';
import { nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Halving, MAX_PRECISION } from '#lab/geohash';
import { decimalsFor, roundTo } from '../coordinates.ts';
import type { CoverResult } from '../cover.ts';
import { formatCellSize } from '../meters.ts';
import { cellsInside, type Model, type Moment } from '../model.ts';

import { type Canvas, middleOf } from './canvas.ts';
import { gridPrecision, gridView, hashLabel } from './grid.ts';

// The least width or height of a cell that holds a letter.
const LETTER_ROOM = 12;

export interface Layers {
  shapes: unknown;
  labels: unknown;
}

/** A box to fit, and how many times its size the map should show. */
export function focusOf(model: Model, moment: Moment): { box: GeoBox; room: number } {
  if (moment.kind === 'cover') return { box: moment.cover.box, room: 1.2 };
  if (moment.kind !== 'cell') {
    return { box: model.letters[moment.position].halvings[0].before, room: moment.position === 0 ? 1 : 1.16 };
  }
  return { box: geohash.bounds(model.hash), room: model.curve.length > 0 ? 1.7 : 2.3 };
}

function childrenFit(canvas: Canvas, hash: string): boolean {
  if (hash.length === MAX_PRECISION) return false;
  const { width, height } = canvas.rectOf(geohash.bounds(`${hash}0`));
  return Math.min(width, height) >= LETTER_ROOM;
}

/** A click picks the smallest cell that is drawn under it. */
export function precisionAt(canvas: Canvas, { hash }: Model, moment: Moment, { lat, lon }: LatLon): number {
  if (moment.kind !== 'cell') return hash.length;
  const onChild = geohash.encode(lat, lon, hash.length) === hash && childrenFit(canvas, hash);
  return Math.max(gridPrecision(canvas), onChild ? hash.length + 1 : 1);
}

/** The 32 cells inside a box, each with its last letter. */
function lettersView(canvas: Canvas, cells: string[], turn: number): Layers {
  const rects = cells.map((cell) => canvas.rectOf(geohash.bounds(cell), turn));
  const letters = rects.map((rect, i) => {
    const { x, y } = middleOf(rect);
    const size = Math.min(rect.width, rect.height);
    if (size < LETTER_ROOM || !canvas.claim({ x: x - 5, y: y - 5, width: 10, height: 10 })) return nothing;
    return svg`<text class="child mono halo hash ${size > 36 ? 'large' : ''}" x=${x} y=${y}>${cells[i].at(-1)}</text>`;
  });
  return { shapes: canvas.shape('children', ...rects), labels: letters };
}

function pinView(canvas: Canvas, { lat, lon }: LatLon, turn: number) {
  const [x, y] = [canvas.view.x(lon + turn), canvas.view.y(lat)];
  canvas.reserve({ x: x - 6, y: y - 6, width: 12, height: 12 });
  return svg`<circle class="pin" cx=${x} cy=${y} r="5" />`;
}

function curveView(canvas: Canvas, { curve, hash }: Model, turn: number) {
  const { x, y } = canvas.view;
  const line = (points: LatLon[]) => points.map(({ lat, lon }) => `${x(lon + turn)},${y(lat)}`).join(' ');
  const { width } = canvas.rectOf(geohash.bounds(hash));
  if (curve.length === 0 || width < 16 || width > 1e4) return nothing;
  return svg`<polyline class="curve" points=${line(curve)} />
    <polyline class="curve own" pathLength="1" points=${line(curve.filter((cell) => cell.hash.startsWith(hash)))} />`;
}

function cellScene(canvas: Canvas, model: Model): Layers {
  const { hash } = model;
  const box = geohash.bounds(hash);
  const turn = canvas.turnFor((box.west + box.east) / 2);
  const rect = canvas.rectOf(box);
  const around = Object.values(geohash.neighbors(hash)).filter((cell) => cell !== null);
  const rects = around.map((cell) => canvas.rectOf(geohash.bounds(cell)));
  const tag = canvas.tag(`${hash} · ${formatCellSize(hash)}`, rect, 'hash');
  const split = gridPrecision(canvas) <= hash.length && childrenFit(canvas, hash);
  const inner = lettersView(canvas, split ? geohash.children(hash) : [], turn);
  const pin = model.typedPoint || rect.width < LETTER_ROOM ? pinView(canvas, model.point, turn) : nothing;
  const names = around.map((cell, i) => hashLabel(canvas, cell, rects[i], hash, 'slot'));
  const grid = gridView(canvas, hash, [hash, ...around]);
  return {
    shapes: svg`${grid.lines}${canvas.shape('neighbor', ...rects)}${canvas.shape('chosen', rect)}${inner.shapes}
      ${curveView(canvas, model, turn)}`,
    labels: [grid.labels, names, inner.labels, pin, tag],
  };
}

function halvesOf({ before, middle, cutsLongitude }: Halving): GeoBox[] {
  const [lower, upper] = cutsLongitude ? ['east', 'west'] : ['north', 'south'];
  return [lower, upper].map((edge) => ({ ...before, [edge]: middle }));
}

function cutView(canvas: Canvas, halving: Halving, turn: number, decimals: number): Layers {
  const halves = halvesOf(halving).map((half) => canvas.rectOf(half, turn));
  const { x, y, width, height } = canvas.clip(halves[1]);
  const axis = halving.cutsLongitude ? 'lon' : 'lat';
  const cut = halving.cutsLongitude ? `M${x} ${y}v${height}` : `M${x} ${y + height}h${width}`;
  const digits = halves.map((half, bit) => {
    const { x, y } = middleOf(half);
    // A digit steps aside for the point.
    const aside = y + Math.min(34, half.height / 3);
    const middle = { x, y: canvas.isFree({ x: x - 8, y: y - 12, width: 16, height: 24 }) ? y : aside };
    canvas.reserve({ x: x - 14, y: middle.y - 16, width: 28, height: 32 });
    const kind = `${bit === halving.bit ? axis : 'muted'} ${Math.min(half.width, half.height) > 50 ? 'large' : ''}`;
    return svg`<text class="digit mono halo ${kind}" x=${middle.x} y=${middle.y}>${bit}</text>`;
  });
  // The figure stands at the cut's northern or western end, clear of the digits.
  const end = halving.cutsLongitude
    ? { x, y: Math.max(y, 28) }
    : { x: Math.max(x - 36, 1), y: y + height + 14 };
  const tag = canvas.tag(`${roundTo(halving.middle, decimals)}°`, { ...end, width: 1, height: 1 }, axis);
  return {
    shapes: keyed(
      axis + halving.middle,
      svg`${canvas.shape('veil dropped', halves[1 - halving.bit])}
      ${canvas.shape(`kept ${axis}`, halves[halving.bit])}<path class="cut ${axis}" pathLength="1" d=${cut} />`,
    ),
    labels: [digits, tag],
  };
}

function stepScene(
  canvas: Canvas,
  model: Model,
  { kind, position, cuts }: Extract<Moment, { cuts: number }>,
): Layers {
  const { halvings } = model.letters[position];
  const parent = halvings[0].before;
  const turn = canvas.turnFor((parent.west + parent.east) / 2);
  const rectOf = (box: GeoBox) => canvas.rectOf(box, turn);
  const pin = pinView(canvas, model.point, turn);
  const lit = kind === 'halving' ? halvings[cuts - 1].before : parent;
  const veil = canvas.shape(
    'veil',
    { x: 0, y: 0, width: canvas.view.width, height: canvas.view.height },
    rectOf(lit),
  );
  const earlier = canvas.shape(
    'grid',
    ...halvings.slice(0, Math.max(1, cuts)).map(({ before }) => rectOf(before)),
  );
  if (kind === 'start') return { shapes: [veil, earlier], labels: pin };
  if (kind === 'halving') {
    const cut = cutView(canvas, halvings[cuts - 1], turn, decimalsFor(position + 1) + 2);
    return { shapes: [veil, earlier, cut.shapes], labels: [cut.labels, pin] };
  }
  const chosen = rectOf(halvings[4].kept);
  const tag = canvas.tag(
    model.hash.slice(0, position + 1),
    { ...rectOf(parent), x: chosen.x, width: chosen.width },
    'hash',
  );
  const inner = lettersView(canvas, cellsInside(parent, position + 1), turn);
  return { shapes: [veil, inner.shapes, canvas.shape('chosen', chosen)], labels: [inner.labels, pin, tag] };
}

function coverScene(canvas: Canvas, { drawn, outline }: CoverResult): Layers {
  const cells = drawn.cells.map((cell) => ({ hash: cell.hash, rect: canvas.rectOf(cell) }));
  const merged = cells.filter(({ hash }) => hash.length < drawn.precision);
  const lines = outline.map((ring) => canvas.trace(ring));
  return {
    shapes: svg`${canvas.shape('covered', ...cells.map(({ rect }) => rect))}
      ${canvas.shape('covered merged', ...merged.map(({ rect }) => rect))}<path class="outline" d=${lines.join('')} />`,
    labels: cells
      .filter(({ rect }) => rect.width > 40)
      .map(({ hash, rect }) => hashLabel(canvas, hash, rect, '', 'hash')),
  };
}

export function sceneView(canvas: Canvas, model: Model, moment: Moment): Layers {
  if (moment.kind === 'cover') return coverScene(canvas, moment.cover);
  return moment.kind === 'cell' ? cellScene(canvas, model) : stepScene(canvas, model, moment);
}
