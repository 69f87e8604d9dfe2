import { fromHex } from '@exodus/bytes/hex.js';
import { type DictFrame, recordDict } from '#lab/maps';
import { FieldError } from '#ui/errors.ts';
import { parseInteger, toAscii } from '#ui/parse/numbers.ts';
import { parseCommands } from './commands.ts';
import type { Words } from './words.ts';

export const defaults = {
  commands: 'add k1..k21',
  seed: '6f4922f45568161a8cdf4ad2299f6d23',
  count: '100,000',
};
export type State = typeof defaults;
export type Model = ReturnType<typeof computeModel>;

export function computeModel(state: State, words: Words) {
  const operations = parseCommands(state.commands, words);
  const hex = toAscii(state.seed).replace(/^0x|\s/gi, '');
  if (!/^[\da-f]{32}$/i.test(hex)) throw new FieldError('seed', words.badSeed);
  const seed = fromHex(hex);
  return {
    operations,
    seed,
    count: parseInteger(state.count, 'count', 100, 1_000_000),
    atOnce: recordDict(seed, 'atOnce', operations),
    incremental: recordDict(seed, 'incremental', operations),
  };
}

/** Both tables' entry ids after these frames. */
export function replay(frames: readonly DictFrame[]): number[][][] {
  let tables: number[][][] = [[], []];
  for (const fact of frames.flatMap(({ facts }) => facts)) {
    if (fact.type === 'allocated') tables[fact.table] = Array.from({ length: fact.size }, () => []);
    else if (fact.type === 'swapped') tables = [tables[1], []];
    else if (fact.type === 'added') tables[fact.table][fact.slot].unshift(fact.id);
    else if (fact.type === 'moved') tables[1][fact.to].unshift(...tables[0][fact.from].splice(0, 1));
    else if (fact.type === 'removed') {
      tables[fact.table][fact.slot] = tables[fact.table][fact.slot].filter((id) => id !== fact.id);
    }
  }
  return tables;
}

type Fact = DictFrame['facts'][number];

export const factsOf = <Type extends Fact['type']>(frame: DictFrame | undefined, type: Type) =>
  (frame?.facts ?? []).filter((fact): fact is Extract<Fact, { type: Type }> => fact.type === type);
