import { HashlabError } from 'hashlab';
import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { bars } from '#ui/figures.ts';
import { formatCount, formatPercent } from '#ui/format.ts';
import { Lab, type Preset } from '#ui/lab.ts';
import type { Job } from '#ui/task.ts';
import { chineseErrors } from '../ring/errors.ts';
import { KeyFile } from '../ring/key-file.ts';
import { comparisonCode } from './code.ts';
import type { Comparison } from './compare.ts';
import type { CompareJob } from './compare.worker.ts';
import { loadTable, missChart, worstOf } from './details.ts';
import { schemeCards } from './flow.ts';
import css from './lab.css?inline';
import { defaults, type Plan, planOf, type State } from './plan.ts';
import { type Words, words } from './words.ts';

type Model = Comparison & { plan: Plan };

export default class ShardingLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  private readonly keyFile: KeyFile = new KeyFile(this);

  presets() {
    const { presets } = this.t;
    const cache = { serverName: 'cache-{n}', keyPattern: 'user:{n}' };
    const nginx = {
      serverName: '10.0.0.{n}:8080',
      keyPattern: '/item/{n}',
      schemes: 'nginx,nginx-consistent',
    };
    return [
      { label: presets.tables, state: {} },
      { label: presets.tenfold, state: { to: '100' } },
      { label: presets.cache, state: { ...cache, from: '3', to: '5' } },
      { label: presets.failure, state: { ...cache, to: '10', failed: 'cache-4' } },
      { label: presets.nginx, state: { ...nginx, from: '8', to: '10' } },
    ];
  }

  override applyPreset(preset: Preset<State>) {
    this.keyFile.forget();
    super.applyPreset(preset);
  }

  compute(state: State, job: Job) {
    const plan = planOf(state, this.keyFile.current());
    return job
      .inWorker<CompareJob>(() => import('./compare.worker.ts?worker&inline'), plan)
      .then((comparison) => ({ ...comparison, plan }));
  }

  override unshared() {
    return this.keyFile.unshared();
  }

  controls() {
    const { t, fields, state } = this;
    const rows = Math.min(8, Math.max(...[state.from, state.to].map((text) => text.split('\n').length)));
    return html`${fields.area('from', t.from, { rows, hint: t.fromHint })} ${fields.area('to', t.to, { rows, hint: t.toHint })}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      ${fields.checks('schemes', t.schemes, t.schemeNames)}
      ${fields.text('serverName', t.serverName)} ${fields.text('failed', t.failed)}
      ${fields.text('keyPattern', t.keyPattern)} ${fields.text('keyCount', t.keyCount, { width: 'narrow' })}
      <details>
        <summary>${t.more}</summary>
        <div class="controls">
          ${fields.area('keys', t.keys, { width: 'full', hint: t.keysHint })} ${this.keyFile.view()}
          ${fields.text('virtualNodes', t.virtualNodes)} ${fields.text('requestRate', t.requestRate)}
        </div>
      </details>`;
  }

  picture(model: Model) {
    const { t } = this;
    const { outcomes, refusals, least, keyCount } = model;
    const shares = [
      { label: t.least, value: least, color: 'var(--slot)' },
      ...outcomes.map(({ scheme, moved }) => ({
        label: t.schemeNames[scheme],
        value: moved / keyCount,
        color: 'var(--moved)',
      })),
    ].map((bar) => ({ ...bar, shown: formatPercent(bar.value) }));
    const asText = () => shares.map(({ label, shown }) => `${label}\t${shown}`).join('\n');
    return html`
      <div class="stack tight">
        <div class="row"><h3>${t.movedTitle}</h3>${copyButton(this.shared, asText, { what: t.results })}</div>
        ${bars(shares, { max: 1, mark: least })}
      </div>
      ${refusals.map(
        ({ scheme, error }) =>
          html`<p class="note"><b>${t.schemeNames[scheme]}</b> ${this.explain(new HashlabError(...error)).message}</p>`,
      )}
      ${outcomes.length === 0 ? nothing : schemeCards(model, this.width, t)}`;
  }

  override narrate({ members, least, outcomes, keyCount }: Model) {
    const { t } = this;
    const live = (side: 'before' | 'after') => members.filter((member) => member[side] > 0).length;
    const verdict = t.verdict(
      live('before'),
      live('after'),
      html`<b class="slot">${formatPercent(least)}</b>`,
    );
    if (outcomes.length === 0) return verdict;
    const { scheme, moved } = worstOf(outcomes);
    const sum = html`<b class="moved">${formatCount(moved)}</b> ÷ <b class="key">${formatCount(keyCount)}</b> =
      <b class="moved">${formatPercent(moved / keyCount)}</b>`;
    return [verdict, t.worst(t.schemeNames[scheme], sum), least >= 0.8 ? t.little : nothing];
  }

  override details(model: Model) {
    const { t } = this;
    const { outcomes, members, plan } = model;
    if (outcomes.length === 0) return nothing;
    const has = (wanted: string) => outcomes.some(({ scheme }) => scheme === wanted);
    const renumbered = members.some((member, i) => member.after === 0 && members[i + 1]?.after > 0);
    const live = members.filter(({ after }) => after > 0).length;
    const starved = outcomes.some(({ scheme, balance }) => scheme === 'modulo' && Math.min(...balance) < 0.8);
    const hint = (applies: boolean, text: string) => (applies ? html`<p class="hint">${text}</p>` : nothing);
    return html`${missChart(model, plan.requestRate, this.width, t)} ${loadTable(model, t)}
      ${hint(renumbered && (has('jump') || has('modulo')), t.jumpNote)} ${hint(has('redis'), t.redisNote)}
      ${hint(starved && (live % 3 === 0 || live % 11 === 0), t.times33Note)}`;
  }

  code(model: Model) {
    return comparisonCode(model.plan, model);
  }
}
