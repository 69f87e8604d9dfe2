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

const ramp = (value) => Math.min(32, Math.max(0, value)) / 32;
const stemOf = (feature) => (/^[a-z]+$/.test(feature) ? feature.slice(0, 3) : feature);

export function modelFeatures(text) {
  const all = split(text);
  const distinct = new Set(all).size;
  const share = Math.min(
    ramp(new Set(all.map(stemOf)).size - 40),
    ramp(Math.floor((1024 - all.length) / 16)),
  );
  const counts = new Map();
  const add = (feature, count) => counts.set(feature, (counts.get(feature) ?? 0) + count);
  for (const feature of all) add(feature, 1 - share);
  for (const feature of all) add(stemOf(feature), share);
  const cap = Math.max(4, Math.floor((80 * all.length) / distinct) / 32);
  const discount = 0.75 * ramp(distinct - 40);
  return [...counts]
    .map(([feature, count]) => [feature, Math.min(count, cap) - discount * Math.min(count, 1)])
    .filter(([, weight]) => weight > 0);
}

export function modelFingerprint(features) {
  const hashes = features.map(([feature]) => xxh64.bigint(feature));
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
