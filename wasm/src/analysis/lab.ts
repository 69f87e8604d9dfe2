export * from './rounds.ts';
export * from './trials.ts';
