// The part of a lab under its player. Off screen it waits for a pause, so that the picture is drawn sooner.
import { html, noChange, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { ref } from 'lit/directives/ref.js';
import { cancelDrawing, drawLater, isHurried } from './later.ts';

const PAUSE_MS = 250;

class Details extends AsyncDirective {
  private offScreen = false;
  private waiting: (() => unknown) | undefined;
  private readonly screen = new IntersectionObserver((entries) => {
    this.offScreen = !entries[entries.length - 1].isIntersecting;
    if (!this.offScreen) this.catchUp();
  });

  render(draw: () => unknown, urgent: boolean): unknown {
    cancelDrawing(this);
    this.waiting = this.offScreen && !urgent && !isHurried() ? draw : undefined;
    if (this.waiting) drawLater(this, () => this.catchUp(), PAUSE_MS);
    const content = this.waiting ? noChange : draw();
    if (content === nothing) return nothing;
    return html`<div class="details stack" aria-busy=${content === noChange} ${ref(this.watch)}>${content}</div>`;
  }

  private catchUp(): void {
    if (this.waiting && this.isConnected) this.setValue(this.render(this.waiting, true));
  }

  private readonly watch = (element: Element | undefined): void => {
    this.offScreen = false;
    this.screen.disconnect();
    if (element) this.screen.observe(element);
  };
}

const details = directive(Details);

/** If `urgent`, `draw` is called before this returns, and what it gives is shown wherever it is. */
export function detailsView(draw: () => unknown, urgent: boolean): unknown {
  const content = urgent && draw();
  return details(urgent ? () => content : draw, urgent);
}
