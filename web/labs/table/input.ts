// Keys and operations as an exercise prints them.
import type { TableKey } from 'hashlab';
import { parseList } from '#ui/parse/lists.ts';
import { parseInteger, toAscii } from '#ui/parse/numbers.ts';

export type Verb = 'insert' | 'find' | 'delete';

export interface Operation {
  verb: Verb;
  key: TableKey;
}

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const QUOTED = /^["'“‘](.*)["'”’]$/;
const CONNECTIVE = /^(and|then|和|及|再|然后)$/i;
const VERBS: [Verb, RegExp][] = [
  ['insert', /^(?:(?:insert|add|put)\b|(?:再|然后)?插入)[:：]?/i],
  ['find', /^(?:(?:find|search|get)\b|(?:再|然后)?查[找询])[:：]?/i],
  ['delete', /^(?:(?:delete|remove)\b|(?:再|然后)?删除)[:：]?/i],
];

/** A number is an integer key, even with leading zeros. In quotes, or as anything else, it is a string. */
function readKey(item: string, field: string): TableKey {
  const plain = toAscii(item);
  if (!NUMBER.test(plain)) return QUOTED.exec(item)?.[1] ?? item;
  return parseInteger(plain, field, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) || 0;
}

/** Drops what a sentence adds to a list: `keys =` before it, 和 between numbers, and a closing full stop. */
const itemsOf = (text: string) =>
  parseList(
    text
      .replace(/^\s*(?:keys?|关键字(?:序列|集合)?)\s*[=＝:：]/i, '')
      .replace(/(?<=\d)[和及](?=-?\d+(?:[\s,，、.。)）]|$))/g, ' ')
      .replace(/(?<=[\d０-９)）}\]>])[.。]\s*$/, ''),
  );

export function parseKeys(text: string, field: string): TableKey[] {
  const items = itemsOf(text);
  const others = items.filter((item) => !CONNECTIVE.test(item));
  // Among numbers, "and" is no key.
  const numeric = others.length > 0 && others.every((item) => NUMBER.test(toAscii(item)));
  return (numeric ? others : items).map((item) => readKey(item, field));
}

/** `find 2, 9, delete(23), 插入 5`: a verb holds for the keys after it. Undefined if a key comes before any verb. */
export function parseOperations(text: string, field: string): Operation[] | undefined {
  const operations: Operation[] = [];
  let verb: Verb | undefined;
  for (const item of itemsOf(text).filter((item) => !CONNECTIVE.test(item))) {
    const named = VERBS.find(([, pattern]) => pattern.test(item));
    verb = named?.[0] ?? verb;
    if (!verb) return undefined;
    for (const key of parseList(named ? item.replace(named[1], '') : item)) {
      operations.push({ verb, key: readKey(key, field) });
    }
  }
  return operations;
}

/** The text that `parseOperations` reads as this operation. */
export const operationText = ({ verb, key }: Operation): string =>
  `${verb} ${typeof key === 'string' ? `"${key}"` : key}`;
