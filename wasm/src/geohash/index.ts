export { geohashCover } from './cover.ts';
export { geohash } from './geohash.ts';
export type * from './types.ts';
