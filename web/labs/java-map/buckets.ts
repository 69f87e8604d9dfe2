// Draws a chained table: rows of buckets, each with its keys hanging below. Rows hold a power of two
// of buckets, so a key that moves when the table doubles goes straight down its column.
import { nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { IsNear } from '#ui/near-screen.ts';
import { numberRow } from '#ui/svg-text.ts';

export interface Place {
  x: number;
  y: number;
}

/** A key, at its centre. */
export interface Chip extends Place {
  id: number;
  label: string;
  tone: string;
  width: number;
  /** Drawn without its label. */
  dot?: boolean;
}

export interface Grid {
  columns: number;
  pitch: number;
  /** The table is too large for labels on its keys. */
  dots: boolean;
}

export interface Cell extends Place {
  slot: number;
  /** Where its chain ends. */
  tail: number;
}

export const CHIP_HEIGHT = 20;
const CELL_HEIGHT = 22;
const LETTER_WIDTH = 6.7;
const CHIP_PADDING = 6;
const GAP = 3;
const LEAST_PITCH = 30;
const MOST_LETTERS = 12;
const MOST_LABELLED_ROWS = 16;

const lettersIn = (text: string) => text.length + (text.match(/[\u2e80-\ud7ff\uff00-\uffef]/g)?.length ?? 0);
const powerOfTwoUpTo = (number: number) => 2 ** Math.floor(Math.log2(number));

/** The width of a chip that fits any of the labels. */
export const chipWidthFor = (labels: readonly string[]): number =>
  Math.min(MOST_LETTERS, Math.max(2, ...labels.map(lettersIn))) * LETTER_WIDTH + CHIP_PADDING;

/** Keys tend to share their beginnings, so a long one keeps its end. */
export function shorten(label: string, width: number): string {
  const room = Math.round((width - CHIP_PADDING) / LETTER_WIDTH);
  if (lettersIn(label) <= room) return label;
  const letters = [...label].slice(-room);
  while (letters.length > 1 && lettersIn(letters.join('')) >= room) letters.shift();
  return `…${letters.join('')}`;
}

/** Give it the largest capacity of a whole recording, so that buckets keep their columns from step to step. */
export function gridFor(width: number, labels: readonly string[], capacity: number): Grid {
  const fitting = (pitch: number) => Math.max(4, Math.min(capacity, powerOfTwoUpTo(width / pitch)));
  const labelled = fitting(Math.max(LEAST_PITCH, chipWidthFor(labels) + GAP));
  const dots = capacity / labelled > MOST_LABELLED_ROWS;
  const columns = dots ? fitting(LEAST_PITCH) : labelled;
  return { columns, pitch: width / columns, dots };
}

/** `buckets` holds each bucket's entry ids. */
export function layOutBuckets({ columns, pitch, dots }: Grid, buckets: readonly number[][], top: number) {
  const stride = dots ? 13 : CHIP_HEIGHT + 5;
  const cells: Cell[] = [];
  const places: Omit<Chip, 'label' | 'tone'>[] = [];
  let y = top;
  for (let first = 0; first < buckets.length; first += columns) {
    const row = buckets.slice(first, first + columns);
    const depthOf = (index: number) => y + CELL_HEIGHT + stride * (index + 0.5) + 2;
    row.forEach((ids, column) => {
      const x = (column + 0.5) * pitch;
      cells.push({ slot: first + column, x, y, tail: ids.length > 0 ? depthOf(ids.length - 1) : y });
      places.push(...ids.map((id, index) => ({ id, x, y: depthOf(index), width: pitch - GAP, dot: dots })));
    });
    const longest = Math.max(...row.map((ids) => ids.length));
    y += CELL_HEIGHT + GAP + (longest > 0 ? longest * stride + 7 : 0);
  }
  return { cells, places, bottom: y };
}

/** A row glides as one, and its cells of one tone are one path and one text, since each element adds to the time of a frame. */
function rowView({ pitch }: Grid, row: readonly Cell[], toneOf: (slot: number) => string) {
  const [across, down] = [pitch - GAP - 6, CELL_HEIGHT - 6];
  const corner = (dx: number, dy: number) => `a3 3 0 0 1 ${dx} ${dy}`;
  const box = `h${across}${corner(3, 3)}v${down}${corner(-3, 3)}h${-across}${corner(-3, -3)}v${-down}${corner(3, -3)}z`;
  const chains = row.map(({ x, y, tail }) => (tail > y ? `M${x} ${CELL_HEIGHT}V${tail - y}` : ''));
  const tones = row.map(({ slot }) => toneOf(slot));
  const cellsOf = (tone: string) => {
    const cells = row.filter((_, column) => tones[column] === tone);
    const slots = cells.map(({ slot }) => slot);
    return svg`<g class="cells ${tone}">
      <path d=${cells.map(({ x }) => `M${x - across / 2} 0${box}`).join('')} />
      ${numberRow(slots, (slot) => row[slot - row[0].slot].x, 15, LETTER_WIDTH)}
    </g>`;
  };
  return svg`<g class="glides" .style=${`transform:translateY(${row[0].y}px)`}>
    <path class="chains" d=${chains.join('')} />${repeat(new Set(tones), (tone) => tone, cellsOf)}
  </g>`;
}

export function cellsView(
  grid: Grid,
  cells: readonly Cell[],
  toneOf: (slot: number) => string,
  isNear: IsNear,
) {
  const rows = cells
    .filter(({ slot }) => slot % grid.columns === 0)
    .map(({ slot }) => cells.slice(slot, slot + grid.columns))
    .filter((row) => row.some(({ y, tail }) => isNear(y, tail + CELL_HEIGHT)));
  return repeat(
    rows,
    ([{ slot }]) => slot,
    (row) => rowView(grid, row, toneOf),
  );
}

function chipView({ label, tone, x, y, width, dot }: Chip) {
  const place = `transform:translate(${x}px,${y}px)`;
  if (dot) return svg`<g class="entry ${tone}" .style=${place}><title>${label}</title><circle r="5" /></g>`;
  const shown = shorten(label, width);
  return svg`<g class="entry ${tone}" .style=${place}>${shown === label ? nothing : svg`<title>${label}</title>`}<rect
    x=${-width / 2} y=${-CHIP_HEIGHT / 2} width=${width} height=${CHIP_HEIGHT} /><text y="4">${shown}</text></g>`;
}

/** In the order of their ids, since an element that changes its place in the document loses its motion. */
export const chipsView = (chips: readonly Chip[], isNear: IsNear) =>
  repeat(
    chips.filter(({ y }) => isNear(y)).sort((a, b) => a.id - b.id),
    ({ id }) => id,
    chipView,
  );
