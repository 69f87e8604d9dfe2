// The map's place in the lab: its frame and buttons, its lazy start, and the reader's consent to street tiles.
import { html, nothing } from 'lit';
import type { Lab } from '#ui/lab.ts';
import { sheetsFor } from '#ui/styles/sheets.ts';
import type { Task } from '#ui/task.ts';
import { decimalsFor, formatPoint } from './coordinates.ts';
import type { CellMap } from './map/map.ts';
import { type Model, momentAt } from './model.ts';
import { formatView, parseView, type State, type View } from './state.ts';
import type { TapeOptions } from './tape.ts';
import { OPEN_STREET_MAP } from './tiles.ts';
import type { Words } from './words.ts';

export class MapPanel {
  land: TapeOptions['land'];
  /** The map's code, once it has loaded. */
  private loaded: typeof import('./map/map.ts') | undefined;
  private readonly lab: Lab<State, Model, Words>;
  private readonly loading: Task;
  private requested = false;
  private map: CellMap | undefined;
  /** The address that the reader agreed to call. It is no input, so no link or attribute can set it. */
  private allowedTiles: string | undefined;
  private tilesFailed = false;
  private readonly keepView: (view: string) => void;
  private last: { model: Model; step: number } | undefined;

  /** `keepView` writes the input `view` and, unlike `set`, keeps the model and the step. */
  constructor(lab: Lab<State, Model, Words>, keepView: (view: string) => void) {
    this.lab = lab;
    this.keepView = keepView;
    this.loading = lab.createTask();
  }

  view({ tiles }: Model) {
    const { t, width } = this.lab;
    const button = (label: string, sign: string, press: () => void) =>
      html`<button aria-label=${label} title=${label} @click=${press}>${sign}</button>`;
    const credit =
      tiles.credit === OPEN_STREET_MAP.credit
        ? html`<a href=${OPEN_STREET_MAP.terms} target="_blank" rel="noreferrer">${tiles.credit}</a>`
        : tiles.credit;
    const streets = this.allowedTiles === tiles.url;
    return html`<div class="map ${streets ? 'streets' : ''}" .style=${`height:${Math.round(Math.max(300, Math.min(480, width / 2)))}px`}>
        <div class="surface" role="application" tabindex="0" aria-label=${t.map}></div>
        <div class="overlay" aria-hidden="true"></div>
        <div class="zoom" data-no-image>
          ${button(t.zoomIn, '+', () => this.map?.zoomBy(1))} ${button(t.zoomOut, '−', () => this.map?.zoomBy(-1))}
          ${button(t.recentre, '◎', () => this.setView(undefined))}
        </div>
        <p class="credit">${streets ? credit : 'Natural Earth'}</p>
        <div class="loading">${this.loading.view()}</div>
      </div>
      ${streets && this.tilesFailed ? html`<p class="note" role="status">${t.tilesFailed}</p>` : nothing}`;
  }

  tileSettings() {
    const { t, fields, model, problem } = this.lab;
    const on = this.allowedTiles !== undefined;
    const flip = () => {
      this.allowedTiles = on ? undefined : model?.tiles.url;
      this.tilesFailed = false;
      this.lab.redraw();
    };
    return html`<details>
      <summary>${t.streets}</summary>
      <div class="controls">
        ${fields.text('tileUrl', t.tileUrl, { width: 'wide' })} ${fields.text('tileCredit', t.tileCredit, { prose: true })}
        <div class="row">
          <button @click=${flip} ?disabled=${!on && (!model || problem !== undefined)}>
            ${on ? t.hideTiles : t.showTiles(model?.tiles.host ?? '…')}
          </button>
        </div>
        <p class="hint">${t.tilesHint}</p>
      </div>
    </details>`;
  }

  /** Consent to one address is no consent to the next. */
  forgetOtherTiles(address: string): void {
    if (this.allowedTiles !== address.trim()) this.allowedTiles = undefined;
  }

  update(): void {
    const { lab } = this;
    const { model, language, width, player, root } = lab;
    if (!model || !(lab.visible || this.map)) return;
    if (!this.loaded) {
      this.load();
      return;
    }
    // The player takes the map back from the reader.
    if (this.last?.model === model && this.last.step !== player.step) this.keepView('');
    this.last = { model, step: player.step };
    const part = (name: string) => root.querySelector(`.map > .${name}`) as HTMLElement;
    this.map ??= new this.loaded.CellMap(part('surface'), part('overlay'), {
      moved: (view) => this.setView(view),
      picked: (point, precision) =>
        lab.set({ point: formatPoint(point, decimalsFor(precision)), precision: String(precision) }),
      tilesFailed: () => {
        this.tilesFailed = true;
        lab.redraw();
      },
      refined: () => {
        this.land = (canvas) => this.loaded?.landView(canvas);
        lab.redraw();
      },
    });
    const view = parseView(lab.state.view);
    const tileUrl = this.allowedTiles === model.tiles.url ? this.allowedTiles : undefined;
    this.map.update({ model, moment: momentAt(model, player.step), language, width, view, tileUrl });
  }

  release(): void {
    this.map?.remove();
    this.map = undefined;
    this.requested = false;
    this.loading.clear();
  }

  private load(): void {
    if (this.requested) return;
    this.requested = true;
    this.loading.start(async () => {
      this.loaded = await import('./map/map.ts');
      this.land = this.loaded.landView;
      this.lab.root.adoptedStyleSheets = sheetsFor([this.loaded.leafletCss, ...this.lab.styles]);
    });
  }

  private setView(view: View | undefined): void {
    const { lab } = this;
    this.keepView(view ? formatView(view) : '');
    if (view) this.map?.settle(parseView(lab.state.view));
    lab.player.seek(lab.player.step);
  }
}
