// The pieces themselves, and the flat list of their hashes.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { verdictMark } from './marks.ts';
import { comparisonsAt, type Model } from './model.ts';
import { spoil } from './scan.ts';
import { fitsWhole, hashBox } from './tree-view.ts';
import type { Words } from './words.ts';

const MOST_BUTTONS = 32;
const EXCERPT = 12;
const ROW = 62;

/** A character that a border cuts through shows as a dot. */
const excerptOf = (piece: Uint8Array) =>
  new TextDecoder().decode(piece.subarray(0, EXCERPT)).replace(/[\p{C}\ufffd]/gu, '·') +
  (piece.length > EXCERPT ? '…' : '');

export function piecesView(model: Model, t: Words, press: (index: number) => void): TemplateResult {
  const { source, pieceSize, corrupt, trees, show } = model;
  const first = Array.from({ length: Math.min(trees.size, MOST_BUTTONS) }, (_, index) => index);
  const shown = [...new Set([...first, ...corrupt, model.piece])].sort((a, b) => a - b);
  const button = (index: number) => {
    const spoiled = corrupt.includes(index);
    const start = index * pieceSize;
    const piece =
      source instanceof Blob ? undefined : source.subarray(start, start + Math.min(pieceSize, EXCERPT + 1));
    return html`<button class="piece ${spoiled ? 'bad' : 'key'}" data-piece=${index} @click=${() => press(index)}
      aria-pressed=${show === 'proof' ? index === model.piece : spoiled}>
      <small>${spoiled ? '✕ ' : nothing}${index}</small>
      ${piece ? html`<span class="mono">${excerptOf(spoiled ? spoil(piece) : piece)}</span>` : nothing}
    </button>`;
  };
  const characters = source instanceof Blob ? 4 : Math.max(4, Math.min(pieceSize, EXCERPT + 1));
  return html`
    <div class="pieces" role="group" aria-label=${t.pieces} .style=${`--piece-width:${11 + 8.5 * characters}px`}>
      ${shown.map(button)}
    </div>
    ${trees.size > shown.length ? html`<p class="hint">${t.morePieces(trees.size - shown.length)}</p>` : nothing}`;
}

export function listView(model: Model, step: number, width: number, t: Words): TemplateResult {
  const { sent, received, corrupt, trees } = model;
  const done = comparisonsAt(model, step).list;
  const cell = width / trees.size;
  const rootMark = done > 0 ? verdictMark(sent.listRoot === received.listRoot, received.listRoot) : undefined;
  const box = (hash: string, index: number) =>
    hashBox(
      cell * (index + 0.5),
      ROW,
      cell,
      hash,
      index + 1 < done ? verdictMark(hash === sent.list[index], hash) : undefined,
    );
  const found = corrupt.filter((index) => index + 1 < done);
  const strip = () => svg`
    <g class="node unvisited"><rect x="1" y=${ROW - 13} width=${width - 2} height="26" rx="5" /></g>
    <g class="node good"><rect x="1" y=${ROW - 13} width=${(Math.max(0, done - 1) / trees.size) * (width - 2)} height="26" rx="5" /></g>
    ${found.map((index) => hashBox(Math.max(9, Math.min(width - 9, cell * (index + 0.5))), ROW, 18, '', verdictMark(false, received.list[index])))}`;
  return html`<svg width=${width} height=${ROW + 15} role="img" aria-label=${t.listLabel(trees.size)}>
    <path class="edge unvisited" d="M1 ${ROW - 17}v-6H${width - 1}v6M${width / 2} ${ROW - 23}V14" />
    ${hashBox(width / 2, 14, width, received.listRoot, rootMark)}
    ${fitsWhole(trees.size, width) ? received.list.map(box) : strip()}
  </svg>`;
}
