// Natural Earth's land and the large cities, which need no network.
import cities from 'virtual:major-cities';
import { nothing, svg } from 'lit';
import { feature } from 'topojson-client';
import coarseLand from 'world-atlas/land-110m.json?raw';
import type { Language } from '#ui/words.ts';
import { type Outline, outlineOf, unwrapRing } from '../outline.ts';
import type { Canvas } from './canvas.ts';
import { cityName } from './city-names.ts';

// In pixels a degree. Past the second, the coast is further from the truth than the map is wide.
const FINE_FROM = 12;
const LAND_UNTIL = 9000;
const PIXELS_PER_CITY = 30_000;

function shoresOf(json: string): Outline[] {
  const topology = JSON.parse(json);
  const { features } = feature(
    topology,
    topology.objects.land,
  ) as unknown as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  return features[0].geometry.coordinates.flat().map((ring) => {
    const line = unwrapRing(ring);
    const [[start], [end]] = [line[0], line[line.length - 1]];
    // Antarctica's coast goes round the world, so it is closed along the pole.
    return outlineOf(Math.abs(end - start) > 180 ? [...line, [end, -90], [start, -90], line[0]] : line);
  });
}

let coarse: Outline[] | undefined;
let fine: Outline[] | undefined;

const scaleOf = ({ view }: Canvas) => view.x(1) - view.x(0);

export const wantsFineLand = (canvas: Canvas): boolean =>
  !fine && scaleOf(canvas) >= FINE_FROM && scaleOf(canvas) < LAND_UNTIL;

export async function loadFineLand(): Promise<void> {
  const { default: json } = await import('world-atlas/land-50m.json?raw');
  fine ??= shoresOf(json);
}

export function landView(canvas: Canvas) {
  const scale = scaleOf(canvas);
  if (scale >= LAND_UNTIL) return nothing;
  coarse ??= shoresOf(coarseLand);
  const shores = scale >= FINE_FROM && fine ? fine : coarse;
  return svg`${canvas.shape('sea', canvas.rectOf({ ...canvas.view.box, south: -90, north: 90 }, 0))}
    <path class="land" d=${shores.map((shore) => canvas.trace(shore)).join('')} />`;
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
