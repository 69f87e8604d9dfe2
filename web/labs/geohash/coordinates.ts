// Points as people type them: 39.9, 116.4 or 39.9°N 116.4°E or 北纬39度54分 东经116度24分.
import type { LatLon } from 'hashlab';
import { createError, describe } from '#lab/base';
import { toAscii } from '#ui/parse/numbers.ts';
import { labMessages } from './errors.ts';

// A mark names an angle's axis: n, s, e and w with a direction, y and x without.
const SPELLINGS: [RegExp, string][] = [
  [/^(?:geo:|[([{<【])|[)\]}>】]$/g, ''],
  [/"?(?:latitude|lat|纬度)"? ?[:=]?/g, 'y'],
  [/"?(?:longitude|long?|lng|经度)"? ?[:=]?/g, 'x'],
  [/north|北纬?/g, 'n'],
  [/south|南纬?/g, 's'],
  [/east|东经?/g, 'e'],
  [/west|西经?/g, 'w'],
  [/[º˚度]/g, '°'],
  [/[′’‘分]/g, "'"],
  [/''|[″”“秒]/g, '"'],
  [/[;、/]/g, ','],
];
const TOKEN = /([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e-\d+)?)(?: ?([°'"])|(?![\d.]))|([nsewxy])|[^ ]/g;
const UNITS = ['°', "'", '"'];
const MAX_LENGTH = 200;

interface Token {
  text: string;
  number?: string;
  unit?: string;
  mark?: string;
}

function tokenize(text: string): Token[] {
  const plain = SPELLINGS.reduce(
    (result, [spelling, standard]) => result.replace(spelling, standard),
    toAscii(text).toLowerCase().replace(/\s+/g, ' '),
  );
  return Array.from(plain.matchAll(TOKEN), ([text, number, unit, mark]) => ({ text, number, unit, mark }));
}

/** Degrees, then perhaps minutes and seconds, with a mark before or after. */
function readAngle(tokens: Token[]): { degrees: number; mark?: string } | undefined {
  const marked = [tokens[0], tokens.at(-1)].find((token) => token?.mark);
  const parts = tokens.filter((token) => token !== marked);
  const mark = marked?.mark;
  const fits = ({ number, unit }: Token, place: number) =>
    number !== undefined &&
    // Bare numbers in a row are minutes only beside a mark: 39,9 16 may have a decimal comma.
    (unit === undefined ? place === 0 || mark !== undefined : unit === UNITS[place]) &&
    (place === parts.length - 1 || Number.isInteger(Number(number))) &&
    (place === 0 || (/^[\d.]/.test(number) && Number(number) < 60));
  if (parts.length < 1 || parts.length > UNITS.length || !parts.every(fits)) return undefined;
  const minus = parts[0].text.startsWith('-');
  if (minus && /[nsew]/.test(mark ?? '')) return undefined;
  const size = parts.reduce((sum, { number }, place) => sum + Math.abs(Number(number)) / 60 ** place, 0);
  return { degrees: minus || mark === 's' || mark === 'w' ? -size : size, mark };
}

/** Every way to read the tokens as two angles. */
function readings(tokens: Token[]) {
  return tokens.flatMap((token, at) => {
    const first = readAngle(tokens.slice(0, at));
    const second = readAngle(tokens.slice(token.text === ',' ? at + 1 : at));
    if (!first || !second) return [];
    const axes = [first, second].map(({ mark }) => mark && (/[nsy]/.test(mark) ? 'lat' : 'lon')).join();
    if (axes === 'lon,lat') return [{ lat: second.degrees, lon: first.degrees, marked: true }];
    if (axes !== 'lat,lon' && axes !== ',') return [];
    return [{ lat: first.degrees, lon: second.degrees, marked: axes !== ',' }];
  });
}

/** Latitude comes first, unless letters say otherwise. */
export function parsePoint(text: string, field: string): LatLon {
  const found = text.trim().length > MAX_LENGTH ? [] : readings(tokenize(text));
  if (found.length !== 1) throw createError(labMessages, 'NOT_A_POINT', field, describe(text));
  const [{ lat, lon, marked }] = found;
  if (Math.abs(lat) > 90) {
    const swapped = !marked && Math.abs(lat) <= 180 && Math.abs(lon) <= 90;
    throw swapped
      ? createError(labMessages, 'SWAPPED_POINT', field, lat, lon)
      : createError(labMessages, 'BAD_LATITUDE', field, lat);
  }
  if (Math.abs(lon) > 180) throw createError(labMessages, 'BAD_LONGITUDE', field, lon);
  return { lat, lon };
}

export const roundTo = (degrees: number, decimals: number): number => Number(degrees.toFixed(decimals));

export const formatPoint = ({ lat, lon }: LatLon, decimals: number): string =>
  `${roundTo(lat, decimals)}, ${roundTo(lon, decimals)}`;

/** Enough decimals to tell apart a hundred places across a cell. */
export const decimalsFor = (precision: number): number => Math.ceil(0.75 * precision);

/** The same meridian, within half a turn of `near`. */
export const wrapLongitude = (lon: number, near = 0): number => lon + 360 * Math.round((near - lon) / 360);
