export const integrityMessages = {
  NOT_A_HASH: (got: string) => `expected a SHA-256 hash as 64 hex digits, got ${got}`,
  EMPTY_TREE: () => 'a tree with no leaves has no proofs',
  TOO_MANY_PIECES: (limit: number) => `this makes over ${limit} pieces; choose larger ones`,
};
