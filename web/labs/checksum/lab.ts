import { type Digest, digests } from 'hashlab';
import { html, nothing } from 'lit';
import { digestChoices, parseDigest } from '#ui/digest-menu.ts';
import { FieldError } from '#ui/errors.ts';
import { scroller } from '#ui/figures.ts';
import { dropZone, type PickedFile, saveFile } from '#ui/files.ts';
import { literal } from '#ui/format.ts';
import { Lab, type Preset } from '#ui/lab.ts';
import { parseChoice } from '#ui/parse/numbers.ts';
import { FileHasher, learnSizes } from './hasher.ts';
import css from './lab.css?inline';
import { type ChecksumList, formatLine, parseChecksumList } from './list.ts';
import { type ListFile, looksLikeList, readListFile } from './list-files.ts';
import { type Plan, planChecks } from './plan.ts';
import { buildReport, type Report } from './report.ts';
import { isAbout, SAMPLE_NAMES, type SampleFile, sampleFiles, sampleList } from './samples.ts';
import { paceText, summaryView } from './summary.ts';
import { copiesCard, fileCard, missingCard } from './views.ts';
import { type Words, words } from './words.ts';

const defaults = { list: sampleList, algorithm: 'sha256', sample: 'altered' };
type State = typeof defaults;

interface Model {
  plan: Plan;
  /** The pasted list has no path. */
  lists: (ChecksumList & { path?: string })[];
  chosen: Digest;
  samples: SampleFile[];
}

const MOST_FILES = 100_000;
const PAGE = 20;
// A longer list scrolls, so that the outcome under it stays in sight.
const MOST_UNSCROLLED = 4;

export default class ChecksumLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  private readonly files = new Map<string, PickedFile>();
  private readonly listFiles = new Map<string, ListFile>();
  private readonly opening = this.createTask();
  private readonly hasher = new FileHasher(this.createTask());
  private reported: { model: Model; version: number; report: Report } | undefined;
  private shown = PAGE;
  /** Save was pressed, and the list needs digests that are still being worked out. */
  private saving = false;

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.altered, state: {} },
      { label: presets.intact, state: { sample: 'intact' } },
      { label: presets.copies, state: { sample: 'copies', list: '' } },
    ];
  }

  override applyPreset(preset: Preset<State>) {
    this.forget();
    super.applyPreset(preset);
  }

  compute(state: State): Model {
    const chosen = parseDigest(state.algorithm, 'algorithm', digests);
    const lists: Model['lists'] =
      state.list.trim() === '' ? [...this.listFiles.values()] : [parseChecksumList(state.list)];
    const entries = lists.flatMap((list) => list.entries);
    if (lists.length > 0 && entries.length === 0)
      throw new FieldError('list', this.t.noUsableLine(lists[0].path));
    const offered = this.isOwn ? [] : sampleFiles(parseChoice(state.sample, 'sample', SAMPLE_NAMES));
    const hasOwnList = entries.length > 0 && state.list !== sampleList && !isAbout(offered, entries);
    const samples = hasOwnList ? [] : offered;
    const plan = planChecks(
      this.isOwn ? [...this.files.values()] : samples,
      entries,
      chosen,
      new Set(lists.map(({ path }) => path)),
    );
    for (const [at, { file, text }] of samples.entries()) {
      const hashes = [chosen, ...plan.files[at].digests].map((digest) => [digest.algorithm, digest(text)]);
      this.hasher.keep(file, { hashes: Object.fromEntries(hashes) });
    }
    this.saving = false;
    this.hasher.want(plan.files);
    return { plan, lists, chosen, samples };
  }

  override release() {
    this.hasher.reset();
  }

  controls() {
    const { t, fields, hasher, opening } = this;
    const listNames = [...this.listFiles.keys()].join(', ');
    const dropLists = () => {
      this.listFiles.clear();
      this.set({});
    };
    return html`
      ${dropZone(this.shared, { many: true, prompt: t.dropFiles, receive: (files) => this.open(files, looksLikeList) })}
      ${fields.area('list', t.list, { width: 'full', rows: 2, placeholder: listNames ? t.usingList(listNames) : t.listPlaceholder })}
      ${listNames ? html`<div class="row"><button class="small" @click=${dropLists}>${t.ignoreList}</button></div>` : nothing}
      ${opening.view()} ${hasher.task.view()} ${hasher.pace ? html`<p class="hint pace">${paceText(hasher.pace, t)}</p>` : nothing}`;
  }

  override settings() {
    const { t, fields, model } = this;
    const clear = () => {
      this.forget();
      this.set({ list: '', sample: 'none' });
    };
    const canSave = model && !this.problem && model.plan.files.length > 0;
    return html`
      ${fields.select('algorithm', t.algorithm, digestChoices(digests), { hint: t.algorithmHint })}
      <div class="field wide">
        ${dropZone(this.shared, { prompt: t.dropList, receive: (files) => this.open(files, () => true) })}
      </div>
      <div class="row">
        <button class="primary" ?disabled=${!canSave} @click=${() => model && this.requestSave(model)}>${t.save(model ? listName(model.chosen) : '')}</button>
        <button @click=${clear}>${t.clear}</button>
      </div>`;
  }

  picture(model: Model) {
    const { t, shown } = this;
    // The last good picture may be of other files, and its ticks must not pass for a verdict on these.
    if (this.problem && this.isOwn) return nothing;
    const { rows, missing, copies } = this.reportOn(model);
    const hidden = Math.max(rows.length, copies.length) - shown;
    const showMore = () => {
      this.shown += 5 * PAGE;
      this.redraw();
    };
    const fileCards = rows.slice(0, shown).map((row) => fileCard(row, t, this.shared));
    const copyCards = copies.slice(0, shown).map((group) => copiesCard(group, t));
    const cards = html`
      ${model.lists.length > 0 ? [fileCards, copyCards] : [copyCards, fileCards]}
      ${hidden > 0 ? html`<p class="row"><span class="hint">${t.more(hidden)}</span><button data-no-image @click=${showMore}>${t.showMore}</button></p>` : nothing}
      ${missing.length > 0 ? missingCard(missing, t) : nothing}`;
    return html`
      ${model.samples.length > 0 ? html`<p class="hint">${t.sampleNote}</p>` : nothing}
      ${rows.length === 0 ? html`<p class="hint">${t.noFiles}</p>` : nothing}
      ${rows.length > MOST_UNSCROLLED ? scroller(t.files, html`<div class="stack tight">${cards}</div>`) : cards}`;
  }

  override narrate(model: Model) {
    return this.problem
      ? html`<b class="bad">${this.t.nothingChecked}</b>`
      : summaryView(this.reportOn(model), model.lists, this.t);
  }

  override drawn() {
    const { model, hasher } = this;
    if (!this.saving || !model || hasher.task.running) return;
    this.saving = false;
    if (!hasher.task.cancelled) this.save(model);
  }

  override unshared() {
    return this.isOwn ? this.t.filesNotShared : undefined;
  }

  code(model: Model) {
    const [row] = this.reportOn(model).rows;
    const { algorithm } = row?.digest ?? model.chosen;
    const sample = model.samples.find(({ path }) => path === row?.path);
    const source = sample
      ? `new Blob([${literal(sample.text)}])`
      : `createReadStream(${literal(row?.path ?? 'download.iso')})`;
    return [
      ...(sample ? [] : ["import { createReadStream } from 'node:fs';"]),
      `import { hashStream, ${algorithm} } from 'hashlab';`,
      '',
      `const file = ${source};`,
      `const [hash] = await hashStream(file, [${algorithm}]);`,
      ...(row?.hash ? [`hash; // => '${row.hash}'`] : []),
      ...(row?.expected ? [`hash === '${row.expected.hash}'; // => ${row.hash === row.expected.hash}`] : []),
    ].join('\n');
  }

  private get isOwn(): boolean {
    return this.files.size > 0;
  }

  private reportOn(model: Model): Report {
    const { version, readingOf } = this.hasher;
    if (this.reported?.model !== model || this.reported.version !== version) {
      this.reported = { model, version, report: buildReport(model.plan, readingOf) };
    }
    return this.reported.report;
  }

  private forget() {
    this.files.clear();
    this.listFiles.clear();
    this.opening.clear();
    this.hasher.reset();
    this.shown = PAGE;
  }

  private open(picking: Promise<PickedFile[]>, isList: (picked: PickedFile) => boolean) {
    this.opening.start(async (job) => {
      const picked = await picking;
      if (picked.length + this.files.size > MOST_FILES)
        throw new FieldError('list', this.t.tooManyFiles(MOST_FILES));
      await learnSizes(picked, job);
      const lists = await Promise.allSettled(picked.filter(isList).map(readListFile));
      if (job.signal.aborted) return;
      for (const item of picked) this.files.set(item.path, item);
      for (const list of lists)
        if (list.status === 'fulfilled') this.listFiles.set(list.value.path, list.value);
      if (this.hasher.task.cancelled) this.hasher.reset();
      // A list that was dropped replaces the pasted one, and the example's list says nothing of these files.
      this.set(lists.length > 0 || this.state.list === sampleList ? { list: '' } : {});
      for (const list of lists) if (list.status === 'rejected') throw list.reason;
    });
  }

  private requestSave({ plan, chosen }: Model) {
    if (this.hasher.task.cancelled) this.hasher.reset();
    this.hasher.want(
      plan.files.map(({ file, digests }) => ({ file, digests: [...new Set([...digests, chosen])] })),
    );
    this.saving = true;
    this.redraw();
  }

  private save({ plan, chosen }: Model) {
    const lines = plan.files
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ file, path }) => ({ path, hash: this.hasher.readingOf(file)?.hashes[chosen.algorithm] }));
    const unread = lines.find(({ hash }) => !hash);
    this.opening.start(() => {
      if (unread) throw new FieldError('list', this.t.cannotSave(unread.path));
      saveFile(listName(chosen), lines.map(({ hash = '', path }) => formatLine(hash, path)).join(''));
    });
  }
}

const listName = ({ algorithm }: Digest) => `${algorithm.toUpperCase()}SUMS`;
