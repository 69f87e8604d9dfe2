import { html, nothing } from 'lit';
import { md5Schedule } from '#lab/analysis';
import { copyButton } from '#ui/copy.ts';
import { FieldError } from '#ui/errors.ts';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseChoice } from '#ui/parse/numbers.ts';
import css from './lab.css?inline';
import { bitsOf, buildModel, hexWord, type Model, momentAt, PADDING_STEPS } from './timeline.ts';
import { blockView, registersView, roleLegend, spreadView } from './views.ts';
import { type Words, words } from './words.ts';

const defaults = { a: 'abc', b: 'abb', algorithm: 'md5' };
type State = typeof defaults;

// Four blocks, less their padding.
const MAX_BYTES = 4 * 64 - 9;
const LONG_TEXT = 'The quick brown fox jumps over the lazy dog, and then it naps';

export default class RoundsLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.md5, state: {} },
      { label: presets.sha256, state: { algorithm: 'sha256' } },
      { label: presets.late, state: { a: `${LONG_TEXT}.`, b: `${LONG_TEXT},`, algorithm: 'sha256' } },
    ];
  }

  compute(state: State) {
    const messages = (['a', 'b'] as const).map((field) => {
      const bytes = new TextEncoder().encode(state[field]);
      if (bytes.length > MAX_BYTES) throw new FieldError(field, this.t.tooLong(MAX_BYTES, bytes.length));
      return bytes;
    });
    this.player.stepMs = 500;
    return buildModel(
      parseChoice(state.algorithm, 'algorithm', ['md5', 'sha256']),
      [state.a, state.b],
      messages,
    );
  }

  override steps({ differences }: Model) {
    return PADDING_STEPS + differences.length - 1;
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.text('a', t.a)} ${fields.text('b', t.b)}
      ${fields.radios('algorithm', t.algorithm, { md5: 'MD5', sha256: 'SHA-256' })}`;
  }

  picture(model: Model, step: number) {
    const { t, width } = this;
    const moment = momentAt(model, step);
    const [a, b] = model.runs;
    const wide = width >= 700;
    const digestLine = ({ name, hex }: typeof a) => html`<p class="result">
      <b>${t.digest} ${name}</b>
      ${step === this.steps(model) ? html`<span class="mono hash">${hex}</span>${copyButton(this.shared, hex, { what: `${t.digest} ${name}` })}` : html`<span class="mono muted">${'·'.repeat(hex.length)}</span>`}
    </p>`;
    return html`
      <div class="columns">${blockView(a, b, step, moment, t)} ${blockView(b, a, step, moment, t)}</div>
      ${roleLegend(t)}
      <div class="state ${wide ? 'wide' : ''}">
        ${registersView(model, moment.row, t)}
        <div class="stack tight"><h3>${t.spread}</h3>${spreadView(model, moment, wide ? width - 324 : width, t)}</div>
      </div>
      <div>${model.runs.map(digestLine)}</div>`;
  }

  override narrate(model: Model, step: number) {
    const { t } = this;
    const [a, b] = model.runs;
    if (step <= PADDING_STEPS)
      return [t.raw(a.length, b.length), t.marker, t.zeros, t.length(8 * a.length)][step];
    const { row, block, round } = momentAt(model, step);
    const differs = bitsOf(model.differences[row]);
    const count = html`<b class="moved">${t.differ(differs.replaceAll('0', '').length, differs.length)}</b>`;
    if (round === undefined)
      return html`${t.addBack} ${step === this.steps(model) ? t.done : nothing} ${count}`;
    const run = block < a.blocks.length ? a : b;
    const { word, constant, registers } = run.blocks[block].steps[round];
    const inputs = html`<span class="key">${hexWord(word)}</span> + ${hexWord(constant)}`;
    const result = (index: number) => html`<span class="hash">${hexWord(registers[index])}</span>`;
    const formula =
      model.algorithm === 'md5'
        ? html`b ← b + rotl(a + ${'FGHI'[round >> 4]}(b,c,d) + ${inputs}, ${md5Schedule(round).rotation}) = ${result(1)}`
        : html`T = h + Σ1(e) + Ch(e,f,g) + ${inputs}; e ← d + T = ${result(4)}; a ← T + Σ0(a) + Maj(a,b,c) = ${result(0)}`;
    return html`${t.step(round + 1, run.name)} <code>${formula}</code> ${count}`;
  }

  code({ algorithm, runs }: Model) {
    const calls = runs.map(({ text, hex }) => `${algorithm}(${literal(text)}); // => '${hex}'`);
    return [`import { ${algorithm} } from 'hashlab';`, '', ...calls].join('\n');
  }
}
