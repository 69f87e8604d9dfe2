import { simhash } from 'hashlab';
import { expect, test } from 'vitest';
import { compare, hasBit, netVotes } from '../../../web/labs/simhash/compare.ts';
import { BRIDGE, LIBRARY, RAILWAY } from '../../../web/labs/simhash/samples.ts';
import { parseWeights, withWeight } from '../../../web/labs/simhash/weights.ts';
import { words } from '../../../web/labs/simhash/words.ts';

test.each([
  ['v1', [LIBRARY.text, BRIDGE.text]],
  ['v1', [RAILWAY.text, `${LIBRARY.text} ${BRIDGE.text}`]],
  ['python', [LIBRARY.text, 'a']],
])('the steps add up to the package’s fingerprints: case %#', (scheme, texts) => {
  const { votes, ballots } = compare({ texts, scheme, edits: new Map() });
  for (const [side, text] of texts.entries()) {
    const sums = Array.from({ length: 64 }, (_, bit) =>
      ballots.reduce((sum, { adds }) => sum + adds[side][bit], 0),
    );
    expect(sums).toEqual(netVotes(votes[side]));
    expect(sums.map((sum) => sum > 0)).toEqual(sums.map((_, bit) => hasBit(simhash(text, { scheme }), bit)));
  }
});

test('an added word is blamed for every flip, and flips nothing once it weighs 0', () => {
  const input = { texts: ['one two three four', 'one two three four five'], scheme: 'v1', edits: new Map() };
  const flips = simhash(input.texts[0]) ^ simhash(input.texts[1]);
  expect(
    compare(input)
      .rows.filter(({ pushed }) => pushed)
      .map(({ feature, pushed }) => [feature, pushed]),
  ).toEqual([['five', flips]]);
  const edits = new Map([
    ['five', 0],
    ['six', 2],
  ]);
  expect(compare({ ...input, edits })).toMatchObject({ distance: 0, unusedEdits: ['six'] });
});

test('weights are read as people type them', () => {
  const read = (text) => parseWeights(text, 'v1', words.en);
  const edits = read('{The = 0，ｆｏｘ：２.５\r\n铁路=5 }');
  expect([...edits]).toEqual([
    ['the', 0],
    ['fox', 2.5],
    ['铁路', 5],
  ]);
  expect(withWeight(edits, 'fox', '')).toBe('the=0, 铁路=5');
  for (const bad of ['fox', '=3', 'a=1=2']) expect(() => read(bad)).toThrow('such as library=5');
  expect(() => read('高速铁路=2')).toThrow('such as 高速');
  expect(() => read('fox=-1')).toRefuse('OUT_OF_RANGE', 'weights');
});
