import { type Digest, digests } from 'hashlab';
import { html, nothing } from 'lit';
import { type Point, plot } from '#ui/chart.ts';
import { copyButton } from '#ui/copy.ts';
import { digestChoices, parseDigest } from '#ui/digest-menu.ts';
import { FieldError } from '#ui/errors.ts';
import { stats } from '#ui/figures.ts';
import { formatCount, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseInteger } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import { type Apple, drawersView } from './drawers.ts';
import css from './lab.css?inline';
import type { SearchJob } from './search.worker.ts';
import { type Words, words } from './words.ts';

const defaults = { apples: '10', drawers: '9', algorithm: 'sha256', bits: '24', text: 'apple-' };
type State = typeof defaults;

interface Model {
  digest: Digest;
  text: string;
  bits: number;
  drawers: number;
  apples: Apple[];
  pair: { text: string; hex: string }[];
  tries: number;
  shorter: Point[];
}

const BITS = { min: 8, max: 40 };
const MAX_TEXT = 40;
const longDigests = digests.filter(({ size }) => size * 8 > BITS.max);

/** The mean number of tries until two of 2^bits equally likely values agree. */
const birthdayBound = (bits: number) => Math.sqrt((Math.PI / 2) * 2 ** bits);

function dropApples(digest: Digest, text: string, count: number, drawers: number): Apple[] {
  const apples: Apple[] = [];
  for (let number = 1; number <= count; number++) {
    const value = Number.parseInt(digest(text + number).slice(0, 8), 16);
    const drawer = value % drawers;
    const before = apples.flatMap((other, index) => (other.drawer === drawer ? index + 1 : []));
    apples.push({ text: text + number, value, drawer, before });
  }
  return apples;
}

export default class CollisionsLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.apples, state: {} },
      { label: presets.birthday, state: { apples: '23', drawers: '365', bits: '16', text: 'person-' } },
      { label: presets.hard, state: { algorithm: 'md5', bits: '40' } },
    ];
  }

  compute(state: State, job: Job): Model | Promise<Model> {
    const { text } = state;
    if (text.length > MAX_TEXT) throw new FieldError('text', this.t.tooLong(MAX_TEXT));
    const digest = parseDigest(state.algorithm, 'algorithm', longDigests);
    const bits = parseInteger(state.bits, 'bits', BITS.min, BITS.max);
    const drawers = parseInteger(state.drawers, 'drawers', 1, 400);
    const apples = dropApples(digest, text, parseInteger(state.apples, 'apples', 1, 99), drawers);
    const last = this.model;
    if (last?.digest === digest && last.bits === bits && last.text === text)
      return { ...last, drawers, apples };
    const input = { algorithm: digest.algorithm, text, bits };
    return job
      .inWorker<SearchJob>(() => import('./search.worker.ts?worker&inline'), input)
      .then(({ first, second, shorter }) => {
        const pair = [first, second].map((number) => ({ text: text + number, hex: digest(text + number) }));
        return { digest, text, bits, drawers, apples, pair, tries: second + 1, shorter };
      });
  }

  override steps({ apples }: Model) {
    return apples.length;
  }

  controls() {
    const { t, fields } = this;
    return html`
      ${fields.text('apples', t.apples, { width: 'narrow' })} ${fields.text('drawers', t.drawers, { width: 'narrow' })}
      ${fields.select('algorithm', t.algorithm, digestChoices(longDigests), { width: 'narrow' })}
      ${fields.text('text', t.text)} ${fields.slider('bits', t.bits, BITS)}`;
  }

  picture(model: Model, step: number) {
    const { t, width } = this;
    const { apples, drawers, digest, bits, tries } = model;
    return html`
      <h3>${t.drawersTitle(apples.length, drawers)}</h3>
      ${drawersView(apples, drawers, step, width, t.drawersLabel)}
      <h3>${t.searchTitle(digest.label, bits)}</h3>
      ${this.pairView(model)}
      ${stats([
        { label: t.tries, value: formatCount(tries), tone: 'collision' },
        { label: t.predicted, value: formatCount(birthdayBound(bits)) },
        { label: t.values, value: formatCount(2 ** bits) },
        {
          label: t.whole(digest.size * 8),
          value: html`≈ 10<sup>${Math.round(Math.log10(birthdayBound(digest.size * 8)))}</sup>`,
        },
      ])}
      ${this.chart(model)}`;
  }

  override narrate({ apples, drawers }: Model, step: number) {
    const { t } = this;
    if (step === 0) return t.start;
    const { text, value, drawer, before } = apples[step - 1];
    const first = apples.findIndex((apple) => apple.before.length > 0);
    return html`<code><span class="key">${text}</span> → <span class="hash">${value}</span> mod ${drawers} = <span class="slot">${drawer}</span></code>
      · ${before.length > 0 ? html`<b class="collision">${t.taken(before[0])}</b>` : t.free}
      ${step < apples.length ? nothing : first < 0 ? t.none : t.first(first + 1)}`;
  }

  code({ digest: { algorithm }, pair, bits }: Model) {
    const calls = pair.map(({ text, hex }) => `${algorithm}(${literal(text)}); // => '${hex}'`);
    return [`import { ${algorithm} } from 'hashlab';`, '', `// The first ${bits} bits agree.`, ...calls].join(
      '\n',
    );
  }

  private pairView({ pair, bits }: Model) {
    const shared = Math.floor(bits / 4);
    return html`<div class="pair card">${pair.map(
      ({ text, hex }) => html`
      <b class="mono key">${text}</b>
      <span class="mono"><b class="shared collision">${hex.slice(0, shared)}</b><span class="muted">${hex.slice(shared)}</span></span>
      ${copyButton(this.shared, text, { what: text })}`,
    )}</div>`;
  }

  private chart({ bits, tries, shorter }: Model) {
    const { t } = this;
    const line = (at: (bits: number) => number) => [BITS.min, BITS.max].map((x): Point => [x, at(x)]);
    return plot({
      label: t.chart,
      width: this.width,
      x: { label: t.bits, domain: [BITS.min - 1, BITS.max + 1], ticks: [8, 16, 24, 32, 40] },
      y: { label: t.tries, log: true, domain: [1, 1e7] },
      series: [
        {
          label: `${t.predicted} 1.25 √2ⁿ`,
          color: 'var(--ink)',
          shape: 'dashed',
          points: line(birthdayBound),
        },
        { label: t.measured, color: 'var(--key)', shape: 'dots', points: shorter },
        { label: t.thisSearch, color: 'var(--collision)', shape: 'dots', points: [[bits, tries]] },
      ],
      markers: [{ x: bits, label: t.thisSearch }],
    });
  }
}
