// embind turns -1, 1.7 and NaN into unsigned numbers without a word, so types and ranges are checked here.
import { baseError, type HashlabError } from './errors.ts';

export const MAX_UINT32 = 0xffffffff;

/** The built-in class of a value, which unlike `instanceof` also holds for another realm's values. */
export const classOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** A short description of a value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? classOf(value) : String(value);
}

export function wrongType(argument: string, expected: string, value: unknown): HashlabError {
  return baseError('INVALID_TYPE', argument, expected, describe(value));
}

export function checkNumber(value: unknown, argument: string, min: number, max: number): number {
  if (typeof value !== 'number') throw wrongType(argument, 'a number', value);
  if (!(value >= min && value <= max)) throw baseError('OUT_OF_RANGE', argument, min, max, value);
  return value;
}

export function checkInteger(value: unknown, argument: string, min: number, max: number): number {
  const number = checkNumber(value, argument, min, max);
  if (!Number.isInteger(number)) throw baseError('NOT_AN_INTEGER', argument, number);
  return number;
}

export function checkUint64(value: unknown, argument: string): bigint {
  if (typeof value !== 'bigint') throw wrongType(argument, 'a bigint', value);
  if (BigInt.asUintN(64, value) !== value) {
    throw baseError('OUT_OF_RANGE', argument, 0, '2^64 - 1', describe(value));
  }
  return value;
}

export function checkString(value: unknown, argument: string): string {
  if (typeof value !== 'string') throw wrongType(argument, 'a string', value);
  return value;
}

export function checkBoolean(value: unknown, argument: string): boolean {
  if (typeof value !== 'boolean') throw wrongType(argument, 'true or false', value);
  return value;
}

export function checkChoice<Choice>(value: unknown, argument: string, choices: readonly Choice[]): Choice {
  if (!choices.includes(value as Choice)) {
    throw baseError('INVALID_CHOICE', argument, choices.join(', '), describe(value));
  }
  return value as Choice;
}

// An endless generator must end in an error, not in the death of the process.
const MAX_ITERATED = 2 ** 24;

/** Takes an array or another iterable, but not a string, whose letters are never meant as the items. */
export function checkList<Item>(value: Iterable<Item>, argument: string): readonly Item[] {
  if (Array.isArray(value)) return value;
  if (
    typeof value !== 'object' ||
    typeof value?.[Symbol.iterator] !== 'function' ||
    classOf(value) === 'String'
  ) {
    throw wrongType(argument, 'an array', value);
  }
  return Array.from(value, (item, index) => {
    if (index === MAX_ITERATED) throw baseError('TOO_LARGE', argument, MAX_ITERATED, index + 1);
    return item;
  });
}

/** Refuses unknown names, since a misspelt option would give a plausible wrong answer. */
export function checkOptions<Options extends object>(
  value: Options | undefined,
  known: readonly (keyof Options & string)[],
  argument = 'options',
): Partial<Options> {
  if (value === undefined) return {};
  if (
    typeof value !== 'object' ||
    value === null ||
    (value.constructor !== Object && classOf(value) !== 'Object')
  ) {
    throw wrongType(argument, `an object with ${known.join(', ')}`, value);
  }
  for (const name in value) {
    if (!known.includes(name)) throw baseError('UNKNOWN_OPTION', name, known.join(', '));
  }
  return value;
}
