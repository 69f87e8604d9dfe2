import { geohash } from 'hashlab';
import { html, nothing } from 'lit';
import { MAX_PRECISION } from '#lab/geohash';
import { copyButton } from '#ui/copy.ts';
import { stats } from '#ui/figures.ts';
import { literal } from '#ui/format.ts';
import { Lab, type Preset } from '#ui/lab.ts';
import type { Job } from '#ui/task.ts';
import { decimalsFor, formatPoint } from './coordinates.ts';
import { CoverPanel } from './cover-panel.ts';
import { chineseErrors } from './errors.ts';
import css from './lab.css?inline';
import mapCss from './map/map.css?inline';
import { MapPanel } from './map-panel.ts';
import { formatCellSize } from './meters.ts';
import { computeModel, type Model, momentAt, STEPS_PER_LETTER } from './model.ts';
import { narration } from './narration.ts';
import { defaults, reconcile, type State } from './state.ts';
import { tapeView } from './tape.ts';
import { type Words, words } from './words.ts';

// A rough Australia with a hole in it.
const SAMPLE_SHAPE =
  '{"type":"Polygon","coordinates":[[[114,-22],[115,-34.5],[131,-31.5],[141,-38.5],[150,-37.5],[153.5,-27],[142.5,-11],[140,-17.5],[135.5,-15],[137,-12],[130,-12],[114,-22]],[[136,-22],[143,-24],[138,-29],[136,-22]]]}';
const COMPASS = ['nw', 'n', 'ne', 'w', undefined, 'e', 'sw', 's', 'se'] as const;

export default class GeohashLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css, mapCss];
  override readonly chineseErrors = chineseErrors;
  /** The state as `compute` last saw it, which tells what has changed since. */
  private seen = defaults;
  private readonly cover: CoverPanel = new CoverPanel(this);
  private readonly map: MapPanel = new MapPanel(this, (view) => {
    this.state = { ...this.state, view };
    this.seen = { ...this.seen, view };
  });

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.cell, state: {} },
      { label: presets.point, state: { point: '39.3817, 116.4', cell: 'wx4b', precision: '4' } },
      { label: presets.curve, state: { cell: 'w', precision: '1', curve: 'on' } },
      { label: presets.cover, state: { shape: SAMPLE_SHAPE, merge: 'on' } },
    ];
  }

  override applyPreset(preset: Preset<State>): void {
    this.cover.file = undefined;
    this.seen = defaults;
    super.applyPreset(preset);
  }

  compute(state: State, job: Job) {
    const before = this.seen;
    this.map.forgetOtherTiles(state.tileUrl);
    this.seen = state;
    this.state = reconcile(before, state);
    this.seen = this.state;
    const model = computeModel(this.state);
    if (!this.cover.active) return model;
    const cover = this.cover.compute(this.state, job);
    return cover instanceof Promise ? cover.then((cover) => ({ ...model, cover })) : { ...model, cover };
  }

  controls() {
    if (this.cover.active) return this.cover.controls();
    const { t, fields, model } = this;
    const placeholder = model && formatPoint(model.point, decimalsFor(model.hash.length));
    return html`${fields.text('cell', t.cell, { width: 'narrow' })} ${fields.text('point', t.point, { placeholder })}
      ${fields.slider('precision', t.precision, { min: 1, max: MAX_PRECISION })} ${fields.toggle('curve', t.curve)}`;
  }

  override settings() {
    return html`${this.cover.input()}${this.map.tileSettings()}`;
  }

  override steps({ hash, cover }: Model) {
    return cover ? 0 : hash.length * STEPS_PER_LETTER;
  }

  picture(model: Model, step: number) {
    const { t } = this;
    const tape = { words: t, land: this.map.land, choose: (cell: string) => this.set({ cell }) };
    return html`${this.map.view(model)}
      <ul class="legend">${this.legend(model, step).map(([kind, text]) => html`<li><i class="swatch ${kind}"></i>${text}</li>`)}
        <li class="muted" data-no-image>${t.mapHint}</li></ul>
      ${model.cover ? nothing : tapeView(model, step, tape)}`;
  }

  override narrate(model: Model, step: number) {
    return narration(model, momentAt(model, step), this.t);
  }

  override details({ hash, cover }: Model) {
    if (cover) return this.cover.results(cover);
    const { t, shared } = this;
    const centre = formatPoint(geohash.decode(hash), decimalsFor(hash.length) + 2);
    const around = geohash.neighbors(hash);
    const compass = COMPASS.map((direction) => {
      if (!direction) return html`<b class="mono hash">${hash}</b>`;
      const cell = around[direction];
      return html`<button class="small" ?disabled=${!cell} @click=${() => cell && this.set({ cell })}>
        <span class="muted">${t.directions[direction]}</span><span class="mono slot">${cell ?? t.pastPole}</span></button>`;
    });
    return html`<div class="columns">
      ${stats([
        {
          label: t.cell,
          value: html`<span class="mono">${hash}</span> ${copyButton(shared, hash, { what: t.cell })}`,
          tone: 'hash',
        },
        { label: t.size, value: formatCellSize(hash) },
        { label: t.centre, value: html`${centre} ${copyButton(shared, centre, { what: t.centre })}` },
      ])}
      <div class="compass" role="group" aria-label=${t.neighbors}>${compass}</div>
    </div>`;
  }

  code({ hash, point, cover }: Model) {
    if (cover) return this.cover.code(cover);
    return [
      "import { geohash } from 'hashlab';",
      '',
      `geohash.encode(${point.lat}, ${point.lon}, ${hash.length}); // => '${hash}'`,
      ...(['decode', 'bounds', 'neighbors'] as const).map(
        (name) => `geohash.${name}('${hash}'); // => ${literal(geohash[name](hash))}`,
      ),
    ].join('\n');
  }

  override unshared() {
    return this.cover.file && this.t.fileUnshared(this.cover.file.name);
  }

  override drawn(): void {
    this.map.update();
  }

  override release(): void {
    this.map.release();
  }

  private legend(model: Model, step: number): [kind: string, text: string][] {
    const { legend } = this.t;
    const { kind } = momentAt(model, step);
    if (kind === 'cover')
      return [
        ['key line', legend.shape],
        ['hash', legend.cover],
      ];
    if (kind !== 'cell')
      return [
        ['dot', legend.point],
        ['muted', legend.ruledOut],
      ];
    if (model.curve.length > 0)
      return [
        ['hash', legend.cell],
        ['key line', legend.curve],
      ];
    return [
      ['hash', legend.cell],
      ['slot', legend.neighbors],
    ];
  }
}
