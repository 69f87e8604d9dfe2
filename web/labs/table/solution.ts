// The worked solution: built once as plain blocks, then shown as HTML or copied as Markdown.
import type { SearchLength } from 'hashlab';
import { html, nothing } from 'lit';
import { copyButton } from '#ui/copy.ts';
import { scroller } from '#ui/figures.ts';
import { inTurn } from '#ui/in-turn.ts';
import type { SharedWords } from '#ui/words.ts';
import { probesIn, type Run } from './model.ts';
import { hashStep } from './narration.ts';
import { momentAfter } from './replay.ts';
import { isChained } from './state.ts';
import type { Words } from './words.ts';

type Rows = (string | number)[][];
/** A paragraph, or a table whose first row is its heading. */
type Block = string | Rows;

const ROWS_SHOWN = 40;
const COLUMNS = 20;
const SLOTS_AT_ONCE = 3 * COLUMNS;

function quotient(top: number, bottom: number): string {
  const rounded = Number((top / bottom).toFixed(3));
  return `${top}/${bottom} ${rounded === top / bottom ? '=' : '≈'} ${rounded}`;
}

const average = (terms: number[], { total, count }: SearchLength) =>
  `(${terms.join(' + ')})/${count} = ${quotient(total, count)}`;

function operationRows(run: Run, t: Words): Rows {
  const chained = isChained(run.strategy);
  const rows = run.done.map((done) => {
    const { k, slot } = hashStep(done);
    const probes = probesIn(done.steps);
    const grown = done.steps.find((step) => step.type === 'grow');
    const outcome = t.outcomes[done.outcome](done.slot as number);
    return [
      `${t.verbs[done.verb]} ${done.key}${typeof done.key === 'string' ? ` (k = ${k})` : ''}`,
      slot,
      probes.map((probe) => (chained ? probe.key : probe.slot)).join(' → ') || '–',
      probes.length,
      grown ? t.grownTo(grown.size, outcome) : outcome,
    ];
  });
  return [
    [
      t.operation,
      'H(k)',
      chained ? t.keysCompared : t.slotsProbed,
      chained ? t.comparisons : t.probes,
      t.result,
    ],
    ...rows,
  ];
}

function blocksOf(run: Run, t: Words): Block[] {
  const { stats, missCosts, slots } = run;
  const chained = isChained(run.strategy);
  const hits = momentAfter(run, run.done.length).table.chains.map((chain) =>
    chain.map(({ probes }, i) => (chained ? i + 1 : probes)),
  );
  const layout: Rows[] = [];
  for (let first = 0; first < slots.length; first += COLUMNS) {
    const row = (label: string, cell: (slot: number) => string | number) => [
      label,
      ...slots.slice(first, first + COLUMNS).map((_, i) => cell(first + i)),
    ];
    layout.push([
      row(t.slot, (slot) => slot),
      row(t.key, (slot) => (slots[slot].deleted ? 'DEL' : slots[slot].keys.join(' → '))),
      row(t.hitProbes, (slot) => hits[slot].join(', ')),
      row(t.missProbes, (slot) => missCosts?.[slot] ?? ''),
    ]);
  }
  const { aslSuccess, aslFailure } = stats;
  const first = run.done[0];
  const second =
    first?.formulas.probe && `, ${run.strategy === 'double' ? 'H₂(k)' : 'd(i)'} = ${first.formulas.probe}`;
  const failure =
    missCosts && aslFailure
      ? [
          `${t.aslFailure} = ${average(missCosts, aslFailure)}`,
          t.missRule(
            missCosts.length - 1,
            chained ? t.nullRule(Boolean(run.missOptions.countNull)) : t.emptyRule,
          ) + (aslFailure.count > missCosts.length ? t.stepRule(aslFailure.count / missCosts.length) : ''),
        ]
      : [t.noMissAverage];
  return [
    ...(first ? [`m = ${first.size}, H(k) = ${first.formulas.hash}${second}`, operationRows(run, t)] : []),
    ...layout,
    `${t.loadFactor} α = ${quotient(aslSuccess.count, slots.length)}`,
    ...(aslSuccess.count > 0 ? [`${t.aslSuccess} = ${average(hits.flat(), aslSuccess)}`] : []),
    ...failure,
  ];
}

// A key stays text: it cannot open a tag, a link, emphasis, mathematics or another cell.
const escaped = (text: string | number) => String(text).replace(/[\\`*_[\]<>|~$&#!]/g, '\\$&');

export function markdownOf(runs: Run[], t: Words): string {
  const line = (cells: Rows[number]) => `| ${cells.map(escaped).join(' | ')} |`;
  const write = (block: Block) =>
    typeof block === 'string'
      ? escaped(block)
      : [block[0], block[0].map(() => '---'), ...block.slice(1)].map(line).join('\n');
  return `${runs.flatMap((run) => [`### ${t.strategies[run.strategy]}`, ...blocksOf(run, t).map(write)]).join('\n\n')}\n`;
}

function blockView(block: Block, label: string, t: Words) {
  if (typeof block === 'string') return html`<p>${block}</p>`;
  const [heading, ...rows] = block;
  const table = html`<table>
    <thead><tr>${heading.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.slice(0, ROWS_SHOWN).map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
  return html`${scroller(label, table)}${rows.length > ROWS_SHOWN ? html`<p class="hint">${t.moreRows(rows.length - ROWS_SHOWN)}</p>` : nothing}`;
}

const blocksView = (run: Run, label: string, t: Words) =>
  blocksOf(run, t).map((block) => inTurn(() => blockView(block, label, t), run.slots.length > SLOTS_AT_ONCE));

/** Only open solutions are built, so that seven large tables stay quick to edit. */
export function solutionView(
  runs: Run[],
  isOpen: (run: Run) => boolean,
  toggled: (run: Run, open: boolean) => void,
  shared: SharedWords,
  t: Words,
) {
  const one = (run: Run) => {
    const name = t.strategies[run.strategy];
    return html`<details class="solution card" .open=${isOpen(run)} @toggle=${(event: ToggleEvent) => toggled(run, event.newState === 'open')}>
      <summary>${name}</summary>
      ${isOpen(run) ? html`<div class="stack tight">${blocksView(run, name, t)}</div>` : nothing}
    </details>`;
  };
  return html`<div class="row"><h3>${t.solution}</h3>${copyButton(shared, () => markdownOf(runs, t), { label: t.copyMarkdown })}</div>${runs.map(one)}`;
}
