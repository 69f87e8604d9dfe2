// The main picture. One column a bit runs through three stages: the features' votes, their sums, the signs.
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatWeight, hexOf, signed } from './common.ts';
import { type Ballot, hasBit, SIDE_NAMES, SIDES } from './compare.ts';
import { BITS, type Model, stepCount, sumsAfter } from './model.ts';
import type { Words } from './words.ts';

const HEADING = 30;
const CELL = 16;
const SUM_HEIGHT = 96;
const MOST_TRACED = 8;

/** Labels stand beside the columns where there is room, and above each row on a phone. */
function layOut(width: number) {
  const wide = width >= 700;
  const left = wide ? 176 : 0;
  const pitch = (width - left) / 64;
  const caption = wide ? 0 : 16;
  const cell = wide ? CELL : 12;
  return {
    width,
    wide,
    left,
    pitch,
    caption,
    cell,
    row: caption + cell + 4,
    x: (bit: number) => left + (63 - bit) * pitch,
  };
}
type Layout = ReturnType<typeof layOut>;

const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const shorten = (text: string, most: number) =>
  [...text].length > most ? `${[...text].slice(0, most - 1).join('')}…` : text;

/** The flips that are traced up to their votes. Many at once would hide the votes, so then only the watched one is. */
const tracedFlips = ({ flips, bit }: Model) =>
  flips.filter((flip) => flips.length <= MOST_TRACED || flip === bit);

/** Plus and minus signs; where those would be too small, marks above and below the middle. */
function voteCells(hash: bigint, { x, pitch, cell, wide }: Layout) {
  const arm = Math.min(3.5, pitch / 2 - 1.5);
  return [true, false].map((plus) => {
    const bits = BITS.filter((bit) => hasBit(hash, bit) === plus);
    const path = (draw: (left: number) => string) => bits.map((bit) => draw(x(bit) + 0.5)).join('');
    const sign = (left: number) => {
      const middle = left + (pitch - 1) / 2;
      return `M${middle - arm} ${cell / 2}h${2 * arm}${plus ? `M${middle} ${cell / 2 - arm}v${2 * arm}` : ''}`;
    };
    return svg`<g class=${plus ? 'slot' : 'collision'}>${
      wide
        ? svg`<path class="soft" d=${path((left) => box(left, 0, pitch - 1, cell))} /><path class="sign" d=${path(sign)} />`
        : svg`<path class="solid" d=${path((left) => box(left, plus ? 0 : cell / 2, pitch - 1, cell / 2))} />`
    }</g>`;
  });
}

const blankRow = (top: number, height: number, { left, width }: Layout) =>
  svg`<rect class="blank" x=${left + 0.5} y=${top + 0.5} width=${width - left - 1} height=${height - 1} rx="3" />`;

function ballotRow({ row }: Ballot, model: Model, layout: Layout, compared: boolean, t: Words) {
  const { wide, left, width, caption, cell, pitch, x } = layout;
  if (!row) {
    return svg`${blankRow(0, caption + cell, layout)}
      <text class="muted halo" x=${(left + width) / 2} y=${(caption + cell) / 2 + 4} text-anchor="middle">${t.others(model.others)}</text>`;
  }
  const weightsEnd = wide ? left - 10 : width;
  const pushes = tracedFlips(model).filter((bit) => compared && hasBit(row.pushed, bit));
  return svg`
    <text class="feature halo ${row.changed ? 'moved' : 'key'}" y="12">${shorten(row.feature, wide ? 12 : 24)}</text>
    ${SIDES.map(
      (
        side,
      ) => svg`<text class="mono ${row.changed ? 'moved' : ''}" x=${weightsEnd - 40 * (1 - side)} y="12" text-anchor="end"
        >${row.weights[side] === 0 ? '·' : formatWeight(row.weights[side])}</text>`,
    )}
    <g transform="translate(0 ${caption})">${guard([row.hash, width], () => voteCells(row.hash, layout))}
      <path class="push" d=${pushes.map((bit) => box(x(bit), -1, pitch, cell + 2)).join('')} />
    </g>`;
}

function sumBars(sums: number[], side: 0 | 1, scale: number, model: Model, layout: Layout, t: Words) {
  const { wide, left, width, pitch, caption, x } = layout;
  const axis = caption + SUM_HEIGHT / 2;
  // Every bit has a bar in both paths, if only of no height, so that one step's outline can move into the next.
  const bars = (part: typeof Math.max) =>
    BITS.map((bit) => box(x(bit) + 0.5, axis, pitch - 1, -part(0, sums[bit]) * scale)).join('');
  const watched = t.bitSum(model.bit, signed(sums[model.bit]));
  return svg`
    <text class="name halo" y=${wide ? axis - 4 : 12}>${t.text(SIDE_NAMES[side])}</text>
    <text class="mono muted halo" x=${wide ? 0 : width} y=${wide ? axis + 14 : 12} text-anchor=${wide ? 'start' : 'end'}>${watched}</text>
    <path class="sum-bars slot" d=${bars(Math.max)} /><path class="sum-bars collision" d=${bars(Math.min)} />
    <path class="axis" d="M${left} ${axis}H${width}" />`;
}

function fingerprintRow(fingerprint: bigint, side: 0 | 1, layout: Layout) {
  const { wide, left, width, pitch, caption, cell, x } = layout;
  const [ones, zeros] = [true, false].map((on) => BITS.filter((bit) => hasBit(fingerprint, bit) === on));
  const cells = (bits: number[]) => bits.map((bit) => box(x(bit) + 0.5, caption, pitch - 1, cell)).join('');
  // One element places all its digits, which lays out far faster than one for each.
  const digits = (bits: number[], digit: string, tone: string) =>
    svg`<text class="mono ${tone}" x=${bits.map((bit) => x(bit) + pitch / 2).join(' ') || 0} y="12" text-anchor="middle">${digit.repeat(bits.length)}</text>`;
  return svg`
    <text class="name" y="12">${SIDE_NAMES[side]}</text>
    <g class="hash">
      <text class="mono halo" x=${wide ? left - 10 : width} y="12" text-anchor="end">${hexOf(fingerprint)}</text>
      <path class="solid" d=${cells(ones)} /><path class="soft" d=${cells(zeros)} />
      ${wide ? [digits(ones, '1', 'on'), digits(zeros, '0', '')] : nothing}
    </g>`;
}

export function diagram(model: Model, step: number, width: number, t: Words, watch: (bit: number) => void) {
  const layout = layOut(width);
  const { wide, left, pitch, caption, row, x } = layout;
  const { ballots } = model;
  const compared = step === stepCount(model);
  const votesTop = HEADING + 16;
  const sumsTop = votesTop + ballots.length * row + 10 + HEADING;
  const sumRow = caption + SUM_HEIGHT + 4;
  const signsTop = sumsTop + 2 * sumRow + HEADING;
  const bottom = signsTop + 2 * row;
  const height = bottom + 28;
  // One scale for all steps, so that the bars are seen to grow.
  const peak = Math.max(
    1,
    ...ballots.flatMap((_, count) =>
      sumsAfter(model, count + 1)
        .flat()
        .map(Math.abs),
    ),
  );
  const sums = sumsAfter(model, step);

  const at = (y: number, content: unknown, state = '') =>
    svg`<g class="layer ${state}" transform="translate(0 ${y})">${content}</g>`;
  const heading = (top: number, text: string) =>
    svg`<text class="stage-name halo" y=${top - 10}>${text}</text>`;
  const stateOf = (index: number) => (index >= step ? 'waiting' : '');
  const columns = (bit: number) =>
    [
      [votesTop - 2, sumsTop - HEADING - 10],
      [sumsTop - 2, signsTop - HEADING],
      [signsTop - 2, bottom],
    ]
      .map(([from, to]) => box(x(bit), from, pitch, to - from))
      .join('');
  const arrow = (bit: number) =>
    `M${x(bit) + pitch / 2} ${bottom + 1}l${Math.min(5, pitch / 2)} 8h${-Math.min(10, pitch)}z`;
  const labelX = Math.max(left + 28, Math.min(width - 28, x(model.bit) + pitch / 2));
  const pick = (event: MouseEvent) => {
    const column = Math.floor(
      (event.clientX - (event.currentTarget as Element).getBoundingClientRect().left - left) / pitch,
    );
    if (column >= 0 && column < 64) watch(63 - column);
  };
  return html`<svg class="diagram" width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img"
    aria-label=${t.diagram} @click=${pick}>
    ${at(0, svg`<path class="flip" d=${tracedFlips(model).map(columns).join('')} /><path class="solid moved" d=${model.flips.map(arrow).join('')} />`, compared ? '' : 'absent')}
    ${heading(HEADING - 6, t.stages.vote)} ${heading(sumsTop, t.stages.sum)} ${heading(signsTop, t.stages.sign)}
    <text class="muted" y=${votesTop - 7}>${t.featureAndWeight}</text>
    ${SIDES.map((side) => svg`<text class="muted" x=${(wide ? left - 10 : width) - 40 * (1 - side)} y=${votesTop - 7} text-anchor="end">${SIDE_NAMES[side]}</text>`)}
    ${wide ? BITS.filter((bit) => bit % 8 === 7 || bit === 0).map((bit) => svg`<text class="mono muted" x=${x(bit) + pitch / 2} y=${votesTop - 7} text-anchor="middle">${bit}</text>`) : nothing}
    <rect class="cursor" x="-4" y="-2" width=${width + 4} height=${row} rx="3" opacity=${step >= 1 && step <= ballots.length ? 1 : 0}
      .style=${`transform:translateY(${votesTop + (Math.max(1, Math.min(step, ballots.length)) - 1) * row}px)`} />
    ${ballots.map((ballot, index) => at(votesTop + index * row, ballotRow(ballot, model, layout, compared, t), stateOf(index)))}
    ${SIDES.map((side) => at(sumsTop + side * sumRow, sumBars(sums[side], side, SUM_HEIGHT / 2 / peak, model, layout, t)))}
    ${SIDES.map((side) => at(signsTop + side * row, fingerprintRow(model.votes[side].fingerprint, side, layout), step > ballots.length ? '' : 'absent'))}
    ${SIDES.map((side) => at(signsTop + side * row, blankRow(caption, layout.cell, layout), step > ballots.length ? 'absent' : ''))}
    <path class="watched" d=${columns(model.bit)} />
    <text x=${labelX} y=${bottom + 23} text-anchor="middle">${t.bit(model.bit)}</text>
  </svg>`;
}
