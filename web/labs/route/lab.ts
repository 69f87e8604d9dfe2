import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { toTabSeparated } from '#ui/csv.ts';
import { scroller } from '#ui/figures.ts';
import { saveFile } from '#ui/files.ts';
import { formatCount } from '#ui/format.ts';
import { Lab, type Preset } from '#ui/lab.ts';
import { sameChoice } from '#ui/parse/numbers.ts';
import type { Job } from '#ui/task.ts';
import { chineseErrors } from '../ring/errors.ts';
import { KeyFile } from '../ring/key-file.ts';
import { routesCode } from './code.ts';
import css from './lab.css?inline';
import { chain, KEYS_DRAWN, keyView, targetLabel, toneOf, wires } from './picture.ts';
import { type Request, type Routes, routeKeys } from './routes.ts';
import type { CsvJob, RoutesJob } from './routes.worker.ts';
import { defaults, type State, setupOf } from './setup.ts';
import { type Words, words } from './words.ts';
import type { Working } from './working.ts';

type Model = Request & Routes;

// Beyond these, the work would hold up typing.
const QUICK_TEXT = 4000;
const QUICK_WEIGHT = 200;

const loadWorker = () => import('./routes.worker.ts?worker&inline');

const arithmetic = ({ stages }: Working) =>
  stages.map(
    (stage, i) =>
      html`${i > 0 ? '; ' : ''}${stage.formula} = <b class=${toneOf(stage)}>${stage.value}${stage.kind === 'down' ? ' ✕' : ''}</b>`,
  );

export default class RouteLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  private readonly keyFile: KeyFile = new KeyFile(this);
  private readonly exporting = this.createTask();

  presets() {
    const { presets } = this.t;
    const numbered = (stem: string) => Array.from({ length: 6 }, (_, i) => `${stem}${1001 + i}`).join('\n');
    const tagged =
      'user:42:name\nuser:42:cart\nuser:42:orders\n{user:42}:name\n{user:42}:cart\n{user:42}:orders';
    const servers = '10.0.0.1:11211\n10.0.0.2:11211\n10.0.0.3:11211:2';
    return [
      { label: presets.nginx, state: {} },
      { label: presets.redis, state: { system: 'redis', keys: tagged } },
      { label: presets.memcached, state: { system: 'memcached', keys: numbered('session:'), servers } },
      { label: presets.opensearch, state: { system: 'opensearch', keys: numbered('doc-') } },
      { label: presets.kafka, state: { system: 'kafka', keys: numbered('order-') } },
    ];
  }

  override applyPreset(preset: Preset<State>) {
    this.keyFile.forget();
    super.applyPreset(preset);
  }

  compute(state: State, job: Job) {
    const request = { setup: setupOf(state), text: this.keyFile.current().text };
    const weight =
      'nodes' in request.setup ? request.setup.nodes.reduce((sum, node) => sum + node.weight, 0) : 0;
    if (request.text.length <= QUICK_TEXT && weight <= QUICK_WEIGHT)
      return { ...request, ...routeKeys(request) };
    return job.inWorker<RoutesJob>(loadWorker, request).then((routes) => ({ ...request, ...routes }));
  }

  override steps({ rows }: Model) {
    return Math.min(KEYS_DRAWN, rows.length);
  }

  override unshared() {
    return this.keyFile.unshared();
  }

  controls() {
    const { t, fields } = this;
    const hint = this.uses('nginx') ? t.nginxKeysHint : undefined;
    return html`${fields.radios('system', t.system, t.systems, { width: 'full' })}
      ${fields.area('keys', this.uses('opensearch') ? t.ids : t.keys, { rows: 6, hint })} ${this.systemFields()}`;
  }

  override settings() {
    return this.keyFile.view();
  }

  picture(model: Model, step: number) {
    const { t } = this;
    const { setup, rows } = model;
    const assumed = setup.kind === 'redis' && setup.masters?.assumed;
    return html`<h3>${t.versions[setup.kind === 'kafka' ? setup.partitioner : setup.kind]}</h3>
      ${wires(setup, model, step, this.width, t)} ${assumed ? html`<p class="hint">${t.assumed}</p>` : nothing}
      ${chain(rows[Math.max(0, step - 1)], step > 0, t)}`;
  }

  override narrate({ setup, rows }: Model, step: number) {
    const { t } = this;
    const row = rows[step - 1];
    if (!row) return t.start;
    return html`<b class="mono key">${keyView(row)}</b> → <b class="mono slot">${targetLabel(setup, row.target, t)}</b>
      ${row.tagged ? `· ${t.onlyTag}` : nothing}<span class="unseen">${arithmetic(row)}</span>`;
  }

  override details({ setup, text, rows, keyCount }: Model) {
    const { t } = this;
    const label = (row: Working) => targetLabel(setup, row.target, t);
    const exportCsv = () =>
      this.exporting.start(async (job) => {
        saveFile(
          'routes.csv',
          await job.inWorker<CsvJob>(loadWorker, { setup, text, csv: true }),
          'text/csv',
        );
      });
    const table = html`<table>
      <thead><tr><th>${t.key}</th><th>${t.goesTo}</th><th>${t.arithmetic}</th></tr></thead>
      <tbody>${rows.map(
        (
          row,
        ) => html`<tr><td class="mono key">${keyView(row)}</td><td class="mono slot answer">${label(row)}</td>
          <td class="mono working">${arithmetic(row)}</td></tr>`,
      )}</tbody>
    </table>`;
    return html`
      <div class="row">
        <h3>${t.answers}</h3>
        ${copyButton(this.shared, () => toTabSeparated(rows.map((row) => [row.key, label(row)])), { what: t.listed })}
        <button class="small" ?disabled=${this.problem !== undefined || this.computing.running} @click=${exportCsv}>${t.exportCsv}</button>
      </div>
      ${this.exporting.view()} ${scroller(t.answers, table)}
      ${keyCount > rows.length ? html`<p class="hint">${t.firstListed(rows.length, formatCount(keyCount))}</p>` : nothing}`;
  }

  code({ setup, rows }: Model) {
    return routesCode(setup, rows);
  }

  private uses(system: string): boolean {
    return sameChoice(this.state.system, system);
  }

  private systemFields() {
    const { t, fields } = this;
    if (this.uses('redis')) return fields.area('masters', t.masters, { rows: 6, hint: t.mastersHint });
    if (this.uses('memcached')) return fields.area('servers', t.servers, { rows: 6, hint: t.memcachedHint });
    if (this.uses('kafka')) {
      return html`<div class="field wide"><div class="controls">
        ${fields.text('partitions', t.partitions)} ${fields.select('partitioner', t.partitioner, t.partitioners)}
      </div></div>`;
    }
    if (this.uses('opensearch')) {
      return html`<div class="field wide"><div class="controls">
        ${fields.text('shards', t.shards)} ${fields.text('routing', t.routing, { placeholder: t.byDefault })}
        ${fields.text('routingShards', t.routingShards, { placeholder: t.byDefault })} ${fields.text('partitionSize', t.partitionSize)}
      </div></div>`;
    }
    const setup = this.model?.setup;
    const chosen = setup && 'nodes' in setup && setup.byDirective;
    return html`${fields.area('servers', t.servers, { rows: 6, hint: t.nginxHint })}
      ${chosen ? nothing : fields.toggle('consistent', t.consistent, { width: 'full' })}`;
  }
}
