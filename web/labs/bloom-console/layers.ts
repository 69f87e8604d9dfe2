// A filter's layers as grids of bits, with the bits of the last item marked in each.
import type { RedisBloomLayer } from 'hashlab';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { redisPositions } from '#lab/bloom';
import { formatPercent } from '#ui/format.ts';
import type { Probe, Snapshot } from './session.ts';
import type { Words } from './words.ts';

const MAX_CELLS = 1280;
const MAX_LAYERS = 8;
// A card's padding and border.
const CARD_INSET = 26;

function grid(layer: RedisBloomLayer, set: Set<number>, probed: number[], width: number): TemplateResult {
  const perCell = Math.ceil(layer.bits / MAX_CELLS);
  const cells = Math.ceil(layer.bits / perCell);
  const columns = cells > 512 && width > 400 ? 64 : 32;
  const pitch = width / columns;
  const size = pitch - (pitch > 10 ? 2 : 1);
  const corner = (cell: number) =>
    `M${(cell % columns) * pitch + 1} ${Math.floor(cell / columns) * pitch + 1}`;
  const path = (chosen: Iterable<number>, shape: string) =>
    [...new Set(chosen)].map((cell) => corner(cell) + shape).join('');
  const cellsOf = (bits: Iterable<number>) => Array.from(bits, (bit) => Math.floor(bit / perCell));
  const square = `h${size}v${size}h${-size}z`;
  const cross = `l${size} ${size}m0 ${-size}l${-size} ${size}`;
  const height = Math.ceil(cells / columns) * pitch + 1;
  return html`<svg width=${width + 1} height=${height} viewBox="0 0 ${width + 1} ${height}" aria-hidden="true">${svg`
    <path class="clear" d=${path(new Array(cells).keys(), square)} />
    <path class="set" d=${path(cellsOf(set), square)} />
    <path class="one" d=${path(cellsOf(probed.filter((bit) => set.has(bit))), square)} />
    <path class="zero" d=${path(cellsOf(probed.filter((bit) => !set.has(bit))), cross)} />`}
  </svg>`;
}

export function layersPicture(
  snapshot: Snapshot,
  probe: Probe | undefined,
  width: number,
  t: Words,
): TemplateResult {
  const { key, layers, insertions } = snapshot;
  const skipped = Math.max(0, layers.length - MAX_LAYERS);
  const card = (index: number) => {
    const layer = layers[index];
    const own = insertions.filter((insertion) => insertion.layer === index);
    const set = new Set(own.flatMap(({ item }) => redisPositions(item, layer)));
    const probed = probe ? redisPositions(probe.item, layer) : [];
    const zeros = probed.filter((bit) => !set.has(bit)).length;
    const perCell = Math.ceil(layer.bits / MAX_CELLS);
    return html`<div class="layer card stack tight">
      <p class="row">
        <b>${t.layer(index + 1)}</b>
        <span class="badge ${layer.items === layer.capacity ? 'moved' : 'key'}">${t.holds(layer.items, layer.capacity)}</span>
        ${probe ? html`<span class="badge ${zeros > 0 ? 'collision' : 'hash'}">${t.ones(layer.hashes - zeros, layer.hashes)}</span>` : nothing}
      </p>
      ${grid(layer, set, probed, width - CARD_INSET - 1)}
      <p class="hint">${t.shape(layer.bits, layer.hashes, formatPercent(layer.errorRate))} ${perCell > 1 ? t.perCell(perCell) : nothing}</p>
    </div>`;
  };
  return html`<h3 class="mono key">${key}</h3>
    ${skipped > 0 ? html`<p class="hint">${t.skipped(skipped)}</p>` : nothing}
    ${repeat([...layers.keys()].slice(skipped), (index) => `${index} ${key}`, card)}
    <ul class="legend">
      <li><i class="swatch set"></i>${t.legend.set}</li><li><i class="swatch one"></i>${t.legend.one}</li>
      <li><b class="collision" aria-hidden="true">✕</b>${t.legend.zero}</li>
    </ul>`;
}
