// Where each slot and each key of a drawn table goes. Slots wrap into rows, and chains hang below them.
import type { TableKey } from 'hashlab';

export const INDEX_HEIGHT = 17;
export const MAX_CHAIN = 12;
const MAX_LETTERS = 16;
const ROOMY_SLOTS = 64;

export function labelOf(key: TableKey): string {
  if (String(key).length <= MAX_LETTERS) return String(key);
  const letters = [...String(key)];
  return letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : letters.join('');
}

/** The narrowest cell that holds every key. Chinese characters and emoji are twice as wide as digits. */
export const cellWidthFor = (keys: TableKey[]): number =>
  Math.max(32, ...keys.map((key) => 11 + 7.3 * labelOf(key).replace(/[^ -\u2e7f]/gu, '__').length));

export interface Frame {
  width: number;
  minCell: number;
  chained: boolean;
  /** Leaves out the probe counts, which the learner is to work out. */
  hideProbes?: boolean;
  /** Of all the tables on show. */
  slotsInAll?: number;
}

export type Grid = ReturnType<typeof gridOf>;

/** `depths` has the length of the longest chain that each slot will show. */
export function gridOf({ width, minCell, chained }: Frame, depths: number[], top: number) {
  const size = depths.length;
  const roomy = size <= ROOMY_SLOTS;
  const fitting = Math.max(1, Math.floor((width - 2) / minCell));
  const columns = roomy
    ? Math.ceil(size / Math.ceil(size / fitting))
    : fitting - (fitting > 8 ? fitting % 4 : 0);
  const cell = Math.min(Math.max(68, minCell), (width - 2) / columns);
  // The lane above a row is where a key hovers, and where the arcs run.
  const keyHeight = roomy ? Math.min(38, Math.max(26, cell * 0.7)) : 20;
  const [lane, link, foot] = roomy ? [keyHeight + 12, keyHeight + 18, 18] : [8, 28, 0];
  const body = roomy ? keyHeight + 10 : chained ? 12 : 26;
  const tops: number[] = [];
  let bottom = top;
  for (let first = 0; first < size; first += columns) {
    const depth = Math.min(MAX_CHAIN + 1, Math.max(...depths.slice(first, first + columns)));
    tops.push(bottom + lane);
    bottom += lane + INDEX_HEIGHT + body + (chained ? depth * link + 2 : foot);
  }
  const left = (width - columns * cell) / 2;
  const topOf = (slot: number) => tops[Math.floor(slot / columns)];
  return {
    /** Equal for grids whose slots are in the same places. */
    shape: [size, columns, cell, left, body, ...tops].join(),
    roomy,
    columns,
    cell,
    bottom,
    height: INDEX_HEIGHT + body,
    keyHeight,
    /** The middle of a slot, and its top. */
    x: (slot: number) => left + ((slot % columns) + 0.5) * cell,
    top: topOf,
    rowBottom: (slot: number) => tops[Math.floor(slot / columns) + 1] ?? bottom,
    /** The middle of a key. In a chain, position -1 is the head pointer. */
    y: (slot: number, position: number) =>
      topOf(slot) + INDEX_HEIGHT + body / 2 + (chained ? (position + 1) * link : 0),
  };
}
