export { hammingDistance, type SimHash, simhash } from './fingerprint.ts';
export { type SimHashId, SimHashIndex, type SimHashIndexOptions, type SimHashMatch } from './near-index.ts';
export type { SimHashOptions, SimHashScheme, WeightedFeature } from './vote.ts';
