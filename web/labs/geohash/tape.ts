// Under the map: the bits of each axis, and one card a letter, where they interleave.

import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Halving, Letter } from '#lab/geohash';
import { Canvas, flatView } from './map/canvas.ts';
import { formatCellSize } from './meters.ts';
import { cellsInside, type Model, STEPS_PER_LETTER, WORLD } from './model.ts';
import type { Words } from './words.ts';

const THUMBNAIL_HEIGHT = 64;
const THUMBNAIL_WIDTH = 128;

export interface TapeOptions {
  words: Words;
  /** Draws the land, once the map's data has loaded. It is a new function when the data changes. */
  land: ((canvas: Canvas) => unknown) | undefined;
  choose(hash: string): void;
}

export const axisOf = ({ cutsLongitude }: Halving) => (cutsLongitude ? 'lon' : 'lat');

export const bitsView = (halvings: Halving[]) =>
  halvings.map((halving) => html`<span class=${axisOf(halving)}>${halving.bit}</span>`);

/** The cell before this letter, with what is left of it after `done` steps. */
function thumbnail({ halvings }: Letter, done: number, land: TapeOptions['land']) {
  const canvas = new Canvas(flatView(halvings[0].before, THUMBNAIL_HEIGHT));
  const { box, width, height } = canvas.view;
  const cuts = halvings.slice(0, done).map(({ kept }) => canvas.rectOf(kept, 0));
  const left = cuts.at(-1) ?? canvas.rectOf(box, 0);
  return html`<svg class="thumbnail" viewBox="${(width - THUMBNAIL_WIDTH) / 2} 0 ${THUMBNAIL_WIDTH} ${height}" aria-hidden="true">
    <svg width=${width} height=${height}>${svg`
      <rect class="ground" width=${width} height=${height} />${guard([land, box.south, box.west], () => land?.(canvas))}
      ${canvas.shape('grid', canvas.rectOf(box, 0), ...cuts)}
      <rect class="chosen" opacity=${done > 0 ? 1 : 0}
        .style=${`x:${left.x}px;y:${left.y}px;width:${left.width}px;height:${left.height}px`} />`}
    </svg>
  </svg>`;
}

function card(model: Model, position: number, step: number, { words, land, choose }: TapeOptions) {
  const letter = model.letters[position];
  const done = Math.max(0, step - position * STEPS_PER_LETTER);
  const prefix = model.hash.slice(0, position + 1);
  const spelled = done >= STEPS_PER_LETTER;
  const current = done > 0 && done <= STEPS_PER_LETTER && step < model.hash.length * STEPS_PER_LETTER;
  const columns = letter.halvings.map(
    (halving, i) => html`<span class="column ${axisOf(halving)} ${i < done ? 'known' : ''}">
      <span class="source">${i < done ? halving.bit : nothing}</span>
      <span class="merged">${i < done ? html`<b>${halving.bit}</b>` : nothing}</span>
    </span>`,
  );
  return html`<button class="letter ${current ? 'current' : ''}" title=${words.goTo(prefix)} @click=${() => choose(prefix)}>
    <span class="unseen">${words.goTo(prefix)}</span>
    ${thumbnail(letter, done, land)}
    <span class="bits mono" aria-hidden="true">${columns}</span>
    <span class="spelled mono">${spelled ? html`${letter.value} → <b class="hash">${prefix.at(-1)}</b>` : nothing}</span>
    <span class="size muted">${spelled ? formatCellSize(prefix) : nothing}</span>
  </button>`;
}

/** Base 32, with the letters that the bits so far still allow. */
function alphabetView({ letters }: Model, step: number) {
  const position = Math.max(0, Math.ceil(step / STEPS_PER_LETTER) - 1);
  const done = step - position * STEPS_PER_LETTER;
  const { value, halvings } = letters[position];
  const open = Math.max(0, halvings.length - done);
  const kindOf = (other: number) =>
    other >> open !== value >> open ? 'muted' : open === 0 ? 'hash picked' : 'hash';
  return html`<p class="alphabet mono" aria-hidden="true">${cellsInside(WORLD, 1).map(
    (letter, index) => html`<span class=${kindOf(index)}><small>${index}</small>${letter}</span>`,
  )}</p>`;
}

export function tapeView(model: Model, step: number, options: TapeOptions) {
  const cuts = step - Math.floor(step / STEPS_PER_LETTER);
  const halvings = model.letters.flatMap((letter) => letter.halvings);
  const row = (axis: 'lon' | 'lat') => {
    const bitsIn = (some: Halving[]) =>
      some.filter((halving) => axisOf(halving) === axis).map(({ bit }) => bit);
    return html`<div class=${axis}><dt>${options.words.bitsOf[axis]}</dt>
      <dd class="mono"><b>${bitsIn(halvings.slice(0, cuts)).join('')}</b>${'·'.repeat(bitsIn(halvings.slice(cuts)).length)}</dd></div>`;
  };
  return html`<dl class="axes">${row('lon')}${row('lat')}</dl>
    <div class="tape">${model.letters.map((_, position) => card(model, position, step, options))}</div>
    ${alphabetView(model, step)}`;
}
