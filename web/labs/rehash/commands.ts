// Reads operations such as `add k1..k20 find k3 delete a b resize`. A verb holds for the keys that follow it.
import type { DictOperation } from '#lab/maps';
import { FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { toAscii } from '#ui/parse/numbers.ts';
import type { Words } from './words.ts';

const MAX_OPERATIONS = 300;
const MAX_KEY_LENGTH = 100;
const VERBS = new Map<string, DictOperation['verb']>([
  ['add', 'add'],
  ['find', 'find'],
  ['delete', 'remove'],
  ['del', 'remove'],
  ['resize', 'resize'],
]);
// The second prefix may be left out: k1..20.
const RANGE = /^(.*?)(\d{1,9})\.{2,3}(?:\1)??(\d{1,9})$/;

export function parseCommands(text: string, words: Pick<Words, 'tooMany' | 'badRange'>): DictOperation[] {
  const operations: DictOperation[] = [];
  const push = (verb: DictOperation['verb'], key: string) => {
    if (operations.length === MAX_OPERATIONS || key.length > MAX_KEY_LENGTH) {
      throw new FieldError('commands', words.tooMany(MAX_OPERATIONS, MAX_KEY_LENGTH));
    }
    operations.push({ verb, key });
  };
  let verb: DictOperation['verb'] = 'add';
  for (const word of parseList(text)) {
    const plain = toAscii(word);
    const named = VERBS.get(plain.toLowerCase());
    if (named === 'resize') push(named, '');
    else if (named) verb = named;
    else if (!plain.includes('..') || word.length > MAX_KEY_LENGTH) push(verb, word);
    else {
      const [, prefix, first, last] = RANGE.exec(plain) ?? [];
      if (!(Number(first) <= Number(last))) throw new FieldError('commands', words.badRange(word));
      for (let number = Number(first); number <= Number(last); number++) {
        push(verb, prefix + String(number).padStart(first.length, '0'));
      }
    }
  }
  return operations;
}
