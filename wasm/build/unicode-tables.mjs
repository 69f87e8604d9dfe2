// node wasm/build/unicode-tables.mjs <header>: the tables that core/simhash/unicode.hpp unpacks.
// Stored fingerprints depend on them, so they stay at Unicode 14, which is also Python 3.11's version.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const CODE_POINTS = 0x110000;
const MAX_GROWTH = 3;
const KINDS = ['separator', 'ignored', 'letter', 'unspaced', 'mark'];
const FLAGS = { folds: 8, lowers: 16, python_word: 32, cased: 64, case_ignorable: 128 };

const load = async (path) => (await import(`@unicode/unicode-14.0.0/${path}/code-points.mjs`)).default;
const loadSet = async (...paths) => new Set((await Promise.all(paths.map(load))).flat());
const loadMap = async (...paths) =>
  new Map(
    (await Promise.all(paths.map(load))).flatMap((map) => [...map].map(([from, to]) => [from, [to].flat()])),
  );

const alphanumeric = await loadSet('General_Category/Letter', 'General_Category/Number');
// The vowel and the final consonant of a Hangul syllable hang on its first letter, as marks do.
const marks = await loadSet('General_Category/Mark', 'Grapheme_Cluster_Break/V', 'Grapheme_Cluster_Break/T');
const radicals = await loadSet('Binary_Property/Radical');
const invisible = await loadSet('Binary_Property/Default_Ignorable_Code_Point');
const cased = await loadSet('Binary_Property/Cased');
const caseIgnorable = await loadSet('Binary_Property/Case_Ignorable');
const unspaced = await loadSet(
  ...['Han', 'Hiragana', 'Katakana', 'Hangul', 'Bopomofo', 'Yi'].map((name) => `Script_Extensions/${name}`),
  'Line_Break/Complex_Context',
);
const caseFolding = await loadMap('Case_Folding/C', 'Case_Folding/F');
const lowerCase = await loadMap('Simple_Case_Mapping/Lowercase', 'Special_Casing/Lowercase');
const apostrophes = new Set([..."'‘’ʼ＇"].map((character) => character.codePointAt(0)));

function kindOf(point) {
  if (invisible.has(point) || apostrophes.has(point)) return 'ignored';
  if (marks.has(point)) return 'mark';
  // Planes 2 and 3 are set aside for ideographs, so those that later versions add count already.
  if (point >= 0x20000 && point < 0x40000) return 'unspaced';
  if (!alphanumeric.has(point)) return 'separator';
  return unspaced.has(point) ? 'unspaced' : 'letter';
}

// Unicode never changes the decomposition of an assigned character, so any Node gives the same answer.
const decompose = (points) =>
  Array.from(String.fromCodePoint(...points).normalize('NFKD'), (character) => character.codePointAt(0));
const utf8Length = (points) => Buffer.byteLength(String.fromCodePoint(...points));
// These decompose by arithmetic, and need no table.
const isHangulSyllable = (point) => point >= 0xac00 && point <= 0xd7a3;

// Arabic ligatures and variant ideographs that are seldom met, but would be a third of the table.
const isRare = (point) => (point >= 0xfbea && point <= 0xfdff) || (point >= 0x2f800 && point <= 0x2fa1f);

function fold(point) {
  if (isHangulSyllable(point) || isRare(point) || kindOf(point) === 'ignored') return [point];
  const folded = decompose(decompose([point]).flatMap((part) => caseFolding.get(part) ?? part));
  return utf8Length(folded) <= MAX_GROWTH * utf8Length([point]) ? folded : [point];
}

const changesOf = (entries) =>
  new Map(entries.filter(([from, to]) => String(to) !== String(from)).sort(([a], [b]) => a - b));
const folds = changesOf([...alphanumeric, ...marks, ...radicals].map((point) => [point, fold(point)]));
const lowers = changesOf([...lowerCase]);

function classOf(point) {
  const has = {
    folds: folds.has(point),
    lowers: lowers.has(point),
    python_word: alphanumeric.has(point) || point === '_'.codePointAt(0),
    cased: cased.has(point),
    case_ignorable: caseIgnorable.has(point),
  };
  return Object.keys(FLAGS).reduce(
    (bits, flag) => bits + (has[flag] ? FLAGS[flag] : 0),
    KINDS.indexOf(kindOf(point)),
  );
}

const runs = [];
for (let point = 0; point < CODE_POINTS; point++) {
  const bits = classOf(point);
  if (runs.at(-1)?.bits === bits) runs.at(-1).length++;
  else runs.push({ bits, length: 1 });
}

/** Each code point as its difference from the last one in the same place, then a bit that says more follow. */
function replacements(changes) {
  const last = [];
  return [...changes.values()].flatMap((points) =>
    points.map((point, place) => {
      const difference = point - (last[place] ?? 0);
      last[place] = point;
      const zigzag = (difference << 1) ^ (difference >> 31);
      return 2 * zigzag + (place + 1 < points.length ? 1 : 0);
    }),
  );
}

const varint = (number) => (number < 128 ? [number] : [128 | (number & 127), ...varint(number >> 7)]);
const packed = (name, numbers) => `inline constexpr std::uint8_t ${name}[] = {${numbers.flatMap(varint)}};`;
const constant = ([name, value]) => `inline constexpr std::uint32_t ${name} = ${value};`;
const constants = {
  ...FLAGS,
  code_points: CODE_POINTS,
  max_growth: MAX_GROWTH,
  fold_count: folds.size,
  lower_count: lowers.size,
  longest_replacement: Math.max(...[...folds.values(), ...lowers.values()].map((points) => points.length)),
};

const header = process.argv[2];
mkdirSync(dirname(header), { recursive: true });
writeFileSync(
  header,
  `// Generated by wasm/build/unicode-tables.mjs.
#pragma once
#include <cstdint>
namespace hashlab::unicode {
enum class Kind : std::uint8_t { ${KINDS} };
${Object.entries(constants).map(constant).join('\n')}
inline constexpr std::uint8_t run_classes[] = {${runs.map(({ bits }) => bits)}};
${packed(
  'packed_run_lengths',
  runs.map(({ length }) => length),
)}
${packed('packed_folds', replacements(folds))}
${packed('packed_lowers', replacements(lowers))}
}
`,
);
