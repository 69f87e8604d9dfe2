import { HashlabError } from 'hashlab';
import { html, nothing } from 'lit';
import { stats } from '#ui/figures.ts';
import { dropZone, type PickedFile, saveFile } from '#ui/files.ts';
import { formatCount, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import type { Job } from '#ui/task.ts';
import { chineseErrors } from '../simhash/common.ts';
import css from './lab.css?inline';
import {
  Analysis,
  CLUSTERS_A_PAGE,
  defaults,
  MAX_THRESHOLD,
  type Model,
  type State,
  type Visit,
} from './model.ts';
import { CHINESE } from './samples.ts';
import { clusterCards, differences, histogram } from './views.ts';
import { type Words, words } from './words.ts';

const SKIPPED_SHOWN = 5;
const MAX_INDEX_DISTANCE = 7;
const byPath = new Intl.Collator('en', { numeric: true });

export default class DuplicatesLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  private readonly filing = this.createTask();
  private analysis = new Analysis();
  private files: PickedFile[] = [];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.english, state: {} },
      { label: presets.chinese, state: { documents: CHINESE } },
      { label: presets.loose, state: { threshold: '8' } },
    ];
  }

  /** New text takes the place of dropped files, and of a choice made among other documents. */
  override set(changes: Partial<State>) {
    if (changes.documents === undefined) return super.set(changes);
    this.files = [];
    super.set({ pair: '', page: '1', ...changes });
  }

  compute(state: State, job: Job) {
    return this.analysis.compute(state, this.files, job, this.t);
  }

  override release() {
    this.analysis = new Analysis();
  }

  override unshared() {
    return this.files.length > 0 ? this.t.unshared : undefined;
  }

  controls() {
    const { t, fields, files } = this;
    const receive = (picked: Promise<PickedFile[]>) =>
      this.filing.start(async (job) => {
        const found = await picked;
        if (job.signal.aborted) return;
        this.files = found.sort((a, b) => byPath.compare(a.path, b.path));
        this.set({ pair: '', page: '1' });
      });
    const source =
      files.length > 0
        ? html`<p class="row">${t.files(files.length)}
            <button @click=${() => this.set({ documents: this.state.documents })}>${t.backToText}</button></p>`
        : fields.area('documents', t.documents, { width: 'full', rows: 4, prose: true });
    return html`${source}
      ${files.length > 1 ? nothing : fields.radios('separator', t.separator, t.separators)}
      ${fields.slider('threshold', t.threshold, { min: 0, max: MAX_THRESHOLD })}
      ${dropZone(this.shared, { receive, many: true })} ${this.filing.view()} ${this.skipped()}`;
  }

  picture(model: Model) {
    const { t } = this;
    const { collection, clusters, alone } = model;
    const count = collection.documents.length;
    const choose = ({ nearest, item }: Visit) => this.set({ pair: `${nearest + 1},${item + 1}` });
    return html`
      ${stats([
        { label: t.stats.documents, value: formatCount(count) },
        { label: t.stats.clusters, value: formatCount(clusters.length), tone: 'slot' },
        { label: t.stats.spare, value: formatCount(count - alone.length - clusters.length), tone: 'moved' },
      ])}
      ${histogram(model, this.width, t)} ${clusterCards(model, t, choose)} ${this.pager(model)} ${differences(model, t)}`;
  }

  override narrate({ collection: { documents, pairs }, threshold, clusters }: Model) {
    const near = pairs.slice(0, threshold + 1).reduce((sum, count) => sum + count);
    const count = documents.length;
    return this.t.summary(
      count,
      (count * (count - 1)) / 2,
      html`<b class="slot">${formatCount(near)}</b>`,
      threshold,
      clusters.length,
    );
  }

  code({ collection: { documents }, pair, threshold, distance }: Model) {
    const [a, b] = pair.map((index) => documents[index]);
    const declare = (name: string, { content, fingerprint }: typeof a) =>
      typeof content === 'string'
        ? `const ${name} = simhash(${literal(content)});`
        : `const ${name} = ${literal(fingerprint)}; // The simhash of the file's text.`;
    const maxDistance = Math.min(threshold, MAX_INDEX_DISTANCE);
    return [
      "import { hammingDistance, SimHashIndex, simhash } from 'hashlab';",
      '',
      declare('a', a),
      declare('b', b),
      `hammingDistance(a, b); // => ${distance}`,
      '',
      `// An index finds near fingerprints without comparing every pair, up to distance ${MAX_INDEX_DISTANCE}.`,
      `const index = new SimHashIndex({ maxDistance: ${maxDistance} });`,
      `index.add(${literal(a.name)}, a);`,
      `index.near(b); // => ${literal(distance <= maxDistance ? [{ id: a.name, distance }] : [])}`,
    ].join('\n');
  }

  private pager(model: Model) {
    const { t } = this;
    const { page, clusters } = model;
    if (clusters.length === 0) return nothing;
    const pages = Math.ceil(clusters.length / CLUSTERS_A_PAGE);
    const turn = (to: number, label: string) =>
      html`<button ?disabled=${to < 1 || to > pages} @click=${() => this.set({ page: String(to) })}>${label}</button>`;
    const save = () =>
      this.filing.start(async () =>
        saveFile('clusters.csv', (await import('./csv.ts')).clustersAsCsv(model), 'text/csv'),
      );
    return html`<div class="row" data-no-image>
      ${pages > 1 ? html`${turn(page - 1, t.previous)}<span>${t.pageOf(page, pages)}</span>${turn(page + 1, t.next)}` : nothing}
      <button @click=${save}>${t.saveCsv}</button>
    </div>`;
  }

  private skipped() {
    const { skipped } = this.analysis;
    if (skipped.length === 0) return nothing;
    return html`<div class="note skipped" role="status">
      <b>${this.t.skipped(skipped.length)}</b>
      <ul>${skipped.slice(0, SKIPPED_SHOWN).map(({ name, error }) => {
        const { message } = this.explain(new HashlabError(...error));
        // The messages that quote a value name the file themselves.
        return html`<li>${error[3]?.length ? message : `${name}: ${message}`}</li>`;
      })}</ul>
      ${skipped.length > SKIPPED_SHOWN ? this.t.more(skipped.length - SKIPPED_SHOWN) : nothing}
    </div>`;
  }
}
