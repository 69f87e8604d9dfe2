import fc from 'fast-check';
import { RedisDict } from 'hashlab';
import { expect, test } from 'vitest';
import { FieldError } from '#ui/errors.ts';
import { parseCommands } from '../../../web/labs/rehash/commands.ts';
import { computeModel, defaults, replay } from '../../../web/labs/rehash/model.ts';
import { words } from '../../../web/labs/rehash/words.ts';

const read = (text) => parseCommands(text, words.en).map(({ verb, key }) => `${verb} ${key}`.trim());

test.each([
  ['a b', ['add a', 'add b']],
  [
    '\ufeffADD a，b\r\n\r\nFind a；del b resize c ',
    ['add a', 'add b', 'find a', 'remove b', 'resize', 'remove c'],
  ],
  ['k9..k11', ['add k9', 'add k10', 'add k11']],
  ['ｆｉｎｄ user:０９．．１０', ['find user:09', 'find user:10']],
  ['11..12 v2k1..v2k2', ['add 11', 'add 12', 'add v2k1', 'add v2k2']],
  ['constructor __proto__', ['add constructor', 'add __proto__']],
])('%j', (text, expected) => expect(read(text)).toEqual(expected));

test.each([
  ['k5..k1', /rising range/],
  ['a1..b3', /rising range/],
  ['k1..k999999999', /up to 300 operations/],
  ['x'.repeat(101), /100 characters/],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('any text gives operations, or a message for its field', () => {
  const piece = fc.constantFrom('add', 'resize', '..', '.', 'k', '1', '30', ' ', '\n', '，', '😀', '(', ')');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      try {
        return read(text).length <= 300;
      } catch (error) {
        return error instanceof FieldError && error.field === 'commands';
      }
    }),
  );
});

test('the picture’s replay gives the dict’s own tables', () => {
  const operation = fc.tuple(
    fc.constantFrom('add', 'add', 'find', 'delete', 'resize'),
    fc.nat(40).map(String),
  );
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 200, size: 'max' }), (operations) => {
      const commands = operations
        .map(([verb, key]) => (verb === 'resize' ? verb : `${verb} ${key}`))
        .join('\n');
      const model = computeModel({ ...defaults, commands }, words.en);
      const dict = new RedisDict({ seed: model.seed });
      for (const [verb, key] of operations) dict[verb](key);
      const keysIn = (table) => table.map((ids) => ids.map((id) => operations[id][1]));
      expect(replay(model.incremental).map(keysIn)).toEqual(dict.tables());
      expect(replay(model.atOnce).flatMap(keysIn).flat().sort()).toEqual(dict.tables().flat(2).sort());
    }),
    { numRuns: 30 },
  );
});
