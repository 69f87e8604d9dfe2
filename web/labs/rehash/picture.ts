import { html, nothing, svg } from 'lit';
import type { DictFrame, RehashPace } from '#lab/maps';
import { plot } from '#ui/chart.ts';
import { stats } from '#ui/figures.ts';
import { formatCount } from '#ui/format.ts';
import { type IsNear, nearScreen } from '#ui/near-screen.ts';
import { cellsView, chipsView, type Grid, gridFor, layOutBuckets } from '../java-map/buckets.ts';
import { factsOf, type Model, replay } from './model.ts';
import type { ScaleJob } from './scale.worker.ts';
import type { Words } from './words.ts';

const PACES = ['atOnce', 'incremental'] as const;
const COLORS = { atOnce: 'var(--collision)', incremental: 'var(--slot)' };
const CAPTION_HEIGHT = 34;
const COLUMN_GAP = 24;

function layOutTables(grid: Grid, frames: readonly DictFrame[]) {
  let top = 0;
  return replay(frames)
    .filter((buckets) => buckets.length > 0)
    .map((buckets) => {
      const table = { captionY: top + 14, ...layOutBuckets(grid, buckets, top + CAPTION_HEIGHT) };
      top = table.bottom + 6;
      return table;
    });
}

function tablesView(model: Model, pace: RehashPace, step: number, width: number, words: Words) {
  const frames = model[pace];
  const labels = model.operations.map(({ key }) => key);
  const capacity = Math.max(4, ...frames.flatMap(({ state }) => state.size));
  const grid = gridFor(width, labels, capacity);
  const tables = layOutTables(grid, frames.slice(0, step));
  // At least as tall as at the end, so that the player does not move under the pointer.
  const height = Math.max(
    40,
    ...[...tables, ...(step < frames.length ? layOutTables(grid, frames) : [])].map(({ bottom }) => bottom),
  );
  if (step === 0) return html`<p class="hint" .style=${`height:${height}px`}>${words.noTable}</p>`;

  const { state, outcome } = frames[step - 1];
  const moved = new Set(factsOf(frames[step - 1], 'moved').map(({ id }) => id));
  const target = factsOf(frames[step - 1], 'probed').at(-1);
  const cellTone = (table: number) => (slot: number) => {
    if (target?.table === table && target.slot === slot) return 'chosen';
    return table === 0 && slot < state.rehashIndex ? 'vacant' : '';
  };
  const chips = tables
    .flatMap(({ places }) => places)
    .map((place) => {
      const tone = place.id === outcome.id ? 'current' : moved.has(place.id) ? 'moved' : '';
      return { ...place, label: labels[place.id], tone };
    });
  const pointed = tables[0]?.cells[state.rehashIndex];
  const pointer =
    pointed &&
    svg`<text class="moved mono" x=${width} y="14" text-anchor="end">▼ rehashidx = ${state.rehashIndex}</text>
    <g class="pointer glides" .style=${`transform:translate(${pointed.x}px,${pointed.y}px)`}>
      <rect x=${1 - grid.pitch / 2} width=${grid.pitch - 2} height="22" rx="3" /><path d="M-6-8h12L0 1z" />
    </g>`;
  const draw = (
    isNear: IsNear,
  ) => html`<svg class="buckets" width=${width} height=${height} role="img" aria-label=${words.tablesLabel(words[pace])}>
    ${tables.map(
      ({ captionY, cells }, table) => svg`
      <text y=${captionY}>${words.caption(table, state.used[table], state.size[table])}</text>${cellsView(grid, cells, cellTone(table), isNear)}`,
    )}
    ${chipsView(chips, isNear)}${pointer ?? nothing}
  </svg>`;
  return nearScreen(PACES.length * labels.length, height, draw);
}

function workView(model: Model, pace: RehashPace, step: number, width: number, words: Words) {
  const most = Math.max(4, ...PACES.flatMap((one) => model[one].map(({ work }) => work)));
  const points = model[pace].slice(0, step).map(({ work }, index) => [index + 1, work] as const);
  return plot({
    label: `${words[pace]}: ${words.work}`,
    width,
    height: 170,
    x: { label: words.operation, domain: [1, Math.max(4, model.operations.length)] },
    y: { label: words.work, domain: [0, most] },
    series: [{ label: words[pace], color: COLORS[pace], shape: 'columns', points }],
  });
}

export function pictureView(model: Model, step: number, fullWidth: number, words: Words) {
  const beside = fullWidth >= 640;
  const width = beside ? (fullWidth - COLUMN_GAP) / 2 : fullWidth;
  const side = (pace: RehashPace) => {
    const works = model[pace].slice(0, step).map(({ work }) => work);
    return html`<div class="side ${pace}">
      <h3>${words[pace]} <span class="badge ${pace === 'atOnce' ? 'collision' : 'good'}">${words.dearest(Math.max(0, ...works))}</span></h3>
      ${workView(model, pace, step, width, words)}${tablesView(model, pace, step, width, words)}
    </div>`;
  };
  return html`<div class="sides ${beside ? 'beside' : ''}">${PACES.map(side)}</div>`;
}

export function scaleView(result: ReturnType<ScaleJob>, width: number, words: Words) {
  const { count, runLength } = result;
  const figures = PACES.map((pace) => ({
    label: words.dearestAdd(words[pace]),
    value: formatCount(Math.max(...result[pace].peaks)),
    note: words.mean((result[pace].total / count).toFixed(1)),
    tone: pace === 'atOnce' ? 'collision' : 'good',
  }));
  const series = PACES.map((pace) => ({
    label: words[pace],
    color: COLORS[pace],
    shape: pace === 'atOnce' ? ('line-dots' as const) : ('line' as const),
    points: result[pace].peaks.map((peak, run) => [Math.min(count, (run + 1) * runLength), peak] as const),
  }));
  return html`${stats(figures)}${plot({
    label: words.atScale(formatCount(count)),
    width,
    x: { label: words.keysAdded, domain: [0, count] },
    y: { label: words.peakOf(formatCount(runLength)), log: true },
    series,
  })}`;
}
