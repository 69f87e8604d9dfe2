import { type Digest, digests } from 'hashlab';
import { html, nothing } from 'lit';
import { digestChoices, parseDigest } from '#ui/digest-menu.ts';
import { FieldError } from '#ui/errors.ts';
import { bars } from '#ui/figures.ts';
import { formatBytes, formatShort } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseInteger } from '#ui/parse/numbers.ts';
import { securityBadge } from '#ui/security.ts';
import type { Job } from '#ui/task.ts';
import css from './lab.css?inline';
import type { RaceJob, Way } from './race.worker.ts';
import { type Words, words } from './words.ts';

const defaults = { size: '1000', algorithms: 'md5,sha1,sha256' };
type State = typeof defaults;

interface Result {
  digest: Digest;
  way: Way;
  rate: number;
}

interface Model {
  size: number;
  chosen: Digest[];
  results: Result[];
}

const SIZES = [32, 250, 1000, 16_000, 250_000];
const COLORS: Record<Way, string> = {
  single: 'var(--series-6)',
  batch: 'var(--key)',
  platform: 'var(--series-2)',
};
const perSecond = (rate: number) => `${formatBytes(rate)}/s`;
const fastestOf = (results: Result[]) =>
  results.reduce((best, result) => (result.rate > best.rate ? result : best));

export default class RaceLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.records, state: {} },
      { label: presets.long, state: { size: '250000' } },
      { label: presets.kinds, state: { size: '250000', algorithms: 'sha256,blake3,xxh3' } },
    ];
  }

  async compute(state: State, job: Job) {
    const size = parseInteger(state.size, 'size', 1, 1e6);
    const chosen = [
      ...new Set(parseList(state.algorithms).map((name) => parseDigest(name, 'algorithms', digests))),
    ];
    if (chosen.length === 0) throw new FieldError('algorithms', this.t.noAlgorithm);
    const input = { algorithms: chosen.map(({ algorithm }) => algorithm), size };
    const rates = await job.inWorker<RaceJob>(() => import('./race.worker.ts?worker&inline'), input);
    const results = chosen.flatMap((digest, index) =>
      Object.entries(rates[index]).map(([way, rate]) => ({ digest, way: way as Way, rate })),
    );
    return { size, chosen, results };
  }

  controls() {
    const sizes = SIZES.map((size) => [String(size), formatBytes(size)] as const);
    return html`${this.fields.radios('size', this.t.size, sizes)}
      <button class="again primary" @click=${() => this.set({})}>${this.t.again}</button>`;
  }

  override settings() {
    return this.fields.checks('algorithms', this.t.algorithms, digestChoices(digests), {
      hint: this.t.method,
    });
  }

  picture({ chosen, results }: Model) {
    const { t } = this;
    const max = fastestOf(results).rate;
    return chosen.map((digest) => {
      const own = results.filter((result) => result.digest === digest);
      const [single, batch, platform] = own;
      return html`<div class="lane card stack tight">
        <p class="row">
          <b>${digest.label}</b>${securityBadge(digest, this.language)}
          <b class="gain key">${t.gain((batch.rate / single.rate).toFixed(1))}</b>
        </p>
        ${bars(
          own.map(({ way, rate }) => ({
            label: t.ways[way],
            value: rate,
            shown: perSecond(rate),
            color: COLORS[way],
          })),
          { max },
        )}
        ${platform ? nothing : html`<p class="hint">${t.notOffered}</p>`}
      </div>`;
    });
  }

  override narrate({ size, results }: Model) {
    const { digest, way, rate } = fastestOf(results);
    return this.t.winner(
      formatBytes(size),
      digest.label,
      this.t.ways[way],
      perSecond(rate),
      formatShort(rate / size),
    );
  }

  code({ size, chosen: [{ algorithm }] }: Model) {
    return [
      `import { ${algorithm} } from 'hashlab';`,
      '',
      `const messages = Array.from({ length: 64 }, (_, i) => new Uint8Array(${size}).fill(i));`,
      `const oneAtATime = messages.map((message) => ${algorithm}(message));`,
      `${algorithm}.many(messages); // => oneAtATime`,
    ].join('\n');
  }
}
