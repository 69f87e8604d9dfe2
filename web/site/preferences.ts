// The reader's language and theme: all that the page ever stores.
import { type Language, languageOf } from '#ui/words.ts';

export type Theme = 'light' | 'dark';

// Storage throws where the reader has blocked it; the choice then lasts until the page closes.
const chosen = new Map<string, string>();

function recall(name: string): string | null {
  try {
    return chosen.get(name) ?? localStorage.getItem(`hashlab.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: 'language' | 'theme', value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`hashlab.${name}`, value);
  } catch {}
}

export const systemDark = matchMedia('(prefers-color-scheme: dark)');

export const currentLanguage = (): Language => languageOf(recall('language') ?? navigator.language);

export const currentTheme = (): Theme =>
  (recall('theme') ?? (systemDark.matches ? 'dark' : 'light')) === 'dark' ? 'dark' : 'light';
