// The labelled grid that follows the zoom.
import { type GeoBox, geohash, geohashCover } from 'hashlab';
import { nothing, svg } from 'lit';
import { MAX_PRECISION } from '#lab/geohash';
import { wrapLongitude } from '../coordinates.ts';
import { type Canvas, LETTER_WIDTH, middleOf, type Rect } from './canvas.ts';

const MIN_WIDTH = 52;
const MIN_HEIGHT = 36;

const onEarth = (lat: number) => Math.max(-90, Math.min(90, lat));

/** The finest precision whose cells have room for their hashes. */
export function gridPrecision(canvas: Canvas): number {
  const { south, west, north, east } = canvas.view.box;
  const middle = geohash.encode(
    onEarth((south + north) / 2),
    wrapLongitude((west + east) / 2),
    MAX_PRECISION,
  );
  const hasRoom = (precision: number) => {
    const { width, height } = canvas.rectOf(geohash.bounds(middle.slice(0, precision)));
    return width >= Math.max(MIN_WIDTH, precision * LETTER_WIDTH + 8) && height >= MIN_HEIGHT;
  };
  let precision = 1;
  while (precision < MAX_PRECISION && hasRoom(precision + 1)) precision++;
  return precision;
}

function cellsInSight({ south, west, north, east }: GeoBox, precision: number): string[] {
  const [from, to] = east - west >= 360 ? [-180, 180] : [wrapLongitude(west), wrapLongitude(east)];
  return geohashCover({ south: onEarth(south), west: from, north: onEarth(north), east: to }, precision);
}

/** A hash in the middle of what shows of its cell. The letters that it shares with `like` are lighter. */
export function hashLabel(canvas: Canvas, hash: string, rect: Rect, like: string, kind: string) {
  const room = canvas.clip(rect, 0);

  const length = hash.length * LETTER_WIDTH + 4;
  const upright = room.width < length;
  const [width, height] = upright ? [14, length] : [length, 14];
  if (width > room.width || height > room.height) return nothing;
  const middle = middleOf(room);
  // Where something else has the middle, it moves to the right or up.
  const spot = [
    middle,
    { ...middle, x: room.x + room.width - width / 2 - 4 },
    { ...middle, y: room.y + height / 2 + 4 },
  ].find(({ x, y }) => canvas.claim({ x: x - width / 2, y: y - height / 2, width, height }));
  if (!spot) return nothing;
  const shared = [...hash.slice(0, -1)].findIndex((letter, i) => letter !== like[i]);
  const split = shared < 0 ? hash.length - 1 : shared;
  return svg`<text class="cell-label mono halo ${kind}" transform="translate(${spot.x} ${spot.y}) rotate(${upright ? -90 : 0})"
    >${hash.slice(0, split)}<tspan>${hash.slice(split)}</tspan></text>`;
}

/** Cells that tile a rectangle share their edges, so one line serves a whole row or column. */
function linesView(cells: Rect[]) {
  const distinct = (pixels: number[]) => [...new Set(pixels.map((pixel) => Math.round(pixel * 100) / 100))];
  const xs = distinct(cells.flatMap(({ x, width }) => [x, x + width]));
  const ys = distinct(cells.flatMap(({ y, height }) => [y, y + height]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const lines = [...xs.map((x) => `M${x} ${top}V${bottom}`), ...ys.map((y) => `M${left} ${y}H${right}`)];
  return svg`<path class="grid" d=${lines.join('')} />`;
}

/** `named` are the cells that get their labels elsewhere. */
export function gridView(canvas: Canvas, selected: string, named: readonly string[]) {
  const cells = cellsInSight(canvas.view.box, gridPrecision(canvas)).flatMap((hash) => {
    const box = geohash.bounds(hash);
    return canvas.turnsFor(box).map((turn) => ({ hash, rect: canvas.rectOf(box, turn) }));
  });
  return {
    lines: linesView(cells.map(({ rect }) => canvas.clip(rect))),
    labels: (canvas.labelled ? cells : [])
      .filter(({ hash }) => !named.includes(hash))
      .map(({ hash, rect }) => hashLabel(canvas, hash, rect, selected, 'muted')),
  };
}
