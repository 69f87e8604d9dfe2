import { html, nothing } from 'lit';
import { plot } from '#ui/chart.ts';
import { stats } from '#ui/figures.ts';
import { formatCount, formatPercent, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseList } from '#ui/parse/lists.ts';
import { toAscii } from '#ui/parse/numbers.ts';
import { fitText } from '#ui/svg-text.ts';
import * as term from '#ui/terms.ts';
import { chineseErrors } from './errors.ts';
import css from './lab.css?inline';
import {
  computeModel,
  curveOf,
  defaults,
  MAX_VIRTUAL_NODES,
  type Model,
  type Phase,
  type State,
  sceneAt,
  stepCount,
} from './model.ts';
import { ringPicture } from './picture.ts';
import { nodesLiteral } from './servers.ts';
import { type Words, words } from './words.ts';

const FAIL_BUTTONS = 8;

export default class RingLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;

  presets() {
    const { presets } = this.t;
    const keys = Array.from({ length: 12 }, (_, i) => `user${i + 11}`).join(', ');
    return [
      { label: presets.start, state: {} },
      { label: presets.fail, state: { failed: 'B' } },
      { label: presets.add, state: { added: 'D' } },
      { label: presets.virtual, state: { virtualNodes: '160', keys } },
    ];
  }

  compute(state: State) {
    return computeModel(state);
  }

  override steps(model: Model) {
    return stepCount(model);
  }

  controls() {
    const { t, state } = this;
    const names = this.model?.servers.map(({ name }) => name) ?? [];
    const failed = parseList(toAscii(state.failed));
    const flip = (name: string) =>
      failed.includes(name) ? failed.filter((other) => other !== name) : [...failed, name];
    const next = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !names.includes(letter));
    const add = () => this.change({ added: [state.added.trim(), next].filter(Boolean).join(', ') });
    return html`
      ${this.fields.slider('virtualNodes', t.virtualNodes, { min: 1, max: MAX_VIRTUAL_NODES, width: 'wide' })}
      <fieldset class="field wide"><legend>${t.changes}</legend><div class="chips">
        ${names.slice(0, FAIL_BUTTONS).map(
          (name) => html`<button aria-pressed=${failed.includes(name)}
            @click=${() => this.change({ failed: flip(name).join(', ') })}>${t.fail(fitText(name, 140))}</button>`,
        )}
        ${next ? html`<button @click=${add}>${t.add(next)}</button>` : nothing}
        <button ?disabled=${state.failed + state.added === ''} @click=${() => this.set({ failed: '', added: '' })}>${t.undo}</button>
      </div></fieldset>`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      ${fields.area('servers', t.servers, { rows: 2, hint: t.serversHint })} ${fields.area('keys', t.keys, { rows: 2 })}
      <div class="controls">${fields.text('failed', t.failed)} ${fields.text('added', t.added)}</div>`;
  }

  picture(model: Model, step: number) {
    const { t } = this;
    const { phase, changed, keys } = sceneAt(model, step);
    const busiest = Math.max(
      ...phase.fairShares.map((fair, node) => (fair > 0 ? phase.shares[node] / fair : 0)),
    );
    const moved = t.movedNote(keys.filter((key) => key.moved).length, keys.length);
    return html`${ringPicture(model, step, this.width, t)}
      ${stats([
        {
          label: t.spread,
          value: formatPercent(phase.spread.measured, 2),
          note: t.spreadNote(formatPercent(phase.spread.predicted, 2)),
        },
        { label: t.busiest, value: formatPercent(busiest), note: t.busiestNote },
        ...(changed ? [{ label: t.moved, value: moved, tone: 'moved' }] : []),
      ])}`;
  }

  override narrate(model: Model, step: number) {
    const { t } = this;
    const { changed, keys } = sceneAt(model, step);
    const index = keys.findIndex(({ current }) => current);
    if (index < 0)
      return changed ? t.changed(this.changesIn(model), model.moved.length, keys.length) : t.start;
    const { name, route } = keys[index];
    const server = (node: number) => model.servers[node].name;
    const terms = [
      term.key(name),
      term.hash(formatCount(route.hash)),
      term.slot(formatCount(route.position)),
    ] as const;
    return changed
      ? t.move(...terms, term.slot(server(model.before.routes[index].node)), term.moved(server(route.node)))
      : t.follow(...terms, term.slot(server(route.node)));
  }

  override details({ servers, virtualNodes }: Model) {
    const { t } = this;
    const curve = curveOf(servers);
    if (curve.length < 2) return nothing;
    const points = (kind: 'measured' | 'predicted') =>
      curve.map((spread) => [spread.virtualNodes, spread[kind]] as const);
    return html`<h3>${t.curve}</h3>${plot({
      label: t.curve,
      width: this.width,
      height: 220,
      x: { label: t.virtualNodes, log: true, domain: [1, MAX_VIRTUAL_NODES], ticks: [1, 5, 20, 100, 500] },
      y: { label: t.curveAxis, format: formatPercent },
      series: [
        { label: t.measured, color: 'var(--key)', shape: 'line-dots', points: points('measured') },
        { label: t.predicted, color: 'var(--muted)', shape: 'dashed', points: points('predicted') },
      ],
      markers: [{ x: virtualNodes, label: t.now }],
    })}`;
  }

  code({ servers, keys, virtualNodes, before, after }: Model) {
    const result = ({ routes }: Phase) =>
      `ring.routeMany(keys); // => ${literal(routes.map(({ node }) => servers[node].name))}`;
    const changes = servers.flatMap((server, node) => {
      if (node >= before.servers.length) return `ring.add(${nodesLiteral([server]).slice(1, -1)});`;
      return server.down === before.servers[node].down ? [] : `ring.setDown(${literal(server.name)});`;
    });
    return [
      "import { Router } from 'hashlab';",
      '',
      `const ring = new Router({ nodes: ${nodesLiteral(before.servers)}, virtualNodes: ${virtualNodes} });`,
      `const keys = ${literal(keys)};`,
      result(before),
      ...(after ? [...changes, result(after)] : []),
    ].join('\n');
  }

  /** Applies a change of servers, and plays what follows from it. */
  private change(changes: Partial<State>): void {
    this.set(changes);
    if (this.model?.after && !this.problem) this.player.animateFrom(this.model.keys.length + 1);
  }

  private changesIn({ servers, before }: Model): string[] {
    return servers.flatMap(({ name, down }, node) => {
      if (down) return before.servers[node]?.down ? [] : this.t.fails(name);
      return node < before.servers.length ? [] : this.t.joins(name);
    });
  }
}
