// Small views of numbers that many labs show.
import { html, nothing, type TemplateResult } from 'lit';

type Content = string | number | TemplateResult;

export interface Stat {
  label: string;
  value: Content;
  note?: Content;
  /** A concept's class, such as `collision` or `moved`. */
  tone?: string;
}

/** A row of headline figures. */
export function stats(items: readonly Stat[]): TemplateResult {
  return html`<dl class="stats">${items.map(
    ({ label, value, note, tone }) => html`<div>
    <dt>${label}</dt><dd class="value ${tone ?? ''}">${value}</dd>${note ? html`<dd class="hint">${note}</dd>` : nothing}
  </div>`,
  )}</dl>`;
}

export interface Bar {
  label: Content;
  value: number;
  /** The value as printed. */
  shown: Content;
  color?: string;
}

/** Level bars with their figures. `mark` draws a line at a value, such as the ideal one. */
export function bars(
  items: readonly Bar[],
  { max, mark }: { max?: number; mark?: number } = {},
): TemplateResult {
  const full = max ?? Math.max(mark ?? 0, ...items.map(({ value }) => value));
  const share = (value: number) => `${Math.min(100, (100 * value) / (full || 1))}%`;
  return html`<dl class="bars">${items.map(
    ({ label, value, shown, color }) => html`<div>
    <dt>${label}</dt>
    <dd class="track" aria-hidden="true">
      <span .style=${`width:${share(value)};background:${color ?? 'var(--key)'}`}></span>
      ${mark === undefined ? nothing : html`<i .style=${`left:${share(mark)}`}></i>`}
    </dd>
    <dd class="mono">${shown}</dd>
  </div>`,
  )}</dl>`;
}

/** Something wider or longer than its place. The keyboard can scroll it too. */
export function scroller(label: string, content: unknown): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${label}>${content}</div>`;
}

/** One of eight colours for things that are merely different, such as servers. Label them too. */
export const seriesColor = (index: number): string => `var(--series-${(index % 8) + 1})`;
