// One scheme's card: where the keys went, and how even the load is afterwards.
import { html, nothing, svg } from 'lit';
import { formatCount, formatPercent } from '#ui/format.ts';
import { textWidth } from '#ui/svg-text.ts';
import type { Comparison, Flow, Outcome } from './compare.ts';
import type { Words } from './words.ts';

const TOP = 20;
const HEIGHT = 260;
const GAP = 3;
const BAR = 6;
const BALANCE_HEIGHT = 44;

const groupLabel = (group: number[]) =>
  group.length === 1 ? `${group[0] + 1}` : `${group[0] + 1}–${group[group.length - 1] + 1}`;

/** Stacks the groups of one side, and the ends of the flows within each. */
function stack({ groups, members }: Comparison, flows: Flow[], side: 'from' | 'to', scale: number) {
  const present = groups.flatMap((group, index) =>
    members[group[0]][side === 'from' ? 'before' : 'after'] > 0 ? [index] : [],
  );
  const ends = new Map<Flow, number>();
  let y = TOP + (GAP * (groups.length - present.length)) / 2;
  const bars = present.map((index) => {
    const top = y;
    for (const flow of flows.filter((flow) => flow[side] === index)) {
      ends.set(flow, y);
      y += flow.keys * scale;
    }
    const height = y - top;
    y += GAP;
    return { group: groups[index], top, height };
  });
  return { bars, ends };
}

function flowPicture(comparison: Comparison, { flows }: Outcome, width: number, label: string, t: Words) {
  const { groups, members, keyCount } = comparison;
  const scale = (HEIGHT - TOP - GAP * groups.length) / keyCount;
  const [from, to] = (['from', 'to'] as const).map((side) => stack(comparison, flows, side, scale));
  const margin = ({ bars }: typeof from) =>
    BAR + 4 + Math.max(...bars.map(({ group }) => textWidth(groupLabel(group))));
  const [left, right] = [margin(from), width - margin(to)];
  const middle = (left + right) / 2;
  const ribbon = (flow: Flow) => {
    const [start, end, size] = [from.ends.get(flow) ?? 0, to.ends.get(flow) ?? 0, flow.keys * scale];
    return `M${left} ${start}C${middle} ${start} ${middle} ${end} ${right} ${end}v${size}C${middle} ${end + size} ${middle} ${start + size} ${left} ${start + size}z`;
  };
  const column = ({ bars }: typeof from, x: number, textX: number, anchor: string) =>
    bars.map(({ group, top, height }) => {
      const { before, after } = members[group[0]];
      const tone = before > 0 && after > 0 ? 'slot' : 'moved';
      return svg`<g class=${tone}><rect x=${x} y=${top} width=${BAR} height=${Math.max(1, height)} fill="currentColor" />
        ${height + GAP < 11 ? nothing : svg`<text class="mono" x=${textX} y=${top + height / 2 + 4} text-anchor=${anchor}>${groupLabel(group)}</text>`}</g>`;
    });
  return html`<svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${label}>
    <text class="muted" y="12">${t.before}</text><text class="muted" x=${width} y="12" text-anchor="end">${t.after}</text>
    <path class="stayed" d=${flows
      .filter(({ moved }) => !moved)
      .map(ribbon)
      .join('')} />
    <path class="went" d=${flows
      .filter(({ moved }) => moved)
      .map(ribbon)
      .join('')} />
    ${column(from, left - BAR, left - BAR - 3, 'end')}${column(to, right, right + BAR + 3, 'start')}
  </svg>`;
}

function balancePicture(balance: number[], full: number, width: number) {
  const pitch = width / balance.length;
  const level = (load: number) => BALANCE_HEIGHT * (1 - load / full);
  const columns = balance.map(
    (load, i) => `M${i * pitch} ${BALANCE_HEIGHT}V${level(load)}h${pitch * 0.85}V${BALANCE_HEIGHT}z`,
  );
  return html`<svg width=${width} height=${BALANCE_HEIGHT} viewBox="0 0 ${width} ${BALANCE_HEIGHT}" aria-hidden="true">
    <path class="load" d=${columns.join('')} />
    <path d="M0 ${level(1)}H${width}" stroke="var(--ink)" stroke-dasharray="4 3" />
  </svg>`;
}

export function schemeCards(comparison: Comparison, width: number, t: Words) {
  const { outcomes, keyCount, members } = comparison;
  const narrowest = members.length > 16 ? 175 : 135;
  const rows = Math.ceil(outcomes.length / Math.max(1, Math.floor((width + 8) / (narrowest + 8))));
  const columns = Math.ceil(outcomes.length / rows);
  // Less the gaps, and a card's padding and border.
  const inner = Math.floor((width - 8 * (columns - 1)) / columns) - 18;
  const full = Math.max(1.2, ...outcomes.map(({ balance }) => Math.max(...balance)));
  const card = (outcome: Outcome) => {
    const name = t.schemeNames[outcome.scheme];
    const share = formatPercent(outcome.moved / keyCount);
    return html`<div class="card scheme" data-scheme=${outcome.scheme}>
      <h3>${name}</h3>
      <p><b class="moved headline">${share}</b> <span class="hint">${t.keysMoved(formatCount(outcome.moved))}</span></p>
      ${flowPicture(comparison, outcome, inner, t.flowLabel(name, share), t)}
      ${balancePicture(outcome.balance, full, inner)}
      <p class="hint">${t.busiest(formatPercent(Math.max(...outcome.balance)))}</p>
    </div>`;
  };
  return html`<div class="schemes" .style=${`grid-template-columns:repeat(${columns},minmax(0,1fr))`}>${outcomes.map(card)}</div>
    <ul class="legend">
      ${Object.entries(t.legend).map(
        ([kind, label]) =>
          html`<li><svg width="20" height="12" aria-hidden="true"><rect class=${kind} width="20" height="12" /></svg>${label}</li>`,
      )}
    </ul>`;
}
