import type { Link } from '#ui/export/link.ts';
import { defineLabs } from '../labs/define.ts';

const page = location.href.replace(/#.*/s, '');
// hashlab.html has no embed/ folder beside it.
const folder = import.meta.env.MODE === 'single-file' ? undefined : new URL('.', page).href;

export const defineSiteLabs = (): void => defineLabs({ page: folder ?? page, folder });

/** A link is anyone's text, so it sets only new properties, never `innerHTML`, `onclick` or another built-in one. */
export function createLab({ lab, inputs = {} }: Link): HTMLElement {
  const element = document.createElement(`hashlab-${lab}`);
  for (const [name, value] of Object.entries(inputs)) {
    if (!(name in element)) Object.defineProperty(element, name, { value, configurable: true });
  }
  return element;
}
