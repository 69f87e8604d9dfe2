export { tableMessages } from './errors.ts';
export * from './experiments.ts';
export { STRING_HASHES } from './options.ts';
