// The default scheme, written from docs/simhash.md with the platform's Unicode instead of our tables.
import { xxh64 } from 'hashlab';

const load = async (path) =>
  (await import(/* @vite-ignore */ `@unicode/unicode-14.0.0/${path}/code-points.mjs`)).default;
const caseFolding = new Map([...(await load('Case_Folding/C')), ...(await load('Case_Folding/F'))]);
const foldCase = (character) =>
  String.fromCodePoint(...[caseFolding.get(character.codePointAt(0)) ?? character.codePointAt(0)].flat());
const foldLetter = (letter) => letter.normalize('NFKD').replace(/./gsu, foldCase).normalize('NFKD');

const MARK = String.raw`[\p{M}\u1160-\u11ff]`;
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}]`;
const UNIT = new RegExp(
  String.raw`(?<paired>(?=[\p{L}\p{Nl}])${UNSPACED}${MARK}*)|(?:(?!${UNSPACED})[\p{L}\p{N}]${MARK}*)+`,
  'gu',
);

function split(text) {
  const folded = text.replace(/['‘’ʼ＇\p{DI}]/gu, '').replace(/[\p{L}\p{N}\p{M}\p{Radical}]/gu, foldLetter);
  const features = [];
  let run = [];
  const endRun = () => {
    features.push(...(run.length === 1 ? run : run.slice(1).map((unit, i) => run[i] + unit)));
    run = [];
  };
  for (const { 0: unit, groups } of folded.matchAll(UNIT)) {
    if (groups.paired) run.push(unit);
    else {
      endRun();
      features.push(unit);
    }
  }
  endRun();
  return features;
}

export function modelFeatures(text) {
  const all = split(text);
  const counts = new Map();
  for (const feature of all) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const cap = Math.floor((256 * all.length) / counts.size) / 64;
  const discount = Math.min(48, Math.max(0, counts.size - 48)) / 64;
  return [...counts].map(([feature, count]) => [feature, Math.min(count, cap) - discount]);
}

export function modelFingerprint(features) {
  const hashes = features.map(([feature]) => xxh64.bigint(feature, { seed: 18n }));
  let fingerprint = 0n;
  for (let bit = 0n; bit < 64n; bit++) {
    const sum = features.reduce(
      (total, [, weight], i) => total + ((hashes[i] >> bit) & 1n ? weight : -weight),
      0,
    );
    if (sum > 0) fingerprint |= 1n << bit;
  }
  return fingerprint;
}
