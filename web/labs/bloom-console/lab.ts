import { html, nothing } from 'lit';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import css from './lab.css?inline';
import { layersPicture } from './layers.ts';
import { commandsIn, computeModel, defaults, type Model, type State, users } from './model.ts';
import { COMMANDS, type Exchange, textOf } from './session.ts';
import { type Words, words } from './words.ts';

const PROMPT = 'redis>';
const GAP = 16;

const script = (...lines: string[]) => ({ commands: lines.join('\n') });

/** An item as source text: a string, unless its bytes are not UTF-8. */
function itemLiteral(item: Uint8Array): string {
  const text = textOf(item);
  return text.includes('\ufffd') ? `Uint8Array.of(${item.join(', ')})` : literal(text);
}

export default class BloomConsoleLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [css];
  /** How many commands back the prompt shows, and what it held before. */
  private recalled = 0;
  private draft = '';
  private scrolledTo: Exchange | undefined;

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.growing, state: {} },
      {
        label: presets.first,
        state: script('BF.ADD newFilter foo', 'BF.EXISTS newFilter foo', 'BF.EXISTS newFilter foo2'),
      },
      {
        label: presets.fixed,
        state: script(
          'BF.RESERVE users 0.01 3 NONSCALING',
          `BF.MADD users ${users(1, 3)}`,
          'BF.ADD users user4',
        ),
      },
      {
        label: presets.mistaken,
        state: script(
          'BF.RESERVE users 0.25 20 NONSCALING',
          `BF.MADD users ${users(1, 18)}`,
          'BF.EXISTS users guest3',
        ),
      },
    ];
  }

  compute(state: State) {
    return computeModel(state, this.t);
  }

  controls() {
    const { t } = this;
    return html`<div class="row">
      <button @click=${() => this.addUsers()}>${t.addUsers}</button>
      <button @click=${() => this.set({ commands: '' })}>${t.clear}</button>
      <span class="hint">${t.known(COMMANDS)}</span>
    </div>`;
  }

  override settings() {
    return html`<details><summary>${this.t.session}</summary>
      ${this.fields.area('commands', this.t.commands, { width: 'full', rows: 6 })}</details>`;
  }

  override steps(exchanges: Model) {
    return exchanges.length;
  }

  picture(exchanges: Model, done: number) {
    const { t } = this;
    const { snapshot, probe } = exchanges[done - 1] ?? {};
    const width = this.width < 680 ? this.width : Math.floor((this.width - GAP) / 2);
    const shown = ({ line, reply, failed }: Exchange) =>
      html`<div class="exchange"><span class="muted">${PROMPT}</span> <b class="key">${line}</b>\n<span class="reply ${failed ? 'collision' : ''}">${reply}</span></div>`;
    return html`<div class="console">
      <div class="terminal card mono" .style=${`flex-basis:${width - 1}px`}>
        <div class="log" tabindex="0" role="group" aria-label=${t.log}>${exchanges.slice(0, done).map(shown)}</div>
        ${this.pictureOnly ? nothing : this.prompt()}
      </div>
      <div class="stack tight" .style=${`width:${width}px`}>
        ${snapshot ? layersPicture(snapshot, probe, width, t) : html`<p class="hint">${t.noFilter}</p>`}
      </div>
    </div>`;
  }

  override drawn() {
    const newest = this.model?.[this.player.step - 1];
    const log = this.root.querySelector('.log');
    // Asking for the height now would lay the whole log out in this task too.
    if (log && newest !== this.scrolledTo) requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
    this.scrolledTo = newest;
  }

  override narrate(exchanges: Model, done: number) {
    if (done === 0) return this.t.noFilter;
    const { line, reply, probe } = exchanges[done - 1];
    if (probe) return this.t.outcomes[probe.outcome](html`<b class="key">${textOf(probe.item)}</b>`);
    return html`<code class="key">${line}</code> → <code>${reply}</code>`;
  }

  code(exchanges: Model) {
    const { snapshot, probe } = exchanges.findLast((exchange) => exchange.snapshot) ?? {};
    const found = probe && probe.outcome !== 'absent' && probe.outcome !== 'full';
    return [
      "import { RedisBloomFilter } from 'hashlab';",
      '',
      `const filter = new RedisBloomFilter(${snapshot && 'capacity' in snapshot.options ? literal(snapshot.options) : ''});`,
      `filter.addMany([${snapshot?.insertions.map(({ item }) => itemLiteral(item)).join(', ') ?? ''}]);`,
      ...(probe ? [`filter.has(${itemLiteral(probe.item)}); // => ${found}`] : []),
      `filter.info().filters; // => ${snapshot?.layers.length ?? 1}`,
    ].join('\n');
  }

  private prompt() {
    const { t } = this;
    const submit = (event: Event) =>
      this.submit((event.currentTarget as Element).previousElementSibling as HTMLInputElement);
    return html`<div class="field prompt" data-no-image>
      <span class="muted" aria-hidden="true">${PROMPT}</span>
      <input type="text" aria-label=${t.prompt} placeholder="BF.ADD users user5" autocomplete="off" autocapitalize="off"
        autocorrect="off" spellcheck="false" enterkeyhint="send"
        @keydown=${(event: KeyboardEvent) => this.onKey(event)} @paste=${(event: ClipboardEvent) => this.onPaste(event)}>
      <button class="primary" @click=${submit}>${t.run}</button>
    </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const input = event.target as HTMLInputElement;
    if (event.key === 'Enter') this.submit(input);
    else if (event.key === 'ArrowUp') this.recall(input, 1);
    else if (event.key === 'ArrowDown') this.recall(input, -1);
    else return;
    event.preventDefault();
  }

  /** A text box would join pasted lines into one, so they are run in turn, as in a terminal. */
  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (commandsIn(text).length < 2) return;
    event.preventDefault();
    this.run(text);
  }

  private recall(input: HTMLInputElement, back: number): void {
    const history = commandsIn(this.state.commands);
    if (this.recalled === 0) this.draft = input.value;
    this.recalled = Math.max(0, Math.min(history.length, this.recalled + back));
    input.value = history[history.length - this.recalled] ?? this.draft;
  }

  private submit(input: HTMLInputElement): void {
    this.run(input.value);
    input.value = '';
    this.recalled = 0;
  }

  private run(text: string): void {
    this.set(script(...commandsIn(this.state.commands), ...commandsIn(text)));
  }

  private addUsers(): void {
    const numbers = Array.from(this.state.commands.matchAll(/\buser(\d{1,9})\b/g), ([, number]) =>
      Number(number),
    );
    this.run(`BF.MADD users ${users(Math.max(0, ...numbers) + 1, 20)}`);
  }
}
