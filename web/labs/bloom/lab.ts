import { html, nothing } from 'lit';
import { expectedErrorRate, findFalsePositive, type StoryStep } from '#lab/bloom';
import { stats } from '#ui/figures.ts';
import { formatPercent, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import css from './lab.css?inline';
import {
  computeModel,
  defaults,
  isWrong,
  MAX_BITS,
  MAX_HASHES,
  type Model,
  membersAfter,
  ownersOf,
  type State,
  verdictOf,
} from './model.ts';
import { storyPicture } from './picture.ts';
import { type Words, words } from './words.ts';

const TRIES = 20_000;

export default class BloomLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  private searchFailed = false;

  presets() {
    const { presets } = this.t;
    const fruit = 'apple, pear, plum, fig, lime';
    return [
      { label: presets.first, state: {} },
      { label: presets.more, state: { bits: '16', hashes: '3' } },
      {
        label: presets.crowded,
        state: { bits: '12', hashes: '4', items: fruit, tests: 'apple, kiwi, grape, peach' },
      },
      {
        label: presets.deleting,
        state: {
          bits: '16',
          hashes: '2',
          items: 'apple, plum, lime',
          deletes: 'plum',
          tests: 'apple, plum, lime',
        },
      },
    ];
  }

  compute(state: State) {
    this.searchFailed = false;
    return computeModel(state, this.t);
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.text('items', t.items, { width: 'wide' })}${fields.text('tests', t.tests, { width: 'wide' })}
      ${fields.slider('bits', t.bits, { min: 1, max: MAX_BITS, width: 'narrow' })}
      ${fields.slider('hashes', t.hashes, { min: 1, max: MAX_HASHES, width: 'narrow' })}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      <div class="row">
        <button class="primary" ?disabled=${this.problem !== undefined} @click=${() => this.find()}>${t.find}</button>
        <span class="hint" role="status">${this.searchFailed ? t.noneFound(TRIES) : nothing}</span>
      </div>
      ${fields.text('deletes', t.deletes, { hint: t.deletesHint })}${fields.text('seed', t.seed, { width: 'narrow' })}`;
  }

  override steps({ steps }: Model) {
    return steps.length;
  }

  picture(model: Model, done: number) {
    const { t } = this;
    const { bits, hashes } = model.story;
    const set = model.steps[done - 1]?.bits.filter(Boolean).length ?? 0;
    const items = membersAfter(model.steps, done).size;
    return html`${storyPicture(model, done, this.width, t)}
      ${stats([
        { label: t.bitsSet, value: `${set} / ${bits}`, tone: 'slot' },
        {
          label: t.chance,
          value: formatPercent((set / bits) ** hashes),
          note: html`(${set}/${bits})<sup>${hashes}</sup>`,
          tone: 'collision',
        },
        {
          label: t.expected,
          value: formatPercent(expectedErrorRate(items, model.story)),
          note: html`(1 − (1 − 1/${bits})<sup>${hashes}×${items}</sup>)<sup>${hashes}</sup>`,
        },
      ])}`;
  }

  override narrate({ story, steps }: Model, done: number) {
    const { t } = this;
    const step = steps[done - 1] as StoryStep | undefined;
    if (!step) return t.empty;
    const item = html`<b class="key">${step.item}</b>`;
    const term = (text: string) => html`<b class="hash">${text}</b>`;
    const owners = ownersOf(steps, done, step.positions);
    if (step.action === 'add') return t.added(item, term(t.bitList(step.positions)));
    if (step.action === 'remove') {
      return html`${t.removed(item, term(t.bitList(step.positions)))}
        ${owners.length > 0 ? html`<b class="collision">${t.shared(owners)}</b>` : nothing}
        ${step.countersSay ? t.countsDown : t.countersRefuse}`;
    }
    const verdict = verdictOf(step.member, step.bitsSay);
    return html`${t.tested(item, term(t.bitValues(step.positions.map((bit) => [bit, step.bits[bit]]))))}
      <b class=${isWrong(verdict) ? 'collision' : 'slot'}>${t.verdicts[verdict](owners)}</b>
      ${story.removed.length > 0 ? t.countingSays(step.countersSay, step.countersSay === step.member) : nothing}`;
  }

  code({ story: { bits, hashes, seed, added, removed }, steps }: Model) {
    const deleting = removed.length > 0;
    const test = ({ item, bitsSay }: StoryStep) =>
      `filter.has(${literal(item)});${deleting ? '' : ` // => ${bitsSay}`}`;
    return [
      "import { BloomFilter } from 'hashlab';",
      '',
      `const filter = new BloomFilter(${literal({ bits, hashes, seed })});`,
      `filter.addMany(${literal(added)});`,
      ...(deleting ? ['// BloomFilter has no delete, so it never loses an item.'] : []),
      ...steps.filter(({ action }) => action === 'test').map(test),
    ].join('\n');
  }

  private find(): void {
    if (!this.model) return;
    const found = findFalsePositive(this.model.story, TRIES);
    if (found) this.set({ tests: [...this.model.story.tested, found].join(', ') });
    this.searchFailed = !found;
    this.redraw();
  }
}
