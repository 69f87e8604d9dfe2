// Finds the likely cause of a wrong answer: it makes each usual mistake on a real table, and compares.
import { HashlabError, type HashTableOptions, type MissOptions, type SearchLength } from 'hashlab';
import type { Exercise } from '#lab/table';
import { toAscii } from '#ui/parse/numbers.ts';
import { probesIn, type Run } from '../model.ts';
import { hashStep } from '../narration.ts';
import { isChained } from '../state.ts';
import { withTable } from '../with-table.ts';

export type SlotMistake =
  'taken' | 'wrapped' | 'hashedBySize' | 'noMultiplier' | 'linear' | 'probedChain' | 'unknown';
export type AverageMistake =
  | 'tombstone'
  | 'wrapped'
  | 'byKeys'
  | 'bySize'
  | 'allSlots'
  | 'noEmpty'
  | 'nullLink'
  | 'byHomes'
  | 'collisionsOnly'
  | 'deletedKey'
  | 'swapped';
export type Verdict = AverageMistake | 'blank' | 'unreadable' | 'right' | 'unknown';

/** The slot of the last key; undefined if the mistaken table has none for it. */
function lastSlot(options: HashTableOptions, keys: number[]): number | null | undefined {
  try {
    return withTable(options, (table) => keys.map((key) => table.insert(key).slot).at(-1));
  } catch (error) {
    if (error instanceof HashlabError && error.code === 'PROBE_CYCLE') return undefined;
    throw error;
  }
}

export function slotMistake(
  { keys, modulus, multiplier }: Exercise,
  run: Run,
  index: number,
  answer: number,
): SlotMistake {
  const done = run.done[index];
  const chained = isChained(run.strategy);
  const soFar = keys.slice(0, index + 1);
  const leadsThere = (changes: Partial<HashTableOptions>, inserted = soFar) =>
    lastSlot({ ...run.options, ...changes }, inserted) === answer;
  const collided = done.slot !== hashStep(done).slot;
  const suspects: [SlotMistake, boolean][] = [
    ['taken', !chained && probesIn(done.steps).some(({ slot }) => slot === answer)],
    ['wrapped', collided && leadsThere({ size: modulus })],
    ['linear', collided && leadsThere({ strategy: 'linear' })],
    ['hashedBySize', leadsThere({ hash: `${multiplier}k mod m` }, [keys[index]])],
    ['noMultiplier', multiplier > 1 && leadsThere({ hash: `k mod ${modulus}` }, [keys[index]])],
    ['probedChain', chained && done.steps.length > 2 && leadsThere({ strategy: 'linear' })],
  ];
  return suspects.find(([, fits]) => fits)?.[0] ?? 'unknown';
}

type Suspect = [AverageMistake, SearchLength | null];

function failureSuspects({ size, modulus }: Exercise, run: Run): Suspect[] {
  const { total, count } = run.stats.aslFailure as SearchLength;
  /** The average miss of a table in which just the chosen slots are taken. */
  const missing = (slots: number, isTaken: (slot: Run['slots'][number]) => boolean, options: MissOptions) =>
    withTable({ ...run.options, size: slots, hash: 'k mod m' }, (table) => {
      for (const [index, slot] of run.slots.slice(0, slots).entries()) if (isTaken(slot)) table.insert(index);
      return table.stats(options).aslFailure;
    });
  const isLive = ({ keys }: Run['slots'][number]) => keys.length > 0;
  const isUsed = (slot: Run['slots'][number]) => slot.deleted || isLive(slot);
  const divisors: Suspect[] = [
    ['byKeys', { total, count: run.stats.aslSuccess.count }],
    ['bySize', { total, count: size }],
  ];
  if (isChained(run.strategy)) return [['nullLink', { total: total + count, count }], ...divisors];
  return [
    ['tombstone', missing(size, isLive, { homes: modulus })],
    ...divisors,
    ['wrapped', missing(modulus, isUsed, {})],
    ['allSlots', missing(size, isUsed, {})],
    ['noEmpty', { total: total - count, count }],
  ];
}

function successSuspects({ size, modulus, keys }: Exercise, run: Run): Suspect[] {
  const { total, count } = run.stats.aslSuccess;
  const beforeDeleting = withTable(run.options, (table) => {
    for (const key of keys) table.insert(key);
    return table.stats().aslSuccess;
  });
  return [
    ['deletedKey', beforeDeleting],
    ['deletedKey', { total, count: count + 1 }],
    ['byHomes', { total, count: size }],
    ['byHomes', { total, count: modulus }],
    ['collisionsOnly', { total: total - count, count }],
  ];
}

/** A fraction must be exact. A decimal may be rounded or cut off after two places. */
function judge(text: string, right: SearchLength, suspects: Suspect[]): Verdict {
  const answer = toAscii(text);
  if (answer === '') return 'blank';
  const [, top, bottom] = /^(\d+(?:\.\d*)?)\s*(?:\/\s*([1-9]\d*))?$/.exec(answer) ?? [];
  if (top === undefined) return 'unreadable';
  const tolerance = bottom ? 1e-9 : 0.00999;
  const fits = (length: SearchLength | null) =>
    length && Math.abs(Number(top) / Number(bottom ?? 1) - length.total / length.count) < tolerance;
  return fits(right) ? 'right' : (suspects.find(([, length]) => fits(length))?.[0] ?? 'unknown');
}

export function judgeAverages(exercise: Exercise, run: Run, answers: { success: string; failure: string }) {
  const success = run.stats.aslSuccess;
  const failure = run.stats.aslFailure as SearchLength;
  return {
    success: judge(answers.success, success, [...successSuspects(exercise, run), ['swapped', failure]]),
    failure: judge(answers.failure, failure, [...failureSuspects(exercise, run), ['swapped', success]]),
  };
}
