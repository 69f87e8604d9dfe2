import { html, nothing } from 'lit';
import { expectedErrorRate, type FilterPlan, type FilterShape, MAX_REDIS_CAPACITY } from '#lab/bloom';
import { stats } from '#ui/figures.ts';
import { formatBytes, formatCount, formatDuration, formatPercent, formatShort, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { fillChart, hashesChart, memoryBars } from './charts.ts';
import { chineseErrors } from './errors.ts';
import css from './lab.css?inline';
import { MAX_MEASURED_BITS, MAX_MEASURED_ITEMS, type measure, type Reading } from './measure.ts';
import { computeModel, defaults, FIGURES, type Figure, type Model, type State } from './model.ts';
import { OwnList } from './own-list.ts';
import { type Words, words } from './words.ts';

const CHART_GAP = 24;

const shown = (plan: FilterPlan, figure: Figure) =>
  figure === 'errorRate' ? formatPercent(plan.errorRate) : formatCount(plan[figure]);

export default class BloomSizerLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  private readonly measuring = this.createTask();
  private readonly list: OwnList = new OwnList(this);
  private readings: Reading[] = [];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.million, state: {} },
      { label: presets.huge, state: { items: '100M' } },
      { label: presets.memory, state: { items: '', errorRate: '0.1%', bits: '64 MB' } },
      { label: presets.tiny, state: { items: '20', errorRate: '1e-6' } },
    ];
  }

  compute(state: State) {
    const model = computeModel(state, this.t);
    if (FIGURES.some((figure) => model.plan[figure] !== this.model?.plan[figure])) {
      this.measuring.clear();
      this.readings = [];
    }
    this.list.follow(model.target);
    return model;
  }

  override release() {
    this.list.release();
  }

  override unshared() {
    return this.list.file && this.t.unshared;
  }

  controls() {
    const { t, fields, model } = this;
    const field = (figure: Figure) =>
      fields.text(figure, t[figure], {
        width: 'narrow',
        placeholder: model && `= ${shown(model.plan, figure)}`,
        hint: figure === 'bits' ? t.bitsHint : undefined,
      });
    return FIGURES.map(field);
  }

  override settings() {
    return this.fields.text('itemBytes', this.t.itemBytes, { width: 'narrow' });
  }

  picture(model: Model) {
    const { t, width } = this;
    const first = width < 640 ? width : Math.floor(width * 0.58);
    return html`${this.figures(model)}
      <div class="charts">
        ${fillChart(model.plan, this.readings, first, t)}
        ${hashesChart(model.plan, width < 640 ? width : width - first - CHART_GAP - 1, t)}
      </div>
      ${this.measurement(model.plan)}
      <div class="stack tight">
        <h3>${t.memory(formatPercent(model.target))}</h3>${memoryBars(model, t)}<p class="hint">${t.memoryHint}</p>
      </div>`;
  }

  override narrate({ plan, target, allocated }: Model) {
    const n = html`<b class="key">${formatShort(plan.items)}</b>`;
    const m = html`<b class="slot">${formatShort(plan.bits)}</b>`;
    const k = html`<b class="hash">${plan.hashes}</b>`;
    const rate = (value: number) => html`<b class="collision">${formatPercent(value)}</b>`;
    return html`p = (1 − (1 − 1/${m})<sup>${k} × ${n}</sup>)<sup>${k}</sup> = ${rate(plan.errorRate)}<br>
      ${this.t.bound(html`−${n} × ln ${rate(target)} / (ln 2)² = ${formatShort(allocated.optimalBits)}`)}`;
  }

  override details(model: Model) {
    return this.list.view(model);
  }

  code({ plan, target, allocated }: Model) {
    const line = (name: string, options: string, shape: FilterShape | null) =>
      shape && shape.bits <= MAX_MEASURED_BITS
        ? `new ${name}(${options}).bits; // => ${shape.bits}`
        : `// new ${name}(${options})${shape ? ` would take ${formatBytes(shape.bits / 8)}` : ' is refused'}.`;
    return [
      "import { BloomFilter, GuavaBloomFilter, RedisBloomFilter } from 'hashlab';",
      '',
      line('BloomFilter', literal({ bits: plan.bits, hashes: plan.hashes }), plan),
      '',
      `const options = ${literal({ capacity: plan.items, errorRate: target })};`,
      line('BloomFilter', 'options', allocated.hashlab),
      line('RedisBloomFilter', 'options', plan.items > MAX_REDIS_CAPACITY ? null : allocated.redis),
      line('GuavaBloomFilter', 'options', allocated.guava),
    ].join('\n');
  }

  private figures({ plan, known }: Model) {
    const { t } = this;
    const origin = (figure: Figure) => (known[figure] === null ? t.worked : t.given);
    const notes = {
      items: known.items === null && known.bits === null ? t.assumed : origin('items'),
      errorRate: known.errorRate === null ? t.worked : t.askedFor(formatPercent(known.errorRate)),
      bits: t.perItem(formatBytes(Math.ceil(plan.bits / 8)), (plan.bits / plan.items).toFixed(1)),
      hashes: origin('hashes'),
    };
    const tones = { items: 'key', errorRate: 'collision', bits: 'slot', hashes: 'hash' };
    return stats(
      FIGURES.map((figure) => ({
        label: t[figure],
        value: shown(plan, figure),
        note: notes[figure],
        tone: tones[figure],
      })),
    );
  }

  private measurement(plan: FilterPlan) {
    const { t } = this;
    const fits = plan.items <= MAX_MEASURED_ITEMS && plan.bits <= MAX_MEASURED_BITS;
    const limits = t.tooLargeToMeasure(formatShort(MAX_MEASURED_ITEMS), formatBytes(MAX_MEASURED_BITS / 8));
    const last = this.readings.at(-1);
    const result =
      last &&
      html`${t.reading(last.items, formatDuration(last.ms), last.falsePositives, last.probes)}
        <b class="collision">${formatPercent(last.falsePositives / last.probes)}</b>
        ${t.against(formatPercent(expectedErrorRate(last.items, plan)))}`;
    return html`<div class="stack tight">
      <div class="row measure" data-no-image>
        <button class="primary" ?disabled=${!fits} @click=${() => this.measure(plan)}>${t.measure}</button>
        ${this.measuring.running ? nothing : html`<span class="hint">${fits ? t.measureHint : limits}</span>`}
        ${this.measuring.view()}
      </div>
      <p class="reading" role="status">${result ?? nothing}</p>
    </div>`;
  }

  private measure(plan: FilterPlan): void {
    this.measuring.start((job) => {
      this.readings = [];
      const load = () => import('./measure.worker.ts?worker&inline');
      return job.inWorker<typeof measure>(load, plan, (reading) => this.readings.push(reading));
    });
  }
}
