// Lines two recordings up, so that one step of the player shows the same moment of both.
import { toHex } from '@exodus/bytes/hex.js';
import { md5Schedule, type RoundsRecording, recordRounds } from '#lab/analysis';

export type Algorithm = 'md5' | 'sha256';

/** The player's first steps: the marker, the zeros and the length. */
export const PADDING_STEPS = 3;
/** 64 steps, then adding back the block's starting state. */
export const BLOCK_STEPS = 65;

export interface Run extends RoundsRecording {
  name: string;
  text: string;
  length: number;
  hex: string;
  /** The registers at each row of the timeline. A run with fewer blocks waits at its end. */
  rows: number[][];
}

export interface Model {
  algorithm: Algorithm;
  runs: Run[];
  /** For each row, each register's bits that differ. Row 0 is the initial state. */
  differences: number[][];
}

export const hexWord = (word: number): string => word.toString(16).padStart(8, '0');

export const bitsOf = (words: number[]): string =>
  words.map((word) => word.toString(2).padStart(32, '0')).join('');

export function buildModel(algorithm: Algorithm, texts: string[], messages: Uint8Array[]): Model {
  const recordings = messages.map((message) => recordRounds(algorithm, message));
  const rowCount = 1 + BLOCK_STEPS * Math.max(...recordings.map(({ blocks }) => blocks.length));
  const runs = recordings.map((recording, index) => {
    const own = [
      recording.initial,
      ...recording.blocks.flatMap(({ steps, state }) => [...steps.map(({ registers }) => registers), state]),
    ];
    return {
      ...recording,
      name: 'AB'[index],
      text: texts[index],
      length: messages[index].length,
      hex: toHex(Uint8Array.from(recording.digest)),
      rows: Array.from({ length: rowCount }, (_, row) => own[Math.min(row, own.length - 1)]),
    };
  });
  const differences = runs[0].rows.map((registers, row) =>
    registers.map((word, index) => (word ^ runs[1].rows[row][index]) >>> 0),
  );
  return { algorithm, runs, differences };
}

export interface Moment {
  row: number;
  block: number;
  /** From 0 to 63; undefined while padding or adding back. */
  round?: number;
  /** The word of the block that this step reads. SHA-256's later steps read words derived from them. */
  wordIndex?: number;
}

export function momentAt({ algorithm }: Model, step: number): Moment {
  const row = Math.max(0, step - PADDING_STEPS);
  if (row === 0) return { row, block: 0 };
  const block = Math.floor((row - 1) / BLOCK_STEPS);
  const round = (row - 1) % BLOCK_STEPS;
  if (round === BLOCK_STEPS - 1) return { row, block };
  return { row, block, round, wordIndex: algorithm === 'md5' ? md5Schedule(round).wordIndex : round };
}
