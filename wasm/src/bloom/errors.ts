export const bloomMessages = {
  RATE_OUT_OF_RANGE: (min: number, got: number) =>
    `expected a rate from ${min} to below 1, such as 0.01 for 1%, got ${got}`,
  MIXED_SIZING: () => 'give either capacity and errorRate, or bits and hashes',
  FILTER_TOO_LARGE: (bits: number, limit: number) =>
    `the filter needs ${bits} bits, and the limit is ${limit}`,
  FILTER_FULL: (items: number) => `the filter cannot grow, and is full with ${items} items`,
  CANNOT_EXPAND: () => 'a non-scaling filter cannot expand: leave out expansion or nonScaling',
  GUAVA_REFUSES_RATE: (bits: number, hashes: number) =>
    `this rate gives ${bits} bits and ${hashes} hashes, and Guava needs at least 1 bit and at most 255 hashes`,
  UNLIKE_FILTERS: () => 'only filters made with the same options can be united',
  NOT_A_SAVED_FILTER: () => 'expected the bytes of BloomFilter.toBytes(), which start with HLBF',
  NOT_A_GUAVA_FILTER: (first: number) =>
    `expected the bytes of Guava's writeTo, which start with 1 (MURMUR128_MITZ_64), got ${first}`,
  NOT_A_REDIS_DUMP: () => 'expected the header of a BF.SCANDUMP with 64-bit hashes first, with iterator 1',
  UNKNOWN_FILTER_VERSION: (version: number) =>
    `the filter was saved in version ${version}; this release reads 1`,
  WRONG_SAVED_LENGTH: (expected: number, got: number) =>
    `the saved filter is cut short or has bytes added: expected ${expected} bytes, got ${got}`,
  CHUNK_OUT_OF_PLACE: (index: number, expected: number, got: number) =>
    `a chunk is missing, cut short or out of order: chunk ${index} should have iterator ${expected}, got ${got}`,
  DAMAGED_FILTER: () => 'the saved filter was altered: its checksum or its header does not add up',
};
