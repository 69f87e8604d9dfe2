export * from './common.ts';
export { type Hmac, hmac } from './hmac.ts';
export * from './more.ts';
export { digests } from './registry.ts';
export type { Source, StreamOptions } from './source.ts';
export { hashStream } from './stream.ts';
export type * from './types.ts';
