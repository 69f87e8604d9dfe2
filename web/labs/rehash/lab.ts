import { html, nothing } from 'lit';
import { formatCount, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import bucketsCss from '../java-map/buckets.css?inline';
import { chineseErrors } from '../java-map/errors.ts';
import css from './lab.css?inline';
import { computeModel, defaults, factsOf, type Model, type State } from './model.ts';
import { pictureView, scaleView } from './picture.ts';
import type { ScaleJob } from './scale.worker.ts';
import { type Words, words } from './words.ts';

const methodOf = (verb: string) => (verb === 'remove' ? 'delete' : verb);

export default class RehashLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [bucketsCss, css];
  override readonly chineseErrors = chineseErrors;
  // The large run has a task of its own, so that typing operations never waits for it.
  private readonly scaling = this.createTask();
  private scale: ReturnType<ScaleJob> | undefined;
  private scaleInputs = '';

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.grow, state: {} },
      { label: presets.reads, state: { commands: 'add k1..k17 find k1..k6' } },
      { label: presets.shrink, state: { commands: 'add k1..k30 delete k5..k30 resize find k1 k2' } },
      { label: presets.large, state: { count: '1,000,000' } },
    ];
  }

  compute(state: State) {
    const model = computeModel(state, this.t);
    const { seed, count } = model;
    if (this.scaleInputs !== `${count} ${seed}`) {
      this.scaleInputs = `${count} ${seed}`;
      this.scaling.start(async (job) => {
        this.scale = await job.inWorker<ScaleJob>(() => import('./scale.worker.ts?worker&inline'), {
          seed,
          count,
        });
      });
    }
    return model;
  }

  override release() {
    this.scaleInputs = '';
  }

  controls() {
    return this.fields.text('commands', this.t.commands, { width: 'full', hint: this.t.commandsHint });
  }

  override settings() {
    const { t, fields } = this;
    return html`${fields.text('seed', t.seed, { width: 'wide' })}${fields.text('count', t.count)}`;
  }

  override steps({ operations }: Model) {
    return operations.length;
  }

  picture(model: Model, step: number) {
    return pictureView(model, step, this.width, this.t);
  }

  override narrate({ operations, atOnce, incremental }: Model, step: number) {
    const { t } = this;
    if (step === 0) return t.start;
    const { verb, key } = operations[step - 1];
    const frame = incremental[step - 1];
    const skips = factsOf(frame, 'skipped');
    const moves = factsOf(frame, 'moved');
    const begun = factsOf(frame, 'allocated').find(({ table }) => table === 1);
    const probe = factsOf(frame, 'probed').at(-1);
    const stall = factsOf(atOnce[step - 1], 'moved').length;
    const lowHex = (hash: bigint) => BigInt.asUintN(16, hash).toString(16).padStart(4, '0');
    const sentences = [
      t.call(methodOf(verb), key),
      skips.length > 0 && t.skipped(skips.length),
      moves.length > 0 && t.movedBucket(moves[0].from, moves.length),
      factsOf(frame, 'swapped').length > 0 && t.swapped,
      begun && t.begun(begun.size),
      probe && t.probed(lowHex(probe.hash), frame.state.size[probe.table] - 1, probe.slot, probe.table),
      t.results[verb][Number(frame.outcome.ok)],
      stall > 0 && t.stall(stall),
    ];
    return sentences.filter(Boolean).map((sentence) => html`${sentence} `);
  }

  override details({ count }: Model) {
    const { t, scale } = this;
    return html`
      <h3>${t.atScale(formatCount(scale?.count ?? count))}</h3>
      ${this.scaling.view()} ${scale ? scaleView(scale, this.width, t) : nothing}
      <p class="hint">${t.workHint}</p>`;
  }

  code({ operations, seed, incremental }: Model) {
    const calls = operations.map(({ verb, key }) => (verb === 'resize' ? [verb] : [methodOf(verb), key]));
    const state = incremental.at(-1)?.state;
    return [
      "import { RedisDict } from 'hashlab';",
      '',
      `const dict = new RedisDict({ seed: new Uint8Array(${literal([...seed])}) });`,
      `const operations = ${literal(calls)};`,
      'for (const [method, key] of operations) dict[method](key);',
      state ? `dict.state(); // => ${literal(state)}` : 'dict.state();',
    ].join('\n');
  }
}
