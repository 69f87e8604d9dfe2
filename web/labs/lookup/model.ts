import type { CrawlPoint, LoadPoint, Spread } from '#lab/table';

export const defaults = {
  view: 'scan',
  urls: '1,000,000',
  seed: '1',
  number: '2348275235354',
  buckets: '20',
};
export type State = typeof defaults;

export const VIEWS = ['scan', 'bucket', 'load', 'spread'] as const;
export const STRATEGIES = ['chaining', 'linear', 'quadratic', 'double'] as const;
export const SPREAD = { urls: 1024, side: 16 };
/** The seed that the attacker's URLs were picked for. */
export const KNOWN_SEED = 1;

export interface Scan {
  view: 'scan';
  urls: number;
  points: CrawlPoint[];
}

export interface Load {
  view: 'load';
  seed: number;
  curves: { strategy: (typeof STRATEGIES)[number]; points: LoadPoint[] }[];
}

export interface Heat extends Spread {
  view: 'spread';
  seed: number;
}

export interface Bucket {
  view: 'bucket';
  number: number;
  buckets: number;
  slot: number;
}

export type Request = Omit<Scan, 'points'> | Omit<Load, 'curves'> | Omit<Heat, keyof Spread>;
export type Measured = Scan | Load | Heat;
export type Model = Measured | Bucket;
