import { html, nothing, type TemplateResult } from 'lit';
import type { SharedWords } from './words.ts';

const FEEDBACK_MS = 1500;

/** `what` names the text for a screen reader, where a lab has several Copy buttons; `label` replaces "Copy". */
export function copyButton(
  words: SharedWords,
  text: string | (() => string),
  { what, label }: { what?: string; label?: string } = {},
): TemplateResult {
  const press = async (event: Event) => {
    const feedback = (event.currentTarget as HTMLElement).nextElementSibling as HTMLElement;
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
      feedback.textContent = words.copied;
    } catch {
      feedback.textContent = words.copyFailed;
    }
    setTimeout(() => feedback.replaceChildren(), FEEDBACK_MS);
  };
  return html`<span class="copy" data-no-image>
    <button class="small" aria-label=${what ? words.copyNamed(what) : nothing} @click=${press}>${label ?? words.copy}</button>
    <span role="status"></span>
  </span>`;
}

/** Source text with its Copy button. */
export function codeBlock(words: SharedWords, code: string, what: string): TemplateResult {
  return html`<div class="code">
    <pre tabindex="0" role="group" aria-label=${what}>${code}</pre>${copyButton(words, code, { what })}
  </div>`;
}
