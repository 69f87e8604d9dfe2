// The one player of every lab with steps. `step` counts the steps done, from 0 to `last`.
import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SharedWords } from './words.ts';

const SPEEDS = [0.5, 1, 2, 4, 16];
const ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  restart: 'M3 5h2v14H3zM13 5v14l-8-7zM21 5v14l-8-7z',
  back: 'M6 5h2v14H6zM18 5v14L8 12z',
  forward: 'M16 5h2v14h-2zM6 5v14l10-7z',
};

export class Player {
  step = 0;
  last = 0;
  playing = false;
  /** How long a step lasts at 1x. */
  stepMs = 900;
  private speed = 1;
  private awake = false;
  private timer = 0;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** How long a step lasts now. Views read it as the CSS variable `--step-time`. */
  get interval(): number {
    return this.stepMs / this.speed;
  }

  /** A new recording opens at its end, already drawn. */
  load(last: number): void {
    this.last = last;
    this.step = last;
    this.playing = false;
    this.schedule();
  }

  seek(step: number): void {
    this.moveTo(step, false);
  }

  play(from = this.step < this.last ? this.step : 0): void {
    this.moveTo(from, true);
  }

  /** Plays the steps that a user's action has just added, unless they have asked for less motion. */
  animateFrom(step: number): void {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.play(step);
  }

  /** Off screen the player keeps its place and waits. */
  setAwake(awake: boolean): void {
    this.awake = awake;
    this.schedule();
  }

  /** Handles keys pressed on the picture itself, and leaves those of controls inside it alone. */
  readonly onKey = (event: KeyboardEvent): void => {
    if (this.last === 0 || event.target !== event.currentTarget) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.last }[
      event.key
    ];
    if (target !== undefined) this.seek(target);
    else if (event.key === ' ') this.toggle();
    else return;
    event.preventDefault();
  };

  view(words: SharedWords): TemplateResult {
    const button = (name: keyof typeof ICONS, press: () => void, kind = '') => html`
      <button class="icon ${kind}" aria-label=${words[name]} title=${words[name]} @click=${press}>
        <svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>
      </button>`;
    const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);
    const setSpeed = (event: Event) => {
      this.speed = numberIn(event);
      this.moveTo(this.step, this.playing);
    };
    return html`
      <div class="player" role="group" aria-label=${words.player}>
        ${button('restart', () => this.seek(0))}
        ${button('back', () => this.seek(this.step - 1))}
        ${button(this.playing ? 'pause' : 'play', () => this.toggle(), 'primary')}
        ${button('forward', () => this.seek(this.step + 1))}
        <select aria-label=${words.speed} @change=${setSpeed}>
          ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.speed}>${speed}×</option>`)}
        </select>
        <div class="scrubber">
          <input type="range" min="0" max=${this.last} .value=${live(String(this.step))} aria-label=${words.scrub}
            aria-valuetext=${words.stepOf(this.step, this.last)} @input=${(event: Event) => this.seek(numberIn(event))}>
          <span class="mono muted" aria-hidden="true">${this.step}/${this.last}</span>
        </div>
      </div>`;
  }

  private toggle(): void {
    if (this.playing) this.seek(this.step);
    else this.play();
  }

  private moveTo(step: number, keepPlaying: boolean): void {
    this.step = Math.max(0, Math.min(this.last, step));
    this.playing = keepPlaying && this.step < this.last;
    this.schedule();
    this.changed();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.playing && this.awake)
      this.timer = window.setTimeout(() => this.moveTo(this.step + 1, true), this.interval);
  }
}
