// The answer, above the workings: how many bits differ, beside the same count for MD5.
import { html, nothing } from 'lit';
import { differingBits } from '#ui/bits.ts';
import { BITS, FEW_FEATURES, type Model } from './model.ts';
import type { Words } from './words.ts';

function strip(flips: boolean[]) {
  const cells = (wanted: boolean) =>
    flips
      .map((flipped, at) =>
        flipped === wanted ? `M${at + 0.1} ${flipped ? 0 : 3}h.8v${flipped ? 10 : 4}h-.8z` : '',
      )
      .join('');
  return html`<svg class="strip" viewBox="0 0 ${flips.length} 10" preserveAspectRatio="none" aria-hidden="true">
    <path d=${cells(false)} fill="var(--line)" /><path d=${cells(true)} fill="var(--moved)" />
  </svg>`;
}

function score(name: string, flips: boolean[], t: Words, note: unknown) {
  return html`<div class="card score" data-hash=${name}>
    <p class="row"><b>${name}</b>${note}</p>
    <p><b class="distance moved">${flips.filter(Boolean).length}</b> ${t.bitsDiffer(flips.length)}</p>
    ${strip(flips)}
  </div>`;
}

export function verdict({ distance, threshold, flips, md5s, featureCounts }: Model, t: Words) {
  const md5Flips = differingBits(...md5s);
  const near = distance <= threshold;
  const fewest = Math.min(...featureCounts);
  const badge = html`<span class="badge verdict ${near ? 'good' : 'bad'}">${near ? t.near(distance, threshold) : t.far(distance, threshold)}</span>`;
  return html`
    <div class="scores">
      ${score(
        'SimHash',
        BITS.map((bit) => flips.includes(bit)),
        t,
        badge,
      )}
      ${score('MD5', md5Flips, t, html`<span class="hint">${md5Flips.includes(true) ? t.md5Differs : t.md5Same}</span>`)}
    </div>
    ${fewest < FEW_FEATURES ? html`<p class="note">${t.tooShort(fewest, FEW_FEATURES)}</p>` : nothing}`;
}
