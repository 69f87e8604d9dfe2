import { html, nothing, svg } from 'lit';
import { plot, type Series } from '#ui/chart.ts';
import { seriesColor, stats } from '#ui/figures.ts';
import { formatCount, formatDuration } from '#ui/format.ts';
import { inTurn } from '#ui/in-turn.ts';
import { type Bucket, type Heat, KNOWN_SEED, type Load, type Scan, SPREAD } from './model.ts';
import type { Words } from './words.ts';

const GAP = 24;
const halfOf = (width: number) => (width >= 600 + GAP ? Math.floor((width - GAP) / 2) : width);
export const formatAverage = (count: number) => (count < 100 ? count.toFixed(2) : formatCount(count));

export function scanPicture({ points }: Scan, width: number, t: Words) {
  const last = points[points.length - 1];
  const chart = (measure: 'comparisons' | 'ms', label: string, format?: (value: number) => string) => {
    const line = (kind: 'array' | 'table', color: string): Series => ({
      label: t[kind],
      color,
      shape: 'line-dots',
      points: points.map((point) => [point.urls, point[kind][measure]]),
    });
    const series = [line('array', 'var(--collision)'), line('table', 'var(--slot)')];
    return plot({
      label,
      width: halfOf(width),
      height: 300,
      x: { label: t.urls, log: true },
      y: { label, log: true, format },
      series,
    });
  };
  const figure = (kind: 'array' | 'table', tone: string) => ({
    label: t[kind],
    value: formatDuration(last[kind].ms),
    note: t.comparisons(formatAverage(last[kind].comparisons)),
    tone,
  });
  return html`
    ${stats([figure('array', 'collision'), figure('table', 'slot'), { label: t.speedUp, value: `${formatCount(last.array.ms / last.table.ms)}×`, note: t.here }])}
    <div class="columns">${chart('comparisons', t.comparisonsAxis)}${chart('ms', t.timeAxis, formatDuration)}</div>`;
}

/** A scan passes every box up to the key's; the table jumps there. */
export function bucketPicture({ number, buckets, slot }: Bucket, width: number, t: Words) {
  const columns = Math.ceil(buckets / Math.ceil(buckets / Math.floor(width / 28)));
  const cell = Math.min(56, (width - 2) / columns);
  const left = (width - columns * cell) / 2;
  const x = (index: number) => left + (index % columns) * cell;
  const strip = (
    top: number,
    lookOf: (index: number) => string,
    extra: (y: (index: number) => number) => unknown,
    label: string,
  ) => {
    const y = (index: number) => top + Math.floor(index / columns) * 48;
    const height = y(buckets - 1) + 42;
    const box = (index: number) => svg`<g class="box ${lookOf(index)}" .style=${`--order:${index / buckets}`}>
      <rect x=${x(index) + 1} y=${y(index)} width=${cell - 2} height="40" rx="5" />
      <text class="mono" x=${x(index) + cell / 2} y=${y(index) + 24}>${index}</text></g>`;
    return html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
      ${Array.from({ length: buckets }, (_, index) => box(index))}${extra(y)}</svg>`;
  };
  const arrow = (y: (index: number) => number) => {
    const end = x(slot) + cell / 2;
    return svg`<path class="jump" pathLength="1" d="M${width / 2} 2C${width / 2} 50 ${end} ${y(slot) - 50} ${end} ${y(slot) - 2}m-6-9 6 9 6-9" />`;
  };
  const scanned = t.scanned(slot + 1);
  return html`
    <div class="stack tight"><h3>${scanned}</h3>
      ${strip(
        1,
        (index) => (index < slot ? 'collision passed' : index === slot ? 'slot reached passed' : ''),
        () => nothing,
        scanned,
      )}
    </div>
    <div class="stack tight"><h3>${t.jumped}</h3>
      <p class="sum mono"><b class="hash">${number}</b> mod ${buckets} = <b class="slot">${slot}</b></p>
      ${strip(64, (index) => (index === slot ? 'slot reached' : ''), arrow, t.jumped)}
    </div>`;
}

export function loadPicture({ curves }: Load, width: number, t: Words) {
  const chart = (kind: 'hit' | 'miss', top: number) => {
    const series = curves.flatMap(({ strategy, points }, i) =>
      (['predicted', 'measured'] as const).map(
        (source): Series => ({
          label: t.strategies[strategy],
          color: seriesColor(i),
          shape: source === 'measured' ? 'dots' : 'dashed',
          points: points.map((point) => [point.load, point[source][kind]]),
        }),
      ),
    );
    const y = { label: t.probesAxis[kind], domain: [0, top] as const };
    return plot({
      label: y.label,
      width: halfOf(width),
      height: 320,
      x: { label: t.loadAxis, domain: [0, 1] },
      y,
      series,
    });
  };
  const row = ({ strategy, points }: Load['curves'][number], i: number) => {
    const { measured, predicted } = points[points.length - 1];
    const figures = (kind: 'hit' | 'miss') => html`<div><dt>${t.searches[kind]}</dt>
      <dd><b>${formatAverage(measured[kind])}</b> <span class="muted">${t.predicted(formatAverage(predicted[kind]))}</span>
      <span class="formula mono">${FORMULAS[strategy][kind]}</span></dd></div>`;
    return html`<div class="card"><h3><i .style=${`background:${seriesColor(i)}`}></i>${t.strategies[strategy]}</h3><dl>${figures('hit')}${figures('miss')}</dl></div>`;
  };
  return html`<div class="columns curves">${chart('hit', 7)}${chart('miss', 15)}</div>
    <p class="hint">${t.loadLegend}</p><div class="strategies">${curves.map(row)}</div>`;
}

// What `predicted_probes` in core/table/experiments.hpp works out.
const FORMULAS = {
  chaining: { hit: '1 + α/2', miss: 'α' },
  linear: { hit: '(1 + 1/(1−α))/2', miss: '(1 + 1/(1−α)²)/2' },
  quadratic: { hit: '1 − ln(1−α) − α/2', miss: '1/(1−α) − α − ln(1−α)' },
  double: { hit: '−ln(1−α)/α', miss: '1/(1−α)' },
};

/** Three times the mean: a fair hash rarely fills a bucket beyond it. */
const CROWDED = (3 * SPREAD.urls) / SPREAD.side ** 2;

export function spreadPicture({ bad, good, attacked, seed }: Heat, width: number, t: Words) {
  // On a phone each map stands beside its caption, so that all three stay near the Reseed button.
  const inRow = width >= 560;
  const side = inRow ? Math.min(340, Math.floor((width - 2 * GAP) / 3)) : 144;
  const cell = side / SPREAD.side;
  const square = (count: number, index: number) => {
    const crowded = count > CROWDED;
    // The size of a square says what its colour says.
    const scale = count === 0 ? 0 : crowded ? 1 : 0.25 + 0.7 * Math.sqrt(count / CROWDED);
    const [x, y] = [(index % SPREAD.side) + 0.5, Math.floor(index / SPREAD.side) + 0.5];
    return svg`<rect class="heat ${crowded ? 'collision' : 'slot'}" x=${-cell / 2} y=${-cell / 2} width=${cell} height=${cell} rx="2"
      .style=${`translate:${x * cell}px ${y * cell}px;scale:${scale};opacity:${0.3 + 0.7 * Math.min(1, count / CROWDED)}`} />`;
  };
  const map = (name: keyof Words['maps'], counts: number[], note: string) => {
    const most = Math.max(...counts);
    const empty = counts.filter((count) => count === 0).length;
    const squares = inTurn(() => counts.map(square), name !== 'bad');
    return html`<figure data-map=${name}>
      <svg class="map" width=${side} height=${side} viewBox="0 0 ${side} ${side}" role="img" aria-label=${t.maps[name]}>${squares}</svg>
      <div><h3>${t.maps[name]}</h3><p class="hint">${note}</p></div>
      ${stats([
        { label: t.fullest, value: formatCount(most), tone: most > 2 * CROWDED ? 'collision' : 'slot' },
        { label: t.empty, value: empty },
      ])}
    </figure>`;
  };
  return html`<div class="maps ${inRow ? 'in-row' : ''}" .style=${`--side:${side}px`}>
    ${map('bad', bad, t.badNote)}${map('good', good, t.goodNote(seed))}${map('attacked', attacked, t.attackedNote(KNOWN_SEED))}
  </div>
  <p class="hint">${t.spreadLegend(formatCount(SPREAD.urls), SPREAD.side ** 2, CROWDED)}</p>`;
}
