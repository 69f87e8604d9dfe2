import { simhash } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

const python = { scheme: 'python' };

test('every case recorded from the Python package', () => {
  const cases = referenceCases('simhash');
  expect(cases).toHaveLength(134);
  for (const { text, features, fingerprint_hex: hex } of cases) {
    const expected = BigInt(`0x${hex}`);
    expect(simhash.ofFeatures(features ?? simhash.features(text, python), python)).toBe(expected);
    if (!features) expect(simhash(text, python), text).toBe(expected);
  }
});

// What Python 3.11 gives for ''.join(re.findall(r'\w', text.lower())).
test.each([
  ['ΑΣ', 'ας'],
  ['Σ', 'σ'],
  ['ΑΣΑ', 'ασα'],
  ['ΑΣ Α', 'αςα'],
  ['ΑΣ.Α', 'ασα'],
  ['Α.Σ', 'ας'],
  ['1Σ', '1σ'],
  ['ʰΣ', 'ʰσ'],
  ['İẞ', 'iß'],
  ['e\u0301_½', 'e_½'],
  ['𐐀Ａ\ud800', '𐐨ａ'],
  // A letter since Unicode 15.
  ['a\u{31350}', 'a'],
])('%j is the one feature %j', (text, feature) => {
  expect(simhash.features(text, python)).toEqual([[feature, 1]]);
});

test('windows of every length in bytes get the hash that they have as features', () => {
  const text = 'abcdéñüß中文汉字𠀀𠀁𠀂𠀃𐐨aé中'.repeat(40);
  for (const length of [1, 2, 3, 4, 5, 18, 19, 20, 258, 259, 800]) {
    for (let start = 0; start < 20; start++) {
      const part = [...text].slice(start, start + length).join('');
      expect(simhash(part, python)).toBe(simhash.ofFeatures(simhash.features(part, python), python));
    }
  }
});
