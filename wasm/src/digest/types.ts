import type { Data } from '../base/data.ts';
import type { Kernel } from './kernel.ts';

/** `sound`: no practical attack is known. `broken`: collisions can be made. `none`: not cryptographic. */
export type Security = 'sound' | 'broken' | 'none';

/** A digest in the making. It needs no disposal. */
export interface Hasher {
  /** Adds data. Text may be cut anywhere, even inside a surrogate pair. */
  update(data: Data): this;
  /** The digest of everything so far, in lower-case hex. The hasher stays usable. */
  hex(): string;
  /** The digest of everything so far. The hasher stays usable. */
  bytes(): Uint8Array<ArrayBuffer>;
}

/** The facts about a digest. */
export interface DigestInfo {
  /** The name that it is exported under, such as `sha3_256`. */
  readonly algorithm: string;
  /** The name that people know it by, such as `SHA3-256`. */
  readonly label: string;
  /** The length of a digest in bytes. */
  readonly size: number;
  /** The number of bytes that it takes in at a time. */
  readonly blockSize: number;
  /** Whether it stands up to an attacker. */
  readonly security: Security;
}

/** A hash function. Call it for lower-case hex. */
export interface Digest<Options extends unknown[] = []> extends DigestInfo {
  (data: Data, ...options: Options): string;
  /** The digest as bytes, in the order that the hex prints. */
  bytes(data: Data, ...options: Options): Uint8Array<ArrayBuffer>;
  /** The hex digest of each item. Much faster than a loop: MD5, SHA-1 and SHA-256 run on SIMD lanes. */
  many(items: Iterable<Data>, ...options: Options): string[];
  /** A hasher, for data that comes in parts. */
  create(...options: Options): Hasher;
  /** @internal */
  readonly kernel: () => Kernel;
}

/** The options of a digest that takes a seed. */
export interface SeedOptions<Seed = number> {
  /** From 0 to 2^32 - 1; for XXH64 and XXH3, a safe integer or a bigint below 2^64. */
  seed?: Seed;
}

/** A digest that takes a 32-bit seed. */
export type SeededDigest = Digest<[options?: SeedOptions]>;

/** A 32-bit digest. */
export interface Digest32 extends SeededDigest {
  /** The digest as an unsigned number. */
  number(data: Data, options?: SeedOptions): number;
}

/** A 64-bit digest. */
export interface Digest64 extends Digest<[options?: SeedOptions<number | bigint>]> {
  /** The digest as an unsigned bigint. */
  bigint(data: Data, options?: SeedOptions<number | bigint>): bigint;
}
