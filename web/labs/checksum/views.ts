import { html, nothing, svg, type TemplateResult } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { formatBytes } from '#ui/format.ts';
import type { SharedWords } from '#ui/words.ts';
import type { Expectation } from './plan.ts';
import type { Copies, Row, Verdict } from './report.ts';
import type { Words } from './words.ts';

const MARKS: Record<Verdict, { sign: string; tone: string }> = {
  match: { sign: '✓', tone: 'good' },
  renamed: { sign: '✓', tone: 'good' },
  mismatch: { sign: '✕', tone: 'bad' },
  unreadable: { sign: '!', tone: 'bad' },
  unlisted: { sign: '?', tone: 'moved' },
  pending: { sign: '…', tone: 'muted' },
  hashed: { sign: '#', tone: 'hash' },
};
const BAR_HEIGHT = 32;

const MOST_NAMED = 12;

/** One bar for each hex digit. The expected hash hangs under the file's own, so a match is a mirror image. */
function skyline(hash: string, expected: string | undefined): TemplateResult {
  const height = BAR_HEIGHT * (expected ? 2 : 1);
  const bars = (digits: string, direction: number, keep: (at: number) => boolean) =>
    Array.from(digits, (digit, at) => {
      const length = (direction * (Number.parseInt(digit, 16) + 1) * (BAR_HEIGHT - 1)) / 16;
      return keep(at) ? `M${at + 0.5} ${BAR_HEIGHT + direction}v${length}` : '';
    }).join('');
  const agrees = (at: number) => hash[at] === expected?.[at];
  return html`<svg class="skyline" viewBox="0 0 ${hash.length} ${height}" height=${height} preserveAspectRatio="none"  aria-hidden="true">
    <path class="hash" d=${bars(hash, -1, () => true)} />
    ${expected ? svg`<path class="good" d=${bars(expected, 1, agrees)} /><path class="bad" d=${bars(expected, 1, (at) => !agrees(at))} />` : nothing}
  </svg>`;
}

export function fileCard(row: Row, t: Words, shared: SharedWords): TemplateResult {
  const { path, size, verdict, digest, hash, expected } = row;
  const { sign, tone } = MARKS[verdict];
  return html`<div class="card file" data-verdict=${verdict}>
    <p class="row">
      <b class="name key">${path}</b><span class="hint">${formatBytes(size)}</span>
      <span class="badge ${tone}">${sign} ${t.verdicts[verdict]}</span>
    </p>
    ${
      hash
        ? html`
          <div class="value"><span class="hint">${digest.label}</span><code class="hash">${hash}</code>${copyButton(shared, hash, { what: path })}</div>
          ${skyline(hash, expected?.hash)}`
        : nothing
    }
    ${expected ? html`<div class="value"><span class="hint">${t.expected}</span><code class=${tone}>${expected.hash}</code></div>` : nothing}
    ${verdict === 'renamed' ? html`<p class="hint">${t.listedAs(expected?.name ?? '')}</p>` : nothing}
    ${verdict === 'unreadable' ? html`<p class="hint">${t.unreadableHint}</p>` : nothing}
  </div>`;
}

function names(all: readonly string[], t: Words): TemplateResult {
  return html`<ul class="names">
    ${all.slice(0, MOST_NAMED).map((name) => html`<li>${name}</li>`)}
    ${all.length > MOST_NAMED ? html`<li class="hint">${t.more(all.length - MOST_NAMED)}</li>` : nothing}
  </ul>`;
}

export function missingCard(missing: Expectation[], t: Words): TemplateResult {
  return html`<div class="card missing">
    <p><b class="moved">? ${t.missing(missing.length)}</b></p>
    ${names(
      missing.map(({ name, hash }) => name ?? hash),
      t,
    )}
  </div>`;
}

/** One block for each copy: the first is needed, and the hatched ones are waste. */
export function copiesCard({ paths, size, wasted }: Copies, t: Words): TemplateResult {
  return html`<div class="card copies">
    <p class="row"><b>${t.sameContent(paths.length, formatBytes(size))}</b><span class="badge moved">${t.wasted(formatBytes(wasted))}</span></p>
    <div class="blocks" aria-hidden="true">${paths.slice(0, MOST_NAMED).map(() => html`<span></span>`)}</div>
    ${names(paths, t)}
  </div>`;
}
