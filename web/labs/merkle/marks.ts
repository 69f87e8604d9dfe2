// What is known of each node at one step.
import type { Place } from '#lab/integrity';
import { climbed, comparisonsAt, type Model, proofHolds } from './model.ts';

export interface Mark {
  tone: 'good' | 'bad' | 'key' | 'moved';
  sign: string;
  hash: string;
}

export interface Marks {
  at(place: Place): Mark | undefined;
  /** The node of this step. */
  current?: Place;
  /** The leaf whose ancestors matter most just now. */
  focus: number;
}

export const keyOf = ({ level, index }: Place): string => `${level}:${index}`;

export const verdictMark = (equal: boolean, hash: string): Mark =>
  equal ? { tone: 'good', sign: '✓', hash } : { tone: 'bad', sign: '✕', hash };

function searchMarks(model: Model, step: number): Marks {
  const { trees, comparisons, corrupt } = model;
  const done = comparisons.slice(0, comparisonsAt(model, step).tree);
  const marks = new Map(
    done.map((node) => [keyOf(node), verdictMark(node.equal, trees.hash('received', node))]),
  );
  const current = step > comparisons.length ? undefined : done.at(-1);
  // The first corrupt piece under the current node's parent.
  const near = (leaf: number) => current && leaf >> (current.level + 1) === current.index >> 1;
  const under = (leaf: number) => current && leaf >> current.level === current.index;
  return {
    at: (place) => marks.get(keyOf(place)),
    current,
    focus: corrupt.find(under) ?? corrupt.find(near) ?? corrupt[0] ?? 0,
  };
}

function proofMarks(model: Model, step: number): Marks {
  const { joins, piece } = model;
  const marks = new Map<string, Mark>();
  let current: Place | undefined;
  const reach = (place: Place, mark: Mark) => {
    current = place;
    marks.set(keyOf(place), mark);
  };
  if (step > 0) reach({ level: 0, index: piece }, { tone: 'key', sign: '↑', hash: climbed(model, 0) });
  for (const { sibling, left, right, parent } of joins.slice(0, Math.max(0, step - 1))) {
    marks.set(keyOf(drawnPlace(model, sibling)), {
      tone: 'moved',
      sign: '+',
      hash: sibling.index % 2 === 0 ? left : right,
    });
    reach({ level: sibling.level + 1, index: sibling.index >> 1 }, { tone: 'key', sign: '↑', hash: parent });
  }
  if (step > joins.length + 1)
    reach(model.trees.root, verdictMark(proofHolds(model), climbed(model, joins.length)));
  return { at: (place) => marks.get(keyOf(place)), current, focus: piece };
}

/** A node with one child only carries that child up, and is drawn as the child. */
function drawnPlace(model: Model, place: Place): Place {
  const { level, index } = place;
  const carries = level > 0 && 2 * index + 1 === model.trees.width(level - 1);
  return carries ? drawnPlace(model, { level: level - 1, index: 2 * index }) : place;
}

export const childrenOf = (model: Model, { level, index }: Place): Place[] =>
  level === 0 ? [] : [0, 1].map((side) => drawnPlace(model, { level: level - 1, index: 2 * index + side }));

/** The first and the last piece under a node. */
export const piecesUnder = ({ trees }: Model, { level, index }: Place): [number, number] => [
  index << level,
  Math.min((index + 1) << level, trees.size) - 1,
];

export const marksAt = (model: Model, step: number): Marks =>
  model.show === 'proof' ? proofMarks(model, step) : searchMarks(model, step);
