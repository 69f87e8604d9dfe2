export const tableMessages = {
  FORMULA_SYNTAX: (position: number) =>
    `the formula cannot be read at character ${position}: use numbers, k, m, + - * / ^, mod and brackets, as in 3k mod 7`,
  FORMULA_INCOMPLETE: () => 'the formula ends too soon: expected one such as 3k mod 7',
  FORMULA_NOT_WHOLE: (k: number) => `the formula gives a fraction for k = ${k}: round it with floor(…)`,
  FORMULA_OVERFLOW: (k: number) => `a value in the formula passes 2^127 for k = ${k}`,
  DIVISION_BY_ZERO: (k: number) => `the formula divides by zero for k = ${k}`,
  HOME_OUTSIDE_TABLE: (k: number, last: number) =>
    `the hash of k = ${k} lies outside the table, whose slots are 0 to ${last}: use a smaller modulus or a larger table`,
  HASH_IGNORES_SIZE: () => 'a table that grows needs a hash that ends in a modulus or uses the size m',
  TABLE_FULL: (size: number) => `the table is full: all ${size} slots hold a key`,
  PROBE_CYCLE: (free: number) =>
    `the probe sequence cycles without reaching a free slot, though ${free} ${free === 1 ? 'is' : 'are'} free`,
  REHASH_CYCLE: (size: number) =>
    `a probe sequence cycles in the larger table of ${size} slots: grow at a lower load factor`,
  NO_FIRST_LETTER: () => 'the first-letter hash needs keys that start with A to Z',
};
