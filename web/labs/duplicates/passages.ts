// Where two documents differ, each place with a little of the text around it.
import { diffArrays } from 'diff';

export interface Passage {
  before: string;
  removed: string;
  added: string;
  after: string;
}

const CONTEXT = 12;
const LONGEST = 150;
// The search takes time in proportion to the square of this.
const MAX_CHANGED_TOKENS = 2000;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const TOKEN = new RegExp(String.raw`(?:[^\P{L}${UNSPACED}]|[\p{N}\p{M}]){1,100} ?|\S ?`, 'gu');

/** Words, Chinese and Japanese characters, and signs, each with the space that follows it. */
const tokensOf = (text: string): string[] => text.replace(/\s+/g, ' ').match(TOKEN) ?? [];
const head = (tokens: string[], most: number) =>
  tokens.slice(0, most).join('') + (tokens.length > most ? '…' : '');
const tail = (tokens: string[], most: number) =>
  (tokens.length > most ? '…' : '') + tokens.slice(-most).join('');

/** Null where the two have too little in common. Spacing is no difference. */
export function findPassages([first, second]: [string, string]): Passage[] | null {
  const changes = diffArrays(tokensOf(first), tokensOf(second), {
    comparator: (a, b) => a === b || a.trimEnd() === b.trimEnd(),
    maxEditLength: MAX_CHANGED_TOKENS,
  });
  if (!changes) return null;
  const passages: Passage[] = [];
  let before = '';
  let open: Passage | undefined;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      if (!open) {
        open = { before, removed: '', added: '', after: '' };
        passages.push(open);
      }
      open[added ? 'added' : 'removed'] += head(value, LONGEST);
    } else {
      if (open) open.after = head(value, CONTEXT);
      open = undefined;
      before = tail(value, CONTEXT);
    }
  }
  return passages;
}
