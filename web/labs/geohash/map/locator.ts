// Close up, the map has few landmarks, so a corner shows the region round it.
import { nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Language } from '#ui/words.ts';
import { citiesView, landView } from './atlas.ts';
import { Canvas, flatView } from './canvas.ts';

const SHOWN_BELOW_DEGREES = 6;
const MIN_MAP_WIDTH = 640;
const HEIGHT = 124;
const MARGIN = 5;

export function locatorView(map: Canvas, language: Language) {
  const { south, west, north, east } = map.view.box;
  if (east - west > SHOWN_BELOW_DEGREES || map.view.width < MIN_MAP_WIDTH) return nothing;
  // To the nearest pixel or so, so that it is seldom drawn again.
  const [lat, lon] = [south + north, west + east].map((twice) => Math.round(twice * 2) / 4);
  const canvas = new Canvas(
    flatView({ south: lat - 14, west: lon - 16, north: lat + 14, east: lon + 16 }, HEIGHT),
  );
  const { width, height } = canvas.view;
  const corner = { x: MARGIN, y: map.view.height - height - MARGIN };
  canvas.reserve({ x: width / 2 - 7, y: height / 2 - 7, width: 14, height: 14 });
  map.reserve({ ...corner, width, height });
  return svg`<svg x=${corner.x} y=${corner.y} width=${width} height=${height}>
    <rect class="ground" width=${width} height=${height} />${guard([lat, lon, language], () => [landView(canvas), citiesView(canvas, language)])}
    <circle class="here" cx=${width / 2} cy=${height / 2} r="5" /><rect class="locator" width=${width} height=${height} />
  </svg>`;
}
