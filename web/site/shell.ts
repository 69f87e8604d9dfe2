// The page around a lab: header, navigation, and the links of the course.
import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '#ui/words.ts';
import { type Entry, groups, labs } from '../labs/catalog.ts';
import icon from './icon.svg?inline';
import type { Theme } from './preferences.ts';
import { siteWords } from './words.ts';

export interface Shell {
  language: Language;
  theme: Theme;
  entry: Entry;
  element: HTMLElement;
  notice: 'unknownLab' | 'tooNew' | undefined;
  menuOpen: boolean;
  setMenu(open: boolean): void;
  choose(name: 'language' | 'theme', value: string): void;
}

export const focusLab = (): void => document.querySelector('main')?.focus({ preventScroll: true });

function header({ language, theme, menuOpen, setMenu, choose }: Shell): TemplateResult {
  const t = siteWords[language];
  const other = language === 'en' ? 'zh' : 'en';
  return html`<header>
    <button class="skip" @click=${focusLab}>${t.skip}</button>
    <h1><a href="#/"><img src=${icon} alt="" width="28" height="28">hashlab</a></h1>
    <p class="tagline">${t.tagline}</p>
    <div class="switches">
      <button class="menu" aria-expanded=${menuOpen} aria-controls="labs" @click=${() => setMenu(!menuOpen)}>${t.labs}</button>
      <button lang=${other} @click=${() => choose('language', other)}>${t.otherLanguage}</button>
      <button @click=${() => choose('theme', theme === 'dark' ? 'light' : 'dark')}>${theme === 'dark' ? t.toLight : t.toDark}</button>
    </div>
  </header>`;
}

function navigation({ language, entry, menuOpen, setMenu }: Shell): TemplateResult {
  return html`<nav id="labs" class=${menuOpen ? 'open' : ''} aria-label=${siteWords[language].labs}>
    ${groups.map(
      (group, index) => html`<div>
      <p id="group-${index}">${group[language]}</p>
      <ul aria-labelledby="group-${index}">${group.labs.map(
        (lab) => html`<li>
        <a href="#/${lab.name}" aria-current=${lab === entry ? 'page' : nothing} @click=${() => setMenu(false)}>${lab[language]}</a>
      </li>`,
      )}</ul>
    </div>`,
    )}
  </nav>`;
}

function course({ language, entry }: Shell): TemplateResult {
  const t = siteWords[language];
  const index = labs.indexOf(entry);
  const link = (lab: Entry | undefined, rel: string, label: string) =>
    lab
      ? html`<a href="#/${lab.name}" rel=${rel}><small>${label}</small>${lab[language]}</a>`
      : html`<span></span>`;
  return html`<nav class="course" aria-label=${t.course}>
    ${link(labs[index - 1], 'prev', `← ${t.previous}`)}
    <small>${t.lesson(index + 1, labs.length)}</small>
    ${link(labs[index + 1], 'next', `${t.next} →`)}
  </nav>`;
}

export function shellView(shell: Shell): TemplateResult {
  const t = siteWords[shell.language];
  const hosted = import.meta.env.MODE !== 'single-file';
  return html`
    ${header(shell)} ${navigation(shell)}
    <main tabindex="-1">
      ${shell.notice ? html`<p class="notice" role="alert">${t[shell.notice]}</p>` : nothing}
      <div class="lab">${shell.element}</div>
      ${course(shell)}
    </main>
    <footer>
      ${t.privacy} ${hosted ? html`<a href="post.html">${t.examplePost}</a> · <a href="licences.txt">${t.licences}</a>` : nothing}
    </footer>`;
}
