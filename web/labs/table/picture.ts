// The tables side by side, each with its figures and its pseudocode.
import type { SearchLength } from 'hashlab';
import { html, nothing } from 'lit';
import { stats } from '#ui/figures.ts';
import { drawTable } from './drawing.ts';
import { cellWidthFor, labelOf } from './grid.ts';
import type { Run, Watch } from './model.ts';
import { type Action, actionAt, type Layout, momentAt, operationAt } from './replay.ts';
import { isChained } from './state.ts';
import type { Words } from './words.ts';

const GAP = 40;
const QUEUED_SHOWN = 16;
const OFFSETS: Record<string, string> = {
  linear: 'i',
  quadratic: 'i²',
  alternating: '±⌈i/2⌉²',
  double: 'i × H₂(k)',
  custom: 'd(i)',
};

const fraction = (length: SearchLength | null) => (length?.count ? `${length.total}/${length.count}` : '–');

/** The operations in order, from a little before the current one. */
export function queue(operations: Watch['operations'], current: number, t: Words) {
  const first = Math.max(0, Math.min(current - 4, operations.length - QUEUED_SHOWN));
  const chips = operations.slice(first, first + QUEUED_SHOWN).map(({ verb, key }, i) => {
    const when = first + i === current ? 'now' : first + i < current ? 'past' : '';
    return html`<span class="mono ${when}">${verb === 'insert' ? nothing : `${t.verbs[verb]} `}${labelOf(key)}</span>`;
  });
  return html`<p class="queue">${first > 0 ? '…' : nothing}${chips}${first + QUEUED_SHOWN < operations.length ? '…' : nothing}</p>`;
}

/** What a screen reader hears of a table: `0: 14; 2: 23, 2`. */
export const describe = ({ chains, tombstones }: Layout): string =>
  chains
    .map((chain, slot) => {
      const content = tombstones.has(slot) ? 'DEL' : chain.map(({ key }) => labelOf(key)).join(', ');
      return content && `${slot}: ${content}`;
    })
    .filter(Boolean)
    .join('; ');

function panel(model: Watch, run: Run, step: number, width: number, minCell: number, t: Words) {
  const moment = momentAt(model, run, step);
  const { chains } = moment.table;
  const count = [...chains, ...(moment.old?.chains ?? [])].reduce((sum, { length }) => sum + length, 0);
  const name = t.strategies[run.strategy];
  const depths = run.slots.map(({ keys }) => keys.length);
  const frame = {
    width,
    minCell,
    chained: isChained(run.strategy),
    slotsInAll: depths.length * model.runs.length,
  };
  const over = operationAt(model, step) === model.operations.length;
  const average = (label: string, length: SearchLength | null) => ({
    label,
    value: over ? fraction(length) : '…',
  });
  const cycled = over && run.done.find(({ outcome }) => outcome === 'cycle');
  const { view, grid } = drawTable(moment, frame, depths, `${name}. ${describe(moment.table)}`);
  return html`<section class=${grid.roomy ? '' : 'tall'} data-strategy=${run.strategy}>
    <h3>${name}</h3>
    ${view}
    <div class="stack tight">
      ${cycled ? html`<p class="note">${t.refused.cycle(labelOf(cycled.key))}</p>` : nothing}
      ${stats([
        { label: t.loadFactor, value: `${count}/${chains.length}` },
        { label: frame.chained ? t.comparisons : t.probes, value: moment.probes },
        average(t.aslSuccess, run.stats.aslSuccess),
        average(t.aslFailure, run.stats.aslFailure),
      ])}
    </div>
  </section>`;
}

function litLine({ shown, gaveUp }: Action): string {
  const last = shown[shown.length - 1];
  if (gaveUp) return 'end';
  if (last.type === 'probe') return last.holds;
  return last.type === 'move' ? 'grow' : last.type;
}

function pseudocode(run: Run, action: Action | undefined, t: Words) {
  const lines = isChained(run.strategy)
    ? t.chainCode(run.strategy !== 'chaining')
    : t.probeCode(OFFSETS[run.strategy]);
  const all = {
    hash: 'h ← H(k)',
    ...lines,
    ...(run.options.growAt ? { grow: t.growCode(run.options.growAt) } : {}),
  };
  const lit = action && litLine(action);
  return html`<ol class="pseudocode mono">
    ${Object.entries(all).map(([name, line]) => html`<li aria-current=${name === lit ? 'step' : nothing}>${line}</li>`)}
  </ol>`;
}

export function watchPicture(model: Watch, step: number, width: number, withCode: boolean, t: Words) {
  const { operations, runs } = model;
  const minCell = cellWidthFor(operations.map(({ key }) => key));
  const size = Math.max(...runs.map(({ slots }) => slots.length));
  const half = Math.floor((width - GAP) / 2);
  // A table that fits in one row only at full width reads better so, with the next one right under it.
  const paired = runs.length > 1 && half >= 270 && (size * minCell < half || size * minCell > width);
  const columns = (many: boolean) => `grid-template-columns:repeat(${many ? 2 : 1},minmax(0,1fr))`;
  const code = runs.map((run) => pseudocode(run, actionAt(model, run, step), t));
  const panels = runs.map((run) => panel(model, run, step, paired ? half : width, minCell, t));
  const named = (view: unknown, i: number) =>
    html`<div>${runs.length === (paired ? 2 : 1) ? nothing : html`<h4>${t.strategies[runs[i].strategy]}</h4>`}${view}</div>`;
  return html`${queue(operations, operationAt(model, step), t)}
    <div class="panels" .style=${columns(paired)}>${panels}</div>
    ${withCode ? html`<div class="panels" data-no-image .style=${columns(runs.length > 1 && half >= 270)}>${code.map(named)}</div>` : nothing}`;
}
