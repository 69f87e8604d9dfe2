// Three commits side by side, each above its tree and its blob. An arrow stands for an id inside an object.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type ChainModel, KINDS, type Kind, NUMBERS } from './model.ts';
import type { Words } from './words.ts';

const RIPPLE_MS = 160;
const EXCERPT = 60;

export const isChanged = ({ chain, original }: ChainModel, column: number, kind: Kind): boolean =>
  chain[column][kind].id !== original[column][kind].id;

/** `carries`: the id that it stands for has changed. */
const arrow = (direction: 'down' | 'left', linked: boolean, carries: boolean) =>
  html`<span class="arrow ${direction} ${linked ? '' : 'broken'} ${carries && linked ? 'moved' : 'muted'}" aria-hidden="true"></span>`;

export function chainView(
  model: ChainModel,
  width: number,
  t: Words,
  select: (object: string) => void,
): TemplateResult {
  const digits = width < 560 ? 7 : 12;
  const card = (kind: Kind, row: number, column: number) => {
    const link = model.chain[column];
    const { id } = link[kind];
    const changed = isChanged(model, column, kind);
    const below = KINDS[row + 1];
    // A change reaches the blob first, then its tree, then each later commit.
    const delay = RIPPLE_MS * (kind === 'commit' ? 2 + column : 2 - row);
    const name = `${kind}${column + 1}`;
    return html`<div class="place">
      ${kind === 'commit' && column > 0 ? arrow('left', link.namesPrevious, isChanged(model, column - 1, kind)) : nothing}
      <button class="object ${kind} ${changed ? 'changed' : ''}" data-object=${name} title=${id}
        aria-pressed=${model.kind === kind && model.number === column + 1} @click=${() => select(name)}>
        <span class="kind">${t.objectName(kind, column + 1)}</span>
        ${keyed(id, html`<b class="id mono ${changed ? 'moved' : 'hash'}" .style=${`animation-delay:${delay}ms`}>${id.slice(0, digits)}</b>`)}
        <span class="was">${
          changed
            ? html`<span class="unseen">${t.was}</span><s class="mono">${model.original[column][kind].id.slice(0, digits)}</s>`
            : nothing
        }</span>
        <span class="excerpt key">${model.excerpts[column][kind].slice(0, EXCERPT).replaceAll('\n', '↵')}</span>
      </button>
      ${below ? arrow('down', kind === 'tree' || link.namesTree, isChanged(model, column, below)) : nothing}
    </div>`;
  };
  return html`<div class="chain">${KINDS.map((kind, row) => NUMBERS.map((number) => card(kind, row, number - 1)))}</div>`;
}
