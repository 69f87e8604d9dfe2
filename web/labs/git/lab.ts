import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { allHex, bodyBytes, bytesView, headerOf } from './bytes-view.ts';
import { chainView, isChanged } from './chain-view.ts';
import css from './lab.css?inline';
import {
  type CommitNumber,
  computeModel,
  defaults,
  type GitObject,
  isPasting,
  KINDS,
  type Model,
  type State,
  shownObject,
} from './model.ts';
import { type Words, words } from './words.ts';

const SAMPLE_COMMIT = `tree 4b825dc642cb6eb9a060e54bf8d69288fbee4904
author user1 <user1@example.com> 1700000000 +0800
committer user1 <user1@example.com> 1700000000 +0800

Start with nothing
`;

export default class GitLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.history, state: {} },
      { label: presets.oldFile, state: { file1: 'Hello\n', object: 'blob1' } },
      { label: presets.reword, state: { message2: 'Greet everyone', object: 'commit2' } },
      { label: presets.paste, state: { pasted: SAMPLE_COMMIT } },
    ];
  }

  compute(state: State) {
    return computeModel(state, this.t);
  }

  controls() {
    const { t, fields, number } = this;
    const pasting = isPasting(this.state);
    return html`
      ${pasting ? nothing : fields.area(`file${number}`, t.file(number), { rows: 2 })}
      ${pasting ? nothing : fields.area(`message${number}`, t.message(number), { rows: 2 })}
      ${fields.area('pasted', t.pasted, { rows: pasting ? 7 : 2, placeholder: 'git cat-file commit HEAD' })}
      ${pasting ? html`<div class="row"><button @click=${() => this.set({ pasted: '' })}>${t.backToChain}</button></div>` : nothing}`;
  }

  override settings() {
    if (isPasting(this.state)) return nothing;
    const { t, fields, number } = this;
    const link = this.model && 'chain' in this.model ? this.model.chain : [];
    return html`
      ${fields.text(`author${number}`, t.author(number), { width: 'wide' })}
      ${fields.text(`date${number}`, t.date)}
      ${fields.text('fileName', t.fileName, { width: 'narrow' })}
      ${fields.select('algorithm', t.algorithm, { sha1: 'SHA-1', sha256: 'SHA-256' }, { width: 'narrow' })}
      <div class="controls">
        ${fields.text(`tree${number}`, t.tree, { width: 'wide', placeholder: link[number - 1]?.tree.id, hint: t.treeHint })}
        ${fields.text(`parent${number}`, t.parent, { width: 'wide', placeholder: link[number - 2]?.commit.id, hint: t.parentHint })}
      </div>`;
  }

  picture(model: Model) {
    const { t } = this;
    const object = shownObject(model);
    const name = 'chain' in model ? t.objectName(model.kind, model.number) : object.type;
    const bytes = bytesView(object, t);
    const ids =
      'chain' in model || model.readings.length === 1
        ? this.idLine(object, t.idWith(model.digest.label))
        : model.readings.map((reading, at) => this.idLine(reading, t.readings[at]));
    return html`
      ${'chain' in model ? chainView(model, this.width, t, (object) => this.set({ object })) : nothing}
      <div class="card stack tight">
        <div class="row"><h3>${t.hashedBytes(name)}</h3>${copyButton(this.shared, () => allHex(object), { label: t.copyHex })}</div>
        ${'chain' in model ? [bytes, ids] : [ids, bytes]}
      </div>`;
  }

  override narrate(model: Model) {
    const { t } = this;
    const object = shownObject(model);
    const header = headerOf(object).replace('\0', '\\0');
    return html`
      <span class="mono">${model.digest.label}(<b class="slot">${header}</b> + <b class="key">${t.bytes(bodyBytes(object).length)}</b>)
        = <b class="hash">${object.id.slice(0, 7)}…</b></span> ${this.outcome(model)}`;
  }

  code(model: Model) {
    const { algorithm } = model.digest;
    const call = ({ type, body, id }: GitObject) => {
      const data = typeof body === 'string' ? literal(body) : `new Uint8Array([${body.join(', ')}])`;
      return `gitObjectId('${type}', ${data}, { digest: ${algorithm} }); // => '${id}'`;
    };
    const objects =
      'chain' in model
        ? KINDS.toReversed().map((kind) => model.chain[model.number - 1][kind])
        : model.readings;
    return [`import { gitObjectId, ${algorithm} } from 'hashlab';`, '', ...objects.map(call)].join('\n');
  }

  /** The commit whose fields are on show: the one with a mistake, so that it can be put right. */
  private get number(): CommitNumber {
    const [digit] = /[123]$/.exec(this.problem?.field ?? '') ?? /[123]$/.exec(this.state.object) ?? [1];
    return Number(digit) as CommitNumber;
  }

  private idLine({ id }: GitObject, label: string) {
    return html`<div class="result">
      <span class="hint">${label}</span><b class="mono hash">${id}</b>${copyButton(this.shared, id, { what: id.slice(0, 7) })}
    </div>`;
  }

  private outcome(model: Model) {
    const { t } = this;
    if (!('chain' in model)) return model.readings.length === 1 ? t.compareWithGit : t.twoReadings;
    const changed = model.chain.flatMap((_, column) =>
      KINDS.filter((kind) => isChanged(model, column, kind)),
    );
    return changed.length === 0 ? t.chooseObject : html`<b class="moved">${t.changed(changed.length)}</b>`;
  }
}
