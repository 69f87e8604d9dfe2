import { html, nothing } from 'lit';
import { codeBlock, copyButton } from '#ui/copy.ts';
import { bars } from '#ui/figures.ts';
import { dropZone, type PickedFile } from '#ui/files.ts';
import { formatBytes, formatCount, literal } from '#ui/format.ts';
import { Lab, type Preset } from '#ui/lab.ts';
import { sameChoice } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import css from './lab.css?inline';
import { listView, piecesView } from './list-view.ts';
import {
  buildModel,
  comparisonsAt,
  defaults,
  type Model,
  readRequest,
  type State,
  stepCount,
  suitablePieceSize,
} from './model.ts';
import { narrate } from './narration.ts';
import { countPieces, scan } from './scan.ts';
import type { ScanJob } from './scan.worker.ts';
import { treeView } from './tree-view.ts';
import { chineseErrors, type Words, words } from './words.ts';

const MOST_WITHOUT_WORKER = 1024;
const MOST_LISTED = 16;

const proofOf = ({ joins }: Model) =>
  joins.map(({ sibling, left, right }) => (sibling.index % 2 === 0 ? left : right));

export default class MerkleLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  private file: File | undefined;
  private readonly opening = this.createTask();

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.find, state: {} },
      { label: presets.many, state: { text: defaults.text.padEnd(64).repeat(16), corrupt: '170' } },
      { label: presets.proof, state: { show: 'proof', corrupt: '' } },
      { label: presets.forged, state: { show: 'proof', corrupt: '5' } },
    ];
  }

  override applyPreset(preset: Preset<State>) {
    this.file = undefined;
    super.applyPreset(preset);
  }

  compute(state: State, job: Job) {
    const { file, model } = this;
    const request = readRequest(state, file, this.t);
    const sent =
      model?.source === request.source && model.pieceSize === request.pieceSize ? model.sent : undefined;
    const scanning =
      file || countPieces(request.source, request.pieceSize) > MOST_WITHOUT_WORKER
        ? job.inWorker<ScanJob>(() => import('./scan.worker.ts?worker&inline'), { ...request, sent })
        : scan(request);
    return scanning.then((sides) => buildModel(request, sides, file ? undefined : state.text));
  }

  controls() {
    const { t, fields, file } = this;
    const backToText = () => {
      this.file = undefined;
      this.set({ pieceSize: defaults.pieceSize });
    };
    return html`
      ${
        file
          ? html`<div class="row"><b>${file.name}</b><span class="hint">${formatBytes(file.size)}</span>
              <button @click=${backToText}>${t.backToText}</button></div>`
          : fields.area('text', t.text, { rows: 2 })
      }
      ${fields.text('pieceSize', t.pieceSize, { width: 'narrow' })} ${fields.radios('show', t.show, t.shows)}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      ${fields.text('corrupt', t.corrupt, { hint: t.corruptHint })}
      ${sameChoice(this.state.show, 'proof') ? fields.text('piece', t.piece, { width: 'narrow' }) : nothing}
      <div class="field wide">${dropZone(this.shared, { receive: (files) => this.open(files), prompt: t.dropFile })}</div>
      ${this.opening.view()}`;
  }

  override steps(model: Model) {
    return stepCount(model);
  }

  picture(model: Model, step: number) {
    const { t, width } = this;
    const proving = model.show === 'proof';
    const press = (index: number) => {
      const { corrupt } = model;
      const toggled = corrupt.includes(index)
        ? corrupt.filter((other) => other !== index)
        : [...corrupt, index];
      this.set(proving ? { piece: String(index) } : { corrupt: toggled.join(', ') });
    };
    const part = (title: string, hint: string, content: unknown) =>
      html`<section class="stack tight"><p><b>${title}</b> <span class="hint">${hint}</span></p>${content}</section>`;
    const legend = html`<ul class="legend">
      <li class="key">↑ ${t.legend.computed}</li><li class="moved">+ ${t.legend.proof}</li>
    </ul>`;
    return html`
      ${part(t.pieceCount(model.trees.size), proving ? t.pressToProve : t.pressToCorrupt, piecesView(model, t, press))}
      ${part(t.tree, t.treeHint, treeView(model, step, width, t))}
      ${proving ? legend : html`${part(t.list, t.listHint, listView(model, step, width, t))}${this.score(model, step)}`}`;
  }

  override narrate(model: Model, step: number) {
    return narrate(model, step, this.t);
  }

  override details(model: Model) {
    const { t, shared } = this;
    const { trees, sent, show, piece } = model;
    const root = (label: string, hash: string) =>
      html`<div><h3>${label}</h3><p class="row"><span class="mono hash">${hash}</span>${copyButton(shared, hash, { what: label })}</p></div>`;
    return html`
      ${root(t.treeRoot, trees.hash('sent', trees.root))}
      ${
        show === 'proof'
          ? html`<div><h3>${t.proofOf(piece)}</h3>${codeBlock(shared, proofOf(model).join('\n') || t.noProof, t.proofOf(piece))}</div>`
          : root(t.listRoot, sent.listRoot)
      }
      <details class="hashes"><summary>${t.allHashes}</summary>
        <div class="stack tight">
          <p class="row hint">${t.asTorrent} ${copyButton(shared, () => sent.list.join('\n'), { label: t.copyAll(trees.size) })}</p>
          <ol class="mono" start="0">${sent.list.slice(0, MOST_LISTED).map((hash) => html`<li>${hash}</li>`)}</ol>
          ${trees.size > MOST_LISTED ? html`<p class="hint">${t.morePieces(trees.size - MOST_LISTED)}</p>` : nothing}
        </div>
      </details>`;
  }

  override unshared() {
    return this.file && this.t.fileNotShared;
  }

  code({ text, source, pieceSize, piece, sent, trees }: Model) {
    const inFile = source instanceof File;
    return `${inFile ? "import { readFileSync } from 'node:fs';\n" : ''}import { MerkleTree, pieceHashes, sha1 } from 'hashlab';

const data = ${inFile ? `readFileSync(${literal(source.name)})` : `new TextEncoder().encode(${literal(text)})`};
const pieceSize = ${pieceSize};
const hashes = await pieceHashes(data, { digest: sha1, pieceSize });
hashes[${piece}]; // => '${sent.list[piece]}'

const pieces = hashes.map((_, i) => data.subarray(i * pieceSize, (i + 1) * pieceSize));
const tree = new MerkleTree(pieces);
tree.root; // => '${trees.hash('sent', trees.root)}'
const claim = { leaf: pieces[${piece}], index: ${piece}, size: tree.size, proof: tree.proof(${piece}), root: tree.root };
MerkleTree.verify(claim); // => true`;
  }

  private score(model: Model, step: number) {
    const done = comparisonsAt(model, step);
    const bar = (way: 'tree' | 'list', color: string) => ({
      label: this.t[way],
      value: done[way],
      shown: this.t.comparisons(formatCount(done[way])),
      color,
    });
    return bars([bar('tree', 'var(--hash)'), bar('list', 'var(--key)')], {
      max: Math.max(model.listComparisons, model.comparisons.length),
    });
  }

  private open(files: Promise<PickedFile[]>) {
    this.opening.start(async (job) => {
      const [picked] = await files;
      if (!picked || job.signal.aborted) return;
      this.file = picked.file;
      this.set({ pieceSize: suitablePieceSize(picked.file.size), corrupt: '' });
    });
  }
}
