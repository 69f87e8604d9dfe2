export const mapsMessages = {
  BAD_LOAD_FACTOR: (got: number) => `expected a load factor above 0, such as 0.75, got ${got}`,
  BAD_SEED_LENGTH: (got: number) =>
    `expected exactly 16 bytes, got ${got}; a string counts as UTF-8 text, so decode hex first`,
  TOO_MANY_BUCKETS: (limit: number) => `the table would need more than ${limit} buckets`,
};
