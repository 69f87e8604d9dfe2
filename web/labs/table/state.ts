export const defaults = {
  keys: '32, 14, 23, 2, 20',
  size: '8',
  hash: 'k mod 7',
  strategies: 'chaining,linear',
  operations: '',
  key: '9',
  stepHash: '1 + k mod 5',
  offset: 'i + 3i^2',
  stringHash: 'java',
  growAt: '',
  growTo: 'prime',
  countNull: 'off',
  homes: '',
  mode: 'watch',
  seed: '1',
  drill: 'linear',
  answers: '',
  success: '',
  failure: '',
};

export type State = typeof defaults;

export const STRATEGIES = [
  'chaining',
  'chaining-head',
  'linear',
  'quadratic',
  'alternating',
  'double',
  'custom',
] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const isChained = (strategy: Strategy) => strategy.startsWith('chaining');
