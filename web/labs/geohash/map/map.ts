// The map, loaded when the lab first comes into sight. Leaflet moves the view, and each frame is drawn over it.
import type { LatLon } from 'hashlab';
import leafletCss from 'leaflet/dist/leaflet.css?inline';
import { html, nothing, render } from 'lit';
import type { Language } from '#ui/words.ts';
import type { Model, Moment } from '../model.ts';
import type { View } from '../state.ts';
import { citiesView, landView, loadFineLand, wantsFineLand } from './atlas.ts';
import { Canvas } from './canvas.ts';
import { locatorView } from './locator.ts';
import { focusOf, precisionAt, sceneView } from './scene.ts';
import { Viewport } from './viewport.ts';

export { landView, leafletCss };

// The corner of the zoom buttons.
const BUTTONS = { x: 0, y: 0, width: 98, height: 35 };

export interface MapContent {
  model: Model;
  moment: Moment;
  language: Language;
  width: number;
  /** Where the reader has moved the map. Without it, the map follows the moment. */
  view: View | undefined;
  /** Set only once the reader has asked for tiles from this address. */
  tileUrl: string | undefined;
}

export interface MapListener {
  moved(view: View): void;
  picked(point: LatLon, precision: number): void;
  tilesFailed(): void;
  /** Finer land has arrived. */
  refined(): void;
}

export class CellMap {
  private readonly container: HTMLElement;
  private readonly overlay: HTMLElement;
  private readonly listener: MapListener;
  private content: MapContent | undefined;
  private viewport: Viewport | undefined;
  private aim = '';
  private refining = false;
  private paintQueued = false;

  constructor(container: HTMLElement, overlay: HTMLElement, listener: MapListener) {
    this.container = container;
    this.overlay = overlay;
    this.listener = listener;
  }

  update(content: MapContent): void {
    const before = this.content;
    this.content = content;
    if (before?.tileUrl !== content.tileUrl) this.remove();
    const jump = !this.viewport || before?.width !== content.width;
    this.viewport ??= this.createViewport();
    if (jump) this.viewport.resize();
    const { box, room } = focusOf(content.model, content.moment);
    const aim = JSON.stringify(content.view ?? [box, room]);
    if (jump || aim !== this.aim) {
      const still = jump || matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.viewport.show(content.view ?? this.viewport.viewOf(box, room), !still);
    }
    this.aim = aim;
    // A flight paints on its next frame anyway.
    if (this.viewport.flying) this.paintQueued = false;
    else this.repaint();
  }

  /** Tells the map that the view it has reported is now the wanted one, so that it stays. */
  settle(view: View | undefined): void {
    this.aim = JSON.stringify(view);
  }

  zoomBy(levels: number): void {
    this.viewport?.zoomBy(levels);
  }

  remove(): void {
    this.viewport?.remove();
    this.viewport = undefined;
  }

  private createViewport(): Viewport {
    return new Viewport(this.container, this.content?.tileUrl, {
      ...this.listener,
      moving: () => this.repaint(),
      picked: (point) => {
        if (!this.viewport || !this.content || this.content.model.cover) return;
        const { model, moment } = this.content;
        this.listener.picked(point, precisionAt(new Canvas(this.viewport.projection), model, moment, point));
      },
    });
  }

  /** One change of view raises several events. */
  private repaint(): void {
    if (this.paintQueued) return;
    this.paintQueued = true;
    queueMicrotask(() => {
      if (!this.paintQueued) return;
      this.paintQueued = false;
      this.paint();
    });
  }

  private paint(): void {
    if (!this.viewport || !this.content) return;
    const { model, moment, language, tileUrl } = this.content;
    const { projection, flying } = this.viewport;
    const canvas = new Canvas(projection, !flying);
    if (canvas.view.width === 0) return;
    canvas.reserve(BUTTONS);
    const pastPoles = [
      { north: -90, south: -900 },
      { south: 90, north: 900 },
    ].map((band) => canvas.rectOf({ ...canvas.view.box, ...band }, 0));
    const locator = tileUrl ? nothing : locatorView(canvas, language);
    const { shapes, labels } = sceneView(canvas, model, moment);
    render(
      html`<svg width=${canvas.view.width} height=${canvas.view.height}>
        ${canvas.shape('beyond', ...pastPoles)}${tileUrl ? nothing : landView(canvas)}${shapes}${tileUrl || flying ? nothing : citiesView(canvas, language)}${labels}${locator}
      </svg>`,
      this.overlay,
    );
    if (tileUrl || this.refining || !wantsFineLand(canvas)) return;
    this.refining = true;
    // If it does not load, the coarse land stays.
    loadFineLand().then(this.listener.refined, () => {});
  }
}
