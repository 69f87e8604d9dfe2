// The ring itself: arcs of ownership, servers' points, and keys with their clockwise trails.
import { nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { seriesColor } from '#ui/figures.ts';
import { fitText, textWidth } from '#ui/svg-text.ts';
import { type KeyAtStep, type Model, type Phase, type Point, RING_SIZE } from './model.ts';

const MAX_MARKED_POINTS = 60;
const BAND = 20;
const LANES = 4;
const ARROW = 10;

const degreesOf = (position: number) => (360 * position) / RING_SIZE;
const clockwise = (from: number, to: number) => (to - from + RING_SIZE) % RING_SIZE;

/** From the ring's centre. Position 0 is at the top. */
function placeOf(position: number, radius: number): [number, number] {
  const angle = (2 * Math.PI * position) / RING_SIZE;
  return [Math.round(10 * radius * Math.sin(angle)) / 10, Math.round(-10 * radius * Math.cos(angle)) / 10];
}

function arc(from: number, length: number, radius: number): string {
  // One SVG arc cannot make a whole turn.
  const ends = length > RING_SIZE / 4 ? [from + length / 2, from + length] : [from + length];
  return `M${placeOf(from, radius)}${ends.map((end) => `A${radius} ${radius} 0 0 1 ${placeOf(end, radius)}`).join('')}`;
}

/** A server's coloured disc, with its name if that is short and else its number. */
export function serverBadge(name: string, node: number, down: boolean) {
  return svg`<circle r="12" fill="var(--paper)" stroke=${down ? 'var(--edge)' : seriesColor(node)} stroke-width="3"
      stroke-dasharray=${down ? '3 3' : nothing} />
    <text class="initial" y="4" text-anchor="middle">${textWidth(name) < 16 ? name : node + 1}</text>`;
}

/** Keeps the items, earliest first, whose boxes cover no earlier one's. */
function withoutOverlap<Item extends { x: number; y: number; width: number }>(
  items: Item[],
  height: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    const hits = (other: Item) =>
      Math.abs(other.x - item.x) < (other.width + item.width) / 2 && Math.abs(other.y - item.y) < height;
    if (!kept.some(hits)) kept.push(item);
  }
  return kept;
}

function ownership({ points, servers }: Phase, radius: number) {
  const paths = servers.map(() => '');
  points.forEach(({ position, node }, i) => {
    const from = (points.at(i - 1) as Point).position;
    paths[node] += arc(from, points.length === 1 ? RING_SIZE : clockwise(from, position), radius);
  });
  return paths.map(
    (path, node) => svg`<path d=${path} fill="none" stroke=${seriesColor(node)} stroke-width=${BAND} />`,
  );
}

function serverPoints({ before, servers }: Model, phase: Phase, radius: number) {
  const lost = before.points.filter(({ node }) => phase.servers[node].down);
  const points = phase.points.length > MAX_MARKED_POINTS ? [] : [...phase.points, ...lost];
  const boxes = [...points, { position: 0, node: -1 }].map((point) => {
    const [x, y] = placeOf(point.position, radius + BAND / 2 + 17);
    return { ...point, x, y, width: 25 };
  });
  const tick = ({ position }: Point) =>
    `M${placeOf(position, radius - BAND / 2)}L${placeOf(position, radius + BAND / 2 + 5)}`;
  return svg`<path d=${phase.points.length > MAX_MARKED_POINTS ? '' : phase.points.map(tick).join('')} stroke="var(--ink)" stroke-width="2" />
    ${withoutOverlap(boxes, 25).map(({ node, x, y }) =>
      node < 0
        ? svg`<text class="mono muted" x="-4" y=${y + 8}>0 →</text>`
        : svg`<g transform="translate(${x} ${y})">${serverBadge(servers[node].name, node, phase.servers[node].down)}</g>`,
    )}`;
}

const keyRadius = (radius: number, lane: number): number => radius - BAND / 2 - 11 - lane * 7;

function trail({ route, placed, moved, current }: KeyAtStep, radius: number) {
  const length = clockwise(route.hash, route.position);
  const [x, y] = placeOf(route.hash, radius);
  const roomy = (2 * Math.PI * radius * length) / RING_SIZE > ARROW;
  const turn = degreesOf(route.hash + (placed ? length : 0));
  return svg`<g class="trail ${moved ? 'moved' : 'key'} ${current ? 'current' : ''} ${placed ? '' : 'waiting'}">
    <path class="way" d=${arc(route.hash, length, radius)} />
    <g class="traveller" .style=${`transform:rotate(${turn}deg)`}>${roomy ? svg`<path d="M1 ${-radius}l${-ARROW} -5v10z" />` : nothing}</g>
    <circle cx=${x} cy=${y} r="5" />
  </g>`;
}

function keyLabels(keys: KeyAtStep[], radius: number, lanes: number) {
  const boxes = keys.map((key) => {
    const text = fitText(key.name, 80);
    const width = textWidth(text) + 4;
    const inside = keyRadius(radius, lanes - 1);
    const [x, y] = placeOf(key.route.hash, inside - 13);
    return { key, text, width, x: x - ((x / inside) * width) / 2, y };
  });
  const byImportance = boxes.sort((a, b) => Number(b.key.current) - Number(a.key.current));
  return withoutOverlap(byImportance, 15).map(
    ({ key, text, x, y }) =>
      svg`<text class="mono halo ${key.moved ? 'moved' : 'key'} ${key.current ? 'current' : ''}" x=${x} y=${y + 4} text-anchor="middle">${text}</text>`,
  );
}

/** Where a key sits, for its chip to start from. */
export const keyPlace = (key: KeyAtStep, radius: number): [number, number] =>
  placeOf(key.route.hash, radius - BAND);

/** Drawn around the origin. */
export function circle(model: Model, phase: Phase, keys: KeyAtStep[], radius: number) {
  // Long trails run side by side; among many points they are short.
  const lanes = phase.points.length > MAX_MARKED_POINTS ? 1 : LANES;
  return svg`${guard([phase, radius], () => ownership(phase, radius))}${serverPoints(model, phase, radius)}
    ${repeat(
      keys,
      ({ name }) => name,
      (key, index) => trail(key, keyRadius(radius, index % lanes)),
    )}
    ${keyLabels(keys, radius, lanes)}`;
}
