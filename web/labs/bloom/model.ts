import { playStory, type Story, type StoryStep } from '#lab/bloom';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseInteger } from '#ui/parse/numbers.ts';
import type { Words } from './words.ts';

export const MAX_BITS = 64;
export const MAX_HASHES = 6;
const MAX_ITEMS = 24;

// With seed 5, 张三 and 王五 share a bit of the first filter, and 李四 does not.
export const defaults = {
  items: '张三',
  tests: '张三, 李四, 王五',
  deletes: '',
  bits: '8',
  hashes: '1',
  seed: '5',
};
export type State = typeof defaults;

export interface Model {
  story: Story;
  steps: StoryStep[];
}

export type Verdict = 'present' | 'absent' | 'falsePositive' | 'lost';

export function verdictOf(member: boolean, accepted: boolean): Verdict {
  if (member) return accepted ? 'present' : 'lost';
  return accepted ? 'falsePositive' : 'absent';
}

export const isWrong = (verdict: Verdict): boolean => verdict === 'falsePositive' || verdict === 'lost';

/** The items that are in the set after `done` steps, with their bits. */
export function membersAfter(steps: StoryStep[], done: number): Map<string, number[]> {
  const members = new Map<string, number[]>();
  for (const step of steps.slice(0, done)) {
    if (step.action === 'add') members.set(step.item, step.positions);
    if (step.action === 'remove') members.delete(step.item);
  }
  return members;
}

/** The members that have one of these bits. */
export function ownersOf(steps: StoryStep[], done: number, positions: number[]): string[] {
  return [...membersAfter(steps, done)]
    .filter(([, own]) => own.some((bit) => positions.includes(bit)))
    .map(([item]) => item);
}

export function computeModel(state: State, t: Words): Model {
  const list = (field: 'items' | 'deletes' | 'tests') => {
    const items = [...new Set(parseList(state[field]))];
    if (items.length > MAX_ITEMS) throw new FieldError(field, t.tooMany(MAX_ITEMS));
    return items;
  };
  const story = {
    bits: parseInteger(state.bits, 'bits', 1, MAX_BITS),
    hashes: parseInteger(state.hashes, 'hashes', 1, MAX_HASHES),
    seed: parseInteger(state.seed, 'seed', 0, 2 ** 32 - 1),
    added: list('items'),
    removed: list('deletes'),
    tested: list('tests'),
  };
  return { story, steps: playStory(story) };
}
