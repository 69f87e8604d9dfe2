// Numbers and choices as people type them. Each parser takes the field's name, for its error.
import { checkChoice, checkInteger, checkNumber, createError, describe as quote } from '#lab/base';
import { inputMessages } from './errors.ts';

/** Full-width digits and signs as ASCII, without surrounding space. A superscript stays one, so 10⁶ is never 106. */
export const toAscii = (text: string): string =>
  text
    .replace(/[！-～]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[−–—]/g, '-')
    .replaceAll('。', '.')
    .trim();

const EXPONENTS: Record<string, number> = {
  ...{ '': 0, k: 3, thousand: 3, m: 6, million: 6, b: 9, g: 9, billion: 9 },
  ...{ 千: 3, 万: 4, 十万: 5, 百万: 6, 千万: 7, 亿: 8 },
};
// A separator counts only between groups of three digits: 1,5 may mean 1.5, so it is refused.
const NUMBER =
  /^([+-]?(?:(?:[1-9]\d{0,2}(?:[,_\s]\d{3})+|\d+)(?:\.\d*)?|\.\d+))(?:e([+-]?\d+))?\s*([a-z\u4e00-\u9fff]*)$/;

/** Shifts the decimal exponent as text, since 1.1 * 1e6 is not a whole number. NaN where the text is no number. */
function readNumber(text: string, shift = 0): number {
  const [, digits, exponent = 0, suffix] = NUMBER.exec(text.toLowerCase()) ?? [];
  if (digits === undefined || !Object.hasOwn(EXPONENTS, suffix)) return Number.NaN;
  return Number(`${digits.replace(/[,_\s]/g, '')}e${Number(exponent) + EXPONENTS[suffix] + shift}`);
}

/** Takes 0.75, 1e8, 100,000,000, 100M and 5万. */
export function parseNumber(text: string, field: string, min: number, max: number): number {
  const number = readNumber(toAscii(text));
  if (Number.isNaN(number)) throw createError(inputMessages, 'NOT_A_NUMBER', field, quote(text));
  return checkNumber(number, field, min, max);
}

export function parseInteger(text: string, field: string, min: number, max: number): number {
  return checkInteger(parseNumber(text, field, min, max), field, min, max);
}

/** Takes 1% and 0.01: above 0 and below 1. */
export function parseRate(text: string, field: string): number {
  const clean = toAscii(text);
  const rate = clean.endsWith('%') ? readNumber(clean.slice(0, -1), -2) : readNumber(clean);
  if (!(rate > 0 && rate < 1)) throw createError(inputMessages, 'NOT_A_RATE', field, quote(text));
  return rate;
}

const bare = (name: string) =>
  toAscii(name)
    .toLowerCase()
    .replace(/[-_\s]/g, '');

/** Ignores case, hyphens and underscores, so that an attribute may say SHA-256 for sha256. */
export const sameChoice = (a: string, b: string): boolean => bare(a) === bare(b);

export function parseChoice<Choice extends string>(
  text: string,
  field: string,
  choices: readonly Choice[],
): Choice {
  return choices.find((choice) => sameChoice(choice, text)) ?? checkChoice(text, field, choices);
}

/** Reads what `fields.toggle` writes. A bare attribute, which is empty, counts as on. */
export const parseToggle = (text: string, field: string): boolean =>
  text === '' || ['on', 'true'].includes(parseChoice(text, field, ['on', 'off', 'true', 'false']));
