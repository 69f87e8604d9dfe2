// The picture's numbers: the features, whose weights can be edited, and the closest votes.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { scroller } from '#ui/figures.ts';
import { formatWeight } from './common.ts';
import { hasBit, type Row, SIDE_NAMES, SIDES } from './compare.ts';
import { BITS, type Model } from './model.ts';
import { MAX_WEIGHT } from './weights.ts';
import type { Words } from './words.ts';

const BITS_LISTED = 8;

export function featureTable(model: Model, t: Words, edit: (feature: string, weight: string) => void) {
  const line = ({ feature, weights, changed, pushed }: Row) => html`<tr>
    <th scope="row" class=${changed ? 'moved' : 'key'}>${feature}</th>
    ${weights.map((weight) => html`<td class="number">${formatWeight(weight)}</td>`)}
    <td><input type="number" min="0" max=${MAX_WEIGHT} step="any" aria-label=${t.weightOf(feature)}
      .value=${String(model.edits.get(feature) ?? '')}
      @input=${(event: Event) => edit(feature, (event.target as HTMLInputElement).value)}></td>
    <td class="mono moved">${model.flips.filter((bit) => hasBit(pushed, bit)).join(' ')}</td>
  </tr>`;
  return html`<div class="features stack tight">
    <h3>${t.featureTable}</h3>
    ${scroller(
      t.featureTable,
      html`<table>
        <thead><tr>
          <th>${t.feature}</th>${SIDE_NAMES.map((name) => html`<th class="number">${name}</th>`)}
          <th>${t.ownWeight}</th><th>${t.pushedBits}</th>
        </tr></thead>
        <tbody>${repeat(model.rows, ({ feature }) => feature, line)}</tbody>
      </table>`,
    )}
    ${model.total > model.rows.length ? html`<p class="hint">${t.listed(model.rows.length, model.total)}</p>` : nothing}
  </div>`;
}

export function bitTable(model: Model, t: Words) {
  const { votes, flips } = model;
  const margin = (bit: number) => Math.abs(votes[0].plus[bit] - votes[0].minus[bit]);
  const others = BITS.filter((bit) => !flips.includes(bit)).sort((a, b) => margin(a) - margin(b));
  const line = (bit: number) => html`<tr class=${flips.includes(bit) ? 'flipped' : ''}>
    <th scope="row">${bit}${flips.includes(bit) ? html` <span class="moved">▲</span>` : nothing}</th>
    ${votes.map(
      ({
        plus,
        minus,
        fingerprint,
      }) => html`<td class="mono">+${formatWeight(plus[bit])} −${formatWeight(minus[bit])} →
        <b class="hash">${hasBit(fingerprint, bit) ? 1 : 0}</b></td>`,
    )}
  </tr>`;
  return html`<div class="stack tight">
    <h3>${t.bitTable}</h3>
    ${scroller(
      t.bitTable,
      html`<table>
        <thead><tr><th>${t.bitColumn}</th>${SIDES.map((side) => html`<th>${SIDE_NAMES[side]}</th>`)}</tr></thead>
        <tbody>${[...flips, ...others].slice(0, BITS_LISTED).map(line)}</tbody>
      </table>`,
    )}
  </div>`;
}
