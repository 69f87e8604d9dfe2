// One key's arithmetic as a chain of cards, over wires from the first keys to where they go.
import { html, nothing, svg } from 'lit';
import { formatCount } from '#ui/format.ts';
import { fitText, textWidth } from '#ui/svg-text.ts';
import type { Routes } from './routes.ts';
import type { Setup } from './setup.ts';
import type { Words } from './words.ts';
import type { Stage, Working } from './working.ts';

export const KEYS_DRAWN = 12;
const KEY_PITCH = 34;
const TARGET_PITCH = 46;

const TONES: Partial<Record<Stage['kind'], string>> = {
  hash: 'hash',
  bits: 'hash',
  offset: 'hash',
  down: 'collision',
};
export const toneOf = ({ kind }: Stage): string => TONES[kind] ?? 'slot';

export const keyView = ({ key, tagged }: Working) =>
  tagged ? html`${tagged[0]}<mark>${tagged[1]}</mark>${tagged[2]}` : key;

export function targetLabel(setup: Setup, target: string | undefined, t: Words): string {
  if (target === undefined) return setup.kind === 'redis' ? t.noOwner : t.roundRobin;
  if (setup.kind === 'kafka') return `${t.stages.partition} ${target}`;
  if (setup.kind === 'opensearch') return `${t.stages.shard} ${target}`;
  return setup.kind === 'redis' && !setup.masters ? `${t.stages.slot} ${target}` : target;
}

/** The cards keep their place before the first step, so that the wires below do not jump. */
export function chain(working: Working, shown: boolean, t: Words) {
  return html`<ol class="chain ${shown ? '' : 'waiting'}">
    <li class="key"><span>${t.key}</span><b class="mono">${keyView(working)}</b></li>
    ${working.stages.map(
      (stage) => html`<li class=${toneOf(stage)}>
        <span>${t.stages[stage.kind]}</span><code>${stage.formula}</code><b class="mono">${stage.value}</b>
      </li>`,
    )}
  </ol>`;
}

/** Every target if they are few, else those that the drawn keys reach. */
function targetsOf(setup: Setup, rows: Working[]): (string | undefined)[] {
  const numbers = (count: number) =>
    count > KEYS_DRAWN ? [] : Array.from({ length: count }, (_, i) => String(i));
  const reached = rows
    .map(({ target }) => target)
    .sort((a = '', b = '') => a.localeCompare(b, 'en', { numeric: true }));
  let all: string[];
  if (setup.kind === 'kafka') all = numbers(setup.partitions);
  else if (setup.kind === 'opensearch') all = numbers(setup.options.shards);
  else if (setup.kind === 'redis') all = setup.masters?.names ?? [];
  else all = setup.nodes.map(({ name }) => name);
  return [...new Set([...(all.length > KEYS_DRAWN ? [] : all), ...reached])];
}

function keyText({ key, tagged }: Working, room: number) {
  if (!tagged || textWidth(key) > room) return fitText(key, room);
  return svg`${tagged[0]}<tspan class="hash tag">${tagged[1]}</tspan>${tagged[2]}`;
}

export function wires(
  setup: Setup,
  { rows: allRows, counts, keyCount }: Routes,
  step: number,
  width: number,
  t: Words,
) {
  const rows = allRows.slice(0, KEYS_DRAWN);
  const targets = targetsOf(setup, rows);
  const height = Math.max(rows.length * KEY_PITCH, targets.length * TARGET_PITCH);
  const box = Math.min(240, Math.floor(width * 0.43));
  const right = width - box;
  const keyY = (index: number) => ((index + 0.5) * height) / rows.length;
  const targetY = (target: string | undefined) => ((targets.indexOf(target) + 0.5) * height) / targets.length;
  const isDown = (target: string | undefined) =>
    'nodes' in setup && setup.nodes.some(({ name, down }) => down && name === target);

  const key = (row: Working, index: number) => {
    const [from, to] = [keyY(index), targetY(row.target)];
    return svg`<g class="key ${index < step ? '' : 'waiting'} ${index === step - 1 ? 'current' : ''}">
      <path class="wire" pathLength="1" d="M${box} ${from}C${width / 2} ${from} ${width / 2} ${to} ${right} ${to}" />
      <rect class="box" x="1.5" y=${from - 13} width=${box - 1.5} height="26" rx="13" />
      <text class="mono" x="10" y=${from + 4}>${keyText(row, box - 16)}</text>
    </g>`;
  };
  const target = (name: string | undefined) => {
    const count = counts.get(name) ?? 0;
    const y = targetY(name);
    const current = step > 0 && rows[step - 1].target === name;
    return svg`<g class="${isDown(name) || name === undefined ? 'collision' : 'slot'} ${current ? 'current' : ''}">
      <rect class="box" x=${right} y=${y - 20} width=${box - 1.5} height="40" rx="6" />
      <text class="mono target" x=${right + 8} y=${y - 4}>${fitText(targetLabel(setup, name, t), box - 16)}</text>
      <text x=${right + 8} y=${y + 13}>${isDown(name) ? t.stages.down : t.share(formatCount(count), formatCount(keyCount))}</text>
    </g>`;
  };
  return html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${t.wiresLabel}>
      ${rows.map(key)}${targets.map(target)}
    </svg>
    ${keyCount > rows.length ? html`<p class="hint">${t.firstDrawn(rows.length)}</p>` : nothing}`;
}
