const BRACKETS = ['{}', '<>', '[]', '()', '｛｝', '＜＞', '［］', '（）', '【】', '〈〉', '《》', '⟨⟩'];

/** Drops one pair of brackets around the whole text, but not those of `{a}x, y{b}`. */
function unwrap(text: string): string {
  const pair = BRACKETS.find(([open, close]) => text[0] === open && text.indexOf(close) === text.length - 1);
  return pair ? text.slice(1, -1) : text;
}

/** A typed list of short items, split at commas, semicolons, `、`, spaces and new lines. */
export const parseList = (text: string): string[] =>
  unwrap(text.trim())
    .split(/[\s,;、，；]+/)
    .filter(Boolean);

/** One item a line, for items that may hold commas or spaces. Blank lines, a BOM and outer spaces are dropped. */
export const parseLines = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
