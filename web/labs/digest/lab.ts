import { toHex } from '@exodus/bytes/hex.js';
import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { digestChoices } from '#ui/digest-menu.ts';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { sameChoice } from '#ui/parse/numbers.ts';
import { securityBadge } from '#ui/security.ts';
import { isText, lineEndingsIn } from './input.ts';
import css from './lab.css?inline';
import {
  computeModel,
  defaults,
  knownDigests,
  loadAllDigests,
  loadsFor,
  type Model,
  type State,
} from './model.ts';
import { type Words, words } from './words.ts';

const BYTES_SHOWN = 48;

export default class DigestLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly secrets = ['key'];
  override readonly styles = [css];
  private readonly loading = this.createTask();

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.hello, state: {} },
      { label: presets.chinese, state: { text: '这是一个测试文案' } },
      { label: presets.oneCharacter, state: { text: '这是二个测试文案' } },
      // What `echo hello | md5sum` prints.
      { label: presets.mismatch, state: { expected: 'b1946ac92492d2347c6235b4d2611184' } },
    ];
  }

  compute(state: State) {
    const loads = loadsFor(state);
    return loads.length === 0
      ? computeModel(state, this.t)
      : Promise.all(loads).then(() => computeModel(state, this.t));
  }

  controls() {
    return this.fields.area('text', this.t.text, { width: 'full', rows: 2 });
  }

  override settings() {
    const { t, fields } = this;
    const algorithms = digestChoices(knownDigests());
    const showAll = () => this.set({ algorithm: algorithms.map(([name]) => name).join(',') });
    const binary = ['hex', 'base64'].some((input) => sameChoice(input, this.state.input));
    return html`
      ${fields.select('input', t.input, t.inputs, { width: 'narrow' })}
      ${binary ? nothing : fields.select('lineEnding', t.lineEnding, { lf: 'LF', crlf: 'CRLF' }, { width: 'narrow' })}
      ${fields.select('output', t.output, { hex: t.inputs.hex, base64: t.inputs.base64 }, { width: 'narrow' })}
      ${fields.text('expected', t.expected, { width: 'wide', placeholder: t.expectedPlaceholder })}
      <details @toggle=${() => this.loading.start(loadAllDigests)}>
        <summary>${t.more}</summary>
        <div class="controls">
          ${fields.checks('algorithm', t.algorithm, algorithms)}
          <div class="row"><button @click=${showAll} ?disabled=${this.loading.running}>${t.showAll}</button></div>
          ${fields.text('key', t.key, { width: 'wide', hint: t.keyHint })} ${this.loading.view()}
        </div>
      </details>`;
  }

  picture({ bytes, rows, keyed }: Model) {
    const { t } = this;
    const shownBytes = toHex(bytes.subarray(0, BYTES_SHOWN)).match(/../g) ?? [];
    return html`
      <p class="bytes mono key" aria-hidden="true">
        ${shownBytes.map((byte) => html`<span>${byte}</span>`)}${bytes.length > BYTES_SHOWN ? '…' : nothing}
      </p>
      ${rows.map(
        ({ digest, shown, matches }) => html`
        <div class="digest card" data-algorithm=${digest.algorithm}>
          <p class="row">
            <b>${keyed && shown ? 'HMAC-' : nothing}${digest.label}</b><span class="hint">${t.bits(digest.size * 8)}</span>
            ${securityBadge(digest, this.language)} ${matches ? html`<span class="badge good">${t.matchBadge}</span>` : nothing}
          </p>
          ${
            shown
              ? html`<p class="value mono hash">${shown}</p>${copyButton(this.shared, shown, { what: digest.label })}`
              : html`<p class="value hint">${t.needsCryptographic}</p>`
          }
        </div>`,
      )}`;
  }

  override narrate(model: Model) {
    const { t } = this;
    const kinds = lineEndingsIn(model.text);
    const endings =
      kinds.length > 0 ? t.lineEndings(kinds.join(' + '), /[\r\n]$/.test(model.text)) : t.noLineEnding;
    return html`<b class="key">${t.bytes(model.bytes.length)}</b> · ${t.inputs[model.input]}
      ${isText(model.input) ? `· ${endings}` : nothing} ${this.verdict(model)}`;
  }

  code({ text, input, bytes, keyed, rows }: Model) {
    const hashed = rows.filter(({ hex }) => hex);
    const names = hashed.map(({ digest }) => digest.algorithm);
    return [
      `import { ${[...(keyed ? ['hmac'] : []), ...names].join(', ')} } from 'hashlab';`,
      '',
      `const data = ${input === 'utf8' ? literal(text) : `new Uint8Array([${bytes.join(', ')}])`};`,
      ...hashed.map(({ digest: { algorithm }, hex }) =>
        keyed ? `hmac(${algorithm}, process.env.HMAC_KEY, data);` : `${algorithm}(data); // => '${hex}'`,
      ),
    ].join('\n');
  }

  private verdict({ check, input, keyed }: Model) {
    if (!check) return nothing;
    const { t } = this;
    const line = (tone: string, text: string) => html`<b class="verdict ${tone}">${text}</b>`;
    if (check.candidates.length === 0) return line('bad', t.noSuchLength(check.bits));
    if (!check.found) return line('bad', t.noMatch(check.candidates.map(({ label }) => label).join(', ')));
    const { digest, causes, input: foundInput } = check.found;
    const name = keyed && !causes.includes('noKey') ? `HMAC-${digest.label}` : digest.label;
    const reasons = [
      ...causes.map((cause) => t.causes[cause]),
      ...(foundInput === input ? [] : [t.readAs(t.inputs[foundInput])]),
    ];
    return reasons.length === 0 ? line('good', t.match(name)) : line('moved', t.explained(name, reasons));
  }
}
