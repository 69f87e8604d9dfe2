export const simhashMessages = {
  NO_FEATURES: () => 'there is nothing to fingerprint; expected at least one letter or digit',
  NO_WEIGHT: () => 'expected at least one feature with a weight above 0',
  LONE_SURROGATE: () => 'this string holds half of a surrogate pair, so it cannot be stored as UTF-8',
  NOT_AN_INDEX: () => 'these bytes are not a saved index; expected what SimHashIndex’s toBytes() gives',
  UNKNOWN_INDEX_VERSION: (known: number, got: number) =>
    `this release reads saved indexes of version ${known}, got version ${got}`,
  DAMAGED_INDEX: () => 'this saved index is cut short or altered',
};
