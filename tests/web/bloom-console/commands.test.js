import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandsIn } from '../../../web/labs/bloom-console/model.ts';
import { COMMANDS, Session } from '../../../web/labs/bloom-console/session.ts';
import { splitLine } from '../../../web/labs/bloom-console/split-line.ts';
import { referenceCases } from '../../support/reference.js';

const split = (line) => splitLine(line)?.map((bytes) => Buffer.from(bytes).toString());
const escaped = (bytes) => `"${Buffer.from(bytes).toString('hex').replace(/../g, '\\x$&')}"`;

function replies(...lines) {
  const session = new Session();
  const texts = lines.map((line) => session.run(line).reply);
  session.dispose();
  return texts;
}

describe('quoting', () => {
  test.each([
    ['  a \t b  ', ['a', 'b']],
    ['"a b" \'c d\' ""', ['a b', 'c d', '']],
    [String.raw`"\n\t\"\\\q\x41\x4"`, ['\n\t"\\qAx4']],
    [String.raw`'it\'s \n' a\n`, [String.raw`it's \n`, String.raw`a\n`]],
    [String.raw`key"a b" "\xe5\xbc\xa0三"`, ['keya b', '张三']],
    ...['"open', "it's", '"a"b', String.raw`'a\'`, String.raw`"a\"`].map((line) => [line, undefined]),
  ])('%s', (line, expected) => expect(split(line)).toEqual(expected));

  test('any bytes survive double quotes', () => {
    fc.assert(
      fc.property(fc.array(fc.uint8Array()), fc.constantFrom(' ', '\t', '   '), (parts, space) => {
        expect(splitLine(parts.map(escaped).join(space))).toEqual(parts);
      }),
    );
  });

  test('any text survives either kind of quotes', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
        expect(split(`"${text.replace(/["\\]/g, '\\$&')}"`)).toEqual([text]);
        if (!text.endsWith('\\')) expect(split(`'${text.replaceAll("'", "\\'")}'`)).toEqual([text]);
      }),
    );
  });

  test('a pasted tutorial loses its prompts, blank lines and CRLF', () => {
    const pasted = '\ufeff127.0.0.1:6379> BF.ADD a b>c \r\n\r\nredis> BF.CARD a\r\n> DEL a\r\n';
    expect(commandsIn(pasted)).toEqual(['BF.ADD a b>c', 'BF.CARD a', 'DEL a']);
  });
});

describe('replies', () => {
  const printed = (reply) => (typeof reply === 'number' ? `(integer) ${reply}` : `(error) ${reply}`);

  test.each(referenceCases('redisbloom'))('match RedisBloom for $reserve_args', (recorded) => {
    const setUp = recorded.reserve_args ? [`BF.RESERVE k ${recorded.reserve_args.join(' ')}`] : [];
    const adds = recorded.items.map((item) => `BF.ADD k ${escaped(item)}`);
    const tests = recorded.probes.map((item) => `bf.exists k ${escaped(item)}`);
    expect(replies(...setUp, ...adds, ...tests, 'BF.CARD k', 'BF.INFO k size')).toEqual([
      ...setUp.map(() => 'OK'),
      ...[...recorded.add_replies, ...recorded.exists_replies, recorded.info['Number of items inserted']].map(
        printed,
      ),
      `1) (integer) ${recorded.info.Size}`,
    ]);
  });

  test.each(referenceCases('redisbloom_sizing').filter(({ error }) => error))(
    'refuse $reserve_args',
    (recorded) => {
      expect(replies(`BF.RESERVE k ${recorded.reserve_args.join(' ')}`)).toEqual([
        `(error) ${recorded.error}`,
      ]);
    },
  );

  test('arrays are numbered and aligned, and a batch ends at its first error', () => {
    const [, added, found, info] = replies(
      'BF.RESERVE k 0.01 2 nonscaling',
      'BF.MADD k a b c d',
      'BF.MEXISTS k a c',
      'BF.INFO k',
    );
    expect(added).toBe('1) (integer) 1\n2) (integer) 1\n3) (error) ERR non scaling filter is full');
    expect(found).toBe('1) (integer) 1\n2) (integer) 0');
    expect(info).toMatch(/^ 1\) Capacity\n 2\) \(integer\) 2\n.*\n 9\) Expansion rate\n10\) \(nil\)$/s);
  });

  test('missing keys and mistakes', () => {
    expect(
      replies(
        'BF.EXISTS k a',
        'BF.CARD k',
        'BF.INFO k',
        'BF.ADD k',
        'BF.ADD k "a',
        'BF.ADD k a',
        'BF.RESERVE k 0.1 5',
        'DEL k k',
        'constructor x',
      ),
    ).toEqual([
      '(integer) 0',
      '(integer) 0',
      '(error) ERR not found',
      "(error) ERR wrong number of arguments for 'bf.add' command",
      'Invalid argument(s)',
      '(integer) 1',
      '(error) ERR item exists',
      '(integer) 1',
      "(error) ERR unknown command 'constructor', with args beginning with: 'x' ",
    ]);
    expect(replies('BF.RESERVE k 0.01 1000000000')[0]).toContain('this console stops at');
  });

  test('any session gets a reply to each line, and never loses an item', () => {
    const word = fc.oneof(
      fc.constantFrom(
        'a',
        'b',
        '__proto__',
        '0',
        '1',
        '3',
        '-1',
        '0.5',
        '1e-300',
        '1e999',
        '32768',
        '99999999999999999999',
        'EXPANSION',
        'NONSCALING',
        'ITEMS',
      ),
      fc.string(),
    );
    const command = fc
      .tuple(fc.constantFrom(...COMMANDS, 'GET'), fc.array(word, { maxLength: 7 }))
      .map((parts) => parts.flat().join(' '));
    const reserve = fc
      .tuple(word, fc.constantFrom(0.9, 1e-19, 1e-300), word, word)
      .map(([key, rate, size, growth]) => `BF.RESERVE ${key} ${rate} ${size} EXPANSION ${growth}`);
    fc.assert(
      fc.property(fc.array(fc.oneof(command, reserve), { maxLength: 30, size: 'max' }), (lines) => {
        const answers = replies('BF.ADD kept item', ...lines, 'BF.EXISTS kept item');
        for (const answer of answers)
          expect(answer).toMatch(/^(OK$|\(integer\) \d+$|\(error\) | *1\) |Invalid argument)/);
        expect(answers.at(-1)).toBe('(integer) 1');
      }),
    );
  });
});
