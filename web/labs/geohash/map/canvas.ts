// One frame of the map: degrees to pixels, and the room that labels have taken.
import type { GeoBox } from 'hashlab';
import { svg } from 'lit';
import { wrapLongitude } from '../coordinates.ts';
import { type Outline, STRETCH } from '../outline.ts';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Projection {
  width: number;
  height: number;
  /** What is in sight. Its longitudes run on past ±180. */
  box: GeoBox;
  x(lon: number): number;
  y(lat: number): number;
}

/** Of a letter in the 12-pixel monospace type. */
export const LETTER_WIDTH = 7.3;
const OVERHANG = 8;
const FINEST_DETAIL = 1.5;

export const middleOf = ({ x, y, width, height }: Rect) => ({ x: x + width / 2, y: y + height / 2 });

/** A box drawn whole, with degrees evenly spaced. */
export function flatView(box: GeoBox, height: number): Projection {
  const scale = height / (box.north - box.south);
  const width = scale * (box.east - box.west);
  return { width, height, box, x: (lon) => (lon - box.west) * scale, y: (lat) => (box.north - lat) * scale };
}

export class Canvas {
  readonly view: Projection;
  /** Text is the slowest thing to draw, and no one reads it in flight. */
  readonly labelled: boolean;
  private readonly taken: Rect[] = [];

  constructor(view: Projection, labelled = true) {
    this.view = view;
    this.labelled = labelled;
  }

  /** The degrees that bring a longitude to its copy nearest the middle of the map. */
  turnFor(lon: number): number {
    return wrapLongitude(lon, (this.view.box.west + this.view.box.east) / 2) - lon;
  }

  /** The degrees to add for each copy of the box that is in sight. */
  turnsFor({ south, west, north, east }: GeoBox): number[] {
    const { box } = this.view;
    const turns = [];
    if (north < box.south || south > box.north) return [];
    for (let turn = 360 * Math.ceil((box.west - east) / 360); west + turn < box.east; turn += 360)
      turns.push(turn);
    return turns;
  }

  rectOf({ south, west, north, east }: GeoBox, turn = this.turnFor((west + east) / 2)): Rect {
    const { view } = this;
    const [x, y] = [view.x(west + turn), view.y(north)];
    return { x, y, width: view.x(east + turn) - x, height: view.y(south) - y };
  }

  /** SVG has too few digits for a rectangle that is millions of pixels wide. */
  clip({ x, y, width, height }: Rect, overhang = OVERHANG): Rect {
    const within = (value: number, limit: number) => Math.max(-overhang, Math.min(limit + overhang, value));
    const [left, top] = [within(x, this.view.width), within(y, this.view.height)];
    const [right, bottom] = [within(x + width, this.view.width), within(y + height, this.view.height)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  path(rect: Rect): string {
    const { x, y, width, height } = this.clip(rect);
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(
      (pixels) => Math.round(pixels * 100) / 100,
    );
    return width > 0 && height > 0 ? `M${left} ${top}H${right}V${bottom}H${left}z` : '';
  }

  shape(kind: string, ...rects: Rect[]) {
    return svg`<path class=${kind} d=${rects.map((rect) => this.path(rect)).join('')} />`;
  }

  /** The path of each copy in sight. Painting a continent's every vertex is slow, so it keeps only those that show. */
  trace({ box, lons, lats, stretches }: Outline): string {
    const { view } = this;
    const { south, west, north, east } = view.box;
    const detail = (FINEST_DETAIL * (east - west)) / view.width;
    let path = '';
    for (const turn of this.turnsFor(box)) {
      const sidesBeyond = (left: number, right: number, low: number, high: number) =>
        (right + turn < west ? 1 : 0) |
        (left + turn > east ? 2 : 0) |
        (high < south ? 4 : 0) |
        (low > north ? 8 : 0);
      const sidesPassed = (i: number) => sidesBeyond(lons[i], lons[i], lats[i], lats[i]);
      const sidesPassedBy = (all: GeoBox) => sidesBeyond(all.west, all.east, all.south, all.north);
      const pixel = (i: number) =>
        `${Math.round(view.x(lons[i] + turn) * 4) / 4} ${Math.round(view.y(lats[i]) * 4) / 4} `;
      path += `M${pixel(0)}`;
      let keptSides = sidesPassed(0);
      for (let i = 1, kept = 0; i + 1 < lons.length; i++) {
        if (i % STRETCH === 0 && keptSides & sidesPassedBy(stretches[i / STRETCH])) {
          i += STRETCH - 1;
          continue;
        }
        const sides = sidesPassed(i);
        if (keptSides & sides & sidesPassed(i + 1)) continue;
        if (Math.abs(lons[i] - lons[kept]) < detail && Math.abs(lats[i] - lats[kept]) < detail) continue;
        path += pixel(i);
        kept = i;
        keptSides = sides;
      }
      path += pixel(lons.length - 1);
    }
    return path;
  }

  /** Keeps later labels off a place. */
  reserve(rect: Rect): void {
    this.taken.push(rect);
  }

  isFree({ x, y, width, height }: Rect): boolean {
    const overlaps = (other: Rect) =>
      x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    const inSight = x >= 0 && y >= 0 && x + width <= this.view.width && y + height <= this.view.height;
    return this.labelled && inSight && !this.taken.some(overlaps);
  }

  /** Takes the room if it is in sight and free. */
  claim(rect: Rect): boolean {
    const free = this.isFree(rect);
    if (free) this.reserve(rect);
    return free;
  }

  /** A filled label above the rectangle, or failing that below it. */
  tag(text: string, beside: Rect, kind: string) {
    const width = text.length * LETTER_WIDTH + 12;
    const x = Math.max(
      2,
      Math.min(this.view.width - width - 2, middleOf(this.clip(beside, 0)).x - width / 2),
    );
    const y = [beside.y - 24, beside.y + beside.height + 4].find((y) =>
      this.claim({ x, y, width, height: 20 }),
    );
    if (y === undefined || this.path(beside) === '') return undefined;
    return svg`<g class="tag ${kind}"><rect x=${x} y=${y} width=${width} height="20" rx="4" />
      <text class="mono" x=${x + width / 2} y=${y + 10}>${text}</text></g>`;
  }
}
