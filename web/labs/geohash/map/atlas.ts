// Natural Earth's land and the large cities, which need no network.
import cities from 'virtual:major-cities';
import type { GeoBox } from 'hashlab';
import { nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { feature } from 'topojson-client';
import coarseLand from 'world-atlas/land-110m.json?raw';
import type { Ring } from '#lab/geohash';
import type { Language } from '#ui/words.ts';
import { boxAround, unwrapRing } from '../outline.ts';
import type { Canvas } from './canvas.ts';
import { cityName } from './city-names.ts';

// Paths are in thousandths of a degree.
const UNITS = 1000;
// In pixels a degree. Past the second, the coast is further from the truth than the map is wide.
const FINE_FROM = 12;
const LAND_UNTIL = 9000;
const PIXELS_PER_CITY = 30_000;

interface Shore {
  ring: Ring;
  box: GeoBox;
  lake: boolean;
  path?: string;
}

function shoresOf(json: string): Shore[] {
  const topology = JSON.parse(json);
  const { features } = feature(
    topology,
    topology.objects.land,
  ) as unknown as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  return features[0].geometry.coordinates.flatMap((rings) =>
    rings.map(unwrapRing).flatMap((line, index) => {
      const [[start], [end]] = [line[0], line[line.length - 1]];
      // Antarctica's coast goes round the world, so it is closed along the pole.
      const polar = Math.abs(end - start) > 180;
      const ring = polar ? line.concat([[end, -90]], [[start, -90]]) : line;
      return { ring, box: boxAround(ring), lake: index > 0 && !polar };
    }),
  );
}

let coarse: Shore[] | undefined;
let fine: Shore[] | undefined;

const scaleOf = ({ view }: Canvas) => view.x(1) - view.x(0);

export const wantsFineLand = (canvas: Canvas): boolean =>
  !fine && scaleOf(canvas) >= FINE_FROM && scaleOf(canvas) < LAND_UNTIL;

export async function loadFineLand(): Promise<void> {
  const { default: json } = await import('world-atlas/land-50m.json?raw');
  fine ??= shoresOf(json);
}

/** For a projection in which degrees are evenly spaced. */
export function landView(canvas: Canvas) {
  const { view } = canvas;
  const scale = scaleOf(canvas);
  if (scale >= LAND_UNTIL) return nothing;
  coarse ??= shoresOf(coarseLand);
  const copies = (scale >= FINE_FROM && fine ? fine : coarse).flatMap((shore, index) =>
    canvas.turnsFor(shore.box).map((turn) => ({ shore, turn, key: `${index} ${turn}` })),
  );
  const shoreView = ({ shore, turn }: (typeof copies)[number]) => {
    shore.path ??= `M${shore.ring.map(([lon, lat]) => `${Math.round(lon * UNITS)} ${Math.round(lat * UNITS)}`).join(' ')}z`;
    return svg`<path class=${shore.lake ? 'sea' : 'land'} d=${shore.path} transform="translate(${turn * UNITS})" />`;
  };
  return svg`${canvas.shape('sea', canvas.rectOf({ ...view.box, south: -90, north: 90 }, 0))}
    <g transform="matrix(${scale / UNITS} 0 0 ${-scale / UNITS} ${view.x(0)} ${view.y(0)})">
      ${repeat(copies, ({ key }) => key, shoreView)}
    </g>`;
}

/** The largest cities for which there is room. */
export function citiesView(canvas: Canvas, language: Language) {
  const { view } = canvas;
  const shown = [];
  for (const [english, lat, lon] of cities) {
    if (shown.length > 2 + (view.width * view.height) / PIXELS_PER_CITY) break;
    const turned = lon + canvas.turnFor(lon);
    if (lat < view.box.south || lat > view.box.north || turned < view.box.west || turned > view.box.east)
      continue;
    const [x, y, name] = [view.x(turned), view.y(lat), cityName(english, language)];
    const width = name.length * (/\p{sc=Han}/u.test(name) ? 12 : 7);
    // To the right of the dot, to its left, above it or below it.
    const spot = [
      { x: x + 7, y: y - 7 },
      { x: x - 7 - width, y: y - 7 },
      { x: x - width / 2, y: y - 21 },
      { x: x - width / 2, y: y + 7 },
    ].find((corner) => canvas.isFree({ ...corner, width, height: 14 }));
    const dot = { x: x - 2, y: y - 2, width: 4, height: 4 };
    if (!spot || !canvas.claim(dot)) continue;
    canvas.reserve({ x: spot.x - 6, y: spot.y - 4, width: width + 12, height: 22 });
    shown.push(
      svg`<circle cx=${x} cy=${y} r="2.5" /><text class="halo" x=${spot.x + width / 2} y=${spot.y + 7}>${name}</text>`,
    );
  }
  return svg`<g class="cities">${shown}</g>`;
}
