// What a lab follows in the page around it: language, width, and whether it is on screen.
import { type Language, languageOf } from './words.ts';

export interface Listener {
  language(): void;
  width(pixels: number): void;
  visible(visible: boolean): void;
}

/** The nearest `lang`, looking out through any shadow roots. */
export function languageAt(element: Element): Language {
  const marked = element.closest('[lang]');
  if (marked) return languageOf(marked.getAttribute('lang') ?? '');
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAt(root.host) : 'en';
}

/** Returns the function that stops watching, after which the page holds no reference to the lab. */
export function watchSurroundings(host: HTMLElement, measured: Element, listener: Listener): () => void {
  const language = new MutationObserver(() => listener.language());
  language.observe(host.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
  let frame = 0;
  // Drawing inside the observer's callback would resize what it observes.
  const size = new ResizeObserver(([entry]) => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => listener.width(entry.contentRect.width));
  });
  size.observe(measured);
  const screen = new IntersectionObserver(
    (entries) => listener.visible(entries[entries.length - 1].isIntersecting),
    {
      rootMargin: '100px',
    },
  );
  screen.observe(host);
  return () => {
    cancelAnimationFrame(frame);
    for (const observer of [language, size, screen]) observer.disconnect();
    listener.visible(false);
  };
}
