import { html, nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { JavaEntry, JavaFrame } from '#lab/maps';
import { type IsNear, nearScreen } from '#ui/near-screen.ts';
import { type Chip, cellsView, chipsView, chipWidthFor, gridFor, layOutBuckets, shorten } from './buckets.ts';
import { isTree, type Model, replay } from './model.ts';
import { layOutTree } from './tree.ts';
import type { Words } from './words.ts';

const TABLE_TOP = 36;
const SUBJECT_WIDTH = 80;

/** The operation's way from a key to a bucket, bit by bit. */
export function bitsView({ frames, operations, labels }: Model, step: number) {
  const hashed = frames.slice(0, Math.max(1, step)).findLast(({ fact }) => fact.type === 'hashed');
  if (hashed?.fact.type !== 'hashed') return nothing;
  const { hashCode, spread, slot } = hashed.fact;
  const row = (name: unknown, value: number, tone: string, marked = 0) => {
    const bits = (value >>> 0).toString(2).padStart(32, '0');
    const grouped = (from: number, to: number) =>
      Array.from(bits, (bit, index) => (index > 0 && index % 8 === 0 ? ` ${bit}` : bit))
        .slice(from, to)
        .join('');
    return html`<span>${name}</span>
      <span class=${tone}>${grouped(0, 32 - marked)}${marked > 0 ? html`<mark>${grouped(32 - marked, 32)}</mark>` : nothing}</span>
      <b class=${tone}>${value}</b>`;
  };
  const { operation, capacity } = hashed;
  const shown = shorten(labels[operation], SUBJECT_WIDTH);
  const subject = operations[operation].key === labels[operation] ? `"${shown}"` : shown;
  return html`<div class="bits mono">
    ${row(html`h = <b class="key">${subject}</b>.hashCode`, hashCode, 'hash')}
    ${row('h >>> 16', hashCode >>> 16, 'muted')}
    ${row('h ^ (h >>> 16)', spread, 'hash', Math.log2(capacity))}
    ${row(`& (${capacity} − 1)`, slot, 'slot', Math.log2(capacity))}
  </div>`;
}

function toneOf({ id, color }: JavaEntry, frame: JavaFrame | undefined): string {
  const tones: string[] = color ? [color] : [];
  if (!frame) return tones.join(' ');
  const { fact, path, changes } = frame;
  if ('id' in fact && fact.id === id) tones.push('current');
  else if (path.includes(id)) tones.push('collision');
  else if (fact.type === 'split' && changes[1].entries.some((entry) => entry.id === id)) tones.push('moved');
  return tones.join(' ');
}

function layOut(model: Model, step: number, width: number) {
  const { frame, capacity, buckets } = replay(model, step);
  const finalCapacity = model.frames.at(-1)?.capacity ?? capacity;
  const grid = gridFor(width, model.labels, finalCapacity);
  const lists = Array.from({ length: finalCapacity }, (_, slot) =>
    slot < capacity && !isTree(buckets[slot]) ? buckets[slot].map(({ id }) => id) : [],
  );
  const table = layOutBuckets(grid, lists, TABLE_TOP);
  const chipWidth = chipWidthFor(model.labels) + 10;
  let { bottom } = table;
  const trees = [...buckets.entries()]
    .filter(([, entries]) => isTree(entries))
    .map(([slot, entries]) => {
      const captionY = bottom + 22;
      const tree = layOutTree(entries, width, chipWidth, captionY + 24);
      bottom = tree.bottom;
      return { slot, count: entries.length, captionY, ...tree };
    });
  const treePlaces = trees.flatMap(({ places }) =>
    [...places].map(([id, place]) => ({ id, ...place, width: chipWidth })),
  );
  const tones = new Map(buckets.flat().map((entry) => [entry.id, toneOf(entry, frame)]));
  // A key that has been hashed waits above its bucket's column.
  const waiting =
    frame?.fact.type === 'hashed'
      ? [
          {
            id: frame.operation,
            x: table.cells[frame.fact.slot].x,
            y: 14,
            width: grid.pitch - 3,
            dot: grid.dots,
          },
        ]
      : [];
  const chips = [...table.places, ...treePlaces, ...waiting].map(
    (place): Chip => ({ ...place, label: model.labels[place.id], tone: tones.get(place.id) ?? 'current' }),
  );
  return { frame, buckets, grid, cells: table.cells, trees, chips, bottom };
}

export function tableView(model: Model, step: number, width: number, words: Words) {
  const { frame, buckets, grid, cells, trees, chips, bottom } = layOut(model, step, width);
  // At least as tall as at the end, so that the player does not move under the pointer.
  const last = model.frames.length;
  const height = Math.max(bottom, step < last ? layOut(model, last, width).bottom : 0);
  const chosen =
    frame && 'slot' in frame.fact ? [frame.fact.slot, ...frame.changes.map(({ slot }) => slot)] : [];
  const cellTone = (slot: number) =>
    slot >= buckets.length
      ? 'vacant'
      : `${isTree(buckets[slot]) ? 'rooted' : ''} ${chosen.includes(slot) ? 'chosen' : ''}`;
  const sample = (color: 'red' | 'black') => html`<li>
    <svg width="26" height="16" aria-hidden="true"><g class="entry ${color}"><rect x="1" y="1" width="24" height="14" /></g></svg>${words[color]}
  </li>`;
  const draw = (isNear: IsNear) => html`
    <svg class="buckets" width=${width} height=${height} role="img" aria-label=${words.tableLabel(buckets.length, trees.length)}>
      ${cellsView(grid, cells, cellTone, isNear)}
      ${trees.map(({ slot, count, captionY }) => svg`<text class="slot" y=${captionY} font-weight="650">${words.treeCaption(slot, count)}</text>`)}
      ${repeat(
        trees.flatMap(({ branches }) => branches).sort((a, b) => a.id - b.id),
        ({ id }) => id,
        ({ path }) => svg`<path class="branch" d=${path} />`,
      )}
      ${chipsView(chips, isNear)}
    </svg>`;
  return html`${nearScreen(model.labels.length, height, draw)}
    ${model.frames.some(({ fact }) => fact.type === 'treeified') ? html`<ul class="legend">${sample('black')}${sample('red')}</ul>` : nothing}
    ${grid.dots ? html`<p class="hint">${words.dots}</p>` : nothing}`;
}
