import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { bars } from '#ui/figures.ts';
import { formatDuration, literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import { Costs } from './costs.ts';
import css from './lab.css?inline';
import { computeModel, defaults, type Model, SCHEMES, type State } from './model.ts';
import { attackView, isAvailable, overview, PENDING, storedValue } from './picture.ts';
import { GUESSES, READER } from './samples.ts';
import { type Words, words } from './words.ts';

const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 };

// Making one takes far longer than using it.
const timeFormats: Record<string, Intl.NumberFormat> = {};

function formatLongTime(seconds: number, language: string): string {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= length) ?? ['second', 1];
  const options = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const;
  timeFormats[language + unit] ??= new Intl.NumberFormat(language, options);
  return timeFormats[language + unit].format(seconds / length);
}

export default class PasswordsLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly secrets = ['password'];
  override readonly styles = [css];
  private readonly costs = new Costs();
  private readonly measuring = this.createTask();

  presets() {
    const { presets } = this.t;
    return [
      { label: presets.md5, state: {} },
      { label: presets.salts, state: { scheme: 'salted', leak: 'salts' } },
      { label: presets.key, state: { scheme: 'hmac', leak: 'one-key' } },
      { label: presets.slow, state: { scheme: 'pbkdf2', leak: 'all-keys' } },
    ];
  }

  compute(state: State) {
    const model = computeModel(state, this.t);
    this.measuring.start((job) => this.costs.update(model, job, () => this.whenVisible()));
    return model;
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.text('password', t.password, { hint: t.passwordHint })}${fields.radios('leak', t.leak, t.leaks)}`;
  }

  override settings() {
    return this.fields.text('iterations', this.t.iterations, { width: 'narrow' });
  }

  override steps({ scheme, users }: Model) {
    return isAvailable(scheme) ? users.length : 0;
  }

  picture(model: Model, step: number) {
    const { t, costs } = this;
    return html`
      ${overview(model, costs, t, (scheme) => this.set({ scheme }))}${attackView(model, step, costs, t)}
      <p class="note">${t.warning}</p>`;
  }

  override narrate({ scheme, tables }: Model, step: number) {
    const { t, costs } = this;
    if (!isAvailable(scheme)) return t.noWebCrypto;
    if (step === 0) return t.start(GUESSES.length);
    const row = tables[scheme][step - 1];
    const { user, extra, exposed } = row;
    const stored = storedValue(row, costs);
    if (scheme === 'plain') return t.read(user.name, stored);
    if (extra && !extra.leaked) return t.spoiled(user.name, stored.replace(/(?<=.{16}).+/, '…'));
    if (exposed === undefined) return t.notListed(user.name);
    if (!extra) return t.found(user.name, stored, exposed);
    const slowMs = scheme === 'pbkdf2' && costs.guessMs.pbkdf2;
    return html`${t.foundAgain(user.name, extra.value, exposed)}
      ${slowMs ? t.slowly(formatDuration(slowMs * GUESSES.length)) : nothing}`;
  }

  override details({ tables, users }: Model) {
    const { t, costs } = this;
    const timed = SCHEMES.flatMap((scheme) => {
      const ms = costs.guessMs[scheme];
      if (ms === undefined) return [];
      const seconds = ms * 1e6;
      const color = scheme === 'pbkdf2' ? 'var(--slot)' : 'var(--collision)';
      return {
        label: t.schemes[scheme],
        value: Math.log10(seconds),
        shown: formatLongTime(seconds, this.language),
        color,
      };
    });
    const valueRows = SCHEMES.filter(isAvailable).map((scheme) => {
      const value = storedValue(tables[scheme][users.length - 1], costs);
      return html`<tr>
        <th scope="row">${t.schemes[scheme]}</th><td class="mono ${scheme === 'plain' ? 'key' : 'hash'}">${value}</td>
        <td class="number">${value === PENDING ? '' : copyButton(this.shared, value, { what: t.schemes[scheme] })}</td>
      </tr>`;
    });
    return html`
      <div class="stack tight"><h3>${t.billion}</h3>${bars(timed)}<p class="hint">${t.billionHint}</p></div>
      <table><caption>${t.everyValue(READER.name)}</caption><tbody>${valueRows}</tbody></table>
      ${this.measuring.view()}`;
  }

  // It shows user1, so that nothing typed can reach it.
  code({ tables, users: [user], iterations }: Model) {
    const [salt, key] = [user.salt, user.key].map(literal);
    const derived = this.costs.pbkdf2Of(user);
    return [
      "import { pbkdf2Sync } from 'node:crypto';",
      "import { hmac, md5, sha256 } from 'hashlab';",
      '',
      `const password = ${literal(user.password)};`,
      `md5(password); // => '${tables.md5[0].stored}'`,
      `md5(${salt} + password); // => '${tables.salted[0].stored}'`,
      `hmac(sha256, ${key}, password); // => '${tables.hmac[0].stored}'`,
      `pbkdf2Sync(password, ${salt}, ${iterations}, 32, 'sha256').toString('hex');${derived ? ` // => '${derived}'` : ''}`,
    ].join('\n');
  }
}
