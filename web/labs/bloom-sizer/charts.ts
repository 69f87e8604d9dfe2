import {
  expectedErrorRate,
  type FilterPlan,
  type FilterShape,
  MAX_HASHES,
  MAX_REDIS_CAPACITY,
} from '#lab/bloom';
import { type Point, plot, type Series } from '#ui/chart.ts';
import { bars } from '#ui/figures.ts';
import { formatBytes, formatPercent, formatShort } from '#ui/format.ts';
import type { Reading } from './measure.ts';
import type { Model } from './model.ts';
import type { Words } from './words.ts';

const CURVE_POINTS = 120;

/** A logarithmic axis with a little room at both ends. A rate can be too small for a number to hold. */
function rateAxis(label: string, low: number, high: number) {
  const domain = [Math.max(low / 1.5, 1e-300), Math.max(Math.min(1, high * 1.5), 1e-299)] as const;
  return { label, log: true, domain, format: (rate: number) => formatPercent(rate, 1) };
}

export function fillChart(plan: FilterPlan, readings: Reading[], width: number, t: Words) {
  const most = 2 * plan.items;
  const predicted = Array.from({ length: CURVE_POINTS }, (_, i): Point => {
    const items = (most * (i + 1)) / CURVE_POINTS;
    return [items, expectedErrorRate(items, plan)];
  });
  const measured = readings.map(
    ({ items, probes, falsePositives }): Point => [items, falsePositives / probes],
  );
  const series: Series[] = [
    { label: t.predicted, color: 'var(--key)', shape: 'dashed', points: predicted },
    { label: t.measured, color: 'var(--collision)', shape: 'dots', points: measured },
  ];
  return plot({
    label: t.fillChart,
    width,
    height: 290,
    x: { label: t.itemsAdded, domain: [0, most] },
    y: rateAxis(t.errorRate, Math.max(plan.errorRate / 1000, predicted[0][1]), expectedErrorRate(most, plan)),
    series,
    markers: [{ x: plan.items, label: `n = ${formatShort(plan.items)}` }],
  });
}

export function hashesChart(plan: FilterPlan, width: number, t: Words) {
  const most = Math.min(MAX_HASHES, Math.max(10, 2 * plan.hashes + 2));
  const points = Array.from(
    { length: most },
    (_, i): Point => [i + 1, expectedErrorRate(plan.items, { ...plan, hashes: i + 1 })],
  );
  const rates = points.map(([, rate]) => rate);
  return plot({
    label: t.hashesChart,
    width,
    height: 290,
    x: { label: t.hashesAxis, domain: [0, most] },
    y: rateAxis(t.errorRate, Math.min(...rates), Math.max(...rates)),
    series: [{ label: t.predicted, color: 'var(--hash)', shape: most > 40 ? 'line' : 'line-dots', points }],
    markers: [{ x: plan.hashes, label: `k = ${plan.hashes}` }],
  });
}

export function memoryBars({ plan, allocated, itemBytes }: Model, t: Words) {
  const filter = (label: string, shape: FilterShape | null, color: string) => {
    const value = Math.ceil((shape?.bits ?? 0) / 8);
    return { label, value, color, shown: shape ? `${formatBytes(value)}, k=${shape.hashes}` : t.refuses };
  };
  const exact = plan.items * itemBytes;
  return bars([
    filter(t.thisFilter, plan, 'var(--key)'),
    filter('hashlab', allocated.hashlab, 'var(--slot)'),
    filter('Redis', plan.items > MAX_REDIS_CAPACITY ? null : allocated.redis, 'var(--slot)'),
    filter('Guava', allocated.guava, 'var(--slot)'),
    { label: t.exactSet, value: exact, shown: `≥ ${formatBytes(exact)}`, color: 'var(--edge)' },
  ]);
}
