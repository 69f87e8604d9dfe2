// Two texts, from their features to the bits in which their fingerprints differ.
import { hammingDistance, md5, type SimHashScheme, simhash, type WeightedFeature } from 'hashlab';
import { countVotes, type Votes } from '#lab/simhash';
import { blame } from '#ui/errors.ts';

export type Pair<T> = [a: T, b: T];
export const SIDES = [0, 1] as const;
export const SIDE_NAMES = ['A', 'B'] as const;
export const both = <T>(make: (side: 0 | 1) => T): Pair<T> => [make(0), make(1)];

export interface Input {
  texts: Pair<string>;
  scheme: SimHashScheme;
  /** Weights that replace a feature's own, in whichever text has it. */
  edits: Map<string, number>;
}

export interface Row {
  feature: string;
  hash: bigint;
  /** 0 in a text that lacks the feature. */
  weights: Pair<number>;
  /** Whether one text has it more often than the other. */
  changed: boolean;
  /** The flipped bits that it pushed the way they went. */
  pushed: bigint;
}

/** One step of the vote: a drawn feature, or all the others together. */
export interface Ballot {
  row?: Row;
  /** What it adds to each bit's sum, from the lowest bit up. */
  adds: Pair<number[]>;
}

export interface Comparison {
  votes: Pair<Votes>;
  featureCounts: Pair<number>;
  distance: number;
  md5s: Pair<string>;
  /** Changed features first, then the heaviest. */
  rows: Row[];
  ballots: Ballot[];
  /** The number of features in either text, and of those that are not drawn. */
  total: number;
  others: number;
  unusedEdits: string[];
}

const LISTED = 16;
const DRAWN = 11;
const DRAWN_CHANGES = 7;

export const hasBit = (bits: bigint, bit: number): boolean => ((bits >> BigInt(bit)) & 1n) === 1n;
export const netVotes = ({ plus, minus }: Votes): number[] => plus.map((weight, bit) => weight - minus[bit]);

/** Ranked by the texts' own weights, so that rows stay in place while the reader edits them. */
function rank(own: Pair<Map<string, number>>) {
  const ranked = [...new Set([...own[0].keys(), ...own[1].keys()])].map((feature) => {
    const [a, b] = both((side) => own[side].get(feature) ?? 0);
    // Smaller differences come from the scheme's corrections, which follow the text's length.
    return { feature, weight: Math.max(a, b), changed: Math.abs(a - b) > (a === 0 || b === 0 ? 0.1 : 0.4) };
  });
  ranked.sort((first, second) => second.weight - first.weight);
  const changed = ranked.filter((entry) => entry.changed);
  const shared = ranked.filter((entry) => !entry.changed);
  const listed = changed.slice(0, Math.max(LISTED / 2, LISTED - shared.length));
  return { listed: [...listed, ...shared].slice(0, LISTED), ranked };
}

export function compare({ texts, scheme, edits }: Input): Comparison {
  const own = both(
    (side) => new Map(blame(side ? 'b' : 'a', () => simhash.features(texts[side], { scheme }))),
  );
  const weightOf = (feature: string, side: 0 | 1) => {
    const weight = own[side].get(feature);
    return weight === undefined ? 0 : (edits.get(feature) ?? weight);
  };
  const weighted = (features: Iterable<string>, side: 0 | 1) =>
    Array.from(features, (feature): WeightedFeature => [feature, weightOf(feature, side)]);
  const votes = both((side) => countVotes(weighted(own[side].keys(), side), scheme));
  const [a, b] = votes.map(({ fingerprint }) => fingerprint);

  const { ranked, listed } = rank(own);
  const rows = listed.map(({ feature, changed }): Row => {
    const hash = simhash.ofFeatures([[feature, 1]], { scheme });
    const weights = both((side) => weightOf(feature, side));
    // A feature pushes towards the fingerprint of the text in which it is heavier.
    const favoured = weights[0] > weights[1] ? a : b;
    const pushed = changed && weights[0] !== weights[1] ? (a ^ b) & ~(hash ^ favoured) : 0n;
    return { feature, hash, weights, changed, pushed };
  });

  const shared = rows.filter(({ changed }) => !changed);
  const changes = rows
    .filter(({ changed }) => changed)
    .slice(0, Math.max(DRAWN_CHANGES, DRAWN - shared.length));
  const drawn = [...shared.slice(0, DRAWN - changes.length), ...changes];
  const ballot = (features: string[], row?: Row): Ballot => ({
    row,
    adds: both((side) => netVotes(countVotes(weighted(features, side), scheme))),
  });
  const ballots = drawn.map((row) => ballot([row.feature], row));
  const isDrawn = new Set(drawn.map(({ feature }) => feature));
  const others = ranked.map(({ feature }) => feature).filter((feature) => !isDrawn.has(feature));
  // The changes vote last, so that the two sums are seen to part.
  if (others.length > 0) ballots.splice(drawn.length - changes.length, 0, ballot(others));

  return {
    votes,
    featureCounts: both((side) => own[side].size),
    distance: hammingDistance(a, b),
    md5s: both((side) => md5(texts[side])),
    rows,
    ballots,
    total: ranked.length,
    others: others.length,
    unusedEdits: [...edits.keys()].filter((feature) => !own.some((weights) => weights.has(feature))),
  };
}
