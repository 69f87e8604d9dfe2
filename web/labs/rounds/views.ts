import { html, nothing, svg, type TemplateResult } from 'lit';
import { markDifferences } from '#ui/bits.ts';
import {
  BLOCK_STEPS,
  bitsOf,
  hexWord,
  type Model,
  type Moment,
  PADDING_STEPS,
  type Run,
} from './timeline.ts';
import type { Words } from './words.ts';

// In the order that the player adds them.
const ROLES = ['message', 'marker', 'zeros', 'length'] as const;
const REGISTER_NAMES = 'abcdefgh';

function roleOf({ length, padded }: Run, at: number): (typeof ROLES)[number] {
  if (at <= length) return at < length ? 'message' : 'marker';
  return at < padded.length - 8 ? 'zeros' : 'length';
}

export function blockView(run: Run, other: Run, step: number, moment: Moment, t: Words): TemplateResult {
  const last = run.blocks.length - 1;
  const padding = step < 2 ? Math.floor(run.length / 64) : last;
  const block = step <= PADDING_STEPS ? padding : Math.min(moment.block, last);
  const byte = (at: number) => {
    const role = roleOf(run, at);
    if (ROLES.indexOf(role) > step) return html`<span>··</span>`;
    const hex = run.padded[at].toString(16).padStart(2, '0');
    const differs = role === 'message' && run.padded[at] !== other.padded[at];
    return html`<span class=${role}>${differs ? html`<mark>${hex}</mark>` : hex}</span>`;
  };
  const word = (index: number) =>
    html`<span class="word ${block === moment.block && index === moment.wordIndex ? 'read' : ''}">${[0, 1, 2, 3].map((offset) => byte(64 * block + 4 * index + offset))}</span>`;
  return html`<div class="stack tight">
    <h3>${t.block(run.name, block + 1, last + 1)}</h3>
    <div class="block mono">${Array.from({ length: 16 }, (_, index) => word(index))}</div>
  </div>`;
}

export const roleLegend = (t: Words): TemplateResult =>
  html`<ul class="legend">${ROLES.map(
    (role, index) => html`
    <li><span class="sample mono ${role}">${['61', '80', '00', '18'][index]}</span>${t.roles[role]}</li>`,
  )}</ul>`;

export function registersView({ runs }: Model, row: number, t: Words): TemplateResult {
  const [a, b] = runs.map(({ rows }) => rows[row].map(hexWord));
  return html`<table>
    <thead><tr><th scope="col">${t.registers}</th><th scope="col">A</th><th scope="col">B</th></tr></thead>
    <tbody class="mono">${a.map(
      (word, index) => html`<tr>
      <th scope="row">${REGISTER_NAMES[index]}</th>
      <td>${markDifferences(word, b[index])}</td><td>${markDifferences(b[index], word)}</td>
    </tr>`,
    )}</tbody>
  </table>`;
}

/** A run of ones is drawn, and a run of zeros is passed over. */
const strokeOf = (run: string) => (run[0] === '1' ? `h${run.length}` : `m${run.length} 0`);

/** The current block's steps from top to bottom, with a mark for each bit that differs. */
export function spreadView(
  { differences }: Model,
  { row, block }: Moment,
  width: number,
  t: Words,
): TemplateResult {
  const [left, top, rowHeight] = [24, 18, 4];
  const bits = 32 * differences[0].length;
  const bitWidth = (width - left - 1) / bits;
  const first = block * BLOCK_STEPS + 1;
  const marks = differences
    .slice(first, row + 1)
    .map((words, y) => `M0 ${y + 0.5}${bitsOf(words).replace(/0+|1+/g, strokeOf)}`)
    .join('');
  const height = BLOCK_STEPS * rowHeight;
  const register = (index: number) => {
    const x = left + 32 * index * bitWidth;
    return svg`<rect x=${x} y=${top} width=${32 * bitWidth} height=${height} fill="none" stroke="var(--edge)" />
      <text class="mono" x=${x + 16 * bitWidth} y="12" text-anchor="middle">${REGISTER_NAMES[index]}</text>`;
  };
  return html`<svg width=${width} height=${top + height + 4} role="img" aria-label=${t.spreadLabel}>
    <rect x=${left} y=${top} width=${bits * bitWidth} height=${height} fill="var(--paper)" />
    <path d=${marks} fill="none" stroke="var(--moved)" shape-rendering="crispEdges" transform="translate(${left} ${top}) scale(${bitWidth} ${rowHeight})" />
    ${Array.from({ length: bits / 32 }, (_, index) => register(index))}
    ${[1, 16, 32, 48, 64].map((step) => svg`<text class="mono muted" x=${left - 5} y=${top + step * rowHeight + 2} text-anchor="end">${step}</text>`)}
    ${row < first ? nothing : svg`<path d="M${left} ${top + (row - first + 1) * rowHeight}H${width}" stroke="var(--key)" stroke-width="2" />`}
  </svg>`;
}
