import { html } from 'lit';
import { bars, stats } from '#ui/figures.ts';
import { formatBytes, formatCount, formatPercent, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import css from './lab.css?inline';
import {
  computeModel,
  defaults,
  type Model,
  outcomeOf,
  REQUESTS,
  SCENARIOS,
  type Scenario,
  type State,
} from './model.ts';
import { shieldPicture } from './picture.ts';
import { type Words, words } from './words.ts';

const PRESETS: Record<Scenario, Partial<State>> = {
  cache: {},
  disk: { filter: 'on', missing: '85', errorRate: '1%', cacheSize: '5' },
  crawler: { filter: 'on', missing: '35', errorRate: '5%', keys: '50,000' },
  spam: { filter: 'on', missing: '90', errorRate: '0.1%', cacheSize: '20' },
};

export default class CacheShieldLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    return SCENARIOS.map((scenario) => ({
      label: this.t.scenarios[scenario].name,
      state: { scenario, ...PRESETS[scenario] },
    }));
  }

  compute(state: State) {
    this.player.stepMs = 300;
    return computeModel(state);
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.toggle('filter', t.filter)}${this.percentage('missing')}
      ${fields.text('errorRate', t.errorRate, { width: 'narrow' })}`;
  }

  override settings() {
    const { t, fields } = this;
    const scenarios = SCENARIOS.map((scenario) => [scenario, t.scenarios[scenario].name] as const);
    return html`${fields.select('scenario', t.scenario, scenarios)}${fields.text('keys', t.keys, { width: 'narrow' })}
      ${this.percentage('cacheSize')}`;
  }

  override steps({ run }: Model) {
    return run.last.length;
  }

  picture(model: Model, done: number) {
    const { t } = this;
    const { run, setup } = model;
    const [, found, stopped, slipped] = run.totals;
    const bar = (label: string, value: number, color: string) => ({
      label,
      value,
      shown: formatCount(value),
      color,
    });
    return html`${shieldPicture(model, done, this.width, t)}
      <div class="columns">
        <div class="stack tight">
          <h3>${t.totals(REQUESTS)}</h3>
          ${bars([
            bar(t.without, found + stopped + slipped, 'var(--collision)'),
            bar(t.with, found + slipped, 'var(--slot)'),
            bar(t.needed, found, 'var(--key)'),
          ])}
        </div>
        ${stats([
          {
            label: t.through,
            value: formatPercent(slipped / (slipped + stopped || 1)),
            note: t.predicted(formatPercent(setup.errorRate)),
            tone: 'collision',
          },
          {
            label: t.size,
            value: formatBytes(Math.ceil(run.shape.bits / 8)),
            note: t.bitsPerKey((run.shape.bits / setup.keys).toFixed(1)),
          },
        ])}
      </div>`;
  }

  override narrate({ run, shielded }: Model, done: number) {
    const { t } = this;
    if (done === 0) return t.start(run.last.length);
    const outcomes = run.last.slice(0, done).map(({ fate }) => outcomeOf(fate, shielded));
    const count = (outcome: string) => outcomes.filter((other) => other === outcome).length;
    const { key, fate } = run.last[done - 1];
    const tell = shielded && fate === 'slipped' ? t.slipped : t.outcomes[outcomes[done - 1]];
    return html`${tell(html`<b class="key mono">#${key}</b>`)}
      <b class="collision">${t.tally(count('wasted'), count('wasted') + count('stopped'))}</b>`;
  }

  override details({ scenario }: Model) {
    return html`<div class="card"><h3>${this.t.cost}</h3><p>${this.t.scenarios[scenario].cost}</p></div>`;
  }

  code({ setup, run }: Model) {
    const examples = (['found', 'stopped', 'slipped'] as const).flatMap(
      (wanted) => run.last.find(({ fate }) => fate === wanted) ?? [],
    );
    return [
      "import { BloomFilter } from 'hashlab';",
      '',
      `const stored = new BloomFilter(${literal({ capacity: setup.keys, errorRate: setup.errorRate })});`,
      `for (let key = 1; key <= ${setup.keys}; key++) stored.add(String(key));`,
      '',
      '// Ask the cache and the database only where this is true.',
      ...examples.map(({ key, fate }) => `stored.has('${key}'); // => ${fate !== 'stopped'}`),
    ].join('\n');
  }

  private percentage(name: 'missing' | 'cacheSize') {
    const shown = `${this.state[name].replace(/[%％]/, '')}%`;
    return this.fields.slider(name, this.t[name], { min: 0, max: 100, shown });
  }
}
