import { html, nothing, svg } from 'lit';
import { formatDuration } from '#ui/format.ts';
import { type Costs, hasWebCrypto } from './costs.ts';
import { isPrivate, type Model, type Row, SCHEMES, type Scheme } from './model.ts';
import { GUESSES } from './samples.ts';
import type { Words } from './words.ts';

// lab.css gives each line of both tables this height, so that the links can find them.
const LINE_HEIGHT = 30;
const LINK_WIDTH = 56;

export const isAvailable = (scheme: Scheme): boolean => scheme !== 'pbkdf2' || hasWebCrypto();
export const PENDING = '…';
export const storedValue = (row: Row, costs: Costs): string =>
  row.stored ?? costs.pbkdf2Of(row.user) ?? PENDING;

const padlock = (open: boolean) => html`<svg class="padlock" width="14" height="16" aria-hidden="true">
  <path d=${open ? 'M4 8V4a3 3 0 0 1 6 0' : 'M4 8V5.5a3 3 0 0 1 6 0V8'} /><rect x="1.5" y="8" width="11" height="7.5" rx="1.5" />
</svg>`;

/** All five schemes at a glance: which users each one gives away. */
export function overview(model: Model, costs: Costs, words: Words, choose: (scheme: Scheme) => void) {
  const tile = (row: Row) => {
    const open = row.exposed !== undefined;
    return html`<span class="tile mono ${open ? 'bad' : 'good'}" ?data-no-image=${isPrivate(row)}>
      ${padlock(open)}<span class="unseen">${row.user.name}, ${open ? words.exposed : words.hidden}</span>
      <span class="clipped">${row.exposed ?? '••••••'}</span>
    </span>`;
  };
  const line = (scheme: Scheme) => {
    const ms = costs.guessMs[scheme];
    const cost = scheme === 'plain' ? words.noGuess : ms === undefined ? '…' : formatDuration(ms);
    return html`<div class="scheme" data-scheme=${scheme}>
      <button aria-pressed=${scheme === model.scheme} @click=${() => choose(scheme)}>${words.schemes[scheme]}</button>
      ${
        isAvailable(scheme)
          ? html`<span class="tiles">${model.tables[scheme].map(tile)}</span>
            <span class="cost mono"><span class="unseen">${words.oneGuess}</span>${cost}</span>`
          : html`<span class="missing hint">${words.noWebCrypto}</span>`
      }
    </div>`;
  };
  return html`<div class="overview">
    <div class="scheme hint" aria-hidden="true">
      <span>${words.storedAs}</span><span class="tiles mono">${model.users.map(({ name }) => html`<span>${name}</span>`)}</span>
      <span class="cost">${words.oneGuess}</span>
    </div>
    ${SCHEMES.map(line)}
  </div>`;
}

/** The stolen table beside the reverse table that the attacker uses on row number `step`. */
export function attackView(model: Model, step: number, costs: Costs, words: Words) {
  const { scheme } = model;
  if (!isAvailable(scheme)) return nothing;
  const rows = model.tables[scheme];
  const current = rows[Math.max(0, step - 1)];
  const hits = rows
    .slice(0, step)
    .filter((row) => row.exposed !== undefined && (row === current || scheme === 'md5'))
    .map((row) => ({ row, from: rows.indexOf(row), to: GUESSES.indexOf(row.exposed ?? '') }));

  const stolenLine = (row: Row, index: number) => {
    const open = row.exposed !== undefined;
    return html`<li class=${index === step - 1 ? 'current' : ''} ?data-no-image=${isPrivate(row)}>
      <span>${row.user.name}</span>
      ${row.extra ? html`<span class=${row.extra.leaked ? 'moved' : 'muted'}>${row.extra.leaked ? row.extra.value : '????????'}</span>` : nothing}
      <span class="clipped ${scheme === 'plain' ? 'key' : 'hash'}">${storedValue(row, costs)}</span>
      <span class="mark ${open ? 'bad' : 'good'}">${index < step ? padlock(open) : nothing}</span>
    </li>`;
  };
  const stolen = html`<div>
    <h3>${words.stolen}</h3><p class="hint clipped">${words.formulas[scheme]}</p>
    <ul class="lines stolen mono">${rows.map(stolenLine)}</ul>
  </div>`;
  if (scheme === 'plain') return html`<div class="attack alone">${stolen}</div>`;

  const guessLine = (guess: string, index: number) => html`<li>
    ${hits.filter(({ to }) => to === index).map(({ row }) => html`<i class="hit" ?data-no-image=${isPrivate(row)}></i>`)}
    <span class="clipped ${current.reverseTable ? 'hash' : 'muted'}">${current.reverseTable?.[index] ?? words.notRun}</span>
    <span aria-hidden="true">→</span><span class="guess key">${guess}</span>
  </li>`;
  const link = ({ row, from, to }: (typeof hits)[number]) => {
    const [start, end] = [from, to].map((line) => (line + 0.5) * LINE_HEIGHT);
    return svg`<path pathLength="1" ?data-no-image=${isPrivate(row)}
      d="M0 ${start}C${LINK_WIDTH / 2} ${start} ${LINK_WIDTH / 2} ${end} ${LINK_WIDTH} ${end}" />`;
  };
  const origin = current.extra?.leaked
    ? words.rebuilt(current.user.name, current.extra.value)
    : words.readyMade;
  return html`<div class="attack">
    ${stolen}
    <svg class="links" width=${LINK_WIDTH} height=${GUESSES.length * LINE_HEIGHT} aria-hidden="true">${hits.map(link)}</svg>
    <div>
      <h3>${words.reverse}</h3><p class="clipped ${current.extra?.leaked ? 'rebuilt moved' : 'hint'}">${origin}</p>
      <ul class="lines reverse mono">${GUESSES.map(guessLine)}</ul>
    </div>
  </div>`;
}
