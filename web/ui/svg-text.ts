// Text inside SVG, which neither wraps nor clips it.
import { svg } from 'lit';

const NARROW = 7.3;
const WIDE = 12.5;

const widthOf = (letter: string) => ((letter.codePointAt(0) ?? 0) >= 0x1100 ? WIDE : NARROW);

/** Pixels, in the monospace face at the smallest size. */
export const textWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + widthOf(letter), 0);

/** Cuts out the middle, since keys and addresses tend to differ at their ends. */
export function fitText(text: string, pixels: number): string {
  if (text.length * NARROW <= 2 * pixels && textWidth(text) <= pixels) return text;
  const head = [...text.slice(0, 200)];
  const tail = [...text.slice(-200)];
  const cut = (count: number) => `${head.slice(0, count).join('')}…${tail.slice(-count).join('')}`;
  let count = Math.max(1, Math.floor(pixels / NARROW / 2));
  while (count > 1 && textWidth(cut(count)) > pixels) count--;
  return cut(count);
}

/** Numbers in monospace, each centred on its x, as one element, which is laid out sooner than one for each. */
export function numberRow(
  numbers: number[],
  xOf: (number: number) => number,
  y: number,
  digitWidth = NARROW,
) {
  const places = numbers.flatMap((number) => {
    const first = xOf(number) - ((String(number).length - 1) / 2) * digitWidth;
    return Array.from(`${number} `, (_, i) => (first + i * digitWidth).toFixed(1));
  });
  return svg`<text x=${places.join(' ')} y=${y} text-anchor="middle">${numbers.join(' ')}</text>`;
}
