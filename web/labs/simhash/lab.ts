import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { copyButton } from '#ui/copy.ts';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import type { Job } from '#ui/task.ts';
import { chineseErrors, hexOf } from './common.ts';
import { SIDE_NAMES, SIDES } from './compare.ts';
import { diagram } from './diagram.ts';
import css from './lab.css?inline';
import { computeModel, defaults, MAX_THRESHOLD, type Model, type State, stepCount } from './model.ts';
import { narration } from './narration.ts';
import { BRIDGE, RAILWAY } from './samples.ts';
import { bitTable, featureTable } from './tables.ts';
import { verdict } from './verdict.ts';
import { withWeight } from './weights.ts';
import { type Words, words } from './words.ts';

export default class SimHashLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.oneWord, state: {} },
      { label: presets.chinese, state: { a: RAILWAY.text, b: RAILWAY.edited } },
      { label: presets.unrelated, state: { b: BRIDGE.text } },
      { label: presets.short, state: { a: '你妈妈喊你回家吃饭哦', b: '你妈妈叫你回家吃饭啦' } },
      { label: presets.heavy, state: { weights: 'upstairs=6, downstairs=6' } },
    ];
  }

  compute(state: State, job: Job) {
    return computeModel(state, job, this.t);
  }

  controls() {
    const { t, fields } = this;
    const options = { prose: true, rows: this.width < 560 ? 3 : 5 };
    return html`${fields.area('a', t.text('A'), options)}${fields.area('b', t.text('B'), options)}`;
  }

  override settings() {
    const { t, fields, model } = this;
    const unused = model?.unusedEdits ?? [];
    return html`
      ${fields.slider('threshold', t.threshold, { min: 0, max: MAX_THRESHOLD })}
      ${fields.select('scheme', t.scheme, t.schemes)}
      ${fields.text('bit', t.watchedBit, { width: 'narrow', placeholder: String(model?.bit ?? '') })}
      ${fields.text('weights', t.weights, { width: 'wide', placeholder: t.weightsExample, hint: unused.length > 0 ? t.unused(unused) : undefined })}`;
  }

  picture(model: Model, step: number) {
    const { t } = this;
    const watch = (bit: number) => {
      this.set({ bit: String(bit) });
      this.player.seek(step);
    };
    return html`${verdict(model, t)}${diagram(model, step, this.width, t, watch)}
      <ul class="legend">
        <li><b class="slot">+</b>${t.legend.plus}</li>
        <li><b class="collision">−</b>${t.legend.minus}</li>
        <li><b class="moved">▲</b>${t.legend.flipped}</li>
        <li><i class="push-sample"></i>${t.legend.pushed}</li>
      </ul>`;
  }

  override steps(model: Model) {
    return stepCount(model);
  }

  override narrate(model: Model, step: number) {
    return narration(model, step, this.t);
  }

  override details(model: Model) {
    const { t } = this;
    const edit = (feature: string, weight: string) =>
      this.set({ weights: withWeight(model.edits, feature, weight) });
    return html`
      <div class="row fingerprints">${SIDES.map((side) => {
        const hex = hexOf(model.votes[side].fingerprint);
        const name = t.fingerprint(SIDE_NAMES[side]);
        return html`<p class="row">${name} <b class="mono hash">${hex}</b>${copyButton(this.shared, hex, { what: name })}</p>`;
      })}</div>
      <div class="columns">${guard([model, t], () => [featureTable(model, t, edit), bitTable(model, t)])}</div>`;
  }

  code({ texts, scheme, edits, votes, distance }: Model) {
    const options = scheme === 'v1' ? '' : `, ${literal({ scheme })}`;
    const reweighting = [
      `const weights = new Map(${literal([...edits])});`,
      'const reweigh = ([feature, weight]) => [feature, weights.get(feature) ?? weight];',
      `const fingerprint = (text) => simhash.ofFeatures(simhash.features(text${options}).map(reweigh)${options});`,
    ];
    const call = (text: string) =>
      edits.size > 0 ? `fingerprint(${literal(text)})` : `simhash(${literal(text)}${options})`;
    return [
      "import { hammingDistance, simhash } from 'hashlab';",
      '',
      ...(edits.size > 0 ? reweighting : []),
      `const a = ${call(texts[0])};`,
      `const b = ${call(texts[1])};`,
      `a; // => ${literal(votes[0].fingerprint)}`,
      `b; // => ${literal(votes[1].fingerprint)}`,
      `hammingDistance(a, b); // => ${distance}`,
    ].join('\n');
  }
}
