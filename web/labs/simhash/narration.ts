// Each step's arithmetic, for the bit that the reader watches.
import { html, nothing } from 'lit';
import { formatWeight, hexOf, signed } from './common.ts';
import { hasBit, netVotes, SIDE_NAMES, SIDES } from './compare.ts';
import { type Model, sumsAfter } from './model.ts';
import type { Words } from './words.ts';

const plus = (weight: number) => html`<b class="slot">+ ${formatWeight(weight)}</b>`;
const minus = (weight: number) => html`<b class="collision">− ${formatWeight(weight)}</b>`;
const forSides = (line: (side: 0 | 1) => unknown) =>
  SIDES.map((side) => html` <span class="sum mono">${SIDE_NAMES[side]}: ${line(side)}</span>`);

function ballotLine(model: Model, step: number, t: Words) {
  const { bit } = model;
  const { row, adds } = model.ballots[step - 1];
  const before = sumsAfter(model, step - 1);
  const opening = row
    ? t.votes(
        html`<b class=${row.changed ? 'moved' : 'key'}>${row.feature}</b>`,
        html`<span class="mono hash">${hexOf(row.hash)}</span>`,
        bit,
        hasBit(row.hash, bit),
      )
    : t.othersVote(model.others, bit);
  return html`${opening}${forSides((side) => {
    const added = adds[side][bit];
    return html`${formatWeight(before[side][bit])} ${added < 0 ? minus(-added) : plus(added)} = ${signed(before[side][bit] + added)}`;
  })}`;
}

function signLine({ votes, bit }: Model, t: Words) {
  return html`${t.bitLabel(bit)}${forSides((side) => {
    const own = votes[side];
    return html`${plus(own.plus[bit])} ${minus(own.minus[bit])} = ${signed(netVotes(own)[bit])} →
      <b class="hash">${hasBit(own.fingerprint, bit) ? 1 : 0}</b>`;
  })}`;
}

export function narration(model: Model, step: number, t: Words) {
  if (step === 0) return t.start(...model.featureCounts);
  if (step <= model.ballots.length) return ballotLine(model, step, t);
  if (step === model.ballots.length + 1) return html`${t.takeSigns} ${signLine(model, t)}`;
  const pushers = model.rows.filter(({ pushed }) => hasBit(pushed, model.bit)).map(({ feature }) => feature);
  return html`${t.distance(html`<b class="moved">${model.distance}</b>`)} ${signLine(model, t)}
    ${pushers.length > 0 ? t.flippedBy(pushers.slice(0, 4), pushers.length > 4) : nothing}`;
}
