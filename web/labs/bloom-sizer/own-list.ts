// The part of the lab that builds, tests and saves a filter of the reader's own list.
import { BloomFilter } from 'hashlab';
import { html, nothing } from 'lit';
import { FieldError } from '#ui/errors.ts';
import { dropZone, type PickedFile, saveFile } from '#ui/files.ts';
import { formatBytes, formatCount, formatPercent } from '#ui/format.ts';
import type { Lab } from '#ui/lab.ts';
import type { Job, Task } from '#ui/task.ts';
import type { BuiltList, buildList } from './list.ts';
import type { Model, State } from './model.ts';
import { loadCommands } from './redis-pipe.ts';
import type { Words } from './words.ts';

type Sizer = Lab<State, Model, Words>;

export class OwnList {
  file: File | undefined;
  private errorRate: number | undefined;
  /** The last list that could be read. It outlasts a file that is refused. */
  private built: (BuiltList & { file: File; errorRate: number; filter: BloomFilter }) | undefined;
  private readonly lab: Sizer;
  private readonly task: Task;

  constructor(lab: Sizer) {
    this.lab = lab;
    this.task = lab.createTask();
  }

  /** Builds the filter again if the rate has changed. */
  follow(errorRate: number): void {
    if (this.file && errorRate !== this.errorRate) this.build(errorRate);
  }

  release(): void {
    this.built?.filter.dispose();
    this.built = undefined;
    this.errorRate = undefined;
  }

  view({ target }: Model) {
    const { t, shared } = this.lab;
    return html`<section class="card stack own-list">
      <h3>${t.ownList}</h3>
      ${dropZone(shared, { prompt: t.dropList, receive: (files) => this.build(target, files) })}
      ${this.task.view()} ${this.results()}
    </section>`;
  }

  private build(errorRate: number, picked?: Promise<PickedFile[]>): void {
    this.errorRate = errorRate;
    this.task.start(async (job) => {
      const files = picked ? (await picked).map(({ file }) => file) : [this.file as File];
      if (files.length !== 1) throw new FieldError('list', this.lab.t.oneFile);
      const [file] = files;
      this.file = file;
      const list = await this.read(file, errorRate, job).catch((error) => {
        if (picked && !job.signal.aborted) this.file = this.built?.file;
        throw error;
      });
      const filter = BloomFilter.fromBytes(list.hashlab);
      this.built?.filter.dispose();
      this.built = { ...list, file, errorRate, filter };
      if (!picked) return;
      const { known } = this.lab.model as Model;
      this.lab.set({
        items: formatCount(list.count),
        errorRate: known.errorRate === errorRate ? this.lab.state.errorRate : errorRate.toPrecision(2),
        bits: '',
        hashes: '',
        itemBytes: String(Math.min(1e6, Math.round(file.size / list.count))),
      });
    });
  }

  private async read(file: File, errorRate: number, job: Job): Promise<BuiltList> {
    const load = () => import('./list.worker.ts?worker&inline');
    const list = await job.inWorker<typeof buildList>(load, { file, errorRate });
    if (!list) throw new FieldError('list', this.lab.t.emptyList(file.name));
    return list;
  }

  private results() {
    if (!this.built || this.built.file !== this.file || this.built.errorRate !== this.errorRate)
      return nothing;
    const { t, fields, state } = this.lab;
    const { file, count, first, filter, hashlab, guava, redis } = this.built;
    const stem = file.name.replace(/\.\w+$/, '');
    const probe = state.probe.trim();
    const found = filter.has(probe);
    return html`
      <p class="summary">${t.listed(file.name, count, formatBytes(hashlab.length), formatPercent(filter.currentErrorRate()))}</p>
      <div class="controls">
        ${fields.text('probe', t.probe, { width: 'wide', placeholder: first.slice(0, 100) })}
        ${fields.text('redisKey', t.redisKey, { width: 'narrow' })}
      </div>
      <p class="answer" role="status">
        ${probe ? html`<b class=${found ? 'slot' : 'muted'}>${found ? t.probablyListed : t.notListed}</b>` : nothing}
      </p>
      <div class="row">
        <button @click=${() => saveFile(`${stem}.bloom`, hashlab)}>${t.saveFor('hashlab')}</button>
        <button @click=${() => saveFile(`${stem}.redis`, loadCommands(state.redisKey.trim(), redis))}>${t.saveFor('Redis')}</button>
        <button @click=${() => saveFile(`${stem}.guava`, guava)}>${t.saveFor('Guava')}</button>
      </div>
      <p class="hint">${t.howToLoad}</p>`;
  }
}
