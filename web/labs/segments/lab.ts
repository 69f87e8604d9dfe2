import { html, nothing } from 'lit';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { chineseErrors } from '../java-map/errors.ts';
import css from './lab.css?inline';
import { computeModel, defaults, LIMITS, type Model, type State, segmentsAt } from './model.ts';
import { runsView, throughputView, writerName } from './picture.ts';
import { type Words, words } from './words.ts';

export default class SegmentsLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.few, state: {} },
      { label: presets.many, state: { writers: '12', segments: '16' } },
      { label: presets.hot, state: { hot: '80' } },
      { label: presets.idle, state: { prepare: '80' } },
    ];
  }

  compute(state: State) {
    return computeModel(state);
  }

  controls() {
    const { t, fields, state } = this;
    return html`
      ${fields.slider('writers', t.writers, { min: 1, max: LIMITS.writers })}
      ${fields.slider('segments', t.segments, { min: 1, max: LIMITS.segments })}
      ${fields.slider('hot', t.hot, { min: 0, max: LIMITS.hot, shown: state.hot.replace(/%?$/, '%') })}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      ${fields.slider('prepare', t.prepare, { min: 0, max: LIMITS.prepare })}
      ${fields.text('seed', t.seed, { width: 'narrow' })}`;
  }

  override steps({ events }: Model) {
    return events.length;
  }

  picture(model: Model, step: number) {
    return runsView(model, model.events[step - 1]?.write.done ?? 0, this.width, this.t);
  }

  override narrate({ events }: Model, step: number) {
    const { t } = this;
    if (step === 0) return t.start;
    const { run, write } = events[step - 1];
    const { loads } = segmentsAt(run, write.done)[write.segment];
    return html`${t.put(t.run(run.segments), writerName(write), write.key)}
      ${run.segments > 1 ? t.segment(write.firstHash, run.segments, write.segment) : nothing}
      ${t.bucket(write.secondHash, loads.length - 1, write.slot)}
      ${write.locked > write.asked ? t.wait(write.locked - write.asked) : t.noWait}`;
  }

  override details(model: Model) {
    const { t } = this;
    return html`
      <h3>${t.throughput}</h3>${throughputView(model, this.width, t)}
      <p class="hint">${t.method(model.sweptWrites)}</p><p class="note">${t.java8}</p>`;
  }

  code({ runs: [, run] }: Model) {
    const sizes = segmentsAt(run, run.totals.ticks).map(({ loads }) =>
      loads.reduce((sum, load) => sum + load, 0),
    );
    return [
      "import { JavaHashMap, murmur3_32 } from 'hashlab';",
      '',
      `const segments = Array.from({ length: ${run.segments} }, () => new JavaHashMap({ capacity: ${run.firstCapacity} }));`,
      `const keys = ${literal(run.writes.map(({ write }) => write.key))};`,
      'for (const key of keys) segments[murmur3_32.number(key) % segments.length].put(key);',
      `segments.map((segment) => segment.size); // => ${literal(sizes)}`,
    ].join('\n');
  }
}
