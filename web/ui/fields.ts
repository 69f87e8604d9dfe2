// Labelled controls, each bound to one entry of a lab's state, with that entry's error beside it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseList } from './parse/lists.ts';
import { sameChoice } from './parse/numbers.ts';

export interface FieldOptions {
  /** A line under the control that says what it takes. */
  hint?: string;
  placeholder?: string;
  /** The share of the row: `narrow` for a number, `wide` for a list, `full` for a row of its own. */
  width?: 'narrow' | 'wide' | 'full';
  /** Set in the reading typeface instead of monospace. */
  prose?: boolean;
}

/** While `composing`, an input method is still choosing characters. */
export type Edit = 'chosen' | 'typed' | 'composing';

export interface FieldOwner<Name extends string> {
  readonly state: Readonly<Record<Name, string>>;
  edit(name: Name, value: string, how?: Edit): void;
  /** The field's error, which then counts as shown. */
  takeError(name: string): string | undefined;
}

/** Values with their labels. */
export type Choices = Readonly<Record<string, string>> | readonly (readonly [string, string])[];
const entriesOf = (choices: Choices): readonly (readonly [string, string])[] =>
  Array.isArray(choices) ? choices : Object.entries(choices);

export class Fields<Name extends string> {
  private readonly owner: FieldOwner<Name>;

  constructor(owner: FieldOwner<Name>) {
    this.owner = owner;
  }

  text(name: Name, label: string, options: FieldOptions = {}): TemplateResult {
    return this.labelled(
      name,
      label,
      options,
      (invalid) => html`
      <input id=${name} type="text" class=${options.prose ? '' : 'mono'} .value=${live(this.owner.state[name])}
        placeholder=${options.placeholder ?? nothing} autocomplete="off" autocapitalize="off" autocorrect="off"
        spellcheck="false" aria-invalid=${invalid} aria-describedby="${name}-note"
        @input=${this.listener(name)} @compositionend=${this.listener(name)}>`,
    );
  }

  area(name: Name, label: string, options: FieldOptions & { rows?: number } = {}): TemplateResult {
    return this.labelled(
      name,
      label,
      { width: 'wide', ...options },
      (invalid) => html`
      <textarea id=${name} rows=${options.rows ?? 3} class=${options.prose ? '' : 'mono'}
        .value=${live(this.owner.state[name].replace(/\r\n?/g, '\n'))} placeholder=${options.placeholder ?? nothing}
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" aria-invalid=${invalid}
        aria-describedby="${name}-note" @input=${this.listener(name)} @compositionend=${this.listener(name)}></textarea>`,
    );
  }

  select(name: Name, label: string, choices: Choices, options: FieldOptions = {}): TemplateResult {
    const value = this.owner.state[name];
    const known = entriesOf(choices).some(([choice]) => sameChoice(choice, value));
    const entries = known ? entriesOf(choices) : [[value, value], ...entriesOf(choices)];
    return this.labelled(
      name,
      label,
      options,
      (invalid) => html`
      <select id=${name} aria-invalid=${invalid} aria-describedby="${name}-note" @change=${this.listener(name)}>
        ${entries.map(([choice, text]) => html`<option value=${choice} .selected=${live(sameChoice(choice, value))}>${text}</option>`)}
      </select>`,
    );
  }

  /** `shown` is the value as printed beside the label. */
  slider(
    name: Name,
    label: string,
    options: FieldOptions & { min: number; max: number; step?: number; shown?: string },
  ): TemplateResult {
    const value = this.owner.state[name];
    const caption = html`${label} <b class="mono" aria-hidden="true">${options.shown ?? value}</b>`;
    return this.labelled(
      name,
      caption,
      options,
      (invalid) => html`
      <input id=${name} type="range" min=${options.min} max=${options.max} step=${options.step ?? 1} .value=${live(value)}
        aria-valuetext=${options.shown ?? nothing} aria-invalid=${invalid} aria-describedby="${name}-note"
        @input=${this.listener(name)}>`,
    );
  }

  /** One of a few choices, all in sight. */
  radios(name: Name, label: string, choices: Choices, options: FieldOptions = {}): TemplateResult {
    return this.group(
      name,
      label,
      options,
      entriesOf(choices).map(
        ([choice, text]) => html`
      <label class="chip"><input type="radio" name=${name} value=${choice}
        .checked=${live(sameChoice(choice, this.owner.state[name]))} @change=${this.listener(name)}>${text}</label>`,
      ),
    );
  }

  /** Any of a few choices, kept as a comma-separated list. */
  checks(name: Name, label: string, choices: Choices, options: FieldOptions = {}): TemplateResult {
    const chosen = parseList(this.owner.state[name]);
    const isOn = (choice: string) => chosen.some((item) => sameChoice(choice, item));
    const flip = (flipped: string) => {
      const all = entriesOf(choices).map(([choice]) => choice);
      this.owner.edit(name, all.filter((choice) => isOn(choice) !== (choice === flipped)).join(','));
    };
    return this.group(
      name,
      label,
      { width: 'full', ...options },
      entriesOf(choices).map(
        ([choice, text]) => html`
      <label class="chip"><input type="checkbox" name=${name} value=${choice} .checked=${live(isOn(choice))}
        @change=${() => flip(choice)}>${text}</label>`,
      ),
    );
  }

  /** 'on' or 'off': read it with `parseToggle`. */
  toggle(name: Name, label: string, options: FieldOptions = {}): TemplateResult {
    const on = /^(on|true|)$/i.test(this.owner.state[name].trim());
    return html`<div class="field toggle ${options.width ?? ''}">
      <label class="chip"><input id=${name} type="checkbox" .checked=${live(on)} aria-describedby="${name}-note"
        @change=${() => this.owner.edit(name, on ? 'off' : 'on')}>${label}</label>
      ${note(name, this.owner.takeError(name), options.hint)}
    </div>`;
  }

  private listener(name: Name) {
    return (event: InputEvent) => {
      const { type, value } = event.target as HTMLInputElement;
      const how = type.startsWith('text') ? 'typed' : 'chosen';
      this.owner.edit(name, value, event.isComposing ? 'composing' : how);
    };
  }

  private labelled(
    name: Name,
    label: string | TemplateResult,
    options: FieldOptions,
    control: (invalid: boolean) => TemplateResult,
  ): TemplateResult {
    const error = this.owner.takeError(name);
    return html`<div class="field ${options.width ?? ''}">
      <label for=${name}>${label}</label>${control(error !== undefined)}${note(name, error, options.hint)}
    </div>`;
  }

  private group(name: Name, label: string, options: FieldOptions, chips: TemplateResult[]): TemplateResult {
    return html`<fieldset id=${name} class="field ${options.width ?? ''}" aria-describedby="${name}-note">
      <legend>${label}</legend><div class="chips">${chips}</div>${note(name, this.owner.takeError(name), options.hint)}
    </fieldset>`;
  }
}

function note(name: string, error: string | undefined, hint: string | undefined): TemplateResult {
  return html`<div id="${name}-note">
    ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}
  </div>`;
}
