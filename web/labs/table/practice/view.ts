// Practice: the learner chooses each key's slot on the drawn table, then types the averages.
import { html, nothing } from 'lit';
import { Fields } from '#ui/fields.ts';
import { drawTable } from '../drawing.ts';
import { cellWidthFor } from '../grid.ts';
import type TableLab from '../lab.ts';
import type { Watch } from '../model.ts';
import { hashStep, homeSum } from '../narration.ts';
import { describe, queue } from '../picture.ts';
import { momentAfter } from '../replay.ts';
import { isChained } from '../state.ts';
import { DRILLS, MAX_SEED, type Practice } from './model.ts';
import { words } from './words.ts';

export { computePractice } from './model.ts';

const UNANSWERED = { answers: '', success: '', failure: '' };
const isPlacing = ({ placed, exercise }: Practice) => placed < exercise.keys.length;

export function controls(lab: TableLab, { solved }: Practice) {
  const t = words[lab.language];
  // Answers belong to one exercise, so these fields clear them.
  const fields = new Fields<'seed' | 'drill'>({
    state: lab.state,
    edit: (name, value, how) =>
      how === 'composing' ? lab.edit(name, value, how) : lab.set({ [name]: value, ...UNANSWERED }),
    takeError: (name) => lab.takeError(name),
  });
  const nextSeed = String(((Number(solved.seed) || 0) + 1) % MAX_SEED);
  return html`
    ${fields.text('seed', t.seed, { width: 'narrow' })}
    ${fields.select(
      'drill',
      lab.t.strategy,
      DRILLS.map((drill) => [drill, lab.t.strategies[drill]] as const),
    )}
    <div class="verbs">
      <button @click=${() => lab.set({ seed: nextSeed, ...UNANSWERED })}>${t.another}</button>
      <button @click=${() => lab.set(solved)}>${t.solve}</button>
    </div>`;
}

export function picture(lab: TableLab, { operations, runs: [run] }: Watch, practice: Practice) {
  const t = words[lab.language];
  const { exercise, placed, wrong } = practice;
  const over = isPlacing(practice) ? placed : operations.length;
  const moment = momentAfter(run, over);
  const frame = {
    width: lab.width,
    minCell: cellWidthFor(exercise.keys),
    chained: isChained(run.strategy),
    hideProbes: true,
  };
  const { view, grid } = drawTable(moment, frame, [], describe(moment.table) || lab.t.ready);
  const choose = (slot: number) =>
    lab.set({ answers: [...run.done.slice(0, placed).map((done) => done.slot), slot].join(',') });
  const target = (
    slot: number,
  ) => html`<button class=${slot === wrong?.slot ? 'wrong' : ''} aria-label=${t.slot(slot)} data-no-image
    .style=${`left:${grid.x(slot) - grid.cell / 2}px;top:${grid.top(slot)}px;width:${grid.cell}px;height:${grid.height}px`}
    @click=${() => choose(slot)}></button>`;
  return html`<p>${t.task(exercise, practice.solved.hash, lab.t.strategies[run.strategy])}</p>
    ${queue(operations, over, lab.t)}
    <div class="board">${view}${isPlacing(practice) ? run.slots.map((_, slot) => target(slot)) : nothing}</div>`;
}

export function narrate(lab: TableLab, { runs: [run] }: Watch, practice: Practice) {
  const t = words[lab.language];
  const { exercise, placed, wrong, success, failure } = practice;
  if (!isPlacing(practice)) {
    return success === 'right' && failure === 'right'
      ? html`<b class="good">${t.finished}</b>`
      : t.averages(exercise.deleted);
  }
  if (!wrong)
    return html`${placed > 0 ? html`<b class="good">${t.right}</b>` : nothing} ${t.ask(exercise.keys[placed])}`;
  const done = run.done[placed];
  const { k, slot } = hashStep(done);
  return html`<b class="bad">${t.notThere(wrong.slot)}</b> ${t.slotMistakes(exercise)[wrong.mistake]}
    ${wrong.mistake === 'unknown' ? homeSum(done.key, k, done.formulas.hash, done.size, slot) : nothing}`;
}

export function questions(lab: TableLab, practice: Practice) {
  if (isPlacing(practice)) return nothing;
  const t = words[lab.language];
  const question = (name: 'success' | 'failure') => html`<div class="field wide">
    ${lab.fields.text(name, t[name], { placeholder: t.example })}
    <p class="verdict ${practice[name] === 'right' ? 'good' : 'bad'}" role="status">${t.verdicts(practice.exercise)[practice[name]]}</p>
  </div>`;
  return [question('success'), question('failure')];
}
