import fc from 'fast-check';
import { hammingDistance, simhash } from 'hashlab';
import { describe, expect, test } from 'vitest';
import { modelFeatures, modelFingerprint } from './model.js';

const PIECES = [
  ...[
    'the',
    'The',
    'of',
    'Straße',
    'ΟΔΟΣ',
    'İ',
    'café',
    'cafe\u0301',
    'Привет',
    'हिन्दी',
    'ﬁ',
    '𝐀',
    '½',
    '42',
  ],
  ...['internationalization', 'Ｒｅｄｉｓ', '中', '国', '⼈', '𠀀', 'が', 'ｶﾞ', 'ー', '한', '글', 'น้ำ'],
  ...[' ', ' ', '\r\n', '，', '-', '_', '@', '[', '`', '{', '/', ':', '’', '\u00ad', '\0', '😀', '\ud800'],
];
const mixedText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 600, size: 'max' })
  .map((parts) => `${parts.join('')} z`);
// Words of letters, two to a stem, and some with a digit.
const wordAt = (rank) =>
  `${[...(rank >> 1).toString(26).padStart(3, '0')].map((digit) => (Number.parseInt(digit, 26) + 10).toString(36)).join('')}${['', 'ing', 'ed', '7', 'iousnesslessnesses'][rank % 5]}`;
const zipfText = (length) =>
  Array.from({ length }, (_, i) => wordAt(i % 3 ? i : Math.floor(length / (i + 1)))).join(' ');

describe('the default scheme', () => {
  test('follows its description, in any mix of scripts', () => {
    const check = (text) => {
      const features = modelFeatures(text);
      expect(simhash.features(text)).toEqual(features);
      expect(simhash(text)).toBe(modelFingerprint(features));
      expect(simhash.ofFeatures(features)).toBe(simhash(text));
    };
    fc.assert(fc.property(mixedText, check));
    // Along the ramps of the discount and of the stems' share, and with a table that must grow.
    for (const length of [50, 60, 70, 80, 100, 140, 400, 512, 513, 800, 1008, 1009, 1023, 1024, 15_000])
      check(zipfText(length));
  });

  // Worked out with the model, which shares only XXH64 with the product.
  test.each([
    ['a', 0xd24ec4f1a98c6e5bn],
    ['The quick brown fox jumps over the lazy dog.', 0x593b03225397e4aen],
    ['你妈妈喊你回家吃饭哦', 0x108307f745a0be8cn],
    ['Straße ΟΔΟΣ Привет हिन्दी ｶﾞｲﾄﾞ 한글 น้ำ 𠀀𠀁', 0x9b4b8414c8fa3891n],
    [zipfText(100), 0xcf516a6a6123578an],
    [zipfText(300), 0xe539f704e33143bdn],
    [zipfText(800), 0xc3716368e333478cn],
    [zipfText(2000), 0x83ef72ea01a24fd8n],
  ])('is frozen: case %#', (text, fingerprint) => {
    expect(modelFingerprint(modelFeatures(text))).toBe(fingerprint);
    expect(simhash(text)).toBe(fingerprint);
    expect(simhash(text, { scheme: 'v1' })).toBe(fingerprint);
  });

  test('takes words, and pairs in scripts without spaces', () => {
    const names = (text) => simhash.features(text).map(([feature]) => feature);
    expect(simhash.features('To be, or not to be')).toEqual([
      ['to', 2],
      ['be', 2],
      ['or', 1],
      ['not', 1],
    ]);
    expect(names('使用Redis缓存，很快')).toEqual(['使用', 'redis', '缓存', '存很', '很快']);
    expect(names('a 中 b')).toEqual(['a', '中', 'b']);
  });

  test.each([
    ['case', 'The Straße, ΟΔΟΣ', 'THE STRASSE, οδος'],
    ['width', 'Ｈｅｌｌｏ　１２３ ｶﾞｲﾄﾞ', 'hello 123 ガイド'],
    ['punctuation', 'Don’t stop -- “now”!', 'dont stop now'],
    ['Chinese punctuation and spacing', '今天，天气 很好。用 Redis 吧', '今天天气很好用Redis吧'],
    ['spacing, a BOM and line endings', '\ufeff one\r\n\ttwo\u00a0three ', 'one two three'],
    ['composition', 'café が 한글', 'café が 한글'.normalize('NFD')],
    ['invisible characters', 'hy\u00adph\u200ben', 'hyphen'],
    ['what a PDF gives', 'ﬁle ⼈⼝', 'file 人口'],
  ])('ignores %s', (_, a, b) => expect(simhash(a)).toBe(simhash(b)));

  test('tells short texts apart', () => {
    const texts = [
      'a',
      'b',
      'internet',
      'interval',
      '中',
      '中国',
      '国中',
      '中国人',
      'cafe',
      'café',
      'か',
      'が',
    ];
    expect(new Set(simhash.many(texts)).size).toBe(texts.length);
  });

  test.each(['', ' \r\n', '!?。', '😀', '\u0301'])('refuses %j, which has no features', (text) => {
    expect(() => simhash(text)).toRefuse('NO_FEATURES', 'text');
    expect(() => simhash.features(text)).toRefuse('NO_FEATURES', 'text');
    expect(() => simhash.many([...Array(1500).fill('a'), text])).toRefuse('NO_FEATURES', 'texts[1500]');
  });
});

test.each(['v1', 'python'])('many gives what single calls give, in scheme %s', (scheme) => {
  const texts = [
    ...fc.sample(mixedText, 40),
    'a\ud83d',
    '\ude00b',
    ...Array.from({ length: 2100 }, (_, i) => `text ${i}`),
  ];
  expect(simhash.many(new Set(texts), { scheme })).toEqual(
    [...new Set(texts)].map((text) => simhash(text, { scheme })),
  );
  expect(simhash.many([], { scheme })).toEqual([]);
});

describe('ofFeatures', () => {
  test.each([
    [256, 255],
    [1e15, 1],
    [0.002, 0.001],
    [1, 0],
  ])('lets weight %d outvote %d', (more, less) => {
    expect(
      simhash.ofFeatures(
        new Map([
          ['a', more],
          ['b', less],
        ]),
      ),
    ).toBe(modelFingerprint([['a', 1]]));
  });

  test('hashes features as they are', () => {
    expect(simhash.ofFeatures([['New York!', 1]])).toBe(modelFingerprint([['New York!', 1]]));
  });

  test.each([
    [[], 'NO_WEIGHT', 'features'],
    [[['a', 0]], 'NO_WEIGHT', 'features'],
    [
      [
        ['a', 1],
        ['b', Number.NaN],
      ],
      'OUT_OF_RANGE',
      'features[1][1]',
    ],
    [[['a', -1]], 'OUT_OF_RANGE', 'features[0][1]'],
    [[['a', Number.POSITIVE_INFINITY]], 'OUT_OF_RANGE', 'features[0][1]'],
    [[['a', '1']], 'INVALID_TYPE', 'features[0][1]'],
    [[[1, 1]], 'INVALID_TYPE', 'features[0][0]'],
    [['ab'], 'INVALID_TYPE', 'features[0]'],
    [{ a: 1 }, 'INVALID_TYPE', 'features'],
    ['ab', 'INVALID_TYPE', 'features'],
  ])('refuses %j', (features, code, argument) => {
    expect(() => simhash.ofFeatures(features)).toRefuse(code, argument);
  });
});

test('wrong texts and options are refused', () => {
  for (const text of [undefined, null, 1, {}, ['a'], new Uint8Array(1)]) {
    expect(() => simhash(text)).toRefuse('INVALID_TYPE', 'text');
    expect(() => simhash.features(text)).toRefuse('INVALID_TYPE', 'text');
    expect(() => simhash.many(['a', text])).toRefuse('INVALID_TYPE', 'texts[1]');
  }
  expect(() => simhash('a'.repeat(100_000_001))).toRefuse('TOO_LARGE', 'text');
  expect(() => simhash.many('abc')).toRefuse('INVALID_TYPE', 'texts');
  expect(() => simhash('a', 'python')).toRefuse('INVALID_TYPE', 'options');
  expect(() => simhash('a', { scheme: 'java' })).toRefuse('INVALID_CHOICE', 'scheme');
  expect(() => simhash('a', { bits: 128 })).toRefuse('UNKNOWN_OPTION', 'bits');
});

test('hammingDistance counts the bits that differ', () => {
  const word = fc.bigInt(0n, 2n ** 64n - 1n);
  fc.assert(
    fc.property(
      word,
      word,
      (a, b) => hammingDistance(a, b) === (a ^ b).toString(2).replaceAll('0', '').length,
    ),
  );
  expect(hammingDistance(0n, 2n ** 64n - 1n)).toBe(64);
  expect(() => hammingDistance(1, 1n)).toRefuse('INVALID_TYPE', 'a');
  expect(() => hammingDistance(1n, -1n)).toRefuse('OUT_OF_RANGE', 'b');
  expect(() => hammingDistance(2n ** 64n, 1n)).toRefuse('OUT_OF_RANGE', 'a');
});
