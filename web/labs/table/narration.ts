// The arithmetic of one step, with each term in the colour of the thing that it names.
import type { TableKey, TableStep } from 'hashlab';
import { html, nothing } from 'lit';
import { labelOf } from './grid.ts';
import { type Done, probesIn, type Run } from './model.ts';
import type { Action } from './replay.ts';
import { isChained } from './state.ts';
import type { Words } from './words.ts';

type Hashed = Extract<TableStep, { type: 'hash' }>;

const term = (concept: string, value: TableKey) => html`<b class="mono ${concept}">${labelOf(value)}</b>`;
export const hashStep = (done: Done) => done.steps[0] as Hashed;

/** `3 × k mod m` with its numbers filled in. */
function filledIn(formula: string, k: number, size: number, concept: string) {
  const parts = formula.replace(/\bm\b/g, String(size)).split('k');
  return html`<span class="mono">${parts.map((part, i) => [i > 0 ? term(concept, k < 0 ? `(${k})` : k) : nothing, part])}</span>`;
}

/** `2 mod 7 = 2` */
export function homeSum(key: TableKey, k: number, formula: string, size: number, home: number) {
  const isText = typeof key === 'string';
  return html`${isText ? html`${term('key', key)} → ` : nothing}${filledIn(formula, k, size, isText ? 'hash' : 'key')} = ${term('slot', home)}`;
}

export function narrateAction({ done, shown, gaveUp }: Action, run: Run, t: Words) {
  const { say } = t;
  const { k, slot: home, step: stride } = hashStep(done);
  const key = term('key', done.key);
  const last = shown[shown.length - 1];
  const probes = probesIn(shown);
  const probe = probes.at(-1);
  const chained = isChained(run.strategy);
  const sum =
    chained || !probe?.attempt
      ? homeSum(done.key, k, done.formulas.hash, done.size, home)
      : html`<span class="mono">(${term('slot', home)} ${probe.offset < 0 ? '−' : '+'} ${term('hash', Math.abs(probe.offset))}) mod ${done.size}</span> = ${term('slot', probe.slot)}`;

  if (gaveUp)
    return done.outcome === 'missed'
      ? [sum, say.absent(key)]
      : t.refused[done.outcome as 'full' | 'cycle'](labelOf(done.key));
  if (last.type === 'grow') return say.grow(run.options.growAt as number, done.size, last.size);
  if (last.type === 'move') {
    const inserted = run.done.find((other) => other.key === last.key) as Done;
    const size = shown.find((step) => step.type === 'grow')?.size as number;
    const newSum = homeSum(last.key, hashStep(inserted).k, done.nextHash, size, last.home);
    return [newSum, say.move(term('moved', last.key), last.from, term('slot', last.slot))];
  }
  if (last.type === 'hash') {
    const second =
      run.strategy === 'double' &&
      html`${filledIn(done.formulas.probe, k, done.size, 'key')} = ${term('hash', stride)}`;
    return [say.start(t.verbs[done.verb], key), sum, second ? say.stride(second) : nothing];
  }
  if (last.type !== 'probe') {
    const slot = term('slot', last.slot);
    if (last.type === 'remove') return chained ? say.unlink(key) : say.bury(key, slot);
    if (chained) return [sum, say.link(key, last.position + 1)];
    const reused = probes.some((one) => one.holds === 'deleted');
    return reused ? say.reuse(key, slot) : [sum, say.place(key, probes.length)];
  }
  if (last.holds === 'match')
    return [sum, done.verb === 'insert' ? say.duplicate(key) : say.found(key, probes.length)];
  if (last.holds === 'empty') return [sum, say.empty(key)];
  const other = term('collision', last.key ?? '');
  if (chained) return [sum, say.node(last.attempt + 1, other)];
  const next = done.steps[shown.length];
  return [
    sum,
    last.holds === 'deleted' ? say.tombstone : say.taken(other),
    next?.type === 'probe' ? say.next(term('slot', next.slot)) : nothing,
  ];
}
