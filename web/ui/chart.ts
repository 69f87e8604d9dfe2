// Charts in SVG, drawn at their real width so that text keeps its size on a phone.
import { scaleLinear, scaleLog } from 'd3-scale';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { formatShort } from './format.ts';

export type Point = readonly [x: number, y: number];

export interface Series {
  label: string;
  /** A theme colour, such as `var(--key)` or `var(--series-3)`. */
  color: string;
  /** Use `dashed` for what is predicted, and `dots` or `line-dots` for what is measured. */
  shape: 'line' | 'dashed' | 'dots' | 'line-dots' | 'columns';
  points: readonly Point[];
}

export interface Axis {
  label: string;
  log?: boolean;
  /** By default, the range of the points; a linear y axis starts at 0. Points outside are left out. */
  domain?: readonly [number, number];
  ticks?: readonly number[];
  format?: (value: number) => string;
}

export interface Plot {
  /** What the chart shows, for a screen reader. */
  label: string;
  width: number;
  height?: number;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  /** Labelled upright lines, such as a threshold or the current step. */
  markers?: readonly { x: number; label: string }[];
}

const CHARACTER_WIDTH = 7.3;
const MARGIN = { top: 28, right: 18, bottom: 44 };

function layOut(axis: Axis, values: number[], tickCount: number) {
  const usable = values.filter((value) => Number.isFinite(value) && (!axis.log || value > 0));
  const low = usable.reduce((a, b) => Math.min(a, b), usable[0] ?? 1);
  const high = usable.reduce((a, b) => Math.max(a, b), low);
  const scale = (axis.log ? scaleLog() : scaleLinear()).domain(
    axis.domain ?? [low, high > low ? high : low * 2 || 1],
  );
  if (!axis.domain) scale.nice(tickCount);
  const [min, max] = scale.domain();
  let ticks = axis.ticks ?? scale.ticks(tickCount);
  if (axis.log && !axis.ticks) {
    const powers = ticks.filter((tick) => Number.isInteger(Number(Math.log10(tick).toFixed(6))));
    const candidates = powers.length > 1 ? powers : ticks;
    ticks = candidates.filter((_, i) => i % Math.ceil(candidates.length / (tickCount + 2)) === 0);
  }
  const holds = (value: number) => value >= min && value <= max;
  return { scale, ticks: ticks.filter(holds), holds, format: axis.format ?? formatShort };
}

function marks({ color, shape }: Series, pixels: Point[], baseline: number, gap: number) {
  if (shape === 'columns') {
    const width = Math.max(1, Math.min(40, gap * 0.8));
    const path = pixels.map(([x, y]) => `M${x - width / 2} ${baseline}V${y}h${width}V${baseline}z`).join('');
    return svg`<path d=${path} fill=${color} />`;
  }
  const line = svg`<polyline points=${pixels.join(' ')} fill="none" stroke=${color} stroke-width="2"
    stroke-linejoin="round" stroke-dasharray=${shape === 'dashed' ? '6 4' : nothing} />`;
  const dots = shape.endsWith('dots')
    ? pixels.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3.5" fill=${color} />`)
    : nothing;
  return [shape === 'dots' ? nothing : line, dots];
}

function legend(series: readonly Series[]): TemplateResult {
  const sample = (one: Series): Point[] =>
    one.shape === 'dots' || one.shape === 'columns'
      ? [[12, one.shape === 'dots' ? 6 : 0]]
      : [
          [4, 6],
          [20, 6],
        ];
  return html`<ul class="legend">${series.map(
    (one) => html`
    <li><svg width="24" height="12" aria-hidden="true">${marks(one, sample(one), 12, 15)}</svg>${one.label}</li>`,
  )}</ul>`;
}

export function plot({ label, width, height = 260, series, markers = [], ...axes }: Plot): TemplateResult {
  const points = series.flatMap((one) => one.points);
  const y = layOut(axes.y, [0, ...points.map(([, value]) => value)], height / 60);
  const x = layOut(
    axes.x,
    points.map(([value]) => value),
    Math.max(2, width / 110),
  );
  const left = 12 + CHARACTER_WIDTH * Math.max(2, ...y.ticks.map((tick) => y.format(tick).length));
  const right = width - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const inset = series.some(({ shape }) => shape === 'columns') ? 14 : 0;
  x.scale.range([left + inset, right - inset]);
  y.scale.range([bottom, MARGIN.top]);
  const draw = (one: Series) => {
    const pixels = one.points
      .filter((point) => x.holds(point[0]) && y.holds(point[1]))
      .map((point): Point => [x.scale(point[0]), y.scale(point[1])]);
    return marks(
      one,
      pixels,
      bottom,
      pixels.length > 1 ? pixels[1][0] - pixels[0][0] : x.scale(1) - x.scale(0),
    );
  };
  const marker = (mark: { x: number; label: string }, index: number) => {
    const at = x.scale(mark.x);
    const flipped = at > (left + right) / 2;
    return svg`<path d="M${at} ${MARGIN.top}V${bottom}" stroke="var(--ink)" stroke-dasharray="2 3" />
      <text class="halo" x=${at + (flipped ? -6 : 6)} y=${MARGIN.top + 12 + 16 * index} text-anchor=${flipped ? 'end' : 'start'}>${mark.label}</text>`;
  };
  return html`<div class="chart">
    <svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
      <text class="muted" y="13">${axes.y.label}</text>
      <text class="muted" x=${(left + right) / 2} y=${height - 5} text-anchor="middle">${axes.x.label}</text>
      <path d=${y.ticks.map((tick) => `M${left} ${y.scale(tick)}H${right}`).join('')} stroke="var(--line)" />
      ${y.ticks.map(
        (tick) =>
          svg`<text class="mono muted" x=${left - 6} y=${y.scale(tick) + 4} text-anchor="end">${y.format(tick)}</text>`,
      )}
      ${x.ticks.map(
        (tick) =>
          svg`<text class="mono muted" x=${x.scale(tick)} y=${bottom + 18} text-anchor="middle">${x.format(tick)}</text>`,
      )}
      <path d="M${left} ${bottom}H${right}${x.ticks.map((tick) => `M${x.scale(tick)} ${bottom}v5`).join('')}" stroke="var(--edge)" />
      ${series.map(draw)} ${markers.filter((mark) => x.holds(mark.x)).map(marker)}
    </svg>
    ${series.length > 1 ? legend(series) : nothing}
  </div>`;
}
