// A plan of the town round the reader, to scale, showing what one search read, found and missed.
import { type GeoBox, geohash, type LatLon } from 'hashlab';
import { nothing, svg } from 'lit';
import type { TownSearch } from '#lab/geohash';
import { type Model, missedBy, placeOf, TOWN, wasRead } from './model.ts';

const LABEL_ROOM = 8.5;
// Beyond this there is only the town's edge to see.
const MOST_METERS = 8000;

/** Maps degrees to pixels. The town is small enough to count as flat. */
export class Plan {
  readonly width: number;
  readonly height: number;
  readonly pixelsPerMeter: number;
  private readonly centre: LatLon;
  private readonly perLon: number;
  private readonly perLat: number;

  /** It frames the nine cells round `hash`, or the circle if that is larger. */
  constructor(hash: string, radius: number, width: number) {
    const { south, west, north, east } = geohash.bounds(hash);
    const { widthMeters, heightMeters } = geohash.size(hash);
    this.width = width;
    this.height = Math.round(width * 0.78);
    const reach = (cell: number) => Math.min(MOST_METERS, Math.max(3.25 * cell, 2.2 * radius + cell));
    this.pixelsPerMeter = Math.min(width / reach(widthMeters), this.height / reach(heightMeters));
    this.centre = geohash.decode(hash);
    this.perLon = (widthMeters * this.pixelsPerMeter) / (east - west);
    this.perLat = (heightMeters * this.pixelsPerMeter) / (north - south);
  }

  /** Positions count from the town's corner, so that following the reader is one transform, which can glide. */
  pixelOf({ lat, lon }: LatLon): [number, number] {
    return [(lon - TOWN.west) * this.perLon, (TOWN.north - lat) * this.perLat];
  }

  get shift(): [number, number] {
    const [x, y] = this.pixelOf(this.centre);
    return [this.width / 2 - x, this.height / 2 - y];
  }

  /** The place under a pixel of the frame. */
  placeAt(x: number, y: number): LatLon {
    return {
      lat: this.centre.lat - (y - this.height / 2) / this.perLat,
      lon: this.centre.lon + (x - this.width / 2) / this.perLon,
    };
  }

  rectOf({ south, west, north, east }: GeoBox) {
    const [x, y] = this.pixelOf({ lat: north, lon: west });
    return { x, y, width: (east - west) * this.perLon, height: (north - south) * this.perLat };
  }

  /** In the frame, or near enough to glide into it. */
  isNear(place: LatLon): boolean {
    const [across, up] = [
      (place.lon - this.centre.lon) * this.perLon,
      (place.lat - this.centre.lat) * this.perLat,
    ];
    return Math.abs(across) < 0.85 * this.width && Math.abs(up) < 0.85 * this.height;
  }
}

function cellView(plan: Plan, hash: string, kind: string) {
  const { x, y, width, height } = plan.rectOf(geohash.bounds(hash));
  return svg`<rect class="cell ${kind}" x=${x} y=${y} width=${width} height=${height} />`;
}

function cellLabel(plan: Plan, hash: string, kind: string) {
  const cell = plan.rectOf(geohash.bounds(hash));
  // In the corner of what shows of the cell.
  const [left, top] = plan.shift.map((pixels) => -pixels);
  const [x, y] = [Math.max(cell.x, left), Math.max(cell.y, top)];
  const width = Math.min(cell.x + cell.width, left + plan.width) - x;
  return width < hash.length * LABEL_ROOM
    ? nothing
    : svg`<text class="mono halo ${kind}" x=${x + 4} y=${y + 13}>${hash}</text>`;
}

/** Thousands of marks are one path. `mark` draws one from its place. */
function marks(plan: Plan, model: Model, rows: number[], kind: string, mark = 'h0') {
  let path = '';
  for (const row of rows) {
    const [x, y] = plan.pixelOf(placeOf(model, row));
    path += `M${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}${mark}`;
  }
  return svg`<path class="marks ${kind}" d=${path} />`;
}

export function planView(plan: Plan, model: Model, search: TownSearch) {
  const nine = search === model.nine;
  const [read, unread]: number[][] = [[], []];
  for (let row = 0; row < model.scan.examined; row++)
    if (plan.isNear(placeOf(model, row))) (wasRead(search, row) ? read : unread).push(row);
  const rowsOf = (matches: TownSearch['found']) => matches.map(({ row }) => row);
  const [x, y] = plan.pixelOf(model.me);
  const town = plan.rectOf(TOWN);
  const dense = plan.pixelsPerMeter < 0.05;
  return svg`<g class="town ${dense ? 'dense' : ''}" .style=${`transform:translate(${plan.shift.join('px,')}px)`}>
    <rect class="ground" width=${town.width} height=${town.height} />
    ${model.around.map((cell) => cellView(plan, cell, nine ? 'slot read' : 'muted'))}
    ${cellView(plan, model.hash, 'hash read')}
    <circle class="reach" cx=${x} cy=${y} r=${model.radius * plan.pixelsPerMeter} />
    ${marks(plan, model, unread, 'unread')}${marks(plan, model, read, 'examined')}
    ${model.around.map((cell) => cellLabel(plan, cell, nine ? 'slot' : 'muted'))}${cellLabel(plan, model.hash, 'hash')}
    ${marks(plan, model, rowsOf(search.found), 'found')}
    ${marks(plan, model, rowsOf(missedBy(search, model)), 'missed', dense ? 'm-2-2l4 4m0-4l-4 4' : 'm-3-3l6 6m0-6l-6 6')}
    <circle class="me" cx=${x} cy=${y} r=${dense ? 5 : 7} />
  </g>`;
}

/** The whole table as a strip, with the ranges of rows that were read. */
export function rowsView(model: Model, search: TownSearch, width: number) {
  const scale = width / model.scan.examined;
  return svg`<rect class="table" width=${width} height="12" rx="2" />${search.read.map(
    ({ first, end }, i) =>
      svg`<rect class="range ${i === 0 ? 'hash' : 'slot'}" x=${first * scale} width=${Math.max(1.5, (end - first) * scale)} height="12" />`,
  )}`;
}
