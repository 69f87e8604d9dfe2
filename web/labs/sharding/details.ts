// What follows the picture: the burst of cache misses, and each server's keys.
import { html, nothing } from 'lit';
import { plot, type Series } from '#ui/chart.ts';
import { scroller, seriesColor } from '#ui/figures.ts';
import { formatCount } from '#ui/format.ts';
import type { Comparison, Outcome } from './compare.ts';
import { SCHEMES } from './plan.ts';
import type { Words } from './words.ts';

const SERVERS_LISTED = 100;

export const worstOf = (outcomes: Outcome[]): Outcome =>
  outcomes.reduce((a, b) => (b.moved > a.moved ? b : a));

export function missChart({ outcomes, keyCount }: Comparison, requestRate: number, width: number, t: Words) {
  const points = ({ misses }: Outcome, kind: 'measured' | 'predicted') =>
    misses.map((rate) => [(rate.time * keyCount) / requestRate, rate[kind] * requestRate] as const);
  const measured = (outcome: Outcome): Series => ({
    label: t.schemeNames[outcome.scheme],
    color: seriesColor(SCHEMES.indexOf(outcome.scheme)),
    shape: outcome === worst ? 'dots' : 'line',
    points: points(outcome, 'measured'),
  });
  const worst = worstOf(outcomes);
  const label = t.predicted(t.schemeNames[worst.scheme]);
  return html`<div class="stack tight"><h3>${t.burst}</h3><p class="hint">${t.burstNote(formatCount(requestRate))}</p>
    ${plot({
      label: t.burst,
      width,
      x: { label: t.seconds },
      y: { label: t.queries },
      series: [
        ...outcomes.map(measured),
        { label, color: 'var(--muted)', shape: 'dashed', points: points(worst, 'predicted') },
      ],
    })}</div>`;
}

export function loadTable({ outcomes, members }: Comparison, t: Words) {
  const table = html`<table>
    <thead><tr><th>#</th><th>${t.server}</th>${outcomes.map(({ scheme }) => html`<th class="number">${t.schemeNames[scheme]}</th>`)}</tr></thead>
    <tbody>${members.slice(0, SERVERS_LISTED).map(
      ({ name }, index) => html`<tr><td>${index + 1}</td><td class="mono">${name}</td>
        ${outcomes.map(({ loads }) => html`<td class="number">${formatCount(loads[index])}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
  return html`<details><summary>${t.loads}</summary>${scroller(t.loads, table)}
    ${members.length > SERVERS_LISTED ? html`<p class="hint">${t.firstOnly(SERVERS_LISTED)}</p>` : nothing}</details>`;
}
