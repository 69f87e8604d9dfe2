import { type Digest, digests } from 'hashlab';
import { html, svg } from 'lit';
import { differingBits, markDifferences } from '#ui/bits.ts';
import { copyButton } from '#ui/copy.ts';
import { digestChoices, parseDigest } from '#ui/digest-menu.ts';
import { formatCount, formatPercent, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { securityBadge } from '#ui/security.ts';
import type { Job } from '#ui/task.ts';
import css from './lab.css?inline';
import { INPUT_BITS, type Matrix, SAMPLES, toMatrix } from './matrix.ts';
import type { MatrixJob } from './matrix.worker.ts';
import { type Words, words } from './words.ts';

const defaults = { a: '这是一个测试文案', b: '这是二个测试文案', algorithm: 'md5', versus: 'times33' };
type State = typeof defaults;

interface Side {
  digest: Digest;
  a: string;
  b: string;
  flipped: boolean[];
  count: number;
}

interface Model {
  a: string;
  b: string;
  sides: Side[];
}

// A digest's matrix depends on no input, so every lab on the page shares it.
const matrices = new Map<Digest, Matrix>();

export default class AvalancheLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.chinese, state: {} },
      { label: presets.oneBit, state: { a: 'user1000', b: 'user1001', algorithm: 'sha256' } },
      { label: presets.linear, state: { a: 'hello', b: 'Hello', algorithm: 'murmur3_32', versus: 'crc32' } },
    ];
  }

  compute(state: State, job: Job) {
    const chosen = (['algorithm', 'versus'] as const).map((field) =>
      parseDigest(state[field], field, digests),
    );
    const sides = chosen.map((digest) => {
      const [a, b] = [digest(state.a), digest(state.b)];
      const flipped = differingBits(a, b);
      return { digest, a, b, flipped, count: flipped.filter(Boolean).length };
    });
    const model = { a: state.a, b: state.b, sides };
    const missing = chosen.filter((digest) => !matrices.has(digest));
    return missing.length === 0 ? model : this.measure(missing, job).then(() => model);
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.area('a', t.a, { rows: 1 })} ${fields.area('b', t.b, { rows: 1 })}
      <div class="controls">
        ${fields.select('algorithm', t.algorithm, digestChoices(digests), { width: 'narrow' })}
        ${fields.select('versus', t.versus, digestChoices(digests), { width: 'narrow' })}
      </div>`;
  }

  picture({ sides }: Model) {
    const { t } = this;
    return html`
      <div class="columns">${sides.map((side) => this.comparison(side))}</div>
      <ul class="legend"><li><i class="swatch"></i>${t.same}</li><li><i class="swatch on"></i>${t.flipped}</li></ul>
      <div><h3>${t.matrix}</h3><p class="hint">${t.matrixNote(formatCount(SAMPLES))}</p></div>
      <div class="columns">${sides.map(({ digest }) => this.matrixView(digest))}</div>
      <ul class="legend">
        <li><i class="swatch never"></i>${t.never}</li><li><i class="swatch half"></i>${t.half}</li>
        <li><i class="swatch always"></i>${t.always}</li>
      </ul>`;
  }

  override narrate({ a, b, sides }: Model) {
    if (a === b) return this.t.identical;
    return sides.map(({ digest, count }) => this.t.summary(digest.label, count, digest.size * 4)).join(' ');
  }

  override drawn() {
    for (const [index, canvas] of this.root.querySelectorAll<HTMLCanvasElement>('canvas.matrix').entries()) {
      const matrix = this.model && matrices.get(this.model.sides[index].digest);
      if (matrix) canvas.getContext('2d')?.putImageData(matrix.pixels, 0, 0);
    }
  }

  code({ a, b, sides }: Model) {
    const [{ digest, count }] = sides;
    const name = digest.algorithm;
    return [
      `import { ${name} } from 'hashlab';`,
      '',
      `const a = BigInt('0x' + ${name}(${literal(a)}));`,
      `const b = BigInt('0x' + ${name}(${literal(b)}));`,
      `(a ^ b).toString(2).replaceAll('0', '').length; // => ${count}`,
    ].join('\n');
  }

  private async measure(missing: Digest[], job: Job): Promise<void> {
    const input = { algorithms: missing.map(({ algorithm }) => algorithm), samples: SAMPLES };
    const results = await job.inWorker<MatrixJob>(() => import('./matrix.worker.ts?worker&inline'), input);
    for (const [index, digest] of missing.entries()) matrices.set(digest, toMatrix(results[index]));
  }

  private comparison({ digest, a, b, flipped, count }: Side) {
    const { t } = this;
    const cells = (on: boolean) =>
      flipped
        .map((flips, bit) => (flips === on ? `M${(bit % 32) * 10 + 1} ${(bit >> 5) * 10 + 1}h8v8h-8z` : ''))
        .join('');
    const line = (name: string, hex: string, other: string) => html`<p class="hex">
      <b class="key">${name}</b><span class="mono">${markDifferences(hex, other)}</span>
      ${copyButton(this.shared, hex, { what: `${digest.label} ${name}` })}</p>`;
    return html`<div class="side card stack tight">
      <p class="row"><b>${digest.label}</b>${securityBadge(digest, this.language)}</p>
      ${line('A', a, b)} ${line('B', b, a)}
      <svg viewBox="0 0 320 ${(flipped.length / 32) * 10}" role="img" aria-label=${t.gridLabel(digest.label)}>
        ${svg`<path d=${cells(false)} fill="none" stroke="var(--edge)" stroke-width="0.5" /><path d=${cells(true)} fill="var(--moved)" />`}
      </svg>
      <b class="count moved">${t.differ(count, flipped.length, formatPercent(count / flipped.length, 2))}</b>
    </div>`;
  }

  private matrixView(digest: Digest) {
    const { t } = this;
    return html`<figure class="card stack tight">
      <figcaption class="row"><b>${digest.label}</b><span class="hint">${t.axes(digest.size * 8)}</span></figcaption>
      <div role="img" aria-label=${t.matrixLabel(digest.label)}>
        <canvas class="matrix" width=${digest.size * 8} height=${INPUT_BITS}></canvas>
      </div>
      <p class="fair">${t.fair(formatPercent(matrices.get(digest)?.fairShare ?? 0, 2))}</p>
    </figure>`;
  }
}
