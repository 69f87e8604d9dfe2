import { geohash, type LatLon } from 'hashlab';
import { html, nothing } from 'lit';
import { bars } from '#ui/figures.ts';
import { formatCount, formatPercent, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import * as term from '#ui/terms.ts';
import { formatPoint, roundTo } from '../geohash/coordinates.ts';
import { chineseErrors } from '../geohash/errors.ts';
import { formatCellSize, formatMeters } from '../geohash/meters.ts';
import css from './lab.css?inline';
import {
  computeModel,
  defaults,
  keepInTown,
  type Model,
  missedBy,
  PRECISION,
  placeOf,
  RADIUS,
  type State,
} from './model.ts';
import { Plan, planView, rowsView } from './plan.ts';
import { type Words, words } from './words.ts';

const GAP = 16;
const SIDE_BY_SIDE = 560;
const KEY_STEP = 8;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export default class NearbyLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  /** The plan stays still during a drag, and follows afterwards. */
  private held: Plan | undefined;

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.border, state: {} },
      { label: presets.middle, state: { point: '39.9216, 116.3947', radius: '250' } },
      { label: presets.small, state: { precision: '7' } },
      { label: presets.large, state: { precision: '5' } },
    ];
  }

  compute(state: State) {
    return computeModel(state, this.t);
  }

  controls() {
    const { t, fields, state } = this;
    return html`${fields.slider('radius', t.radius, { ...RADIUS, step: 10, shown: `${state.radius} m` })}
      ${fields.slider('precision', t.precision, PRECISION)}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`${fields.text('point', t.point)} ${fields.text('people', t.people, { width: 'narrow' })}`;
  }

  picture(model: Model) {
    const { t } = this;
    const paired = this.width >= SIDE_BY_SIDE;
    const width = paired ? Math.floor((this.width - GAP) / 2) : this.width;
    const plan = this.held ?? new Plan(model.hash, model.radius, width);
    const entry = (kind: keyof Words['legend']) =>
      html`<li><i class="dot ${kind}"></i>${t.legend[kind]}</li>`;
    const bar = (name: 'own' | 'nine' | 'scan', color: string) => {
      const { examined } = model[name];
      const shown = `${formatCount(examined)} · ${formatPercent(examined / model.scan.examined, 2)}`;
      return { label: t.searches[name], value: examined, shown, color };
    };
    return html`
      <div class="plans ${paired ? 'paired' : ''}">${this.panel(model, 'own', plan)}${this.panel(model, 'nine', plan)}</div>
      <ul class="legend">${(['me', 'found', 'missed', 'examined', 'unread'] as const).map(entry)}</ul>
      <div class="stack tight"><h3>${t.examined}</h3>
        ${bars([bar('own', 'var(--hash)'), bar('nine', 'var(--slot)'), bar('scan', 'var(--edge)')])}</div>`;
  }

  override narrate(model: Model) {
    const { t } = this;
    const [missed] = missedBy(model.own, model);
    const mine = term.hash(model.hash);
    const cost = t.nineFind(formatCount(model.nine.examined), formatCount(model.scan.examined));
    if (!missed) return [t.noneMissed(mine), cost];
    const { lat, lon } = placeOf(model, missed.row);
    const theirs = term.collision(geohash.encode(lat, lon, model.hash.length));
    const stillMissed = missedBy(model.nine, model).length;
    return [
      t.missedOne(mine, html`<b>${formatMeters(missed.meters)}</b>`, theirs),
      stillMissed > 0 ? t.nineMiss(stillMissed, formatCellSize(model.hash)) : cost,
    ];
  }

  override details({ fullHash, hash, sharing }: Model) {
    const { t } = this;
    const lengths = Array.from({ length: PRECISION.max - PRECISION.min + 1 }, (_, i) => PRECISION.max - i);
    const prefixCard = (length: number) => html`
      <button class="prefix" aria-pressed=${length === hash.length} @click=${() => this.set({ precision: String(length) })}>
        <span class="mono"><b class="hash">${fullHash.slice(0, length)}</b><span class="muted" aria-hidden="true">${'·'.repeat(PRECISION.max - length)}</span></span>
        <span class="muted">${formatCellSize(fullHash.slice(0, length))}</span>
        <span>${t.hiddenAmong(sharing[length - 1])}</span>
      </button>`;
    return html`<div class="stack tight">
      <h3>${t.privacyTitle}</h3><p class="hint">${t.privacy}</p>
      <div class="prefixes">${lengths.map(prefixCard)}</div>
    </div>`;
  }

  code(model: Model) {
    const { me, hash, around } = model;
    const [missed] = missedBy(model.own, model);
    const lines = [
      "import { geohash } from 'hashlab';",
      '',
      `const mine = geohash.encode(${me.lat}, ${me.lon}, ${hash.length});`,
      'const nine = [mine, ...Object.values(geohash.neighbors(mine))];',
      `nine; // => ${literal([hash, ...around])}`,
    ];
    if (!missed) return lines.join('\n');
    const { lat, lon } = placeOf(model, missed.row);
    const place = [roundTo(lat, 6), roundTo(lon, 6)] as const;
    const theirs = geohash.encode(...place, hash.length);
    return [
      ...lines,
      '',
      `const theirs = geohash.encode(${place.join(', ')}, ${hash.length});`,
      `theirs === mine; // => ${theirs === hash}`,
      `nine.includes(theirs); // => ${[hash, ...around].includes(theirs)}`,
    ].join('\n');
  }

  override release(): void {
    this.held = undefined;
  }

  private panel(model: Model, name: 'own' | 'nine', plan: Plan) {
    const { t } = this;
    const search = model[name];
    const missed = model.scan.found.length - search.found.length;
    const [x, y] = plan.pixelOf(model.me).map((pixel, axis) => pixel + plan.shift[axis]);
    const follow = (event: PointerEvent | MouseEvent) => {
      const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
      const within = (pixel: number, limit: number) => Math.max(0, Math.min(limit, pixel));
      this.moveTo(
        plan.placeAt(within(event.clientX - left, plan.width), within(event.clientY - top, plan.height)),
      );
    };
    const grab = (event: PointerEvent) => {
      if (event.button !== 0) return;
      // A finger drags only the handle, so that the page still scrolls under the rest.
      if (event.pointerType === 'touch' && !(event.target as Element).matches('.handle')) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.held = plan;
      follow(event);
    };
    const tap = (event: PointerEvent) => event.pointerType === 'touch' && !this.held && follow(event);
    const drop = () => {
      this.held = undefined;
      this.redraw();
    };
    const nudge = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.moveTo(plan.placeAt(x + arrow[0] * KEY_STEP, y + arrow[1] * KEY_STEP));
    };
    return html`<figure class="stack tight" data-search=${name}>
      <figcaption class="row"><b>${t.searches[name]}</b>
        <span class="badge good">${t.found(search.found.length, model.scan.found.length)}</span>
        ${missed > 0 ? html`<span class="badge bad">${t.missed(missed)}</span>` : nothing}
      </figcaption>
      <div class="plan" role="application" tabindex="0" aria-label="${t.searches[name]}: ${t.planHelp}" @keydown=${nudge}
        @pointerdown=${grab} @pointermove=${(event: PointerEvent) => this.held && follow(event)} @pointerup=${tap}
        @lostpointercapture=${(event: Event) => event.target === event.currentTarget && drop()}>
        <svg width=${plan.width} height=${plan.height} aria-hidden="true">${planView(plan, model, search)}</svg>
        <span class="handle" .style=${`translate:${x}px ${y}px`}></span>
      </div>
      <svg width=${plan.width} height="12" aria-hidden="true">${rowsView(model, search, plan.width)}</svg>
      <p class="hint">${t.rowsRead(search.read.length)}</p>
    </figure>`;
  }

  private moveTo(place: LatLon): void {
    this.set({ point: formatPoint(keepInTown(place), 5) });
  }
}
