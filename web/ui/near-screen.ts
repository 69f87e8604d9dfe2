// A tall picture of many marks draws those near the screen first, and the others once it is at rest.
import { html } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { guard } from 'lit/directives/guard.js';
import { cancelDrawing, drawLater, isHurried } from './later.ts';

/** Whether a mark that reaches from `top` to `bottom`, in pixels down the picture, is to be drawn. */
export type IsNear = (top: number, bottom?: number) => boolean;
type Draw = (isNear: IsNear) => unknown;

const BAND_HEIGHT = 100;
const FEW_MARKS = 100;
const FILLED_EACH_TURN = 300;
// Longer than a step of the player, and than the gap between two keys.
const REST_MS = 1000;

/** Unseen bands lie over the picture, and the browser says which of them are on screen, in an iframe too. */
class NearScreen extends AsyncDirective {
  private height = 0;
  private draw: Draw = () => {};
  /** Down to here, marks are drawn wherever the screen is. */
  private filled = 0;
  private readonly bands: HTMLElement[] = [];
  private readonly near = new Set<Element>();
  private readonly screen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) this.near[isIntersecting ? 'add' : 'delete'](target);
      if (this.isConnected && this.filled < this.height) this.setValue(this.view());
    },
    { rootMargin: '100px' },
  );

  render(height: number, draw: Draw): unknown {
    this.height = height;
    this.draw = draw;
    this.fillTo(0, REST_MS);
    return this.view();
  }

  private fillTo(filled: number, pause: number): void {
    this.filled = isHurried() ? this.height : filled;
    if (this.filled < this.height) drawLater(this, this.fillMore, pause);
    else cancelDrawing(this);
  }

  private readonly fillMore = (): void => {
    if (!this.isConnected) return;
    this.fillTo(this.filled + FILLED_EACH_TURN, 0);
    this.setValue(this.view());
  };

  private view(): unknown {
    const count = Math.ceil(this.height / BAND_HEIGHT);
    while (this.bands.length < count) this.addBand();
    const near = this.bands.flatMap((band, index) => (this.near.has(band) ? index : []));
    const [from, to] = [Math.min(...near) * BAND_HEIGHT, (Math.max(...near) + 1) * BAND_HEIGHT];
    const isNear: IsNear = (top, bottom = top) => top <= this.filled || (bottom >= from && top <= to);
    return html`<div class="banded" aria-busy=${this.filled < this.height}>
      ${this.draw(isNear)}<div class="bands" data-no-image>${guard([count], () => this.bands.slice(0, count))}</div>
    </div>`;
  }

  private addBand(): void {
    const band = document.createElement('div');
    band.style.height = `${BAND_HEIGHT}px`;
    this.bands.push(band);
    this.screen.observe(band);
  }
}

const banded = directive(NearScreen);

/** A picture of few marks is always drawn whole. */
export const nearScreen = (marks: number, height: number, draw: Draw): unknown =>
  marks > FEW_MARKS ? banded(height, draw) : draw(() => true);
