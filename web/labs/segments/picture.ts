import { scaleLinear } from 'd3-scale';
import { html, nothing, svg } from 'lit';
import { plot } from '#ui/chart.ts';
import { seriesColor } from '#ui/figures.ts';
import { formatPercent } from '#ui/format.ts';
import { type Model, SWEPT_SEGMENTS, segmentsAt, type Write } from './model.ts';
import type { Words } from './words.ts';

type Run = Model['runs'][number];

const LEFT = 32;
const AXIS_HEIGHT = 22;
export const writerName = ({ writer }: Pick<Write, 'writer'>): string => `W${writer + 1}`;

const writing = (from: number, to: number, y: number, height: number, segment: number) => svg`
  <g class="writing" .style=${`--tint:${seriesColor(segment)}`}>
    <rect x=${from} y=${y - height / 2} width=${to - from} height=${height} rx="2" />
    ${to - from >= 7.5 * String(segment).length + 1 ? svg`<text x=${(from + to) / 2} y=${y + 4}>${segment}</text>` : nothing}
  </g>`;

function timelineView(model: Model, run: Run, now: number, width: number, words: Words) {
  const lane = model.writers > 8 ? 18 : 26;
  const bottom = model.writers * lane;
  const end = Math.max(...model.runs.map(({ totals }) => totals.ticks));
  const x = scaleLinear([0, end], [LEFT, width - 12]);
  const laneY = (writer: number) => (writer + 0.5) * lane;
  const writes = run.writes.map(({ write }) => write);
  const spans = (from: 'begun' | 'asked', to: 'asked' | 'locked') =>
    writes.map((write) => `M${x(write[from])} ${laneY(write.writer)}H${x(write[to])}`).join('');
  return html`<svg width=${width} height=${bottom + AXIS_HEIGHT} role="img" aria-label=${words.timeline(run.segments)}>
    <path class="preparing" d=${spans('begun', 'asked')} /><path class="waiting" d=${spans('asked', 'locked')} />
    ${writes.map(({ writer, locked, done, segment }) => writing(x(locked), x(done), laneY(writer), lane - 5, segment))}
    <g class="future" .style=${`transform:translateX(${x(now)}px)`}>
      <rect x="1" width=${width} height=${bottom} /><path d="M0 0V${bottom}" />
    </g>
    ${Array.from({ length: model.writers }, (_, writer) => svg`<text class="mono" y=${laneY(writer) + 4}>${writerName({ writer })}</text>`)}
    <path d="M${LEFT} ${bottom + 2}H${x(end)}" stroke="var(--edge)" />
    ${x.ticks(width / 90).map((tick) => svg`<text class="mono muted" x=${x(tick)} y=${bottom + 17} text-anchor="middle">${tick}</text>`)}
  </svg>`;
}

function segmentsView(run: Run, now: number) {
  return html`<div class="segments" aria-hidden="true">${segmentsAt(run, now).map(
    ({ loads, holder }, index) => html`
    <div class="segment mono ${holder ? 'held' : ''}" .style=${`--tint:${seriesColor(index)}`}>
      <p><span>#${index}</span><b>${holder ? writerName(holder) : nothing}</b></p>
      <p class="loads">${Array.from(
        loads,
        (load, slot) =>
          html`<span class="${load ? 'used' : ''} ${holder?.slot === slot ? 'chosen' : ''}">${load || nothing}</span>`,
      )}</p>
    </div>`,
  )}</div>`;
}

export function runsView(model: Model, now: number, width: number, words: Words) {
  const sample = (mark: unknown, label: string) =>
    html`<li><svg width="26" height="18" aria-hidden="true">${mark}</svg>${label}</li>`;
  const runView = (run: Run) => {
    const writerTicks = run.writes.reduce((sum, { write }) => sum + write.done - write.begun, 0);
    return html`<div class="run stack tight">
      <h3>${words.run(run.segments)}
        <span class="badge slot">${words.finished(run.totals.ticks)}</span>
        <span class="badge collision">${words.waited(formatPercent(run.totals.waited / writerTicks, 2))}</span>
      </h3>
      ${timelineView(model, run, now, width, words)}${segmentsView(run, now)}
    </div>`;
  };
  return html`
    <ul class="legend">
      ${sample(svg`<path class="preparing" d="M0 9h26" />`, words.preparing)}${sample(svg`<path class="waiting" d="M0 9h26" />`, words.waiting)}
      ${sample(writing(1, 25, 9, 16, 0), words.writing)}
    </ul>
    ${model.runs.map(runView)}
    <p class="hint">${words.simulated}</p>`;
}

export function throughputView({ sweep, segments }: Model, width: number, words: Words) {
  const points = (field: 'measured' | 'ceiling') => sweep.map((row) => [row.count, row[field]] as const);
  return plot({
    label: words.throughput,
    width,
    x: { label: words.segments, log: true, domain: [1, Math.max(...SWEPT_SEGMENTS)], ticks: SWEPT_SEGMENTS },
    y: { label: words.rate },
    series: [
      { label: words.measured, color: 'var(--key)', shape: 'line-dots', points: points('measured') },
      { label: words.ceiling, color: 'var(--muted)', shape: 'dashed', points: points('ceiling') },
    ],
    markers: [{ x: segments, label: String(segments) }],
  });
}
