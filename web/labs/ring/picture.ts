// The ring, and beside it each server's load bar with the keys that it holds.
import { html, nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { seriesColor } from '#ui/figures.ts';
import { formatPercent } from '#ui/format.ts';
import { type IsNear, nearScreen } from '#ui/near-screen.ts';
import { fitText, textWidth } from '#ui/svg-text.ts';
import { circle, keyPlace, serverBadge } from './circle.ts';
import { type KeyAtStep, type Model, type Phase, sceneAt } from './model.ts';
import type { Words } from './words.ts';

const INDENT = 36;
const HEAD = 40;
const LINE = 26;

const chipText = (name: string) => fitText(name, 110);
const chipWidth = (name: string) => textWidth(chipText(name)) + 14;

/** Each key keeps a place under every server that ever holds it, so that only the keys that move do. */
function layOutShelves({ servers, keys, before, after }: Model, width: number) {
  let top = 0;
  const shelves = servers.map((_, node) => {
    const held = (phase?: Phase) => keys.filter((_, key) => phase?.routes[key].node === node);
    const places = new Map<string, [number, number]>();
    const start = top;
    let x = INDENT;
    top += HEAD;
    for (const name of new Set([...held(before), ...held(after)])) {
      if (x > INDENT && x + chipWidth(name) > width) [x, top] = [INDENT, top + LINE];
      places.set(name, [x, top]);
      x += chipWidth(name) + 5;
    }
    top += LINE + 10;
    return { top: start, places };
  });
  return { shelves, height: top - 10 };
}

function loadBar(model: Model, phase: Phase, node: number, width: number, t: Words) {
  const { name, weight } = model.servers[node];
  const down = phase.servers[node]?.down ?? true;
  const share = phase.shares[node] ?? 0;
  const all = [model.before, model.after ?? model.before];
  const full = Math.max(
    ...all.flatMap(({ shares, fairShares }) => [...shares, ...fairShares.map((fair) => 2 * fair)]),
  );
  const length = (part: number) => (part / Math.min(1, full)) * (width - INDENT - 1);
  const status = node >= phase.servers.length ? t.notYet : t.down;
  return svg`<g transform="translate(14 18)">${serverBadge(name, node, down)}</g>
    <text class="mono" x=${INDENT} y="13">${fitText(textWidth(name) < 16 ? t.server(name) : name, width - INDENT - 120)}${weight === 1 ? nothing : ` ×${weight}`}</text>
    <text class="mono ${down ? 'muted' : 'share'}" x=${width} y="13" text-anchor="end">${down ? status : formatPercent(share)}</text>
    <rect x=${INDENT} y="20" width=${width - INDENT} height="13" rx="3" fill="var(--line)" />
    <rect class="load" x=${INDENT} y="20" width=${length(share)} height="13" rx="3" fill=${seriesColor(node)} />
    ${down ? nothing : svg`<path d="M${INDENT + length(phase.fairShares[node])} 17v19" stroke="var(--ink)" stroke-width="2" />`}`;
}

export function ringPicture(model: Model, step: number, width: number, t: Words) {
  const { phase, keys } = sceneAt(model, step);
  const beside = width >= 600;
  const size = Math.min(460, beside ? Math.round(width * 0.56) : width);
  const radius = size / 2 - 42;
  const panelWidth = beside ? Math.min(380, width - size - 28) : width;
  const { shelves, height: panelHeight } = layOutShelves(model, panelWidth);
  const left = beside ? (width - size - 28 - panelWidth) / 2 : (width - size) / 2;
  const centre = [left + size / 2, size / 2];
  const panel = beside ? [left + size + 28, Math.max(0, (size - panelHeight) / 2)] : [0, size + 8];
  const height = Math.max(size, panel[1] + panelHeight);

  const chip = (key: KeyAtStep) => {
    const [origin, offset] = key.placed
      ? [panel, shelves[key.route.node].places.get(key.name) ?? [0, 0]]
      : [centre, keyPlace(key, radius)];
    return svg`<g class="key-chip ${key.moved ? 'moved' : 'key'} ${key.placed ? '' : 'waiting'} ${key.current ? 'current' : ''}"
      data-server=${model.servers[key.route.node].name} .style=${`transform:translate(${origin[0] + offset[0]}px,${origin[1] + offset[1]}px)`}>
      <rect width=${chipWidth(key.name)} height="21" rx=${key.moved ? 2 : 10} /><text class="mono" x="7" y="15">${chipText(key.name)}</text>
    </g>`;
  };
  const summary = phase.servers
    .map(({ name }, node) => `${name} ${formatPercent(phase.shares[node])}`)
    .join(', ');
  const shelved = (key: KeyAtStep) => panel[1] + (shelves[key.route.node].places.get(key.name)?.[1] ?? 0);
  const draw = (
    isNear: IsNear,
  ) => html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${t.pictureLabel(summary)}>
    <g transform="translate(${centre.join(' ')})">${isNear(0, size) ? circle(model, phase, keys, radius) : nothing}
      ${radius < 170 ? nothing : svg`<text class="muted" y="4" text-anchor="middle">${t.positions}</text>`}</g>
    ${shelves.map(({ top }, node) => (isNear(panel[1] + top) ? svg`<g transform="translate(${panel[0]} ${panel[1] + top})">${loadBar(model, phase, node, panelWidth, t)}</g>` : nothing))}
    ${repeat(
      keys.filter((key) => key.current || !key.placed || isNear(shelved(key))),
      ({ name }) => name,
      chip,
    )}
  </svg>`;
  return nearScreen(shelves.length + keys.length, height, draw);
}
