// The sentence under the map, with each step's arithmetic.

import { html } from 'lit';
import { formatCount } from '#ui/format.ts';
import * as term from '#ui/terms.ts';
import { decimalsFor, formatPoint, roundTo } from './coordinates.ts';
import { formatCellSize } from './meters.ts';
import type { Model, Moment } from './model.ts';
import { axisOf, bitsView } from './tape.ts';
import type { Words } from './words.ts';

export function narration(model: Model, moment: Moment, t: Words) {
  if (moment.kind === 'cover') {
    const { count, request, drawn } = moment.cover;
    return [
      t.covered(html`<b class="hash">${formatCount(count)}</b>`, request.precision, request.options),
      drawn.precision < request.precision ? t.drawnCoarser(drawn.precision) : '',
    ];
  }
  const { hash, point, letters } = model;
  const decimals = decimalsFor(hash.length) + 2;
  if (moment.kind === 'start') return t.start(html`<b>${formatPoint(point, decimals)}</b>`);
  const position = moment.kind === 'cell' ? hash.length - 1 : moment.position;
  const { halvings, value } = letters[position];
  if (moment.kind !== 'halving') {
    const prefix = hash.slice(0, position + 1);
    const sum = html`<b class="mono">${bitsView(halvings)}</b> = ${value}`;
    return t.spelled(sum, term.hash(hash[position]), term.hash(prefix), formatCellSize(prefix));
  }
  const halving = halvings[moment.cuts - 1];
  const { before, middle, bit } = halving;
  const axis = axisOf(halving);
  const [low, high] = axis === 'lon' ? [before.west, before.east] : [before.south, before.north];
  // Rounded figures must not contradict the sign between them.
  const tooClose = point[axis] !== middle && roundTo(point[axis], decimals) === roundTo(middle, decimals);
  const shown = (degrees: number) => (tooClose ? degrees : roundTo(degrees, decimals));
  return t.halved(
    html`<b class=${axis}>${t.axes[axis]}</b> [${shown(low)}, ${shown(high)}]`,
    html`<b>${shown(point[axis])}</b> ${bit ? '≥' : '<'} <b class=${axis}>${shown(middle)}</b>`,
    t.halves[axis][bit],
    html`<b class="mono ${axis}">${bit}</b>`,
  );
}
