// Seeded inputs, and the peers that only Node can load.
export const inNode = typeof process === 'object' && Boolean(process.versions?.node);

/** A built-in or CommonJS package in Node; undefined in a browser. */
export const nodeOnly = (name) =>
  inNode ? process.getBuiltinModule('node:module').createRequire(`${process.cwd()}/`)(name) : undefined;

/** Numbers in [0, 1), from a 32-bit xorshift. */
export function seededRandom(seed = 1) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const ALPHABETS = {
  ascii: [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'],
  chinese: [...'哈希函数把任意长度的输入变成固定摘要😀🔑🚀'],
};

/** `length` is a number of characters, or a function from a random number to one. */
export function randomTexts(count, length, alphabet = ALPHABETS.ascii) {
  const random = seededRandom(count);
  const letter = () => alphabet[Math.floor(random() * alphabet.length)];
  return Array.from({ length: count }, () =>
    Array.from({ length: typeof length === 'function' ? Math.floor(length(random())) : length }, letter).join(
      '',
    ),
  );
}

export function randomUrls(count, seed = 1) {
  const random = seededRandom(seed);
  const word = () => Math.floor(random() * 2 ** 32).toString(36);
  return Array.from({ length: count }, (_, i) => ['https://example.com', word(), word(), i].join('/'));
}

export function randomBytes(length, seed = 1) {
  const random = seededRandom(seed);
  const words = new Uint32Array(Math.ceil(length / 4)).map(() => random() * 2 ** 32);
  return new Uint8Array(words.buffer, 0, length);
}
