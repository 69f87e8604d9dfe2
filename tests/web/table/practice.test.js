import { expect, test } from 'vitest';
import { computeWatch } from '../../../web/labs/table/model.ts';
import { judgeAverages, slotMistake } from '../../../web/labs/table/practice/diagnose.ts';
import { computePractice, DRILLS } from '../../../web/labs/table/practice/model.ts';
import { defaults } from '../../../web/labs/table/state.ts';
import { words } from '../../../web/labs/table/words.ts';

// By hand, linear probing gives 10 → 6, 3 → 7, 5 → 3, 12 → 4, 17 → 8, 1 → 2; then slot 6 holds a tombstone.
const exercise = { size: 11, modulus: 7, multiplier: 2, keys: [10, 3, 5, 12, 17, 1], deleted: 10 };
const runOf = (strategies) =>
  computeWatch(
    {
      ...defaults,
      keys: exercise.keys.join(),
      size: '11',
      hash: '2k mod 7',
      operations: 'delete 10',
      strategies,
    },
    words.en,
  ).runs[0];

test.each([
  ['linear', 1, 6, 'taken'],
  ['linear', 1, 0, 'wrapped'],
  ['linear', 0, 9, 'hashedBySize'],
  ['linear', 0, 3, 'noMultiplier'],
  ['linear', 0, 1, 'unknown'],
  ['quadratic', 4, 8, 'linear'],
  ['chaining', 1, 7, 'probedChain'],
])('%s: key number %d in slot %d is %s', (strategy, index, slot, mistake) => {
  expect(slotMistake(exercise, runOf(strategy), index, slot)).toBe(mistake);
});

// The misses from the homes 0 to 6 take 1, 1, 4, 3, 2, 1 and 4 probes.
test.each([
  ['16/7', 'right'],
  ['２.２９', 'right'],
  ['2.28', 'right'],
  ['13/7', 'tombstone'],
  ['16/5', 'byKeys'],
  ['16/11', 'bySize'],
  ['2', 'wrapped'],
  ['23/11', 'allSlots'],
  ['9/7', 'noEmpty'],
  ['9/5', 'swapped'],
  ['9', 'unknown'],
  ['16/0', 'unreadable'],
  [' ', 'blank'],
])('a failure average of %s is %s', (failure, verdict) => {
  expect(judgeAverages(exercise, runOf('linear'), { success: '', failure }).failure).toBe(verdict);
});

test.each([
  ['1.8', 'right'],
  ['10/6', 'deletedKey'],
  ['9/11', 'byHomes'],
  ['4/5', 'collisionsOnly'],
])('a success average of %s is %s', (success, verdict) => {
  expect(judgeAverages(exercise, runOf('linear'), { success, failure: '' }).success).toBe(verdict);
});

test('every exercise can be solved, and any first answer is judged', () => {
  for (const drill of DRILLS) {
    for (let seed = 0; seed < 60; seed++) {
      const state = { ...defaults, drill, seed: String(seed), answers: String(seed % 11) };
      const { runs, practice } = computePractice(state, words.en);
      expect(runs[0].done.filter(({ slot }) => slot === null)).toEqual([]);
      expect(practice.placed).toBe(practice.wrong ? 0 : 1);
    }
  }
});
