// embed/hashlab.css: gives each lab its height before its code has loaded.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

export const heightsFile = join(root, 'web/embed/heights.json');

/** The widths at which tests/browser/measure-heights.mjs measures. Each serves up to halfway to the next. */
export const WIDTHS = [330, 480, 640, 760, 960];

export function reservedHeights() {
  const heights = Object.entries(JSON.parse(readFileSync(heightsFile, 'utf8')));
  const all = `:is(${heights.map(([name]) => `hashlab-${name}`).join(',')})`;
  const rulesAt = (index) =>
    heights.flatMap(([name, { whole, picture }]) => [
      `hashlab-${name}::before{height:var(--hashlab-height,${whole[index]}px)}`,
      `hashlab-${name}[picture-only]::before{height:var(--hashlab-height,${picture[index]}px)}`,
    ]);
  const from = (index) => (index === 0 ? 0 : (WIDTHS[index - 1] + WIDTHS[index]) / 2);
  return [
    `${all}:not([hidden]){display:grid;grid-template-columns:minmax(0,1fr);container-type:inline-size;--hashlab-reserved:size;--hashlab-reserved-overflow:auto}`,
    `${all}::before{content:"";grid-area:1/1}`,
    ...WIDTHS.map((_, index) => `@container (min-width:${from(index)}px){${rulesAt(index).join('')}}`),
    '',
  ].join('\n');
}
