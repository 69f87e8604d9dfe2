import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatCount } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseChoice, parseInteger, sameChoice } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import { chineseErrors } from '../table/errors.ts';
import { withTable } from '../table/with-table.ts';
import type { Experiment } from './experiment.worker.ts';
import css from './lab.css?inline';
import { defaults, KNOWN_SEED, type Model, type Request, SPREAD, type State, VIEWS } from './model.ts';
import { bucketPicture, formatAverage, loadPicture, scanPicture, spreadPicture } from './pictures.ts';
import { type Words, words } from './words.ts';

const MAX_SEED = 2 ** 32 - 1;

export default class LookupLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;

  presets() {
    return VIEWS.map((view) => ({ label: this.t.presets[view], state: { view } }));
  }

  compute(state: State, job: Job): Model | Promise<Model> {
    const view = parseChoice(state.view, 'view', VIEWS);
    if (view === 'bucket') {
      const number = parseInteger(state.number, 'number', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      const buckets = parseInteger(state.buckets, 'buckets', 1, 256);
      return {
        view,
        number,
        buckets,
        slot: withTable({ size: buckets }, (table) => table.insert(number).slot as number),
      };
    }
    const request: Request =
      view === 'scan'
        ? { view, urls: parseInteger(state.urls, 'urls', 1000, 1_000_000) }
        : { view, seed: parseInteger(state.seed, 'seed', 0, MAX_SEED) };
    return job.inWorker<Experiment>(() => import('./experiment.worker.ts?worker&inline'), request);
  }

  controls() {
    const { t, fields, state } = this;
    if (sameChoice(state.view, 'scan')) return fields.text('urls', t.urls, { width: 'narrow' });
    if (sameChoice(state.view, 'bucket')) {
      return html`${fields.text('number', t.number)}${fields.text('buckets', t.buckets, { width: 'narrow' })}`;
    }
    const reseed = () => this.set({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
    return html`${fields.text('seed', t.seed, { width: 'narrow' })}<button class="primary reseed" @click=${reseed}>${t.reseed}</button>`;
  }

  picture(model: Model) {
    const { width, t } = this;
    if (model.view === 'scan') return scanPicture(model, width, t);
    if (model.view === 'load') return loadPicture(model, width, t);
    if (model.view === 'spread') return spreadPicture(model, width, t);
    // A new picture for each model, so that its animation plays again.
    return keyed(model, bucketPicture(model, width, t));
  }

  override narrate(model: Model) {
    const { t } = this;
    if (model.view === 'bucket') return t.bucketResult(model.slot);
    if (model.view === 'spread') return model.seed === KNOWN_SEED ? t.seedKnown : t.seedSecret;
    if (model.view === 'scan') {
      const { urls, array, table } = model.points[model.points.length - 1];
      return t.scanResult(
        formatCount(urls),
        formatAverage(array.comparisons),
        formatAverage(table.comparisons),
      );
    }
    const linear = model.curves.find(({ strategy }) => strategy === 'linear');
    const [half, full] = [0.5, 0.9].map(
      (load) => linear?.points.find((point) => point.load === load)?.measured.miss,
    );
    return half && full ? t.loadResult(formatAverage(half), formatAverage(full)) : nothing;
  }

  code(model: Model) {
    if (model.view === 'bucket') {
      return `import { HashTable } from 'hashlab';

new HashTable({ size: ${model.buckets} }).insert(${model.number}).slot; // => ${model.slot}`;
    }
    if (model.view === 'spread') {
      return `import { murmur3_32 } from 'hashlab';

const buckets = new Array(${model.good.length}).fill(0);
for (let i = 0; i < ${SPREAD.urls}; i++) {
  const url = 'https://example.com/' + (Math.imul(i, 0x9e3779b1) >>> 0);
  buckets[murmur3_32.number(url, { seed: ${model.seed} }) % buckets.length]++;
}
Math.max(...buckets); // => ${Math.max(...model.good)}`;
    }
    if (model.view === 'load') {
      return `import { HashTable } from 'hashlab';

const table = new HashTable({ size: 50021, strategy: 'linear' });
while (table.count < 0.9 * table.size) table.insert(Math.floor(Math.random() * 2 ** 53));
const { aslSuccess, aslFailure } = table.stats();
console.log(aslSuccess.total / aslSuccess.count, aslFailure.total / aslFailure.count);`;
    }
    return `import { HashTable } from 'hashlab';

const seen = new HashTable({ size: 1031, stringHash: 'fnv1a32', growAt: 1 });
seen.insert('https://example.com/1').ok; // => true
seen.insert('https://example.com/1').ok; // => false
seen.find('https://example.com/2').ok; // => false`;
  }
}
