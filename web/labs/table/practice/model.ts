// A seeded exercise, and what the learner has answered so far.
import { type Exercise, makeExercise } from '#lab/table';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger } from '#ui/parse/numbers.ts';
import { computeWatch, type Watch } from '../model.ts';
import { defaults, type State } from '../state.ts';
import type { Words } from '../words.ts';
import { judgeAverages, type SlotMistake, slotMistake, type Verdict } from './diagnose.ts';

export const DRILLS = ['linear', 'quadratic', 'alternating', 'chaining'] as const;
export const MAX_SEED = 2 ** 32 - 1;

export interface Practice {
  exercise: Exercise;
  /** The inputs that show this exercise solved. */
  solved: State;
  /** How many keys the learner has put in their right slots. */
  placed: number;
  wrong?: { slot: number; mistake: SlotMistake };
  success: Verdict;
  failure: Verdict;
}

export function computePractice(state: State, t: Words): Watch & { practice: Practice } {
  const exercise = makeExercise(parseInteger(state.seed, 'seed', 0, MAX_SEED));
  const { size, modulus, multiplier, keys, deleted } = exercise;
  const solved = {
    ...defaults,
    keys: keys.join(', '),
    size: String(size),
    hash: `${multiplier > 1 ? multiplier : ''}k mod ${modulus}`,
    strategies: parseChoice(state.drill, 'drill', DRILLS),
    operations: `delete ${deleted}`,
    seed: state.seed,
    drill: state.drill,
  };
  const watch = computeWatch(solved, t);
  const [run] = watch.runs;
  const answers = parseList(state.answers)
    .slice(0, keys.length)
    .map((slot) => parseInteger(slot, 'answers', 0, size - 1));
  const firstWrong = answers.findIndex((slot, i) => slot !== run.done[i].slot);
  const slot = answers[firstWrong];
  const practice = {
    exercise,
    solved,
    placed: firstWrong < 0 ? answers.length : firstWrong,
    wrong: firstWrong < 0 ? undefined : { slot, mistake: slotMistake(exercise, run, firstWrong, slot) },
    ...judgeAverages(exercise, run, state),
  };
  return { ...watch, practice };
}
