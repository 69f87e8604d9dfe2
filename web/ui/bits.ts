// Two values side by side, with what differs marked.
import { html, type TemplateResult } from 'lit';

/** The bits of a hex string, first digit first. */
export const bitsOfHex = (hex: string): string =>
  [...hex].map((digit) => Number.parseInt(digit, 16).toString(2).padStart(4, '0')).join('');

/** For each bit of two hex strings of one length, whether they differ there. */
export function differingBits(a: string, b: string): boolean[] {
  const other = bitsOfHex(b);
  return [...bitsOfHex(a)].map((bit, index) => bit !== other[index]);
}

/** The text, with the characters that differ from the other's in a `<mark>`. */
export function markDifferences(text: string, other: string): TemplateResult {
  const runs: { differs: boolean; text: string }[] = [];
  for (const [index, character] of [...text].entries()) {
    const differs = character !== other[index];
    const last = runs.at(-1);
    if (last?.differs === differs) last.text += character;
    else runs.push({ differs, text: character });
  }
  return html`${runs.map((run) => (run.differs ? html`<mark>${run.text}</mark>` : run.text))}`;
}
