// One table as SVG. Each key is one element for its whole life, so that CSS can carry it from place to place.
import type { TableKey } from 'hashlab';
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { type IsNear, nearScreen } from '#ui/near-screen.ts';
import { numberRow } from '#ui/svg-text.ts';
import { type Frame, type Grid, gridOf, INDEX_HEIGHT, labelOf, MAX_CHAIN } from './grid.ts';
import { probesIn } from './model.ts';
import type { Action, Layout, Moment } from './replay.ts';

interface Token {
  id: unknown;
  key: TableKey;
  x: number;
  y: number;
  look: string;
  grid: Grid;
}

function cells({ chains, tombstones }: Layout, grid: Grid, { chained, hideProbes }: Frame, isNear: IsNear) {
  const { cell, height, x, y, top } = grid;
  const slots = [...chains.keys()];
  const boxes = (tall: number) =>
    guard([grid.shape], () =>
      slots.map((slot) => `M${x(slot) - cell / 2} ${top(slot)}h${cell}v${tall}h${-cell}z`).join(''),
    );
  const near = slots.filter((slot) => isNear(top(slot), grid.rowBottom(slot)));
  const rowStarts = near.filter((slot) => slot % grid.columns === 0);
  const numbers = (first: number) =>
    guard([grid.shape], () =>
      numberRow(slots.slice(first, first + grid.columns), x, top(first) + INDEX_HEIGHT / 2),
    );
  const links = (slot: number) => {
    const { length } = chains[slot];
    if (length === 0) return grid.roomy ? `M${x(slot) - 5} ${y(slot, -1) + 5}l5-10 5 10` : '';
    const tips = chains[slot]
      .slice(0, MAX_CHAIN)
      .map((_, i) => `M${x(slot) - 4} ${y(slot, i) - grid.keyHeight / 2 - 6}l4 5 4-5`);
    return `M${x(slot)} ${y(slot, -1)}a1.5 1.5 0 1 1 .1 0V${y(slot, Math.min(length, MAX_CHAIN) - 1)}${tips.join('')}`;
  };
  const under = (slot: number) => {
    const chain = chains[slot];
    if (tombstones.has(slot)) return svg`<text class="tombstone" x=${x(slot)} y=${y(slot, 0)}>DEL</text>`;
    if (chain.length > MAX_CHAIN)
      return svg`<text x=${x(slot)} y=${y(slot, MAX_CHAIN)}>+${chain.length - MAX_CHAIN}</text>`;
    if (chained || hideProbes || !grid.roomy || chain.length === 0) return nothing;
    const { probes } = chain[0];
    return svg`<text class=${probes > 1 ? 'collision' : 'muted'} x=${x(slot)} y=${top(slot) + height + 11}>×${probes}</text>`;
  };
  return svg`<path class="cells" d=${boxes(height)} /><path class="indexes" d=${boxes(INDEX_HEIGHT)} />
    ${chained ? svg`<path class="links" d=${near.map(links).join('')} />` : nothing}
    <g class="slot">${repeat(rowStarts, (first) => first, numbers)}</g>${near.map(under).filter((mark) => mark !== nothing)}`;
}

/** A hop from the top of one slot to the top of another, with its arrowhead. */
function hop({ x, top, cell }: Grid, from: number, to: number): string {
  if (from === to) return '';
  const rise = Math.min(44, 20 + (4 * Math.abs(x(to) - x(from))) / cell);
  const inset = to > from ? 5 : -5;
  const [start, end] = [x(from) + inset, x(to) - inset];
  return `M${start} ${top(from)}C${start} ${top(from) - rise} ${end} ${top(to) - rise} ${end} ${top(to) - 1}m-4-6 4 6 4-6`;
}

/** The slots that the operation has looked at; at rest, the way from home of each key that had to leave it. */
function trail({ table, action }: Moment, grid: Grid, chained: boolean) {
  if (!action) {
    const inRow = (a: number, b: number) => grid.roomy && grid.top(a) === grid.top(b);
    const hops = table.chains.map(([first], slot) =>
      first && inRow(first.home, slot) ? hop(grid, first.home, slot) : '',
    );
    return svg`<path class="hops" d=${hops.join('')} />`;
  }
  const last = action.shown[action.shown.length - 1];
  if (last.type === 'grow') return nothing;
  const visits =
    last.type === 'move'
      ? [last.home, last.slot]
      : action.shown.flatMap((step) => (step.type === 'grow' ? [] : step.slot));
  // Lines across rows soon tangle, so only the latest of them stays.
  const isDrawn = (i: number) =>
    !chained && (i === visits.length - 2 || grid.top(visits[i]) === grid.top(visits[i + 1]));
  const hops = visits.slice(1).map((slot, i) => (isDrawn(i) ? hop(grid, visits[i], slot) : ''));
  const mark = (slot: number) => {
    const isPassed =
      !chained && (slot !== last.slot || action.gaveUp || (last.type === 'probe' && last.holds === 'other'));
    return svg`<rect class="visited ${isPassed ? 'collision' : 'slot'}" x=${grid.x(slot) - grid.cell / 2} y=${grid.top(slot)}
      width=${grid.cell} height=${grid.height} />`;
  };
  return svg`${[...new Set(visits)].map(mark)}<path class="hops" d=${hops.join('')} />`;
}

function storedTokens({ chains }: Layout, grid: Grid, isNear: IsNear, action?: Action): Token[] {
  const last = action?.shown.at(-1);
  const compared = new Map(
    action && last?.type !== 'move' ? probesIn(action.shown).map(({ key, holds }) => [key, holds]) : [],
  );
  return chains.flatMap((chain, slot) =>
    chain
      .slice(0, isNear(grid.top(slot), grid.rowBottom(slot)) ? MAX_CHAIN : 0)
      .map(({ key, home }, position) => {
        let look = home === slot && position === 0 ? 'key' : 'key displaced';
        if (compared.has(key)) look = compared.get(key) === 'match' ? 'slot solid' : 'collision';
        if (last && 'position' in last && last.key === key)
          look = last.type === 'move' ? 'moved solid' : 'key solid';
        return { id: key, key, x: grid.x(slot), y: grid.y(slot, position), look, grid };
      }),
  );
}

/** The operation's key, while it has no slot of its own. */
function visitor({ done, shown, gaveUp }: Action, grid: Grid): Token[] {
  const last = shown[shown.length - 1];
  if (last.type !== 'hash' && last.type !== 'probe') return [];
  // Only a key that will be placed may become the stored element; any other may have a twin in the table.
  const id = done.outcome === 'placed' ? done.key : done;
  const look = `${gaveUp ? 'collision' : 'key'} solid visitor`;
  return [
    {
      id,
      key: done.key,
      x: grid.x(last.slot),
      y: Math.max(grid.keyHeight / 2, grid.top(last.slot) - grid.keyHeight / 2 - 8),
      look,
      grid,
    },
  ];
}

function token({ key, x, y, look, grid }: Token) {
  const width = grid.cell - (grid.roomy ? 7 : 4);
  return svg`<g class="token ${look}" .style=${`translate:${x}px ${y}px`}><rect
    x=${-width / 2} y=${-grid.keyHeight / 2} width=${width} height=${grid.keyHeight} rx="6" /><text>${labelOf(key)}</text></g>`;
}

/** `finalDepths` keeps room for chains that will grow, so that the picture does not jump. */
export function drawTable(moment: Moment, frame: Frame, finalDepths: number[], label: string) {
  const { table, old, action } = moment;
  const depthsOf = ({ chains }: Layout) =>
    chains.map(({ length }, slot) =>
      Math.max(length, chains.length === finalDepths.length ? finalDepths[slot] : 1),
    );
  const oldGrid = old && gridOf(frame, depthsOf(old), 0);
  const grid = gridOf(frame, depthsOf(table), oldGrid ? oldGrid.bottom + 8 : 0);
  const height = grid.bottom + 2;
  const draw = (isNear: IsNear) => {
    const tokens = [
      ...(old && oldGrid ? storedTokens(old, oldGrid, isNear) : []),
      ...storedTokens(table, grid, isNear, action),
    ];
    const visiting = action ? visitor(action, grid) : [];
    // Without a lane of its own the visitor covers other keys, so it is drawn apart, on top.
    if (grid.roomy) tokens.push(...visiting);
    // Moving an element within the document would cut its transition short, so their order never changes.
    const order = (one: Token) => `${typeof one.id}${one.key}`;
    tokens.sort((a, b) => (order(a) < order(b) ? -1 : 1));
    return html`<svg class="table mono ${grid.cell >= frame.minCell * 1.3 ? 'large' : ''}" width=${frame.width} height=${height}
      viewBox="0 0 ${frame.width} ${height}" role="img" aria-label=${label} .style=${`--entry:${frame.width / 2}px -16px`}>
      ${old && oldGrid ? svg`<g class="old">${cells(old, oldGrid, frame, isNear)}</g>` : nothing}
      ${cells(table, grid, frame, isNear)} ${trail(moment, grid, frame.chained)}
      ${repeat(tokens, ({ id }) => id, token)} ${grid.roomy ? nothing : visiting.map(token)}
    </svg>`;
  };
  return { view: nearScreen(frame.slotsInAll ?? 0, height, draw), grid };
}
