// The part of the lab that takes GeoJSON, runs its cover and saves it.
import { HashlabError } from 'hashlab';
import { html, nothing } from 'lit';
import { MAX_PRECISION } from '#lab/geohash';
import { copyButton } from '#ui/copy.ts';
import { FieldError } from '#ui/errors.ts';
import { dropZone, type PickedFile, saveFile } from '#ui/files.ts';
import { formatCount, literal } from '#ui/format.ts';
import type { Lab } from '#ui/lab.ts';
import { parseChoice, parseInteger, parseToggle, sameChoice } from '#ui/parse/numbers.ts';
import { readTextFile } from '#ui/parse/text-file.ts';
import type { Job, Task } from '#ui/task.ts';
import type { CoverRequest, CoverResult } from './cover.ts';
import type { CoverJob, ExportJob } from './cover.worker.ts';
import type { Model } from './model.ts';
import type { State } from './state.ts';
import type { Words } from './words.ts';

const MAX_FILE_BYTES = 50e6;
const MAX_CELLS = 500_000;
// A longer file would make the field slow and a link unwieldy.
const MAX_IN_FIELD = 10_000;
const loadWorker = () => import('./cover.worker.ts?worker&inline');

export class CoverPanel {
  /** A dropped file that is too long for the field. */
  file: { name: string; text: string } | undefined;
  private readonly lab: Lab<State, Model, Words>;
  private readonly reading: Task;
  private readonly saving: Task;
  private last: { text: string; settings: string; result: CoverResult } | undefined;

  constructor(lab: Lab<State, Model, Words>) {
    this.lab = lab;
    this.reading = lab.createTask();
    this.saving = lab.createTask();
  }

  get active(): boolean {
    return this.file !== undefined || this.lab.state.shape.trim() !== '';
  }

  compute(state: State, job: Job): CoverResult | Promise<CoverResult> {
    if (state.shape.trim() !== '') this.file = undefined;
    const text = this.file?.text ?? state.shape;
    const longEdges = parseChoice(state.longEdges, 'longEdges', ['refuse', 'wrap', 'straight']);
    const request: Omit<CoverRequest, 'text'> = {
      precision: sameChoice(state.coverPrecision, 'auto')
        ? undefined
        : parseInteger(state.coverPrecision, 'coverPrecision', 1, MAX_PRECISION),
      options: {
        insideOnly: parseToggle(state.insideOnly, 'insideOnly'),
        merge: parseToggle(state.merge, 'merge'),
        ...(longEdges === 'refuse' ? {} : { longEdges }),
        maxCells: MAX_CELLS,
      },
    };
    const settings = JSON.stringify(request);
    if (this.last?.text === text && this.last.settings === settings) return this.last.result;
    return job.inWorker<CoverJob>(loadWorker, { text, ...request }).then(
      (result) => {
        this.last = { text, settings, result };
        return result;
      },
      (error) => Promise.reject(this.reworded(error)),
    );
  }

  controls() {
    const { t, fields } = this.lab;
    const lengths = Array.from({ length: MAX_PRECISION }, (_, i) => [`${i + 1}`, t.letters(i + 1)] as const);
    const leave = () => {
      this.file = undefined;
      this.lab.set({ shape: '', view: '' });
    };
    return html`
      ${fields.select('coverPrecision', t.precision, [['auto', t.automatic], ...lengths], { width: 'narrow' })}
      ${fields.select('longEdges', t.longEdges, t.longEdgeChoices)}
      ${fields.toggle('insideOnly', t.insideOnly)} ${fields.toggle('merge', t.merge)}
      <div class="field toggle"><button @click=${leave}>${t.leaveCover}</button></div>`;
  }

  input() {
    const { t, fields, shared } = this.lab;
    const receive = (files: Promise<PickedFile[]>) => this.reading.start((job) => this.read(files, job));
    return html`<details>
      <summary>${t.coverShape}</summary>
      <div class="controls">
        ${fields.area('shape', 'GeoJSON', { width: 'full', hint: t.shapeHint, placeholder: this.file?.name })}
        ${dropZone(shared, { receive })} ${this.reading.view()}
      </div>
    </details>`;
  }

  results({ hashes, count }: CoverResult) {
    const { t, shared } = this.lab;
    const saveGeoJson = async (job: Job) =>
      saveFile('cover.geojson', await job.inWorker<ExportJob>(loadWorker, hashes), 'application/geo+json');
    const first = hashes.split('\n', Math.min(count, 24));
    return html`
      <p class="mono hash">${first.join(' ')} ${count > first.length ? '…' : nothing}</p>
      <div class="row">
        <button @click=${() => saveFile('cover.txt', hashes, 'text/plain')}>${t.saveList}</button>
        <button @click=${() => this.saving.start(saveGeoJson)}>${t.saveGeoJson}</button>
        ${copyButton(shared, hashes, { what: t.hashes })}
      </div>
      ${this.saving.view()}`;
  }

  code({ request: { text, precision, options }, count }: CoverResult): string {
    const { maxCells: _, ...shown } = options;
    const source = this.file
      ? `readFileSync(${literal(this.file.name)}, 'utf8').trim()`
      : literal(text.trim());
    return [
      ...(this.file ? ["import { readFileSync } from 'node:fs';"] : []),
      "import { geohashCover } from 'hashlab';",
      '',
      `const shape = JSON.parse(${source});`,
      `const cells = geohashCover(shape, ${precision}, ${literal(shown)});`,
      `cells.length; // => ${count}`,
    ].join('\n');
  }

  private async read(files: Promise<PickedFile[]>, job: Job): Promise<void> {
    const [picked] = await files;
    const text = picked ? await readTextFile(picked.file, 'shape', MAX_FILE_BYTES) : '';
    if (job.signal.aborted) return;
    if (text.trim() === '') throw new FieldError('shape', this.lab.t.emptyFile);
    this.file = text.length > MAX_IN_FIELD ? { name: picked.file.name, text } : undefined;
    this.lab.set({ shape: this.file ? '' : text, view: '' });
  }

  /** The library's messages speak of its options; here they must point at a field, and at the place in the file. */
  private reworded(error: unknown): unknown {
    if (!(error instanceof HashlabError)) return error;
    const { t } = this.lab;
    if (error.code === 'AMBIGUOUS_EDGE')
      return new FieldError('longEdges', t.ambiguousEdge(error.values.join(' → ')));
    if (error.argument === 'precision')
      return new FieldError('coverPrecision', t.tooMany(formatCount(MAX_CELLS)));
    const place = error.argument.replace(/^shape\.?/, '');
    return place ? new FieldError('shape', t.at(place, this.lab.explain(error).message)) : error;
  }
}
