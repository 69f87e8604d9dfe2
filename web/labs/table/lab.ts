import { html, noChange, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { parseChoice } from '#ui/parse/numbers.ts';
import { chineseErrors } from './errors.ts';
import { labelOf } from './grid.ts';
import { operationText, parseKeys, type Verb } from './input.ts';
import css from './lab.css?inline';
import { computeWatch, isRefused, type Run, type Watch } from './model.ts';
import { narrateAction } from './narration.ts';
import { watchPicture } from './picture.ts';
import type { Practice } from './practice/model.ts';
import { presetsOf } from './presets.ts';
import { actionAt } from './replay.ts';
import { solutionView } from './solution.ts';
import { defaults, type State } from './state.ts';
import { type Words, words } from './words.ts';

type Model = Watch & { practice?: Practice };

// More lines than this would push the player over the picture.
const NARRATED = 2;

// Most readers never practise, so that code is loaded when one does.
let practice: typeof import('./practice/view.ts');

export default class TableLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  override readonly chineseErrors = chineseErrors;
  /** The solutions that the reader has opened or closed. At first only the last one is open. */
  private unfolded: Record<string, boolean> = {};
  private keyProblem: string | undefined;

  presets() {
    return presetsOf(this.t);
  }

  compute(state: State) {
    this.keyProblem = undefined;
    if (parseChoice(state.mode, 'mode', ['watch', 'practice']) === 'watch')
      return computeWatch(state, this.t);
    if (practice) return practice.computePractice(state, this.t);
    return import('./practice/view.ts').then((loaded) => {
      practice = loaded;
      return practice.computePractice(state, this.t);
    });
  }

  /** A full table is still drawn, since it shows where the key was turned away; its error stands beside the keys. */
  override takeError(field: string | undefined) {
    if (field === 'key') return this.keyProblem;
    const full =
      field === 'keys' &&
      this.model?.runs.flatMap(({ done }) => done).find(({ outcome }) => outcome === 'full');
    if (full && !this.problem) return this.t.refused.full(labelOf(full.key));
    return super.takeError(field);
  }

  controls() {
    const { t, fields, state, model } = this;
    if (model?.practice) return practice.controls(this, model.practice);
    const uses = (strategy: string) => state.strategies.toLowerCase().includes(strategy);
    const hasStrings =
      model?.operations.some(({ key }) => typeof key === 'string') ||
      state.stringHash !== defaults.stringHash;
    return html`
      ${fields.area('keys', t.keys, { rows: 1 })} ${fields.text('size', t.size, { width: 'narrow' })} ${fields.text('hash', t.hash)}
      ${fields.checks('strategies', t.strategy, t.strategies)}
      ${uses('double') ? fields.text('stepHash', t.stepHash) : nothing}
      ${uses('custom') ? fields.text('offset', t.offset) : nothing}
      ${hasStrings ? fields.select('stringHash', t.stringHash, t.stringHashes) : nothing}`;
  }

  override settings() {
    const { t, fields, model } = this;
    if (model?.practice) return practice.questions(this, model.practice);
    const button = (verb: Verb) => html`<button @click=${() => this.perform(verb)}>${t.verbs[verb]}</button>`;
    return html`
      ${fields.text('key', t.key, { width: 'narrow' })}
      <div class="verbs">${button('insert')}${button('find')}${button('delete')}</div>
      ${fields.area('operations', t.operations, { rows: 1, placeholder: t.operationsExample })}
      <details ?open=${model?.runs[0].options.growAt ? true : noChange}>
        <summary>${t.more}</summary>
        <div class="controls">
          ${fields.text('growAt', t.growAt, { placeholder: t.never })} ${fields.select('growTo', t.growTo, t.growths)}
          ${fields.text('homes', t.homes, { placeholder: t.modulus })} ${fields.toggle('countNull', t.countNull)}
        </div>
      </details>`;
  }

  picture(model: Model, step: number) {
    if (model.practice) return practice.picture(this, model, model.practice);
    return watchPicture(model, step, this.width, !this.pictureOnly, this.t);
  }

  /** One step more than the operations take, in which the finished tables rest. */
  override steps(model: Model) {
    return model.practice ? 0 : model.starts[model.operations.length] + 1;
  }

  override narrate(model: Model, step: number) {
    const { t } = this;
    if (model.practice) return practice.narrate(this, model, model.practice);
    const acting = model.runs.flatMap((run) => {
      const action = actionAt(model, run, step);
      return action ? { run, action } : [];
    });
    if (acting.length === 0) return step === 0 ? t.ready : t.summary;
    const busy = acting.length > NARRATED ? acting.filter(({ action }) => !action.waiting) : acting;
    // Tables of one size hash alike, so that step is told once.
    const isShared = acting.every(
      ({ action: { shown, gaveUp, done } }) =>
        shown.length === 1 && !gaveUp && done.size === acting[0].action.done.size,
    );
    if (isShared || acting.length === 1) {
      const { run, action } = acting.find(({ run }) => run.strategy === 'double') ?? acting[0];
      return narrateAction(action, run, t);
    }
    return busy
      .slice(-NARRATED)
      .map(
        ({ run, action }) =>
          html`<span class="line"><span class="badge">${t.strategies[run.strategy]}</span> ${narrateAction(action, run, t)}</span>`,
      );
  }

  override details(model: Model) {
    if (model.practice) return nothing;
    const isOpen = (run: Run) => this.unfolded[run.strategy] ?? run === model.runs.at(-1);
    const toggled = (run: Run, open: boolean) => {
      if (open === isOpen(run)) return;
      this.unfolded = { ...this.unfolded, [run.strategy]: open };
      this.redraw();
    };
    return guard([model, this.language, this.unfolded], () =>
      solutionView(model.runs, isOpen, toggled, this.shared, this.t),
    );
  }

  code({ runs, practice }: Model) {
    const result = (value: unknown) => (practice ? ';' : `; // => ${literal(value)}`);
    const program = ({ strategy, options, missOptions, done, stats }: Run) => {
      const name = `${strategy.replace('-h', 'H')}Table`;
      const accepted = done.filter((one) => !isRefused(one));
      const later = accepted.findIndex(({ verb }) => verb !== 'insert');
      const keys = accepted.slice(0, later < 0 ? undefined : later).map(({ key }) => key);
      return [
        `const ${name} = new HashTable(${literal(options)});`,
        `for (const key of ${literal(keys)}) ${name}.insert(key);`,
        ...accepted
          .slice(keys.length)
          .map(({ verb, key, slot }) => `${name}.${verb}(${literal(key)}).slot${result(slot)}`),
        `${name}.stats(${Object.keys(missOptions).length > 0 ? literal(missOptions) : ''})${result(stats)}`,
      ].join('\n');
    };
    return [`import { HashTable } from 'hashlab';`, ...runs.map(program)].join('\n\n');
  }

  /** Adds the operation to the list, and plays it. */
  private perform(verb: Verb): void {
    try {
      const added = parseKeys(this.state.key, 'key').map((key) => operationText({ verb, key }));
      const from = this.player.last;
      this.set({ operations: [this.state.operations.trim(), ...added].filter(Boolean).join(', ') });
      if (added.length === 0) this.keyProblem = this.t.noKey;
      else if (!this.problem) this.player.animateFrom(from);
    } catch (error) {
      this.keyProblem = this.explain(error).message;
      this.redraw();
    }
  }
}
