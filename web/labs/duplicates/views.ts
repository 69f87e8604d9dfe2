import { html, nothing, svg } from 'lit';
import { bitsOfHex, differingBits } from '#ui/bits.ts';
import { type Point, plot } from '#ui/chart.ts';
import { scroller } from '#ui/figures.ts';
import { hexOf } from '../simhash/common.ts';
import type { Document } from './collection.ts';
import { CLUSTERS_A_PAGE, type Model, type Visit } from './model.ts';
import type { Words } from './words.ts';

const MEMBERS_SHOWN = 6;
const PASSAGES_SHOWN = 50;
// A logarithmic axis has no zero, so its columns rise from here.
const FLOOR = 0.5;

type Choose = (visit: Visit) => void;

export function histogram({ collection: { pairs }, threshold }: Model, width: number, t: Words) {
  const points = pairs.map((count, distance): Point => [distance, count || FLOOR]);
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...pairs) + 1)));
  const farthest = Math.max(40, pairs.findLastIndex(Boolean));
  return plot({
    label: t.histogram,
    width,
    height: 230,
    x: { label: t.distanceAxis, domain: [0, farthest] },
    y: {
      label: t.pairsAxis,
      log: true,
      domain: [FLOOR, 10 ** decades],
      ticks: Array.from({ length: decades + 1 }, (_, power) => 10 ** power),
    },
    series: [
      { label: t.nearPairs, color: 'var(--slot)', shape: 'columns', points: points.slice(0, threshold + 1) },
      { label: t.otherPairs, color: 'var(--edge)', shape: 'columns', points: points.slice(threshold + 1) },
    ],
    markers: [{ x: threshold + 0.5, label: t.thresholdMark(threshold) }],
  });
}

/** A fingerprint as a barcode. Bits that differ from the other's stand taller. */
function barcode({ fingerprint }: Document, other: Document) {
  const bits = [...bitsOfHex(hexOf(fingerprint))];
  const flips = differingBits(hexOf(fingerprint), hexOf(other.fingerprint));
  const cells = (color: string, top: number, wanted: (at: number) => boolean) =>
    svg`<path fill=${color} d=${bits.map((_, at) => (wanted(at) ? `M${at + 0.08} ${top}h.84V${16 - top}h-.84z` : '')).join('')} />`;
  return html`<svg class="barcode" viewBox="0 0 64 16" preserveAspectRatio="none" aria-hidden="true">
    ${cells('var(--hash)', 4, (at) => bits[at] === '1')} ${cells('var(--hash-soft)', 4, (at) => bits[at] === '0')}
    ${cells('var(--series-2)', 0, (at) => flips[at])}
  </svg>`;
}

function member(
  visit: Visit,
  { collection: { documents }, pair, threshold }: Model,
  t: Words,
  choose: Choose,
) {
  const { item, nearest, gap } = visit;
  const document = documents[item];
  const linked = gap <= threshold;
  const chosen = pair[0] === nearest && pair[1] === item;
  return html`<li>
    <p class="title"><b class="key">${document.name}</b> <span class="muted">${document.opening}</span></p>
    ${
      linked
        ? html`<button class="small" aria-pressed=${chosen} title=${t.compare} @click=${() => choose(visit)}><span>${t.from(gap, documents[nearest].name)}</span></button>`
        : nothing
    }
    ${barcode(document, linked ? documents[nearest] : document)}
  </li>`;
}

export function clusterCards(model: Model, t: Words, choose: Choose) {
  const first = (model.page - 1) * CLUSTERS_A_PAGE;
  const card = (title: string, visits: Visit[], kind: string) => html`<div class="card group ${kind}">
    <h3>${title}</h3>
    <ul>${visits.slice(0, MEMBERS_SHOWN).map((visit) => member(visit, model, t, choose))}</ul>
    ${visits.length > MEMBERS_SHOWN ? html`<p class="hint">${t.more(visits.length - MEMBERS_SHOWN)}</p>` : nothing}
  </div>`;
  return html`<div class="groups">
    ${model.clusters.slice(first, first + CLUSTERS_A_PAGE).map((visits, at) => card(t.cluster(first + at + 1, visits.length), visits, 'cluster'))}
    ${model.alone.length > 0 ? card(t.alone(model.alone.length), model.alone, 'alone') : nothing}
  </div>`;
}

export function differences({ collection, pair, distance, passages }: Model, t: Words) {
  const [a, b] = pair.map((index) => collection.documents[index].name);
  const list = () =>
    scroller(
      t.differences(a, b),
      html`<ol class="passages">${passages
        ?.slice(0, PASSAGES_SHOWN)
        .map(
          ({ before, removed, added, after }) =>
            html`<li>${before}${removed ? html`<del class="collision">${removed}</del>` : nothing}${added ? html`<ins class="slot">${added}</ins>` : nothing}${after}</li>`,
        )}</ol>`,
    );
  return html`<div class="differences stack tight">
    <h3>${t.differences(a, b)}</h3>
    <p class="hint">${t.distance(distance)} ${passages ? t.passages(passages.length, PASSAGES_SHOWN, a, b) : t.tooDifferent}</p>
    ${passages?.length ? list() : nothing}
  </div>`;
}
