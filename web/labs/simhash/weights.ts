// The reader's own weights, as they are typed: `the=0, fox=3`.
import { type SimHashScheme, simhash } from 'hashlab';
import { blame, FieldError } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseNumber } from '#ui/parse/numbers.ts';
import type { Words } from './words.ts';

export const MAX_WEIGHT = 1000;

export function parseWeights(text: string, scheme: SimHashScheme, t: Words): Map<string, number> {
  const items = parseList(
    text
      .split(/[=:＝：]/)
      .map((part) => part.trim())
      .join('='),
  );
  return new Map(
    items.map((item) => {
      const parts = item.split('=');
      if (parts.length !== 2 || !/[\p{L}\p{N}_]/u.test(parts[0]))
        throw new FieldError('weights', t.badWeight(item));
      // Read as the texts are read, so that Fox and ｆｏｘ both name the feature fox.
      const features = blame('weights', () => simhash.features(parts[0], { scheme }));
      if (features.length > 1) throw new FieldError('weights', t.notOneFeature(parts[0], features[0][0]));
      return [features[0][0], parseNumber(parts[1], 'weights', 0, MAX_WEIGHT)];
    }),
  );
}

/** The typed form, with one feature's weight changed, or given back where `weight` is empty. */
export function withWeight(edits: Map<string, number>, feature: string, weight: string): string {
  const changed = new Map<string, number | string>(edits).set(feature, weight);
  return [...changed]
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');
}
