// Each request is a mark that travels from the queue, along the road, to the station that answers it.
import { html, svg, type TemplateResult } from 'lit';
import { type Model, type Outcome, outcomeOf } from './model.ts';
import type { Words } from './words.ts';

const STATION: Record<Outcome, number> = { stopped: 1, cached: 2, found: 3, wasted: 3 };
const HEAD = 46;
const PADDING = 8;

const TONES = { exists: 'key', missing: 'muted', wasted: 'collision' };
const CIRCLE = 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0';
const SHAPES = { exists: CIRCLE, missing: CIRCLE, wasted: 'M-4.5-4.5l9 9m0-9l-9 9' };
type Mark = keyof typeof SHAPES;

/** Four stations in a row, or in a column on a narrow screen. */
function layOut(width: number, count: number) {
  const upright = width < 620;
  const gap = upright ? 26 : 38;
  const boxWidth = upright ? width - 2 : (width - 2 - 3 * gap) / 4;
  const pitch = upright ? 13.5 : Math.min(19, boxWidth / 9.5);
  const columns = Math.floor((boxWidth - 2 * PADDING) / pitch);
  const head = upright ? 28 : HEAD;
  const boxHeight = head + Math.ceil(count / columns) * pitch + PADDING;
  const corner = (station: number) =>
    upright ? [1, 1 + station * (boxHeight + gap)] : [1 + station * (boxWidth + gap), 1];
  const seat = (station: number, index: number) => {
    const [x, y] = corner(station);
    const left = x + (boxWidth - columns * pitch) / 2;
    return [left + ((index % columns) + 0.5) * pitch, y + head + (Math.floor(index / columns) + 0.5) * pitch];
  };
  return {
    upright,
    gap,
    boxWidth,
    boxHeight,
    corner,
    seat,
    scale: pitch / 14,
    height: corner(3)[1] + boxHeight + 1,
  };
}

export function shieldPicture(model: Model, done: number, width: number, t: Words): TemplateResult {
  const { run, shielded } = model;
  const names = t.scenarios[model.scenario];
  const { upright, gap, boxWidth, boxHeight, corner, seat, scale, height } = layOut(width, run.last.length);
  const counts = [0, 0, 0, 0];
  const marks = run.last.map(({ fate }, index) => {
    const outcome = outcomeOf(fate, shielded);
    const station = index < done ? STATION[outcome] : 0;
    const [x, y] = seat(station, station === 0 ? index : counts[station]);
    counts[station]++;
    let mark: Mark = fate === 'cached' || fate === 'found' ? 'exists' : 'missing';
    if (station > 0 && outcome === 'wasted') mark = 'wasted';
    const size = scale * (index === done - 1 && done < run.last.length ? 1.35 : 1);
    return svg`<path class="mark ${mark} ${TONES[mark]}" d=${SHAPES[mark]}
      .style=${`transform:translate(${x}px,${y}px) scale(${size})`} />`;
  });
  const captions = [t.waiting, shielded ? t.turnedAway : () => t.off, t.answered, t.reads];
  const station = (name: string, index: number) => {
    const [x, y] = corner(index);
    const [tipX, tipY] = upright ? [x + boxWidth / 2, y - 4] : [x - 5, y + boxHeight / 2];
    const road = upright ? `v${8 - gap}m-6 ${gap - 15}l6 7l6-7` : `h${10 - gap}m${gap - 17}-6l7 6l-7 6`;
    const kind = ['', shielded ? 'shield' : 'absent', '', 'store'][index];
    return svg`<g class="station ${kind}">
      ${index > 0 ? svg`<path class="road" d="M${tipX} ${tipY}${road}" />` : ''}
      <rect x=${x} y=${y} width=${boxWidth} height=${boxHeight} rx="8" />
      <text class="name" x=${x + PADDING + 2} y=${y + 20}>${name}</text>
      <text class="count" x=${upright ? x + boxWidth - PADDING : x + PADDING + 2} y=${y + (upright ? 20 : 38)}
        text-anchor=${upright ? 'end' : 'start'}>${captions[index](counts[index])}</text>
    </g>`;
  };
  const sample = (mark: Mark) => html`<li>
    <svg width="14" height="14" viewBox="-7 -7 14 14" aria-hidden="true"><path class="mark ${mark} ${TONES[mark]}" d=${SHAPES[mark]} /></svg>
    ${names[mark]}</li>`;
  return html`<div>
    <svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img"
      aria-label=${t.pictureLabel(done, counts[1], counts[2], counts[3])}>
      ${[names.source, t.filterName, names.cache, names.store].map(station)}${marks}
    </svg>
    <ul class="legend">${sample('exists')}${sample('missing')}${sample('wasted')}</ul>
  </div>`;
}
