// The layout that all labs share: question, examples, controls, picture, player, details, toolbar.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { detailsView } from './details.ts';
import type { AnyLab } from './lab.ts';

function heading(lab: AnyLab): TemplateResult {
  const isCurrent = (state: object) =>
    Object.entries({ ...lab.defaults, ...state }).every(([name, value]) => lab.state[name] === value);
  return html`
    <div class="heading"><h2>${lab.t.title}</h2><p>${lab.t.intro}</p></div>
    <div class="presets" role="group" aria-label=${lab.shared.presets}>
      <span class="muted" aria-hidden="true">${lab.shared.presets}</span>
      ${lab.presets().map(
        (preset) => html`
        <button class="pill" aria-pressed=${isCurrent(preset.state)} @click=${() => lab.applyPreset(preset)}>${preset.label}</button>`,
      )}
    </div>`;
}

function contents(lab: AnyLab): TemplateResult {
  const { model, player, shared, pictureOnly } = lab;
  const ready = model !== undefined;
  const controls = pictureOnly ? nothing : html`${heading(lab)}<div class="controls">${lab.controls()}</div>`;
  const picture = ready ? lab.picture(model, player.step) : nothing;
  // A field among the details may have the error to show.
  const details =
    ready && lab.details && !pictureOnly
      ? detailsView(() => lab.details?.(model, player.step) ?? nothing, lab.problem !== undefined)
      : nothing;
  const settings =
    lab.settings && !pictureOnly ? html`<div class="controls">${lab.settings()}</div>` : nothing;
  // Last, once every field has had its chance to show the error.
  const error = lab.takeError(undefined);
  const stale = ready && (lab.problem !== undefined || lab.computing.cancelled);
  const playable = ready && player.last > 0 && (!pictureOnly || lab.autoplay);
  return html`
    ${controls}
    ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
    <div class="stage ${stale ? 'stale' : ''}" ?hidden=${!ready && !lab.computing.running && !lab.computing.cancelled}>
      <div class="computing">${lab.computing.view()}</div>
      ${stale ? html`<p class="hint">${shared.stale}</p>` : nothing}
      <div class="picture stack" role="group" aria-label=${shared.picture} tabindex=${playable ? 0 : nothing}
        @keydown=${player.onKey}>${picture}</div>
      <div class="transport ${playable ? 'playable' : ''}" ?hidden=${!lab.narrate && !playable}>
        <p class="narration" role="status">${ready ? lab.narrate?.(model, player.step) : nothing}</p>
        ${playable ? player.view(shared) : nothing}
      </div>
    </div>
    ${settings}
    ${details}
    ${pictureOnly ? nothing : html`<p class="try"><b>${shared.tryThis}</b> ${lab.t.tryThis}</p>${lab.toolbar.view()}`}`;
}

/** Unfilled, the frame serves only to measure the picture's width. */
export function frameView(lab: AnyLab, filled: boolean): TemplateResult {
  // No redraw here: it would come before the control's own listener, and put the old value back.
  const touch = () => {
    lab.touched = true;
    lab.root.querySelector('.container')?.classList.remove('untouched');
  };
  return html`<div class="container untouched" @keydown=${lab.keystrokes.onKeyDown}
    @pointerdown=${() => lab.keystrokes.flush()} lang=${lab.language === 'zh' ? 'zh-CN' : 'en'}>
    <div class="frame ${lab.keystrokes.typing ? 'typing' : ''}" aria-busy=${live(String(lab.computing.running || lab.keystrokes.pending))}
      .style=${`--step-time:${lab.player.interval}ms`}
      @click=${{ handleEvent: touch, capture: true }} @keydown=${{ handleEvent: touch, capture: true }}
      @input=${{ handleEvent: touch, capture: true }} @drop=${touch}>
      <div class="gauge"></div>${filled ? contents(lab) : nothing}
    </div>
  </div>`;
}
